//! One row being sorted under one rule, inside a budget.

use std::cmp::Ordering;
use std::ops::Range;
use std::rc::Rc;

use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use super::card::Row;
use super::flips::FlipTable;
use super::permutation::inversions;

/// A wrong swap costs two moves, so three spare ones pay for one mistake and not for a second.
const SPARE_MOVES: usize = 3;

/// What a move does at a place. Places are numbered as the player knows them.
#[derive(Clone)]
pub enum Rule {
    /// Place N exchanges the cards in slots N and N + 1.
    Swap,
    /// Place N reverses the first N cards.
    Flip(Rc<FlipTable>),
}

impl Rule {
    pub fn places(&self, row: &Row) -> Range<usize> {
        match self {
            Self::Swap => 1..row.len(),
            Self::Flip(_) => 2..row.len() + 1,
        }
    }

    /// The outermost slots that a move at this place changes, counted from 0.
    pub fn ends(&self, place: usize) -> [usize; 2] {
        match self {
            Self::Swap => [place - 1, place],
            Self::Flip(_) => [0, place - 1],
        }
    }

    fn apply(&self, row: &mut Row, place: usize) {
        match self {
            Self::Swap => row.swap(place - 1, place),
            Self::Flip(_) => row.reverse_front(place),
        }
    }

    fn distance(&self, row: &Row) -> usize {
        match self {
            Self::Swap => inversions(&row.ranks()),
            Self::Flip(table) => table.distance(&row.ranks()),
        }
    }
}

/// What a move does to the number of moves needed. Only a flip can leave it the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Cost {
    Fewer,
    Same,
    More,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Move {
    At(usize),
    /// Spends a move and changes nothing.
    Look,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    Open,
    /// More moves are needed than are left. They may still be played out.
    Hopeless,
    Won,
    Lost,
}

/// A move that brought the row no closer.
#[derive(Debug, PartialEq, Eq)]
pub struct Detour {
    /// Counted from 1.
    pub turn: usize,
    pub made: Move,
    pub better: usize,
}

#[derive(Clone)]
pub struct RowSort {
    rule: Rule,
    dealt: Row,
    row: Row,
    moves: Vec<Move>,
    budget: Option<usize>,
}

impl RowSort {
    pub fn new(rule: Rule, dealt: Row) -> Self {
        let budget = Some(rule.distance(&dealt) + SPARE_MOVES);
        Self { rule, row: dealt.clone(), dealt, moves: Vec::new(), budget }
    }

    pub fn without_budget(self) -> Self {
        Self { budget: None, ..self }
    }

    pub fn restarted(&self) -> Self {
        Self { row: self.dealt.clone(), moves: Vec::new(), ..self.clone() }
    }

    /// Returns `None` if one of the moves cannot be made.
    pub fn replayed(mut self, moves: &[Move]) -> Option<Self> {
        moves.iter().all(|&made| self.play(made).is_some()).then_some(self)
    }

    pub fn rule(&self) -> &Rule {
        &self.rule
    }

    pub fn dealt(&self) -> &Row {
        &self.dealt
    }

    pub fn row(&self) -> &Row {
        &self.row
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    pub fn places(&self) -> Range<usize> {
        self.rule.places(&self.row)
    }

    pub fn minimum(&self) -> usize {
        self.rule.distance(&self.dealt)
    }

    pub fn needed(&self) -> usize {
        self.rule.distance(&self.row)
    }

    pub fn moves_left(&self) -> Option<usize> {
        self.budget.map(|budget| budget - self.moves.len())
    }

    pub fn state(&self) -> State {
        match (self.needed(), self.moves_left()) {
            (0, _) => State::Won,
            (_, Some(0)) => State::Lost,
            (needed, Some(left)) if needed > left => State::Hopeless,
            _ => State::Open,
        }
    }

    pub fn is_over(&self) -> bool {
        matches!(self.state(), State::Won | State::Lost)
    }

    pub fn cost(&self, place: usize) -> Cost {
        let mut then = self.row.clone();
        self.rule.apply(&mut then, place);
        match self.rule.distance(&then).cmp(&self.needed()) {
            Ordering::Less => Cost::Fewer,
            Ordering::Equal => Cost::Same,
            Ordering::Greater => Cost::More,
        }
    }

    /// The places where a move brings the row closer, from the left.
    pub fn helpful(&self) -> impl DoubleEndedIterator<Item = usize> {
        self.places().filter(|&place| self.cost(place) == Cost::Fewer)
    }

    /// A tie goes left.
    pub fn nearest_helpful(&self, from: usize) -> Option<usize> {
        self.helpful().min_by_key(|place| place.abs_diff(from))
    }

    /// Where the last move was made. Making it again undoes it.
    pub fn last_place(&self) -> Option<usize> {
        self.moves.iter().rev().find_map(|made| match made {
            Move::At(place) => Some(*place),
            Move::Look => None,
        })
    }

    /// Returns `None`, and spends nothing, if the round is over or there is no such place.
    pub fn play(&mut self, made: Move) -> Option<Cost> {
        let cost = match made {
            _ if self.is_over() => return None,
            Move::At(place) if !self.places().contains(&place) => return None,
            Move::At(place) => {
                let cost = self.cost(place);
                self.rule.apply(&mut self.row, place);
                cost
            }
            Move::Look => Cost::Same,
        };
        self.moves.push(made);
        Some(cost)
    }

    pub fn detours(&self) -> Vec<Detour> {
        let mut replay = self.restarted();
        let judge = |(turn, &made)| {
            let near = if let Move::At(place) = made { place } else { 0 };
            let better = replay.nearest_helpful(near)?;
            (replay.play(made)? != Cost::Fewer).then_some(Detour { turn, made, better })
        };
        (1..).zip(&self.moves).filter_map(judge).collect()
    }
}
