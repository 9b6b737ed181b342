//! A game's row in the table of games: what the command line, the menu and the store know of it.

use std::ops::RangeInclusive;

use jiff::civil::Date;
use strum::VariantArray;

use super::Game;
use crate::engine::card::{ROW_LENGTHS, Row};
use crate::engine::deal::USUAL_LENGTH;
use crate::engine::random::Random;
use crate::engine::sliding::Board;
use crate::engine::stacks::Layout;
use crate::engine::tables::Tables;
use crate::protocol::{MessageId, Phrase, id, say};
use crate::settings::{Level, Limits};

pub type Start = fn(Setup) -> Box<dyn Game>;
/// Returns `None` for a state that does not replay.
pub type Resume = fn(serde_json::Value, Level, &Tables) -> Option<Box<dyn Game>>;

pub struct GameSpec {
    /// Its command, and its name in the files. `lab-routes` is the command `lab routes`.
    pub name: &'static str,
    pub start: Start,
    pub resume: Resume,
    /// Its rounds enter the history.
    pub is_counted: bool,
    /// A tutorial or a lesson: one way through.
    pub is_script: bool,
    pub sizes: RangeInclusive<usize>,
    pub usual_size: usize,
    /// Set for a game that has levels.
    pub usual_level: Option<Level>,
    pub levels: &'static [Level],
    /// How a player may write out a deal of their own.
    pub notation: Notation,
    /// The message that puts a size into words.
    pub unit: MessageId,
    /// For a game with a solver, the message that says what a deal needs.
    pub needed: Option<MessageId>,
    /// The deal comes from the date.
    pub dated: bool,
    /// For a daily puzzle, the game that it is a deal of.
    pub daily_of: Option<&'static GameSpec>,
    /// The deal that an edition stands for, unless the game deals that itself.
    pub set_deal: fn(Edition, &Tables) -> Option<Given>,
    /// Where the fewest moves are a record: the message for a new one, and that for the standing one.
    pub move_record: Option<[MessageId; 2]>,
    /// The files of messages that it needs beside the core.
    pub parts: &'static [&'static str],
    /// Its records are times.
    pub timed: bool,
    /// Where `new` goes, for a game that has only one deal.
    pub followed_by: Option<&'static str>,
}

impl GameSpec {
    pub(super) const fn new(name: &'static str, start: Start, resume: Resume) -> Self {
        Self {
            name,
            start,
            resume,
            is_counted: true,
            is_script: false,
            sizes: ROW_LENGTHS,
            usual_size: USUAL_LENGTH,
            usual_level: None,
            levels: Level::VARIANTS,
            notation: Notation::None,
            unit: id!("size-cards"),
            needed: None,
            dated: false,
            daily_of: None,
            set_deal: |_, _| None,
            move_record: None,
            parts: &[],
            timed: false,
            followed_by: None,
        }
    }

    /// A game with one deal, after which another game follows.
    pub(super) const fn single(
        name: &'static str,
        start: Start,
        resume: Resume,
        next: &'static str,
    ) -> Self {
        Self {
            sizes: USUAL_LENGTH..=USUAL_LENGTH,
            followed_by: Some(next),
            ..Self::new(name, start, resume)
        }
    }

    pub(super) const fn script(
        name: &'static str,
        start: Start,
        resume: Resume,
        next: &'static str,
    ) -> Self {
        Self { is_counted: false, is_script: true, ..Self::single(name, start, resume, next) }
    }

    pub(super) const fn worded_in(self, parts: &'static [&'static str]) -> Self {
        Self { parts, ..self }
    }

    /// A round of a deal that is written out.
    pub fn start_from(&self, given: Given, level: Level, tables: &Tables) -> Box<dyn Game> {
        let setup = Setup::seeded(given.size(), tables);
        (self.start)(Setup { level, given: Some(given), ..setup })
    }

    pub fn title(&self) -> Phrase {
        match self.daily_of {
            Some(game) => say!("game-daily-of", game = game.title()),
            None => Phrase::of("game", self.name),
        }
    }

    pub fn introduction(&self) -> Phrase {
        match self.daily_of {
            Some(game) => say!("about-daily-of", about = game.introduction()),
            None => Phrase::of("about", self.name),
        }
    }

    pub fn limits(&self) -> Limits {
        Limits {
            sizes: self.sizes.clone(),
            levels: if self.usual_level.is_some() { self.levels } else { &[] },
        }
    }

    pub fn size_in_words(&self, size: usize) -> Phrase {
        say!(self.unit, count = size)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation {
    None,
    Cards,
    Piles,
    Tokens,
    Board,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Given {
    Cards(Row),
    Piles(Layout),
    Tokens(Vec<i64>),
    Board(Board),
}

impl Given {
    pub fn size(&self) -> usize {
        match self {
            Self::Cards(row) => row.len(),
            Self::Piles(layout) => layout.size(),
            Self::Tokens(tokens) => tokens.len(),
            Self::Board(board) => board.width(),
        }
    }
}

impl TryFrom<Given> for Row {
    type Error = ();

    fn try_from(given: Given) -> Result<Self, ()> {
        if let Given::Cards(row) = given { Ok(row) } else { Err(()) }
    }
}

impl TryFrom<Given> for Layout {
    type Error = ();

    fn try_from(given: Given) -> Result<Self, ()> {
        if let Given::Piles(layout) = given { Ok(layout) } else { Err(()) }
    }
}

impl TryFrom<Given> for Board {
    type Error = ();

    fn try_from(given: Given) -> Result<Self, ()> {
        if let Given::Board(board) = given { Ok(board) } else { Err(()) }
    }
}

/// Which of a game's rounds is meant, where a date or a number fixes the deal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Edition {
    #[default]
    Any,
    Day(Date),
    /// Of the journey.
    Puzzle(usize),
}

impl Edition {
    pub fn date(self) -> Option<Date> {
        if let Self::Day(date) = self { Some(date) } else { None }
    }

    pub fn puzzle(self) -> Option<usize> {
        if let Self::Puzzle(number) = self { Some(number) } else { None }
    }
}

/// What a round is dealt from. The size is one of the game's sizes.
pub struct Setup {
    pub seed: u64,
    pub is_seeded: bool,
    /// The chapter or the topic to begin with, counted from 1.
    pub part: Option<usize>,
    pub size: usize,
    pub level: Level,
    pub given: Option<Given>,
    pub edition: Edition,
    pub tables: Tables,
}

impl Setup {
    /// The same deal every time.
    pub fn seeded(size: usize, tables: &Tables) -> Self {
        Self {
            seed: 0,
            is_seeded: false,
            part: None,
            size,
            level: Level::Guided,
            given: None,
            edition: Edition::Any,
            tables: tables.clone(),
        }
    }

    /// The player's own deal, or else one that `draw` makes for the size.
    pub(super) fn deal_or<D: TryFrom<Given>>(
        &self,
        draw: impl FnOnce(&mut Random, usize) -> D,
    ) -> D {
        let given = self.given.clone().and_then(|given| given.try_into().ok());
        given.unwrap_or_else(|| draw(&mut Random::new(self.seed), self.size))
    }
}
