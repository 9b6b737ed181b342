//! One round: its game, what is known about it, and where it is kept.

use std::collections::BTreeSet;

use super::news::date_in_words;
use crate::engine::tables::Tables;
use crate::games::{Edition, Game, GameSpec, Given, Outcome, Status, journey};
use crate::protocol::{Phrase, Value, Word, say};
use crate::settings::{Level, Mode};
use crate::store::{Origin, Record, RoundInfo, Saved};

/// Where a round is in its life. The comment in `mod.rs` tells how it goes from one to the next.
pub enum Phase {
    /// No move has been made. With the saved round that the first move will give up, if any.
    Dealt {
        displaces: Option<Box<Round>>,
    },
    Underway,
    /// Won, lost or given up, and that has been dealt with.
    Closed,
}

/// A save's name in the store.
pub struct Slot {
    pub name: String,
    /// What the store holds under that name, when that is this round.
    pub kept: Option<Saved>,
}

/// The rest of the session can read a round. Only `Rounds` can change one.
pub struct Round {
    pub(super) spec: &'static GameSpec,
    pub(super) game: Box<dyn Game>,
    pub(super) info: RoundInfo,
    /// The deal, if the player wrote it out, and the seed, if they gave one.
    pub(super) given: Option<Given>,
    pub(super) seed: Option<u64>,
    /// The chapter or the topic that they asked for.
    pub(super) part: Option<usize>,
    /// Each mode that a timed round has been played in.
    pub(super) modes: BTreeSet<Mode>,
    pub(super) phase: Phase,
    /// `None` if it cannot be kept.
    pub(super) slot: Option<Slot>,
}

impl Round {
    pub(super) fn new(spec: &'static GameSpec, game: Box<dyn Game>, info: RoundInfo) -> Self {
        let phase = Phase::of(&game.status());
        Self {
            spec,
            game,
            info,
            given: None,
            seed: None,
            part: None,
            modes: BTreeSet::new(),
            phase,
            slot: None,
        }
    }

    /// Returns `None` for a save that does not replay to an unfinished round.
    pub(super) fn resume(
        spec: &'static GameSpec,
        name: String,
        saved: Saved,
        tables: &Tables,
    ) -> Option<Self> {
        let game = (spec.resume)(saved.state, saved.info.level.unwrap_or(Level::Guided), tables)?;
        let mut round = Self { modes: saved.modes, ..Self::new(spec, game, saved.info) };
        round.slot = Some(Slot { name, kept: Some(round.to_saved()) });
        (!round.is_closed()).then_some(round)
    }

    pub fn spec(&self) -> &'static GameSpec {
        self.spec
    }

    pub fn game(&self) -> &dyn Game {
        &*self.game
    }

    pub fn is_chosen(&self) -> bool {
        self.info.origin == Origin::Chosen
    }

    pub fn edition(&self) -> Edition {
        self.info.edition()
    }

    /// The game whose rules it follows.
    pub fn rules(&self) -> &'static GameSpec {
        let puzzle = self.info.puzzle.and_then(journey::puzzle);
        puzzle.map(|puzzle| puzzle.game).or(self.spec.daily_of).unwrap_or(self.spec)
    }

    /// How it is played.
    pub fn introduction(&self) -> Phrase {
        if self.info.puzzle.is_some() { self.rules() } else { self.spec }.introduction()
    }

    /// The game, and its number, level or date where it has one.
    pub fn heading(&self) -> Phrase {
        let RoundInfo { level, date, puzzle, origin, .. } = self.info;
        let names = [
            Some(self.spec.title()),
            puzzle.map(|number| say!("puzzle-name", number = number, game = self.rules().title())),
            date.map(date_in_words),
            level
                .filter(|_| level != self.spec.usual_level)
                .map(|level| Phrase::of("level", level)),
            (origin == Origin::Practice).then(|| say!("practice")),
        ];
        say!("heading", names = Value::list(names.into_iter().flatten()))
    }

    pub(super) fn offers(&self, word: Word) -> bool {
        self.game.verbs().iter().any(|verb| verb.word == word && verb.listed)
    }

    pub(super) fn is_closed(&self) -> bool {
        matches!(self.phase, Phase::Closed)
    }

    pub(super) fn is_underway(&self) -> bool {
        matches!(self.phase, Phase::Underway)
    }

    pub(super) fn is_untouched(&self) -> bool {
        matches!(self.phase, Phase::Dealt { .. })
    }

    pub(super) fn to_saved(&self) -> Saved {
        Saved {
            info: self.info.clone(),
            state: self.game.save(),
            modes: self.modes.clone(),
            unrecorded: None,
        }
    }

    pub(super) fn is_random(&self) -> bool {
        self.info.origin == Origin::Dealt && self.edition() == Edition::Any
    }

    /// An untouched deal is kept only so that quitting cannot draw an easier one. One from a row,
    /// a seed or an edition can always be dealt again, but a hint must not be forgotten that way.
    pub(super) fn is_worth_keeping(&self) -> bool {
        match &self.phase {
            Phase::Dealt { displaces } => {
                self.spec.is_counted && (self.is_random() || self.info.aided) && displaces.is_none()
            }
            Phase::Underway => true,
            Phase::Closed => false,
        }
    }

    pub(super) fn is_on_disk(&self) -> bool {
        self.slot.as_ref().is_some_and(|slot| slot.kept == Some(self.to_saved()))
    }

    /// Times in different modes cannot be compared, so one that is made in several is no record.
    pub(super) fn has_mixed_modes(&self) -> bool {
        self.modes.len() > 1
    }

    /// How it would be counted if it ended now, or `None` if it would not be.
    pub(super) fn outcome(&self) -> Option<Outcome> {
        match self.game.status() {
            _ if self.info.origin == Origin::Practice => None,
            Status::Fresh => None,
            Status::Underway(outcome) | Status::Over(outcome) => outcome,
        }
    }

    pub(super) fn would_be_lost(&self) -> bool {
        self.is_underway() && self.outcome().is_some()
    }

    pub(super) fn endangers_another(&self) -> bool {
        matches!(&self.phase, Phase::Dealt { displaces: Some(other) } if other.would_be_lost())
    }

    pub(super) fn to_record(&self, mode: Mode) -> Option<Record> {
        let mut outcome = self.outcome()?;
        outcome.millis.take_if(|_| self.has_mixed_modes());
        let mode = self.modes.first().filter(|_| !self.has_mixed_modes()).copied().unwrap_or(mode);
        Some(Record { game: self.spec.name.into(), info: self.info.clone(), mode, outcome })
    }
}

impl Phase {
    /// For a game that has just been dealt, resumed or restarted.
    pub fn of(standing: &Status) -> Self {
        match standing {
            Status::Fresh => Self::Dealt { displaces: None },
            Status::Underway(_) => Self::Underway,
            Status::Over(_) => Self::Closed,
        }
    }
}

#[cfg(test)]
impl Round {
    pub fn saved(&self) -> Saved {
        self.to_saved()
    }

    pub fn assert_replays(&self, tables: &Tables) {
        if !self.is_closed() {
            let again = Self::resume(self.spec, String::new(), self.to_saved(), tables)
                .expect("the save replays");
            assert_eq!(
                (again.to_saved(), again.game.status()),
                (self.to_saved(), self.game.status())
            );
        }
    }
}
