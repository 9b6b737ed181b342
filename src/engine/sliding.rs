//! The fifteen puzzle's board, of any width.

use std::ops::RangeInclusive;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::permutation::{Parity, free_swaps};
use super::random::Random;

pub const GAP: usize = 0;
/// The widths of the boards that can be played.
pub const WIDTHS: RangeInclusive<usize> = 3..=5;

/// The tiles row by row.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Vec<usize>")]
pub struct Board(Vec<usize>);

#[derive(Debug, PartialEq, Eq, strum::Display)]
pub enum BoardError {
    NotSquare(usize),
    NoSuchTile(usize),
    Duplicate(usize),
}

impl TryFrom<Vec<usize>> for Board {
    type Error = BoardError;

    fn try_from(tiles: Vec<usize>) -> Result<Self, BoardError> {
        let count = tiles.len();
        if count < 4 || count.isqrt().pow(2) != count {
            Err(BoardError::NotSquare(count))
        } else if let Some(&tile) = tiles.iter().find(|&&tile| tile >= count) {
            Err(BoardError::NoSuchTile(tile))
        } else if let Some(&tile) = tiles.iter().duplicates().next() {
            Err(BoardError::Duplicate(tile))
        } else {
            Ok(Self(tiles))
        }
    }
}

impl Board {
    pub fn solved(width: usize) -> Self {
        Self((1..width * width).chain([GAP]).collect())
    }

    /// Sorted but for 14 and 15.
    pub fn loyd() -> Self {
        let mut board = Self::solved(4);
        board.exchange(14, 15);
        board
    }

    /// Solvable or not, with even odds.
    pub fn shuffled(random: &mut Random, width: usize) -> Self {
        let mut board = Self::solved(width);
        random.shuffle(&mut board.0);
        board
    }

    /// Solvable, and not yet solved, by construction.
    pub fn deal(random: &mut Random, width: usize) -> Self {
        let mut board = Self::shuffled(random, width);
        if !board.is_solvable() {
            board.exchange(1, 2);
        }
        if board.is_solved() {
            board.exchange(1, 2);
            board.exchange(2, 3);
        }
        board
    }

    /// This many random slides from the goal, none of which takes back the one before.
    pub fn scrambled(random: &mut Random, width: usize, slides: usize) -> Self {
        let (mut board, mut last) = (Self::solved(width), GAP);
        for _ in 0..slides {
            last = random.pick(board.slidable().into_iter().filter(|&tile| tile != last));
            board = board.after(last);
        }
        board
    }

    pub fn tiles(&self) -> &[usize] {
        &self.0
    }

    pub fn width(&self) -> usize {
        self.0.len().isqrt()
    }

    /// The row and the column of a square, counted from 0.
    pub fn coordinates(&self, square: usize) -> (usize, usize) {
        (square / self.width(), square % self.width())
    }

    pub fn has_tile(&self, tile: usize) -> bool {
        (1..self.0.len()).contains(&tile)
    }

    pub fn square_of(&self, tile: usize) -> usize {
        self.0.iter().position(|&other| other == tile).expect("the tile is on the board")
    }

    pub fn is_home(&self, square: usize) -> bool {
        self.0[square] == square + 1
    }

    pub fn tiles_home(&self) -> usize {
        (0..self.0.len()).filter(|&square| self.is_home(square)).count()
    }

    /// Rows plus columns between two squares.
    fn distance(&self, one: usize, other: usize) -> usize {
        let [(row, column), (other_row, other_column)] =
            [one, other].map(|it| self.coordinates(it));
        row.abs_diff(other_row) + column.abs_diff(other_column)
    }

    pub fn steps_home(&self, tile: usize) -> usize {
        self.distance(self.square_of(tile), tile - 1)
    }

    /// Rows plus columns between the gap and its corner.
    pub fn gap_distance(&self) -> usize {
        self.distance(self.square_of(GAP), self.0.len() - 1)
    }

    /// Swaps of any two squares that sort the board, the gap counted as the highest tile.
    pub fn swaps_to_sort(&self) -> usize {
        free_swaps(&self.tokens_for(false))
    }

    /// Row by row, with the gap as the highest tile or, for a goal that has it first, the lowest.
    pub fn tokens_for(&self, is_gap_first: bool) -> Vec<i64> {
        let gap = if is_gap_first { GAP } else { self.0.len() };
        self.0.iter().map(|&tile| if tile == GAP { gap } else { tile } as i64).collect()
    }

    /// A slide is one swap and moves the gap one step, so it flips both parities at once.
    pub fn is_solvable(&self) -> bool {
        Parity::of(self.swaps_to_sort()) == Parity::of(self.gap_distance())
    }

    /// Converts a board whose goal has the gap first into the same puzzle with the gap last: turned
    /// half round, with the tiles numbered from the other end.
    pub fn half_turned(&self) -> Self {
        Self(
            self.0
                .iter()
                .rev()
                .map(|&tile| if tile == GAP { GAP } else { self.0.len() - tile })
                .collect(),
        )
    }

    /// A slide is an exchange with the gap.
    pub fn exchange(&mut self, tile: usize, other: usize) {
        let squares = (self.square_of(tile), self.square_of(other));
        self.0.swap(squares.0, squares.1);
    }

    /// The tiles beside the gap, lowest first.
    pub fn slidable(&self) -> Vec<usize> {
        neighbours(self.square_of(GAP), self.width())
            .map(|square| self.0[square])
            .sorted()
            .collect()
    }

    /// The tile must be beside the gap.
    pub fn after(&self, tile: usize) -> Self {
        let mut next = self.clone();
        next.exchange(tile, GAP);
        next
    }

    pub fn is_solved(&self) -> bool {
        self.tiles_home() == self.0.len() - 1
    }
}

/// The squares beside a square, on a board of this width.
pub fn neighbours(square: usize, width: usize) -> impl Iterator<Item = usize> {
    let (row, column) = (square / width, square % width);
    let sides = [
        (row > 0).then(|| square - width),
        (column > 0).then(|| square - 1),
        (column + 1 < width).then(|| square + 1),
        (row + 1 < width).then(|| square + width),
    ];
    sides.into_iter().flatten()
}
