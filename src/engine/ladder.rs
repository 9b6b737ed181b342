//! Card Ladder: a row is taken from its ends, with as few piles as possible for the cards that wait.

use std::cell::OnceCell;

use itertools::Itertools;
use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use super::card::{Card, Rank, Row};
use super::puzzle::Puzzle;
use super::tables::Tables;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum End {
    Left,
    Right,
}

impl End {
    pub const BOTH: [Self; 2] = [Self::Left, Self::Right];

    pub fn other(self) -> Self {
        if self == Self::Left { Self::Right } else { Self::Left }
    }
}

/// An end card goes to a pile. Piles are numbered from 1, and keep their numbers while they stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lay {
    pub end: End,
    pub pile: usize,
}

#[derive(Clone)]
pub struct Ladder {
    row: Vec<Card>,
    /// Each pile from the bottom up. One pile is always empty, so that a new one can be started.
    piles: Vec<Vec<Card>>,
    /// The cards that have left, lowest first.
    gone: Vec<Card>,
    most_piles: usize,
    needed: OnceCell<usize>,
}

impl Ladder {
    pub fn new(row: &Row) -> Self {
        let (piles, gone) = (Vec::new(), Vec::new());
        Self { row: row.to_vec(), piles, gone, most_piles: 0, needed: OnceCell::new() }.settled()
    }

    fn settled(mut self) -> Self {
        while let Some(next) = self.next_card() {
            if let Some(end) = End::BOTH.into_iter().find(|&end| self.card_at(end) == Some(next)) {
                self.take(end);
            } else if self.piles.iter_mut().all(|pile| pile.pop_if(|top| *top == next).is_none()) {
                break;
            }
            self.gone.push(next);
        }
        while self.piles.pop_if(|pile| pile.is_empty()).is_some() {}
        if !self.piles.iter().any(Vec::is_empty) {
            self.piles.push(Vec::new());
        }
        self
    }

    fn take(&mut self, end: End) -> Card {
        self.row.remove(if end == End::Left { 0 } else { self.row.len() - 1 })
    }

    pub fn row(&self) -> &[Card] {
        &self.row
    }

    /// The row, from this end inwards.
    pub fn inwards(&self, end: End) -> Vec<Card> {
        if end == End::Left { self.row.clone() } else { self.row.iter().rev().copied().collect() }
    }

    pub fn card_at(&self, end: End) -> Option<Card> {
        if end == End::Left { self.row.first() } else { self.row.last() }.copied()
    }

    pub fn piles(&self) -> &[Vec<Card>] {
        &self.piles
    }

    pub fn top(&self, pile: usize) -> Option<Rank> {
        Some(self.piles.get(pile - 1)?.last()?.rank)
    }

    pub fn pile_count(&self) -> usize {
        self.piles.iter().filter(|pile| !pile.is_empty()).count()
    }

    pub fn gone(&self) -> &[Card] {
        &self.gone
    }

    pub fn next_card(&self) -> Option<Card> {
        self.piles.iter().flatten().chain(&self.row).copied().min_by_key(|card| card.rank)
    }

    /// The end with fewer cards before this one, and those cards. A tie goes left.
    pub fn way_to(&self, card: Card) -> Option<(End, Vec<Card>)> {
        let from = |end| {
            let mut cards = self.inwards(end);
            cards.truncate(cards.iter().position(|&other| other == card)?);
            Some((end, cards))
        };
        End::BOTH.into_iter().filter_map(from).min_by_key(|(_, cards)| cards.len())
    }

    /// Where this end's card can go: piles with a higher top, lowest first, then a new pile.
    pub fn lays_from(&self, end: End) -> Vec<Lay> {
        let Some(card) = self.card_at(end) else { return Vec::new() };
        let numbers = 1..=self.piles.len();
        let higher = numbers.clone().filter(|&pile| self.top(pile) > Some(card.rank));
        let new = numbers.clone().find(|&pile| self.top(pile).is_none());
        higher
            .sorted_by_key(|&pile| self.top(pile))
            .chain(new)
            .map(|pile| Lay { end, pile })
            .collect()
    }
}

impl Puzzle for Ladder {
    type Deal = Row;
    type Move = Lay;
    const SPARE: Option<usize> = Some(1);
    const HAS_UNDO: bool = false;

    fn dealt(row: &Row, _: &Tables) -> Option<Self> {
        Some(Self::new(row))
    }

    fn legal_moves(&self) -> Vec<Lay> {
        End::BOTH.into_iter().flat_map(|end| self.lays_from(end)).collect()
    }

    fn after(&self, Lay { end, pile }: Lay) -> Self {
        let mut next = Self { needed: OnceCell::new(), ..self.clone() };
        let card = next.take(end);
        next.piles[pile - 1].push(card);
        next.most_piles = next.most_piles.max(next.pile_count());
        next.settled()
    }

    /// Each pile runs from high to low, so once the row is empty they all leave.
    fn is_solved(&self) -> bool {
        self.row.is_empty()
    }

    fn score(&self, _turns: usize) -> usize {
        self.most_piles
    }

    fn needed(&self) -> usize {
        *self.needed.get_or_init(|| {
            let bit = |card: &Card| 1 << card.rank;
            let row = self.row.iter().map(bit).collect_vec();
            let piles = self.piles.iter().map(|pile| pile.iter().map(bit).sum()).collect_vec();
            let is_enough = |&room: &usize| {
                Search { room, dead_ends: FxHashSet::default() }.can_clear(&row, piles.clone())
            };
            (self.most_piles..).find(is_enough).expect("a pile for each card is enough")
        })
    }

    fn best_score(&self, _turns: usize) -> usize {
        self.needed()
    }

    /// The end nearer the next card is the easier to understand, so it comes first.
    fn advice(&self, _: Option<Lay>) -> Option<Lay> {
        let (nearer, _) = self.way_to(self.next_card()?)?;
        let lays = [nearer, nearer.other()].into_iter().flat_map(|end| self.lays_from(end));
        lays.into_iter().find(|&lay| self.helps(lay))
    }
}

/// Searches for a way to clear the row with at most `room` piles. A card is the bit of its rank,
/// and a pile is its cards' bits, with the lowest on top.
struct Search {
    room: usize,
    /// Positions already tried, each as the row's first card, the row's length and the piles.
    dead_ends: FxHashSet<(u16, usize, Vec<u16>)>,
}

impl Search {
    fn can_clear(&mut self, mut row: &[u16], mut piles: Vec<u16>) -> bool {
        // Whatever is lower than the whole row leaves the piles.
        loop {
            let Some(&lowest) = row.iter().min() else { return true };
            piles.iter_mut().for_each(|pile| *pile &= !(lowest - 1));
            match row {
                [end, rest @ ..] | [rest @ .., end] if *end == lowest => row = rest,
                _ => break,
            }
        }
        piles.retain(|&pile| pile != 0);
        piles.sort_unstable();
        if !self.dead_ends.insert((row[0], row.len(), piles.clone())) {
            return false;
        }
        piles.extend((piles.len() < self.room).then_some(0));
        let ends = [(row[0], &row[1..]), (row[row.len() - 1], &row[..row.len() - 1])];
        ends.into_iter().cartesian_product(0..piles.len()).any(|((card, rest), index)| {
            piles[index].trailing_zeros() > card.trailing_zeros() && {
                let mut piles = piles.clone();
                piles[index] |= card;
                self.can_clear(rest, piles)
            }
        })
    }
}
