//! The journey: puzzles of the other games, in chapters of ten that each teach one idea.

#[cfg(test)]
pub mod chooser;
#[cfg(test)]
pub mod difficulty;
mod findings;
mod puzzles;

use std::ops::RangeInclusive;

pub use self::findings::finding;
pub use self::puzzles::{JourneyPuzzle, puzzle};
use crate::protocol::{Phrase, say};

pub const CHAPTERS: RangeInclusive<usize> = 1..=12;
const CHAPTER_LENGTH: usize = 10;
pub const PUZZLES: RangeInclusive<usize> = 1..=*CHAPTERS.end() * CHAPTER_LENGTH;

pub fn chapter_of(puzzle: usize) -> usize {
    puzzle.div_ceil(CHAPTER_LENGTH)
}

pub fn puzzles_of(chapter: usize) -> RangeInclusive<usize> {
    (chapter - 1) * CHAPTER_LENGTH + 1..=chapter * CHAPTER_LENGTH
}

pub fn chapter_title(chapter: usize) -> Phrase {
    say!("chapter-title", number = chapter, name = Phrase::of("chapter", chapter.to_string()))
}

/// A chapter's title, and its idea.
pub fn idea(chapter: usize) -> [Phrase; 2] {
    [say!("heading", names = chapter_title(chapter)), Phrase::of("idea", chapter.to_string())]
}

pub fn opens_chapter(puzzle: usize) -> bool {
    puzzle == *puzzles_of(chapter_of(puzzle)).start()
}
