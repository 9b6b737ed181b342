//! Piles of overlapping cards, under the row if there is one, and the ladder of cards that have left.

use itertools::Itertools;
use unicode_width::UnicodeWidthStr;

use super::board::{
    self, Drawing, PLAIN, SELECTED, Target, centred, in_colour, signs, suit_sign, window,
};
use crate::frontend::display::Size;
use crate::locale::Locale;
use crate::locale::signs::label;
use crate::protocol::{Cursor, Face, Input, Pile, View};

/// The columns inside a card's frame.
const WIDTH: usize = 5;
const GAP: usize = 3;
const STRIDE: usize = WIDTH + 2 + GAP;
/// Besides its cards, a standing pile has its top edge, its bottom edge and its number.
const EXTRA_ROWS: usize = 3;

pub fn draw(view: &View, locale: &Locale, room: Size) -> Drawing {
    let tallest = view.piles.iter().map(|pile| pile.cards.len()).max().unwrap_or(0).max(1);
    let mut drawing = Drawing::default();
    if view.rows.iter().any(|row| !row.is_empty()) {
        let rows = room.rows.saturating_sub(tallest + EXTRA_ROWS + 1);
        drawing = board::draw(view, locale, Size { rows, ..room });
    }
    let (in_row, rows) = (drawing.cursor, room.rows.saturating_sub(drawing.lines.len() + 1));
    let can_stand = tallest + EXTRA_ROWS <= rows && view.piles.len() * STRIDE <= room.columns + GAP;
    drawing.append(if can_stand {
        standing(view, locale, tallest)
    } else {
        lying(view, locale, room)
    });
    if view.cursor.tile().is_some() {
        drawing.cursor = in_row;
    }
    drawing.lines.push(ladder(view, locale, room));
    drawing
}

/// Draws the piles side by side, each with its top card uppermost.
fn standing(view: &View, locale: &Locale, tallest: usize) -> Drawing {
    let height = tallest + EXTRA_ROWS;
    let mut drawing = Drawing { lines: vec![String::new(); height], ..Drawing::default() };
    for (index, pile) in view.piles.iter().enumerate() {
        let [top_left, top_right, bottom_left, bottom_right, across, down] =
            if is_selected(view, index) { SELECTED } else { PLAIN };
        let faces = pile.cards.iter().rev().map(|&face| inside(face, locale));
        let faces = faces.pad_using(1, |_| " ".repeat(WIDTH));
        let mut cells = vec![format!("{top_left}{}{top_right}", across.repeat(WIDTH))];
        cells.extend(faces.map(|face| format!("{down}{face}{down}")));
        cells.push(format!("{bottom_left}{}{bottom_right}", across.repeat(WIDTH)));
        cells.push(centred(&caption(index, pile), WIDTH + 2));
        let (left, top) = (index * STRIDE, height - cells.len());
        let cells = std::iter::repeat_n(" ".repeat(WIDTH + 2), top).chain(cells);
        for (line, cell) in drawing.lines.iter_mut().zip(cells) {
            line.extend([" ".repeat(GAP * usize::from(index > 0)), cell]);
        }
        if view.cursor == Cursor::Pile(index) {
            drawing.cursor = (left + 1, top + 1);
        }
        let (columns, rows) = (left..left + WIDTH + 2, 0..height);
        drawing.targets.extend(pile.click.clone().map(|click| Target {
            columns,
            rows,
            input: Input::Click(click),
        }));
    }
    drawing
}

/// For a small window: a line for each pile, with its top card first.
fn lying(view: &View, locale: &Locale, room: Size) -> Drawing {
    let mut drawing = Drawing::default();
    for (index, pile) in view.piles.iter().enumerate() {
        let pointer = if is_selected(view, index) { '▶' } else { '·' };
        let faces = pile.cards.iter().rev().map(|&face| locale.text(&label(face))).join(" ");
        let line = format!("{pointer} {:6}│{faces}", caption(index, pile));
        drawing.lines.push(line.chars().take(room.columns).collect());
        if view.cursor == Cursor::Pile(index) {
            drawing.cursor = (0, index);
        }
        let (columns, rows) = (0..room.columns, index..index + 1);
        drawing.targets.extend(pile.click.clone().map(|click| Target {
            columns,
            rows,
            input: Input::Click(click),
        }));
    }
    drawing
}

fn is_selected(view: &View, index: usize) -> bool {
    match view.cursor {
        Cursor::Pile(at) => at == index,
        Cursor::Before(_) | Cursor::On { .. } => view.piles[index].is_picked,
    }
}

fn caption(index: usize, pile: &Pile) -> String {
    let mark = match pile.cost {
        Some(cost) => signs(cost).concat(),
        None if pile.is_picked => "◆".into(),
        None => String::new(),
    };
    format!("{} {mark}", index + 1).trim_end().into()
}

fn inside(face: Face, locale: &Locale) -> String {
    let Face::Card(card) = face else { return "░".repeat(WIDTH) };
    let text = locale.text(&label(face)) + suit_sign(card.suit);
    in_colour(centred(&text, WIDTH), card.suit)
}

/// A rung for each card that has left, or for as many of the last as fit.
fn ladder(view: &View, locale: &Locale, room: Size) -> String {
    if view.ladder.is_empty() {
        return String::new();
    }
    let rungs = view.ladder.iter().map(|&card| locale.text(&label(Face::Card(card)))).collect_vec();
    let stride = rungs.iter().map(|rung| rung.width()).max().unwrap_or(0) + 3;
    let shown = window(rungs.len(), rungs.len(), room.columns.saturating_sub(1) / stride);
    format!("╞ {} ╡", rungs[shown].join(" ╪ "))
}
