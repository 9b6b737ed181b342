//! The braille line: a view as one short line, such as `7+Q-3+10*-A+K* 7/10`.

use std::ops::Range;

use itertools::Itertools;
use unicode_width::UnicodeWidthStr;

use crate::engine::puzzle::Cost;
use crate::locale::cells::Ruler;
use crate::locale::{Locale, Register};
use crate::protocol::{Cursor, Face, Mark, MessageId, Phrase, Tile, View, id, say};

/// The display that the six-card line must fit in every language.
pub const NARROW_CELLS: usize = 20;

/// The signs that must differ from each other and from every rank.
pub const MARKS: [MessageId; 8] = [
    id!("mark-fewer"),
    id!("mark-more"),
    id!("mark-boundary"),
    id!("mark-finished"),
    id!("mark-picked"),
    id!("mark-hidden"),
    id!("mark-gap"),
    id!("mark-continues"),
];

#[derive(Debug, PartialEq, Eq)]
pub struct BrailleLine {
    pub text: String,
    /// The column, counted from 0, where the real cursor belongs.
    pub cursor: usize,
}

impl BrailleLine {
    /// The whole row. Drops counts, all but the first, to fit `cells`.
    pub fn new(view: &View, locale: &Locale, cells: usize) -> Self {
        let pieces = Pieces::new(view, locale);
        pieces.line(0..pieces.tiles.len(), cells)
    }

    /// For a display. If the row is longer than `cells`, it begins far enough in for the selection
    /// to show whole, and the display's own keys pan to the rest.
    pub fn panned(view: &View, locale: &Locale, cells: usize) -> Self {
        let pieces = Pieces::new(view, locale);
        pieces.line(pieces.window(cells).start..pieces.tiles.len(), cells)
    }

    /// For a prompt, of which a display shows the end. What does not fit is left out.
    pub fn cut(view: &View, locale: &Locale, cells: usize) -> Self {
        let pieces = Pieces::new(view, locale);
        let whole = pieces.line(0..pieces.tiles.len(), cells);
        if pieces.ruler.cells(&whole.text) <= cells {
            return whole;
        }
        let more = locale.text(&say!("mark-continues"));
        let window = pieces.window(cells.saturating_sub(pieces.ruler.cells(&more)));
        let line = pieces.line(window.clone(), cells);
        if pieces.ruler.cells(&line.text) <= cells && window.end == pieces.tiles.len() {
            line
        } else {
            Self { text: pieces.tiles[window].concat() + &more, ..line }
        }
    }
}

/// The cursor's row in braille.
struct Pieces {
    /// The text of each tile or pile, with the boundary sign or the space before it.
    tiles: Vec<String>,
    counts: Vec<String>,
    selected: usize,
    /// The cursor's column within the selected piece.
    offset: usize,
    /// The cursor is between the selected tile and the one before.
    is_pair: bool,
    ruler: Ruler,
}

impl Pieces {
    fn new(view: &View, locale: &Locale) -> Self {
        if view.piles.is_empty() {
            Self::of_row(view, locale)
        } else {
            Self::of_piles(view, locale)
        }
    }

    /// The row and then each pile, as in `3752 94! 6`. Only with no signs between the cards does a
    /// whole deal fit a narrow display.
    fn of_piles(view: &View, locale: &Locale) -> Self {
        let braille = |phrase: &Phrase| locale.text_in(phrase, Register::Braille);
        let mut tiles =
            view.rows.iter().flatten().map(|tile| braille(&label(tile.face))).collect_vec();
        let (mut selected, mut offset) = (view.cursor.tile().map_or(0, |(_, column)| column), 0);
        for (index, pile) in view.piles.iter().enumerate() {
            let (&top, below) = pile.cards.split_last().unwrap_or((&Face::Gap, &[]));
            let space = if tiles.is_empty() { "" } else { " " };
            let mut piece = String::from(space);
            piece.extend(below.iter().map(|&face| braille(&label(face))));
            if view.cursor == Cursor::Pile(index) {
                (selected, offset) = (tiles.len(), piece.width());
            }
            let mark = match pile.cost {
                Some(_) => Some(boundary_mark(pile.cost)),
                None => pile.is_picked.then(|| tile_mark(Mark::Picked)),
            };
            piece.extend([label(top)].iter().chain(&mark).map(braille));
            tiles.push(piece);
        }
        Self {
            tiles,
            counts: view.counts.iter().map(braille).collect(),
            selected,
            offset,
            is_pair: false,
            ruler: locale.ruler(),
        }
    }

    fn of_row(view: &View, locale: &Locale) -> Self {
        let braille = |phrase: &Phrase| locale.text_in(phrase, Register::Braille);
        let (row, selected) = view.cursor.tile().unwrap_or_default();
        let (tiles, is_grid) = (&view.rows[row], view.rows.len() > 1);
        let boundary = |column: usize| match column {
            0 => String::new(),
            _ if is_grid => " ".into(),
            _ => braille(&boundary_mark(tiles[column].cost)),
        };
        let piece = |(column, tile): (usize, &Tile)| {
            let (boundary, label) = (boundary(column), braille(&label(tile.face)));
            match tile.mark {
                // In a grid, columns stay under the same cells from row to row.
                _ if is_grid => format!("{boundary}{label:2}"),
                Some(mark) => boundary + &label + &braille(&tile_mark(mark)),
                None => boundary + &label,
            }
        };
        let is_pair = view.cursor == Cursor::Before(selected);
        Self {
            tiles: tiles.iter().enumerate().map(piece).collect(),
            counts: view.counts.iter().map(braille).collect(),
            selected,
            offset: if is_pair { 0 } else { boundary(selected).width() },
            is_pair,
            ruler: locale.ruler(),
        }
    }

    /// The tiles that share `cells` with the selection. The row is cut into fixed windows, so that
    /// it stays still under a routing key, and they overlap by a card, so that no pair is parted.
    fn window(&self, cells: usize) -> Range<usize> {
        let mut start = 0;
        for end in 1..=self.tiles.len() {
            if self.ruler.cells(&self.tiles[start..end].concat()) <= cells {
                continue;
            }
            let overflowing = end - 1;
            if overflowing > self.selected {
                return start..overflowing;
            }
            start = overflowing.saturating_sub(usize::from(self.is_pair));
        }
        start..self.tiles.len()
    }

    fn line(&self, tiles: Range<usize>, cells: usize) -> BrailleLine {
        let cursor = self.tiles[tiles.start..self.selected].concat().width() + self.offset;
        let mut text = self.tiles[tiles].concat() + " ";
        for (index, count) in self.counts.iter().enumerate() {
            if index > 0 && self.ruler.cells(&text) + self.ruler.cells(count) > cells {
                break;
            }
            text += count;
        }
        BrailleLine { text, cursor }
    }
}

/// A tile's index letter or number.
pub fn label(face: Face) -> Phrase {
    match face {
        Face::Card(card) => say!("card-index", rank = card.rank),
        Face::Number(number) => say!("name", name = number),
        Face::Hidden => say!("mark-hidden"),
        Face::Gap => say!("mark-gap"),
        Face::Join => say!("name", name = ""),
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
