//! Rows and boards, read as people really type or paste them.

mod cards;

use std::borrow::Cow;

use itertools::Itertools;

pub use self::cards::{CardReader, neutral};
use crate::engine::sliding::{Board, BoardError, GAP};
use crate::locale::text::{fold, quote};
use crate::protocol::{Phrase, say};

pub const MOST_ITEMS: usize = 1000;

/// Distinct whole numbers, or else cards as their ranks.
pub fn read_tokens(text: &str, cards: &CardReader) -> Result<Vec<i64>, Phrase> {
    let words = words(text)?;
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

pub fn read_board(text: &str) -> Result<Board, Phrase> {
    let tile = |word: &String| match word.as_str() {
        "_" => Ok(GAP),
        _ => word.parse().map_err(|_| say!("unknown-tile", value = quote(word))),
    };
    let tiles: Vec<usize> = words(&text.replace('_', " _ "))?.iter().map(tile).try_collect()?;
    let highest = tiles.len().saturating_sub(1);
    Board::try_from(tiles).map_err(|error| match error {
        BoardError::NotSquare(count) => say!("board-not-square", count = count),
        BoardError::NoSuchTile(tile) => say!("tile-out-of-range", tile = tile, highest = highest),
        BoardError::Duplicate(tile) => say!("duplicate-number", number = tile),
    })
}

fn is_whole(word: &str) -> bool {
    let digits = word.strip_prefix('-').unwrap_or(word);
    !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
}

/// The folded words of a list, whatever separates them.
fn words(text: &str) -> Result<Vec<String>, Phrase> {
    let folded = fold(&unnumbered(text));
    let letters = folded.chars().collect_vec();
    let mut words = vec![String::new()];
    for (at, &letter) in letters.iter().enumerate() {
        let word = words.last_mut().expect("it starts with one");
        let before_digit = letters.get(at + 1).is_some_and(char::is_ascii_digit);
        let belongs = match letter {
            // A sign only where a number starts: in `3-1-2` it separates.
            '-' => word.is_empty() && before_digit,
            // A fraction stays whole, to be refused and not read as two numbers.
            '.' => word.ends_with(|last: char| last.is_ascii_digit()) && before_digit,
            '_' => word.is_empty() && !before_digit,
            _ => letter.is_alphanumeric(),
        };
        if belongs {
            word.push(letter);
        } else if is_separator(letter) {
            words.push(String::new());
        } else {
            words.extend([letter.to_string(), String::new()]);
        }
    }
    words.retain(|word| !word.is_empty());
    if let [only] = &words[..] {
        words = only.split('.').map_into().collect();
    }
    if words.len() > MOST_ITEMS {
        return Err(say!("too-many-items", most = MOST_ITEMS));
    }
    Ok(words)
}

/// Spaces, punctuation, brackets, quotes, bullets and arrows. Any other sign may be meant as an
/// item, so it is kept, to be understood or named.
fn is_separator(letter: char) -> bool {
    letter.is_whitespace()
        || matches!(letter, '\u{2010}'..='\u{2027}' | '\u{3001}'..='\u{3011}' | '«' | '»' | '·' | '→' | '،')
        || (letter.is_ascii_punctuation() && !"?!@$%".contains(letter))
}

/// Drops the numbering of a copied list whose lines begin `1.`, `2.` and so on.
fn unnumbered(text: &str) -> Cow<'_, str> {
    let lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
    let item = |(number, line): (usize, &'_ str)| {
        Some(line.strip_prefix(&number.to_string())?.strip_prefix(['.', ')'])?.to_owned())
    };
    match (1..).zip(lines).map(item).collect::<Option<Vec<_>>>() {
        Some(items) if items.len() > 1 => items.join(" ").into(),
        _ => text.into(),
    }
}

#[cfg(test)]
mod tests;
