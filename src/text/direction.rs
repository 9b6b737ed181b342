//! Keeping a row in the board's order among right-to-left words.
//!
//! A terminal that reorders text would turn a list of numbers round, and shuffle one that also has
//! index letters. One that does not passes over the marks.

use icu_properties::CodePointMapData;
use icu_properties::props::BidiClass;
use itertools::Itertools;

const LEFT_TO_RIGHT_MARK: char = '\u{200e}';
const LEFT_TO_RIGHT_ISOLATE: char = '\u{2066}';
const END_OF_ISOLATE: char = '\u{2069}';

pub fn is_right_to_left(letter: char) -> bool {
    let class = CodePointMapData::<BidiClass>::new().get(letter);
    class == BidiClass::RightToLeft || class == BidiClass::ArabicLetter
}

/// The marks and isolates. An override or an embedding could turn round whatever follows.
pub fn is_direction_mark(letter: char) -> bool {
    matches!(
        letter,
        LEFT_TO_RIGHT_MARK | '\u{200f}' | '\u{61c}' | LEFT_TO_RIGHT_ISOLATE..=END_OF_ISOLATE
    )
}

/// Numbers or index letters, or tiles with the word for the gap.
pub fn is_board_row(items: &[String]) -> bool {
    let is_number = |item: &String| item.parse::<i64>().is_ok();
    items.iter().any(is_number) || !items.iter().any(|item| item.contains(is_right_to_left))
}

/// Some terminals know only the marks, and a right-to-left line needs the isolate too.
pub fn left_to_right(items: &[String], separator: &str) -> String {
    let marked = items.iter().map(|item| format!("{LEFT_TO_RIGHT_MARK}{item}{LEFT_TO_RIGHT_MARK}"));
    format!("{LEFT_TO_RIGHT_ISOLATE}{}{END_OF_ISOLATE}", marked.format(separator))
}
