//! Rows and boards, read as people really type, paste or export them.

mod board;
mod cards;
mod cycles;
mod piles;
mod sheet;
mod words;

use itertools::Itertools;

pub use self::board::read_board;
pub use self::cards::{CardReader, neutral};
pub use self::cycles::{are_cycles, may_be_a_cycle, read_cycles};
use self::piles::read_piles;
pub use self::sheet::{Grids, Headings, Passage};
use self::words::{is_whole, row_words};
use crate::games::{GameSpec, Given, Notation};
use crate::protocol::{Phrase, say};
use crate::text::quote;

pub const MOST_ITEMS: usize = 1000;

/// A deal for this game, of one of its sizes.
pub fn read_deal(text: &str, game: &GameSpec, cards: &CardReader) -> Result<Given, Phrase> {
    let given = match game.notation {
        Notation::Board => Given::Board(read_board(text)?),
        Notation::Tokens => Given::Tokens(read_tokens(text, cards)?),
        Notation::Piles => Given::Piles(read_piles(text, cards)?),
        Notation::Cards | Notation::None => Given::Cards(cards.row(text)?),
    };
    if game.sizes.contains(&given.size()) {
        return Ok(given);
    }
    let [size, low, high] =
        [given.size(), *game.sizes.start(), *game.sizes.end()].map(|size| game.size_in_words(size));
    Err(say!("wrong-size", size = size, low = low, high = high))
}

/// A deal as `--row` or `--board` takes it, the same in every language.
pub fn write_deal(given: &Given) -> String {
    match given {
        Given::Cards(row) => neutral(row),
        Given::Piles(layout) => layout.iter().map(|pile| neutral(pile)).join(" / "),
        Given::Tokens(tokens) => tokens.iter().join(" "),
        Given::Board(board) => board.tiles().iter().join(" "),
    }
}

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
