//! Sliding boards: the tiles row by row.

use itertools::Itertools;

use super::words::{spelt_out, unlabelled, words};
use crate::engine::sliding::{Board, BoardError, GAP};
use crate::protocol::{Phrase, say};
use crate::text::{fold, quote};

/// These stand for the gap only where no other sign does, as they may be mere decoration.
const DOUBTFUL_GAPS: [&str; 4] = [".", "-", "*", "#"];

pub fn read_board(text: &str) -> Result<Board, Phrase> {
    let text = fold(text);
    let read = |text: &str| {
        board_of(tiles(text)?).or_else(|refusal| {
            tiles(&with_doubtful_gaps(text)).and_then(board_of).map_err(|_| refusal)
        })
    };
    match split_size(&text).map(|(width, rest)| (width, read(rest))) {
        Some((width, Ok(board))) if board.width() == width => Ok(board),
        _ => read(&text),
    }
}

pub fn with_doubtful_gaps(text: &str) -> String {
    let is_between = |letter: char| letter.is_whitespace() || ",;|".contains(letter);
    let cells = text.split(is_between).filter(|cell| !cell.is_empty());
    cells.map(|cell| if DOUBTFUL_GAPS.contains(&cell) { "0" } else { cell }).join(" ")
}

/// The numbers of a board or of one of its rows, with 0 for the gap.
pub fn tiles(text: &str) -> Result<Vec<usize>, Phrase> {
    let tile = |word: &String| match word.as_str() {
        // The second x is Cyrillic.
        "_" | "x" | "х" | "×" => Ok(GAP),
        _ => word.parse().map_err(|_| say!("unknown-tile", value = quote(word))),
    };
    // The gap may be as wide as two digits.
    let spaced = text.contains('_').then(|| text.replace("__", "_").replace('_', " _ "));
    spelt_out(words(unlabelled(spaced.as_deref().unwrap_or(text)))?)?.iter().map(tile).try_collect()
}

/// The width that a line such as `4`, `4 4` or `4x4` gives.
pub fn size_in(line: &str) -> Option<usize> {
    let is_between = |letter: char| {
        letter.is_whitespace() || matches!(letter, 'x' | 'X' | '×' | ',' | ';' | '"')
    };
    match line.split(is_between).filter(|number| !number.is_empty()).take(3).collect_vec()[..] {
        [width] if width.len() <= 2 && !line.contains(['x', 'X', '×']) => width.parse().ok(),
        [width, height] if width == height => width.parse().ok(),
        _ => None,
    }
}

/// What may be a size before the tiles, and the rest.
fn split_size(text: &str) -> Option<(usize, &str)> {
    let on_same_line = || text.split_once(' ').filter(|(first, _)| first.contains(['x', '×']));
    let (first, rest) = text.split_once('\n').or_else(on_same_line)?;
    Some((size_in(first)?, rest))
}

pub fn board_of(mut tiles: Vec<usize>) -> Result<Board, Phrase> {
    // Drops a leading width, which is there when a shell has joined a file's lines into one.
    if tiles.first().is_some_and(|width| width.checked_pow(2) == Some(tiles.len() - 1)) {
        tiles.remove(0);
    }
    let count = tiles.len();
    if !tiles.contains(&GAP) {
        // Some write the gap as the highest tile.
        tiles.iter_mut().filter(|tile| **tile == count).for_each(|tile| *tile = GAP);
    }
    Board::try_from(tiles).map_err(|error| match error {
        BoardError::NotSquare(count) => say!("board-not-square", count = count),
        BoardError::NoSuchTile(tile) => say!("tile-out-of-range", tile = tile, highest = count - 1),
        BoardError::Duplicate(tile) => say!("duplicate-number", number = tile),
    })
}
