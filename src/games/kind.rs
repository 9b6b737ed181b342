//! The kinds of round. Any game's rules can be played as any kind that suits them.

use jiff::civil::Date;

use super::{Destination, GameSpec, Given, Scoring, daily, journey};
use crate::engine::tables::Tables;
use crate::protocol::{Phrase, say};
use crate::settings::Level;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoundKind {
    /// One of as many deals as the player likes.
    Free,
    /// The game's puzzle for a date. Only the first try counts.
    Daily(Date),
    /// The journey's puzzle of this number. Every try counts, and the best is kept.
    Journey(usize),
    /// A tutorial or the lesson. It has one way through, and keeps the player's place.
    Script,
}

/// What it means to play a round again once a move has been made.
#[derive(PartialEq, Eq)]
pub enum Retry {
    /// It goes back to its start, and nothing is given up.
    Restart,
    /// It is given up, and played again as practice.
    Practice,
    /// It is given up, and the next try counts too.
    NewTry,
}

impl RoundKind {
    /// Whether a round enters the history, unless it is practice.
    pub fn counts(self, game: &GameSpec) -> bool {
        self != Self::Script && !matches!(game.scoring, Scoring::None)
    }

    pub fn retry(self, game: &GameSpec) -> Retry {
        match self {
            Self::Journey(_) => Retry::NewTry,
            _ if self.counts(game) => Retry::Practice,
            _ => Retry::Restart,
        }
    }

    /// What a player opens to come to this round.
    pub fn destination(self, game: &'static GameSpec) -> Destination {
        match self {
            Self::Free | Self::Script => Destination::Game(game),
            Self::Daily(date) => Destination::Daily(game, Some(date)),
            Self::Journey(number) => Destination::Journey(Some(number)),
        }
    }

    /// Where a new round comes from after this one. After the journey's last puzzle comes the
    /// `first_unwon`.
    pub fn sequel(
        self,
        game: &'static GameSpec,
        first_unwon: impl FnOnce() -> Option<usize>,
    ) -> Destination {
        match self {
            Self::Journey(number) if number < *journey::PUZZLES.end() => {
                Destination::Journey(Some(number + 1))
            }
            Self::Journey(_) => Destination::Journey(first_unwon().or(Some(1))),
            Self::Free | Self::Script | Self::Daily(_) => {
                Destination::Game(game.leads_to.and_then(super::find).unwrap_or(game))
            }
        }
    }

    /// The name of its save. A number is added where that name is taken.
    pub fn save_name(self, game: &'static GameSpec) -> String {
        let name = self.destination(game).name();
        match self {
            Self::Free | Self::Script => name,
            Self::Daily(date) => format!("{name}-{date}"),
            Self::Journey(number) => format!("{name}-{number:03}"),
        }
    }

    /// The deal that a date or a number stands for, and its level. Only the journey overrules the
    /// player's `level`.
    pub fn set_deal(
        self,
        game: &GameSpec,
        level: Option<Level>,
        tables: &Tables,
    ) -> Option<(Given, Option<Level>)> {
        match self {
            Self::Free | Self::Script => None,
            Self::Daily(date) => Some((daily::deal(game, date, tables)?, level)),
            Self::Journey(number) => journey::puzzle(number).map(|it| (it.deal, it.level)),
        }
    }

    /// A game's state as a save holds it, which in the journey is beside the puzzle's number.
    pub fn wrap(self, state: serde_json::Value) -> serde_json::Value {
        match self {
            Self::Journey(number) => serde_json::json!({ "puzzle": number, "round": state }),
            _ => state,
        }
    }

    pub fn unwrap(self, state: &serde_json::Value) -> serde_json::Value {
        if let Self::Journey(_) = self { &state["round"] } else { state }.clone()
    }

    pub fn date(self) -> Option<Date> {
        if let Self::Daily(date) = self { Some(date) } else { None }
    }

    pub fn puzzle(self) -> Option<usize> {
        if let Self::Journey(number) = self { Some(number) } else { None }
    }

    /// Whether its date or its number fixes the deal.
    pub fn is_set(self) -> bool {
        matches!(self, Self::Daily(_) | Self::Journey(_))
    }

    /// The date or the number, for a heading.
    pub fn in_words(self, game: &GameSpec) -> Option<Phrase> {
        match self {
            Self::Free | Self::Script => None,
            Self::Daily(date) => Some(daily::date_in_words(date)),
            Self::Journey(number) => {
                Some(say!("puzzle-name", number = number, game = game.title()))
            }
        }
    }

    /// The title and the idea of the chapter that the round belongs to.
    pub fn idea(self) -> Option<[Phrase; 2]> {
        Some(journey::idea(journey::chapter_of(self.puzzle()?)))
    }
}
