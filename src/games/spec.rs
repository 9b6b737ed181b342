//! A game's row in the table of games: what the command line, the menu and the store know of it.

use std::ops::RangeInclusive;

use super::Game;
use crate::engine::card::{ROW_LENGTHS, Row};
use crate::engine::deal::USUAL_LENGTH;
use crate::engine::random::Random;
use crate::engine::sliding::Board;
use crate::protocol::{MessageId, Phrase, id, say};
use crate::settings::Level;

type Start = fn(Setup) -> Box<dyn Game>;
/// Returns `None` for a state that does not replay.
type Resume = fn(serde_json::Value, Level) -> Option<Box<dyn Game>>;

pub struct GameSpec {
    /// Its command, and its name in the files. `lab-routes` is the command `lab routes`.
    pub name: &'static str,
    pub start: Start,
    /// Set for a game whose rounds are kept and counted.
    pub resume: Option<Resume>,
    pub sizes: RangeInclusive<usize>,
    pub usual_size: usize,
    /// Set for a game that has levels.
    pub usual_level: Option<Level>,
    /// How a player may write out a deal of their own.
    pub notation: Notation,
    /// The message that puts a size into words.
    pub unit: MessageId,
    /// The deal comes from the date.
    pub dated: bool,
    /// Its records are times.
    pub timed: bool,
    /// Where `new` goes, for a game that has only one deal.
    pub followed_by: Option<&'static str>,
}

impl GameSpec {
    pub(super) const fn new(name: &'static str, start: Start) -> Self {
        Self {
            name,
            start,
            resume: None,
            sizes: ROW_LENGTHS,
            usual_size: USUAL_LENGTH,
            usual_level: None,
            notation: Notation::None,
            unit: id!("size-cards"),
            dated: false,
            timed: false,
            followed_by: None,
        }
    }

    /// A game with one deal, after which another game follows.
    pub(super) const fn single(name: &'static str, start: Start, next: &'static str) -> Self {
        Self {
            sizes: USUAL_LENGTH..=USUAL_LENGTH,
            followed_by: Some(next),
            ..Self::new(name, start)
        }
    }

    pub fn title(&self) -> Phrase {
        Phrase::of("game", self.name)
    }

    pub fn introduction(&self) -> Phrase {
        Phrase::of("about", self.name)
    }

    /// A tutorial or a lesson: one way through, and nothing to count.
    pub fn is_script(&self) -> bool {
        self.followed_by.is_some() && self.resume.is_none()
    }

    pub fn has_sizes(&self) -> bool {
        self.sizes.start() != self.sizes.end()
    }

    pub fn size_in_words(&self, size: usize) -> Phrase {
        say!(self.unit, count = size)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation {
    None,
    Cards,
    Tokens,
    Board,
}

#[derive(Clone, Debug)]
pub enum Given {
    Cards(Row),
    Tokens(Vec<i64>),
    Board(Board),
}

impl Given {
    pub fn size(&self) -> usize {
        match self {
            Self::Cards(row) => row.len(),
            Self::Tokens(tokens) => tokens.len(),
            Self::Board(board) => board.width(),
        }
    }
}

/// What a round is dealt from. The size is one of the game's sizes.
pub struct Setup {
    pub random: Random,
    pub size: usize,
    pub level: Level,
    pub given: Option<Given>,
}

impl Setup {
    pub(super) fn row_or(mut self, deal: impl FnOnce(&mut Random, usize) -> Row) -> Row {
        match self.given {
            Some(Given::Cards(row)) => row,
            _ => deal(&mut self.random, self.size),
        }
    }
}
