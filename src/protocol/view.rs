//! What a game looks like just now. Each front end lays it out without knowing the game.

use strum::IntoStaticStr;

use super::{Command, Phrase};
use crate::engine::card::Card;
use crate::engine::puzzle::Cost;

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Side {
    Left,
    Right,
    Up,
    Down,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    Card(Card),
    Number(i64),
    Hidden,
    Gap,
    /// No card: it stands after the last of a ring, so that the join is the boundary before it.
    Join,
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
    /// What a click on it does.
    pub click: Option<Command>,
}

impl Tile {
    pub fn plain(face: Face) -> Self {
        Self { face, mark: None, cost: None, click: None }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pile {
    /// From the bottom up.
    pub cards: Vec<Face>,
    /// Its top card has been lifted, or it has been chosen for the next card.
    pub is_picked: bool,
    /// The cost of laying a card here.
    pub cost: Option<Cost>,
    /// What a click on it does.
    pub click: Option<Command>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cursor {
    /// On the boundary before this column of the only row.
    Before(usize),
    On {
        row: usize,
        column: usize,
    },
    /// On the top of this pile, counted from 0.
    Pile(usize),
}

impl Cursor {
    /// The row and the column, unless it is on a pile.
    pub fn tile(self) -> Option<(usize, usize)> {
        match self {
            Self::Before(column) => Some((0, column)),
            Self::On { row, column } => Some((row, column)),
            Self::Pile(_) => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    pub rows: Vec<Vec<Tile>>,
    pub piles: Vec<Pile>,
    /// The cards that have left the piles, lowest first.
    pub ladder: Vec<Card>,
    pub cursor: Cursor,
    /// Most important first: a short braille display shows only the first count.
    pub counts: Vec<Phrase>,
    /// What the signs and counts of the braille line mean.
    pub legend: Vec<Phrase>,
    /// Rings of tokens to draw.
    pub cycles: Vec<Vec<i64>>,
    pub tables: Vec<Table>,
}

/// Something that a game keeps, such as a log. The screen shows it, and other modes ask for it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    pub title: Phrase,
    pub rows: Vec<Phrase>,
    /// The row to mark, and to keep in sight. With none, the last is kept in sight.
    pub selected: Option<usize>,
}

impl View {
    pub fn new(
        rows: Vec<Vec<Tile>>,
        cursor: Cursor,
        counts: Vec<Phrase>,
        legend: Vec<Phrase>,
    ) -> Self {
        Self {
            rows,
            piles: Vec::new(),
            ladder: Vec::new(),
            cursor,
            counts,
            legend,
            cycles: Vec::new(),
            tables: Vec::new(),
        }
    }

    pub fn is_sorted(&self) -> bool {
        self.rows.iter().flatten().all(|tile| tile.mark == Some(Mark::Finished))
    }
}
