//! The braille line: a view as one short line, such as `7+Q-3+10*-A+K* 7/10`.

use unicode_width::UnicodeWidthStr;

use crate::engine::round::Cost;
use crate::locale::{Locale, Register};
use crate::phrase::{Phrase, say};
use crate::view::{Cursor, Face, Mark, Tile, View};

/// The display that the six-card line must fit in every language.
pub const NARROW_CELLS: usize = 20;

/// The signs that must differ from each other and from every rank.
pub const MARKS: [&str; 8] = [
    "mark-fewer",
    "mark-more",
    "mark-boundary",
    "mark-finished",
    "mark-picked",
    "mark-hidden",
    "mark-gap",
    "mark-continues",
];

#[derive(Debug, PartialEq, Eq)]
pub struct BrailleLine {
    pub text: String,
    /// The column, counted from 0, where the real cursor belongs.
    pub cursor: usize,
}

impl BrailleLine {
    /// Drops counts, all but the first, to fit `cells`. A line that is still longer is left for
    /// the display to pan along with the cursor.
    pub fn new(view: &View, locale: &Locale, cells: usize) -> Self {
        let braille = |phrase: &Phrase| locale.text_in(phrase, Register::Braille);
        let (row, selected) = view.cursor.tile();
        let is_grid = view.rows.len() > 1;
        let mut line = Self { text: String::new(), cursor: 0 };
        for (column, tile) in view.rows[row].iter().enumerate() {
            let boundary = line.text.width();
            if column > 0 {
                line.text += &if is_grid { " ".into() } else { braille(&boundary_mark(tile.cost)) };
            }
            if column == selected {
                line.cursor = if view.cursor == Cursor::Before(column) {
                    boundary
                } else {
                    line.text.width()
                };
            }
            let label = braille(&label(tile));
            // In a grid, columns stay under the same cells from row to row.
            line.text += &if is_grid { format!("{label:2}") } else { label };
            line.text.extend(tile.mark.filter(|_| !is_grid).map(|mark| braille(&tile_mark(mark))));
        }
        line.text.push(' ');
        for (index, count) in view.counts.iter().map(braille).enumerate() {
            if index > 0 && line.text.width() + count.width() > cells {
                break;
            }
            line.text += &count;
        }
        line
    }
}

/// A tile's index letter or number.
pub fn label(tile: &Tile) -> Phrase {
    match tile.face {
        Face::Card(card) => say!("card-index", rank = card.rank),
        Face::Number(number) => say!("name", name = number),
        Face::Hidden => say!("mark-hidden"),
        Face::Gap => say!("mark-gap"),
    }
}

fn boundary_mark(cost: Option<Cost>) -> Phrase {
    match cost {
        Some(Cost::Fewer) => say!("mark-fewer"),
        Some(Cost::More) => say!("mark-more"),
        Some(Cost::Same) | None => say!("mark-boundary"),
    }
}

fn tile_mark(mark: Mark) -> Phrase {
    match mark {
        Mark::Finished => say!("mark-finished"),
        Mark::Picked => say!("mark-picked"),
    }
}
