//! Rows and boards, read as people really type, paste or export them.

mod board;
mod cards;
mod cycles;
mod sheet;
mod words;

use itertools::Itertools;

pub use self::board::read_board;
pub use self::cards::{CardReader, neutral};
pub use self::cycles::{are_cycles, may_be_a_cycle, read_cycles};
pub use self::sheet::{Grids, Headings, Passage};
use self::words::{is_whole, row_words};
use crate::locale::text::quote;
use crate::protocol::{Phrase, say};

pub const MOST_ITEMS: usize = 1000;

/// Distinct whole numbers, or else cards as their ranks. Two or more cycles give the row that they
/// describe.
pub fn read_tokens(text: &str, cards: &CardReader) -> Result<Vec<i64>, Phrase> {
    if are_cycles(text) {
        return read_cycles(text);
    }
    let words = row_words(text)?;
    let Some(numbers) = words.iter().map(|word| word.parse().ok()).collect::<Option<Vec<i64>>>()
    else {
        return match words.iter().find(|word| !is_whole(word) || word.parse::<i64>().is_err()) {
            Some(word) if is_whole(word) => Err(say!("number-too-large", value = quote(word))),
            _ => Ok(cards.ranks(&words)?.into_iter().map_into().collect()),
        };
    };
    match numbers.iter().duplicates().next() {
        Some(&number) => Err(say!("duplicate-number", number = number)),
        None if numbers.is_empty() => Err(say!("empty-row")),
        None => Ok(numbers),
    }
}

#[cfg(test)]
mod tests;
