//! The signs of a board that is written as dots. They are the same in every language and table, and
//! every card takes one cell.

use itertools::Itertools;

use crate::braille::pattern;
use crate::engine::puzzle::Cost;
use crate::protocol::{Face, Mark, Phrase, Value, View, say};

/// The dots of the letters a to j, which are also the digits 1 to 9 and 0.
const DECADE: [u8; 10] = [0x01, 0x03, 0x09, 0x19, 0x11, 0x0b, 0x1b, 0x13, 0x0a, 0x1a];
/// What the first, second and third decades of the braille series add to those.
const LOWER_DOTS: [u8; 3] = [0, 0x04, 0x24];
/// The highest tile of the largest board. Later signs of the series are taken by marks.
const HIGHEST: i64 = 24;
const NUMBER_SIGN: char = '⠼';
const BETWEEN_COUNTS: char = '⠌';

/// The sign of this place in the braille series.
fn sign(number: usize) -> char {
    pattern(DECADE[(number - 1) % 10] | LOWER_DOTS[(number - 1) / 10])
}

fn digits(number: impl ToString) -> String {
    let cell =
        |digit: char| digit.to_digit(10).map_or('⠤', |digit| sign((digit as usize + 9) % 10 + 1));
    number.to_string().chars().map(cell).collect()
}

pub fn face(face: Face) -> String {
    match face {
        Face::Card(card) => sign(card.rank.into()).into(),
        Face::Number(number @ 1..=HIGHEST) => sign(number as usize).into(),
        // The lab takes any numbers as its tokens.
        Face::Number(number) => format!("{NUMBER_SIGN}{}", digits(number)),
        Face::Hidden => "⠹".into(),
        Face::Gap => "⠸".into(),
        Face::Join => String::new(),
    }
}

pub fn boundary(cost: Option<Cost>) -> &'static str {
    match cost {
        Some(Cost::Fewer) => "⠤",
        Some(Cost::More) => "⠬",
        Some(Cost::Same) | None => "⠒",
    }
}

pub fn mark(mark: Mark) -> &'static str {
    match mark {
        Mark::Finished => "⠡",
        Mark::Picked => "⠮",
    }
}

/// The number in each count, or for a parity 0 or 1. They begin with a number sign, which no pile has.
pub fn counts(view: &View) -> Vec<String> {
    let number = |count: &Phrase| match &count.arguments[0].1 {
        Value::Number(number) => *number,
        parity => usize::from(*parity == "odd".into()),
    };
    let signs = std::iter::once(NUMBER_SIGN).chain(std::iter::repeat(BETWEEN_COUNTS));
    signs
        .zip(&view.counts)
        .map(|(sign, count)| format!("{sign}{}", digits(number(count))))
        .collect()
}

/// What the signs that are on the board mean, the most needed first.
pub fn legend(view: &View) -> Vec<Phrase> {
    let tiles = || view.rows.iter().flatten();
    let faces = tiles()
        .map(|tile| tile.face)
        .chain(view.piles.iter().flat_map(|pile| pile.cards.clone()))
        .collect_vec();
    let has_costs = tiles()
        .map(|tile| tile.cost)
        .chain(view.piles.iter().map(|pile| pile.cost))
        .any(|cost| cost.is_some());
    let is_marked = |mark| view.rows.len() == 1 && tiles().any(|tile| tile.mark == Some(mark));
    let series = if matches!(faces[..], [Face::Number(_) | Face::Gap, ..]) {
        say!("dots-numbers")
    } else {
        say!("dots-cards")
    };
    let counts = Value::list(view.counts.iter().cloned().map(Value::InFull));
    let parts = [
        Some(series.with("first", sign(1).to_string()).with("last", sign(13).to_string())),
        has_costs.then(|| {
            say!(
                "dots-costs",
                fewer = boundary(Some(Cost::Fewer)),
                more = boundary(Some(Cost::More))
            )
        }),
        faces.contains(&Face::Hidden).then(|| say!("dots-hidden", mark = face(Face::Hidden))),
        (faces.contains(&Face::Gap) || !view.piles.is_empty())
            .then(|| say!("dots-gap", mark = face(Face::Gap))),
        is_marked(Mark::Finished).then(|| say!("dots-finished", mark = mark(Mark::Finished))),
        (is_marked(Mark::Picked) || !view.piles.is_empty())
            .then(|| say!("dots-picked", mark = mark(Mark::Picked))),
        (!view.counts.is_empty())
            .then(|| say!("dots-counts", mark = NUMBER_SIGN.to_string(), counts = counts)),
    ];
    parts.into_iter().flatten().collect()
}
