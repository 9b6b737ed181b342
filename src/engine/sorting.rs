//! A row that is to be sorted, by swapping neighbours or by reversing its front.

use std::ops::Range;
use std::rc::Rc;

use super::card::Row;
use super::flips::FlipTable;
use super::permutation::inversions;
use super::puzzle::{Puzzle, Solvable, Undo};

/// A wrong swap costs two moves, so three spare ones pay for one mistake and not for a second.
pub const SPARE_MOVES: usize = 3;

/// What a move does at a place. Places are numbered as the player knows them.
#[derive(Clone)]
pub enum Rule {
    /// Place N exchanges the cards in slots N and N + 1.
    Swap,
    /// Place N reverses the first N cards.
    Flip(Rc<FlipTable>),
}

#[derive(Clone)]
pub struct RowSort {
    pub rule: Rule,
    pub row: Row,
}

impl RowSort {
    pub fn by_swaps(row: Row) -> Self {
        Self { rule: Rule::Swap, row }
    }

    pub fn places(&self) -> Range<usize> {
        match self.rule {
            Rule::Swap => 1..self.row.len(),
            Rule::Flip(_) => 2..self.row.len() + 1,
        }
    }

    /// The outermost slots that a move at this place changes, counted from 0.
    pub fn ends(&self, place: usize) -> [usize; 2] {
        match self.rule {
            Rule::Swap => [place - 1, place],
            Rule::Flip(_) => [0, place - 1],
        }
    }
}

impl Puzzle for RowSort {
    type Move = usize;
    const UNDO: Undo = Undo::Repeat;

    fn legal_moves(&self) -> Vec<usize> {
        self.places().collect()
    }

    fn after(&self, place: usize) -> Self {
        let mut next = self.clone();
        match self.rule {
            Rule::Swap => next.row.swap(place - 1, place),
            Rule::Flip(_) => next.row.reverse_front(place),
        }
        next
    }

    fn is_solved(&self) -> bool {
        self.row.is_sorted_by_key(|card| card.rank)
    }
}

impl Solvable for RowSort {
    fn needed(&self) -> usize {
        match &self.rule {
            Rule::Swap => inversions(&self.row.ranks()),
            Rule::Flip(table) => table.distance(&self.row.ranks()),
        }
    }

    /// The nearest place. A tie goes left.
    fn advice(&self, instead_of: Option<usize>) -> Option<usize> {
        self.helpful().min_by_key(|place| place.abs_diff(instead_of.unwrap_or(0)))
    }
}
