//! Cards, tokens and tiles as boxes.

use std::ops::Range;

use crossterm::style::{Color, Stylize};
use itertools::Itertools;
use unicode_width::UnicodeWidthStr;

use crate::engine::card::{Card, Suit};
use crate::engine::puzzle::Cost;
use crate::frontend::display::Size;
use crate::locale::Locale;
use crate::locale::signs::label;
use crate::protocol::{Cursor, Face, Input, Mark, Tile, View};

/// Corners, from the top left, then the horizontal and the vertical edge.
pub const PLAIN: [&str; 6] = ["╭", "╮", "╰", "╯", "─", "│"];
pub const SELECTED: [&str; 6] = ["╔", "╗", "╚", "╝", "═", "║"];
const BLANK: [&str; 6] = [" "; 6];

/// A place to click.
pub struct Target {
    pub columns: Range<usize>,
    pub rows: Range<usize>,
    pub input: Input,
}

#[derive(Default)]
pub struct Drawing {
    pub lines: Vec<String>,
    pub targets: Vec<Target>,
    /// The column and the row.
    pub cursor: (usize, usize),
}

impl Drawing {
    /// Adds `part` below this drawing, and moves the cursor to where `part` has it.
    pub fn append(&mut self, part: Self) {
        let top = self.lines.len();
        let lower = |target: Target| Target {
            rows: target.rows.start + top..target.rows.end + top,
            ..target
        };
        self.targets.extend(part.targets.into_iter().map(lower));
        self.lines.extend(part.lines);
        self.cursor = (part.cursor.0, part.cursor.1 + top);
    }
}

/// The sizes of a box's inside, and of the gap between two boxes.
#[derive(Clone, Copy)]
struct Scale {
    width: usize,
    height: usize,
    gap: usize,
}

impl Scale {
    /// The largest scale at which the whole board fits, or else the smallest scale.
    fn fitting(view: &View, widest_label: usize, room: Size) -> Self {
        let has_cards = view.rows[0]
            .iter()
            .all(|tile| matches!(tile.face, Face::Card(_) | Face::Hidden | Face::Join));
        let (wide, narrow) = if matches!(view.cursor, Cursor::Before(_)) { (5, 2) } else { (1, 0) };
        let scale = |width: usize, height, gap| Self {
            width: width.max(widest_label),
            height: if has_cards { height } else { 1 },
            gap,
        };
        let fits = |scale: &Self| {
            scale.across(room) >= view.rows[0].len()
                && view.rows.len() * (scale.height + 2) + footer_rows(view) <= room.rows
        };
        [scale(5, 3, wide), scale(3, 3, wide.min(4))]
            .into_iter()
            .find(fits)
            .unwrap_or(scale(2, 2, narrow))
    }

    /// How many boxes fit side by side.
    fn across(self, room: Size) -> usize {
        (room.columns + self.gap) / (self.width + 2 + self.gap)
    }
}

/// A single row has a line under it, for the cursor or the costs.
fn footer_rows(view: &View) -> usize {
    usize::from(view.rows.len() == 1)
}

/// As many of `count` things as there is room for, around the selected one.
pub fn window(selected: usize, count: usize, room: usize) -> Range<usize> {
    let shown = room.clamp(1, count);
    let first = selected.saturating_sub(shown / 2).min(count - shown);
    first..first + shown
}

pub fn draw(view: &View, locale: &Locale, room: Size) -> Drawing {
    let label = |tile: &Tile| locale.text(&label(tile.face));
    let scale = Scale::fitting(
        view,
        view.rows.iter().flatten().map(|tile| label(tile).width()).max().unwrap_or(0),
        room,
    );
    let (cursor_row, cursor_column) = view.cursor.tile().unwrap_or_default();
    let is_between = matches!(view.cursor, Cursor::Before(_));
    let is_at_join = view.rows[cursor_row][cursor_column].face == Face::Join;
    let columns = window(cursor_column, view.rows[0].len(), scale.across(room));
    let (outer, height) = (scale.width + 2, scale.height + 2);
    let mut drawing = Drawing::default();
    let mut footer = String::new();
    for row in
        window(cursor_row, view.rows.len(), room.rows.saturating_sub(footer_rows(view)) / height)
    {
        let top = drawing.lines.len();
        let mut lines = vec![String::new(); height];
        for (shown, column) in columns.clone().enumerate() {
            let (tile, left) = (&view.rows[row][column], shown * (outer + scale.gap));
            let is_here = (row, column) == (cursor_row, cursor_column);
            let gap = if shown == 0 { 0 } else { scale.gap };
            let between =
                between(if is_between && gap > 0 { tile.cost } else { None }, gap, height);
            let boxed = boxed(
                tile,
                &label(tile),
                scale,
                is_here
                    || (is_between && column + 1 == cursor_column)
                    || (column == 0 && is_at_join),
            );
            for (line, parts) in lines.iter_mut().zip(between.into_iter().zip(boxed)) {
                line.extend([parts.0, parts.1]);
            }
            let span = if is_between {
                (left - gap).saturating_sub(1)..left + usize::from(gap > 0)
            } else {
                left..left + outer
            };
            if is_here {
                drawing.cursor = (
                    span.start.midpoint(span.end.saturating_sub(1)),
                    top + height - usize::from(!is_between),
                );
            }
            drawing.targets.extend(tile.click.clone().map(|click| Target {
                columns: span,
                rows: top..top + height,
                input: Input::Click(click),
            }));
            footer += &if is_between {
                centred(if is_here { pointer(gap) } else { "" }, gap) + &" ".repeat(outer)
            } else {
                " ".repeat(gap)
                    + &centred(
                        &tile.cost.map(|cost| signs(cost).concat()).unwrap_or_default(),
                        outer,
                    )
            };
        }
        drawing.lines.extend(lines);
    }
    drawing.lines.extend(std::iter::repeat_n(footer, footer_rows(view)));
    if columns.len() < view.rows[0].len() {
        let more = |is_more, sign| if is_more { sign } else { " " };
        let (before, after) =
            (more(columns.start > 0, "‹"), more(columns.end < view.rows[0].len(), "›"));
        drawing.lines.push(format!("{before}{after:>width$}", width = room.columns - 1));
    }
    let rings =
        view.cycles.iter().map(|ring| format!("╰▶ {} ─╯", ring.iter().join(" → "))).collect();
    drawing.lines.extend(super::pack(rings, room.columns));
    drawing
}

/// The arrows under the selected boundary. A wide gap has room for the cursor between them.
fn pointer(gap: usize) -> &'static str {
    match gap {
        0 => "",
        1..=4 => "◀▶",
        _ => "◀ ▶",
    }
}

pub fn signs(cost: Cost) -> [&'static str; 2] {
    match cost {
        Cost::Fewer => ["▼", "−1"],
        Cost::Same => ["=", "0"],
        Cost::More => ["▲", "+1"],
    }
}

fn between(cost: Option<Cost>, gap: usize, height: usize) -> Vec<String> {
    let line = |row: usize| {
        let sign =
            cost.and_then(|cost| signs(cost).get(row.wrapping_sub((height - 1) / 2)).copied());
        let text = centred(sign.unwrap_or_default(), gap);
        if sign.is_some() && cost == Some(Cost::Fewer) { text.bold().to_string() } else { text }
    };
    (0..height).map(line).collect()
}

fn boxed(
    tile: &Tile,
    label: &str,
    Scale { width, height, .. }: Scale,
    is_selected: bool,
) -> Vec<String> {
    let frame = match tile.face {
        Face::Join => BLANK,
        _ if is_selected => SELECTED,
        Face::Gap => BLANK,
        _ => PLAIN,
    };
    let [top_left, top_right, bottom_left, bottom_right, across, down] = frame;
    let spare = " ".repeat(width.saturating_sub(label.width()));
    let inside = match tile.face {
        Face::Card(Card { suit, .. }) => {
            let sign = centred(suit_sign(suit), width);
            [format!("{label}{spare}"), sign, format!("{spare}{label}")]
                .map(|line| in_colour(line, suit))
                .into()
        }
        Face::Hidden => vec!["░".repeat(width); height],
        Face::Number(_) => vec![centred(label, width).bold().to_string()],
        Face::Gap => vec![" ".repeat(width)],
        Face::Join => ["─╮", "◀╯", ""].map(|arrow| format!("{arrow:width$}")).into(),
    };
    let mark = match tile.mark {
        Some(Mark::Finished) => "✔",
        Some(Mark::Picked) => "◆",
        None => across,
    };
    let top = format!("{top_left}{}{top_right}", across.repeat(width));
    let bottom = format!(
        "{bottom_left}{}{mark}{}{bottom_right}",
        across.repeat((width - 1) / 2),
        across.repeat(width / 2)
    );
    let sides = inside.into_iter().take(height).map(|line| format!("{down}{line}{down}"));
    [top].into_iter().chain(sides).chain([bottom]).collect()
}

pub fn suit_sign(suit: Suit) -> &'static str {
    match suit {
        Suit::Spades => "♠",
        Suit::Hearts => "♥",
        Suit::Diamonds => "♦",
        Suit::Clubs => "♣",
    }
}

/// No red is clear on both a dark and a light terminal, so a card brings its own white face. These
/// colours are the same in every palette, and red on white has a contrast of 7.4.
pub fn in_colour(text: String, suit: Suit) -> String {
    let [black, red, white] = [16, 124, 231].map(Color::AnsiValue);
    let is_red = matches!(suit, Suit::Hearts | Suit::Diamonds);
    text.with(if is_red { red } else { black }).on(white).bold().to_string()
}

/// Centres text by its width on the screen, which for Chinese is two columns a character.
pub fn centred(text: &str, width: usize) -> String {
    let spare = width.saturating_sub(text.width());
    format!("{}{text}{}", " ".repeat(spare / 2), " ".repeat(spare.div_ceil(2)))
}
