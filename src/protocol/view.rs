//! What a game looks like just now. Each front end lays it out without knowing the game.

use super::{Phrase, Word};
use crate::engine::card::Card;
use crate::engine::puzzle::Cost;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    Card(Card),
    Number(i64),
    Hidden,
    Gap,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Finished,
    Picked,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tile {
    pub face: Face,
    pub mark: Option<Mark>,
    /// The cost of a move here: on this tile, or on the boundary before it.
    pub cost: Option<Cost>,
    /// What a click here hands to the view's `click` verb.
    pub number: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cursor {
    /// On the boundary before this column of the only row.
    Before(usize),
    On {
        row: usize,
        column: usize,
    },
}

impl Cursor {
    /// The row and the column.
    pub fn tile(self) -> (usize, usize) {
        match self {
            Self::Before(column) => (0, column),
            Self::On { row, column } => (row, column),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    pub rows: Vec<Vec<Tile>>,
    pub cursor: Cursor,
    /// Most important first: a short braille display keeps only that one.
    pub counts: Vec<Phrase>,
    /// What the signs and counts of the braille line mean.
    pub legend: Vec<Phrase>,
    /// Rings of tokens to draw.
    pub cycles: Vec<Vec<i64>>,
    pub click: Word,
}

impl View {
    pub fn is_sorted(&self) -> bool {
        self.rows.iter().flatten().all(|tile| tile.mark == Some(Mark::Finished))
    }
}
