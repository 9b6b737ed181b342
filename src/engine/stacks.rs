//! Stack Order: three piles, from whose tops the cards leave in order.

use std::cell::{OnceCell, RefCell};

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::card::{Card, Rank, Row, RowError};
use super::puzzle::Puzzle;
pub use super::relocation::PILES;
use super::relocation::{MOVES, Solver};
use super::tables::Tables;

/// Three piles of distinct ranks, each from the bottom up.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, derive_more::Deref)]
#[serde(try_from = "[Vec<Card>; PILES]")]
pub struct Layout([Vec<Card>; PILES]);

impl Layout {
    /// The heights must add up to the row's length.
    pub fn cut(row: &Row, heights: [usize; PILES]) -> Self {
        let mut cards = row.iter().copied();
        Self(heights.map(|height| cards.by_ref().take(height).collect()))
    }

    /// For ranks that are known to be distinct.
    pub fn of(piles: [&[Rank]; PILES]) -> Self {
        Self::cut(&Row::of(&piles.concat()), piles.map(<[_]>::len))
    }

    pub fn size(&self) -> usize {
        self.iter().map(Vec::len).sum()
    }
}

impl TryFrom<[Vec<Card>; PILES]> for Layout {
    type Error = RowError;

    fn try_from(piles: [Vec<Card>; PILES]) -> Result<Self, RowError> {
        Row::try_from(piles.concat()).map(|_| Self(piles))
    }
}

/// A top card goes to another pile. Piles are numbered from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shift {
    pub from: usize,
    pub to: usize,
}

#[derive(Clone)]
pub struct Stacks {
    piles: [Vec<Card>; PILES],
    /// The cards that have left, lowest first.
    gone: Vec<Card>,
    needed: OnceCell<usize>,
    /// Shared by all the positions of a round.
    solver: Rc<RefCell<Solver>>,
}

impl Stacks {
    pub fn new(layout: &Layout) -> Self {
        let piles = layout.0.clone();
        Self { piles, gone: Vec::new(), needed: OnceCell::new(), solver: Rc::default() }.settled()
    }

    fn settled(mut self) -> Self {
        while let Some(next) = self.next_card()
            && let Some(card) =
                self.piles.iter_mut().find_map(|pile| pile.pop_if(|top| *top == next))
        {
            self.gone.push(card);
        }
        self
    }

    pub fn piles(&self) -> &[Vec<Card>] {
        &self.piles
    }

    pub fn pile(&self, number: usize) -> &[Card] {
        &self.piles[number - 1]
    }

    pub fn gone(&self) -> &[Card] {
        &self.gone
    }

    pub fn next_card(&self) -> Option<Card> {
        self.piles.iter().flatten().copied().min_by_key(|card| card.rank)
    }

    /// The number of the pile that holds the next card.
    pub fn next_pile(&self) -> Option<usize> {
        let next = self.next_card()?;
        (1..=PILES).find(|&number| self.pile(number).contains(&next))
    }

    pub fn lowest(&self, number: usize) -> Option<Rank> {
        self.pile(number).iter().map(|card| card.rank).min()
    }
}

impl Puzzle for Stacks {
    type Deal = Layout;
    type Move = Shift;
    const SPARE: Option<usize> = Some(2);

    fn dealt(layout: &Layout, _: &Tables) -> Option<Self> {
        Some(Self::new(layout))
    }

    fn legal_moves(&self) -> Vec<Shift> {
        let shifts = MOVES.into_iter().map(|(from, to)| Shift { from: from + 1, to: to + 1 });
        shifts.filter(|shift| !self.pile(shift.from).is_empty()).collect()
    }

    fn after(&self, Shift { from, to }: Shift) -> Self {
        let mut next = Self { needed: OnceCell::new(), ..self.clone() };
        let card = next.piles[from - 1].pop();
        next.piles[to - 1].extend(card);
        next.settled()
    }

    fn is_solved(&self) -> bool {
        self.piles.iter().all(Vec::is_empty)
    }

    fn needed(&self) -> usize {
        *self.needed.get_or_init(|| {
            let ranks = self.piles.each_ref().map(|pile| pile.iter().map(|card| card.rank));
            self.solver.borrow_mut().needed(ranks)
        })
    }

    /// Digging for the next card is the easiest move to understand, so it comes first.
    fn advice(&self, _: Option<Shift>) -> Option<Shift> {
        let mut moves = self.legal_moves();
        moves.sort_by_key(|shift| Some(shift.from) != self.next_pile());
        moves.into_iter().find(|&shift| self.helps(shift))
    }
}
