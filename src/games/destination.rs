//! What a player can open, by a command or in the menu. Settings and records are kept for each.

use jiff::civil::Date;

use super::{ALL, FIRST_STEPS, GameSpec, MAIN, daily};
use crate::engine::deal::USUAL_LENGTH;
use crate::protocol::{Phrase, say};
use crate::settings::{Level, Limits};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Destination {
    Game(&'static GameSpec),
    /// A game's daily puzzle of a date, or else of today.
    Daily(&'static GameSpec, Option<Date>),
    /// A puzzle of the journey by its number, or else the one that the player has come to.
    Journey(Option<usize>),
}

impl Destination {
    /// The destinations that have a command of their own, in the order of the menu.
    pub fn listed() -> impl Iterator<Item = Self> {
        let first = [
            Self::Game(MAIN),
            Self::Daily(MAIN, None),
            Self::Game(FIRST_STEPS),
            Self::Journey(None),
        ];
        first
            .into_iter()
            .chain(ALL.into_iter().map(Self::Game).filter(move |it| !first.contains(it)))
    }

    pub fn every() -> impl Iterator<Item = Self> {
        let dailies = daily::games().map(|game| Self::Daily(game, None));
        ALL.into_iter().map(Self::Game).chain(dailies).chain([Self::Journey(None)])
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::every().find(|destination| destination.name() == name)
    }

    /// The name under which its settings, saves and history are stored.
    pub fn name(self) -> String {
        match self {
            Self::Game(game) => game.name.into(),
            Self::Daily(game, _) if game == MAIN => "daily".into(),
            Self::Daily(game, _) => format!("daily-{}", game.name),
            Self::Journey(_) => "journey".into(),
        }
    }

    /// The game whose rules it has. In the journey that depends on the puzzle.
    pub fn game(self) -> Option<&'static GameSpec> {
        match self {
            Self::Game(game) | Self::Daily(game, _) => Some(game),
            Self::Journey(_) => None,
        }
    }

    pub fn title(self) -> Phrase {
        match self {
            Self::Daily(game, _) if game != MAIN => say!("game-daily-of", game = game.title()),
            _ => Phrase::of("game", self.name()),
        }
    }

    /// The player has no say in a daily puzzle's size, nor in anything about the journey's.
    pub fn limits(self) -> Limits {
        let fixed = USUAL_LENGTH..=USUAL_LENGTH;
        match self {
            Self::Game(game) => game.limits(),
            Self::Daily(game, _) => Limits { sizes: fixed, ..game.limits() },
            Self::Journey(_) => Limits { sizes: fixed, levels: &[] },
        }
    }

    pub fn usual_level(self) -> Option<Level> {
        self.game()?.usual_level
    }

    pub fn usual_size(self) -> usize {
        if let Self::Game(game) = self { game.usual_size } else { USUAL_LENGTH }
    }
}
