//! The board for a display that the game writes to itself: dots, on as many rows as it has, with
//! what each cell's routing key stands for.

use std::ops::Range;

use itertools::Itertools;

use super::braille_line::Pieces;
use super::signs::Signs;
use crate::protocol::{Command, View};

/// One row of the board. Each of its characters is a cell.
pub struct Strip {
    pub text: String,
    pub cursor: Option<usize>,
    /// The first cell to show, so that the selection is in view.
    pub start: usize,
    /// For each cell up to the counts, what a click there would do.
    pub clicks: Vec<Option<Command>>,
}

/// The rows that the board takes if its grid or its piles are laid out as they lie.
pub fn height(view: &View) -> usize {
    view.rows.len() + view.piles.len()
}

/// As the board lies if there are `rows` enough for that, and otherwise on one row.
pub fn lay_out(view: &View, columns: usize, rows: usize) -> Vec<Strip> {
    let whole = Pieces::new(view, &Signs::Dots);
    let cursor_row = view.cursor.tile().map_or(0, |(row, _)| row);
    let strip = |pieces: &Pieces, row: usize, range: Range<usize>, has_counts: bool| {
        let tiles = view.rows.get(row).into_iter().flatten().map(|tile| &tile.click);
        let clicks = tiles.chain(view.piles.iter().map(|pile| &pile.click)).collect_vec();
        let width = |range: Range<usize>| pieces.tiles[range].concat().chars().count();
        // The first card has no boundary before it, so it stands for the one after it.
        let click = |index: usize| {
            clicks[index].clone().or_else(|| if pieces.is_pair { clicks[1].clone() } else { None })
        };
        let mut clicks = range
            .clone()
            .flat_map(|index| vec![click(index); width(index..index + 1)])
            .collect_vec();
        // The space before a tile or a pile goes with the one that the finger has just read.
        for cell in pieces.tiles[range.clone()].concat().chars().positions(|cell| cell == ' ') {
            clicks[cell] = clicks[cell.saturating_sub(1)].clone();
        }
        let has_cursor = row == cursor_row && range.contains(&pieces.selected);
        let mut text = pieces.tiles[range.clone()].concat();
        if has_counts {
            text = pieces.with_counts(text, columns);
        }
        Strip {
            text,
            cursor: has_cursor.then(|| width(range.start..pieces.selected) + pieces.offset),
            start: if has_cursor {
                width(range.start..pieces.window(columns).start.max(range.start))
            } else {
                0
            },
            clicks,
        }
    };
    if rows < height(view) {
        vec![strip(&whole, cursor_row, 0..whole.tiles.len(), true)]
    } else if view.piles.is_empty() {
        let of_row = |row| {
            strip(&Pieces::of_row(view, row, &Signs::Dots), row, 0..whole.tiles.len(), row == 0)
        };
        (0..view.rows.len()).map(of_row).collect()
    } else {
        let in_row = whole.tiles.len() - view.piles.len();
        let ranges = std::iter::repeat_n(0..in_row, view.rows.len())
            .chain((in_row..whole.tiles.len()).map(|pile| pile..pile + 1));
        let mut apart = whole;
        // On a row of its own, a pile needs no space before it.
        apart.offset -=
            usize::from(apart.tiles[apart.selected].starts_with(' ') && apart.offset > 0);
        apart.tiles.iter_mut().for_each(|piece| *piece = piece.trim_start().into());
        ranges.enumerate().map(|(index, range)| strip(&apart, 0, range, index == 0)).collect()
    }
}
