//! A game's row in the table of games: what the command line, the menu and the store know of it.

use std::ops::RangeInclusive;

use strum::VariantArray;

use super::daily::DailyDeal;
use super::{Game, RoundKind};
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

#[derive(Debug)]
pub struct GameSpec {
    /// Its command, and its name in the files. `lab-routes` is the command `lab routes`.
    pub name: &'static str,
    pub start: Start,
    pub resume: Resume,
    /// The kind of round when the game is opened directly: `Free` or `Script`.
    pub kind: RoundKind,
    pub listing: Listing,
    pub scoring: Scoring,
    pub sizes: RangeInclusive<usize>,
    pub usual_size: usize,
    /// The message that puts a size into words.
    pub unit: MessageId,
    /// Set for a game that has levels.
    pub usual_level: Option<Level>,
    pub levels: &'static [Level],
    /// How a player may write out a deal of their own.
    pub notation: Notation,
    /// For a game that `analyze` can solve, the message that says what a deal needs.
    pub needed: Option<MessageId>,
    pub daily: Option<DailyDeal>,
    /// The files of messages that it needs beside the core.
    pub parts: &'static [&'static str],
    /// For a game that has only one deal, the game that comes after it.
    pub leads_to: Option<&'static str>,
}

/// Where a game stands in the menu of games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Listing {
    Game,
    /// As a variant of the game of this name.
    Under(&'static str),
    Learning,
}

/// What the records keep of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scoring {
    /// Its rounds do not enter the history.
    None,
    Wins,
    /// Wins, and the fewest moves. `new` announces a new best, and `standing` lists the current
    /// one.
    FewestMoves {
        new: MessageId,
        standing: MessageId,
    },
    /// Wins, and the best time.
    Time,
}

impl PartialEq for GameSpec {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Eq for GameSpec {}

impl GameSpec {
    pub(super) const fn new(name: &'static str, start: Start, resume: Resume) -> Self {
        Self {
            name,
            start,
            resume,
            kind: RoundKind::Free,
            listing: Listing::Game,
            scoring: Scoring::Wins,
            sizes: ROW_LENGTHS,
            usual_size: USUAL_LENGTH,
            unit: id!("size-cards"),
            usual_level: None,
            levels: Level::VARIANTS,
            notation: Notation::None,
            needed: None,
            daily: None,
            parts: &[],
            leads_to: None,
        }
    }

    /// A tutorial or a lesson, and the game that comes after it.
    pub(super) const fn script(
        name: &'static str,
        start: Start,
        resume: Resume,
        next: &'static str,
    ) -> Self {
        Self {
            kind: RoundKind::Script,
            listing: Listing::Learning,
            sizes: USUAL_LENGTH..=USUAL_LENGTH,
            leads_to: Some(next),
            ..Self::new(name, start, resume)
        }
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
        Phrase::of("game", self.name)
    }

    /// A few words on what it is, for the menu. A tutorial's or a lesson's title says enough.
    pub fn gist(&self) -> Option<Phrase> {
        (self.kind != RoundKind::Script).then(|| Phrase::of("gist", self.name))
    }

    pub fn introduction(&self) -> Phrase {
        Phrase::of("about", self.name)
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

/// A deal that is written out.
#[derive(Clone, Debug, PartialEq, Eq, derive_more::TryInto)]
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

/// What a round is dealt from. The size is one of the game's sizes.
pub struct Setup {
    pub seed: u64,
    /// The chapter or the topic to begin with, counted from 1.
    pub part: Option<usize>,
    pub size: usize,
    pub level: Level,
    pub given: Option<Given>,
    pub tables: Tables,
}

impl Setup {
    /// The same deal every time.
    pub fn seeded(size: usize, tables: &Tables) -> Self {
        Self {
            seed: 0,
            part: None,
            size,
            level: Level::Guided,
            given: None,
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
