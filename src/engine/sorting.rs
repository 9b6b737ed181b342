//! A row that is to be sorted. A move is made at a place, numbered as the player knows it.

use std::rc::Rc;

use super::card::Row;
use super::flips::FlipTable;
use super::permutation::inversions;
use super::puzzle::Puzzle;
use super::tables::Tables;

/// A wrong swap costs two moves, so three spare ones pay for one mistake and not for a second.
pub const SPARE_MOVES: usize = 3;

/// Card Sort: place N exchanges the cards in slots N and N + 1.
#[derive(Clone)]
pub struct Swaps(pub Row);

impl Puzzle for Swaps {
    type Deal = Row;
    type Move = usize;
    const SPARE: Option<usize> = Some(SPARE_MOVES);

    fn dealt(row: &Row, _: &Tables) -> Option<Self> {
        Some(Self(row.clone()))
    }

    fn legal_moves(&self) -> Vec<usize> {
        (1..self.0.len()).collect()
    }

    fn after(&self, place: usize) -> Self {
        let mut next = self.clone();
        next.0.swap(place - 1, place);
        next
    }

    fn is_solved(&self) -> bool {
        self.0.is_in_order()
    }

    fn needed(&self) -> usize {
        inversions(&self.0.ranks())
    }

    fn advice(&self, instead_of: Option<usize>) -> Option<usize> {
        nearest(self.helpful(), instead_of)
    }
}

/// Rank Sort: place N reverses the first N cards.
#[derive(Clone)]
pub struct Flips {
    pub row: Row,
    table: Rc<FlipTable>,
}

impl Puzzle for Flips {
    type Deal = Row;
    type Move = usize;
    const SPARE: Option<usize> = Some(SPARE_MOVES);

    fn dealt(row: &Row, tables: &Tables) -> Option<Self> {
        Some(Self { row: row.clone(), table: tables.flips(row.len())? })
    }

    fn legal_moves(&self) -> Vec<usize> {
        (2..=self.row.len()).collect()
    }

    fn after(&self, place: usize) -> Self {
        let mut next = self.clone();
        next.row.reverse_front(place);
        next
    }

    fn is_solved(&self) -> bool {
        self.row.is_in_order()
    }

    fn needed(&self) -> usize {
        self.table.distance(&self.row.ranks())
    }

    fn advice(&self, instead_of: Option<usize>) -> Option<usize> {
        nearest(self.helpful(), instead_of)
    }
}

/// The place nearest `to`, or the leftmost place if `to` is `None`. A tie goes left.
pub fn nearest(places: impl Iterator<Item = usize>, to: Option<usize>) -> Option<usize> {
    places.min_by_key(|place| place.abs_diff(to.unwrap_or(0)))
}
