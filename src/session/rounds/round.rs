//! One round: its game, what is known about it, and where it is saved.

use std::collections::BTreeSet;
use std::rc::Rc;

use jiff::civil::Date;

use super::DealRequest;
use crate::engine::tables::Tables;
use crate::games::{Destination, Game, GameSpec, Outcome, RoundKind, Status};
use crate::protocol::Word;
use crate::settings::{Level, Mode};
use crate::store::{Claim, Origin, Record, RoundInfo, SaveFile, Saved};

/// How far the session has dealt with a round. It follows the game's `Status` after each input.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    /// No move has been made.
    Dealt,
    Underway,
    /// It has been won, lost or given up, and its record has been handed on.
    Closed,
}

/// The rest of the session can read a round. Only `Rounds` can change one.
pub struct Round {
    pub spec: &'static GameSpec,
    pub kind: RoundKind,
    pub info: RoundInfo,
    pub(super) game: Box<dyn Game>,
    pub(super) phase: Phase,
    /// What it was dealt from, so that a change of level can deal the same again.
    pub(super) request: DealRequest,
    /// Each mode that a timed round has been played in.
    pub(super) modes: BTreeSet<Mode>,
    /// A saved round of the same size and level, which the first move of this one gives up.
    pub(super) replaces: Option<Box<Round>>,
    pub(super) file: Option<SaveFile>,
    pub(super) claim: Option<Rc<Claim>>,
    /// False in a pipe, and if another copy of the program had this game open first.
    pub can_be_saved: bool,
}

impl Round {
    pub(super) fn new(
        spec: &'static GameSpec,
        kind: RoundKind,
        game: Box<dyn Game>,
        info: RoundInfo,
    ) -> Self {
        let phase = match game.status() {
            Status::Fresh => Phase::Dealt,
            Status::Underway(_) => Phase::Underway,
            Status::Over(_) => Phase::Closed,
        };
        Self {
            spec,
            kind,
            info,
            game,
            phase,
            request: DealRequest::default(),
            modes: BTreeSet::new(),
            replaces: None,
            file: None,
            claim: None,
            can_be_saved: false,
        }
    }

    /// Returns `None` for a save that does not replay to an unfinished round.
    pub(super) fn resume(
        spec: &'static GameSpec,
        kind: RoundKind,
        saved: &Saved,
        tables: &Tables,
    ) -> Option<Self> {
        let level = saved.info.level.unwrap_or(Level::Guided);
        let game = (spec.resume)(kind.unwrap(&saved.state), level, tables)?;
        let round =
            Self { modes: saved.modes.clone(), ..Self::new(spec, kind, game, saved.info.clone()) };
        (round.phase != Phase::Closed).then_some(round)
    }

    pub fn game(&self) -> &dyn Game {
        &*self.game
    }

    pub fn destination(&self) -> Destination {
        self.kind.destination(self.spec)
    }

    pub fn offers(&self, word: Word) -> bool {
        self.game.verbs().iter().any(|verb| verb.word == word && verb.listed)
    }

    pub fn is_underway(&self) -> bool {
        self.phase == Phase::Underway
    }

    /// Whether giving it up would throw away moves that could still lead to a win.
    pub fn has_something_at_stake(&self) -> bool {
        self.is_underway() && self.kind.counts(self.spec) && !self.game.is_hopeless()
    }

    /// Whether the player gave the deal itself, as with `--row`.
    pub fn is_written_out(&self) -> bool {
        self.request.given.is_some()
    }

    pub fn is_over(&self) -> bool {
        self.phase == Phase::Closed
    }

    pub fn is_untouched(&self) -> bool {
        self.phase == Phase::Dealt
    }

    /// Whether it will enter the history.
    pub fn counts(&self) -> bool {
        self.kind.counts(self.spec) && self.info.origin != Origin::Practice
    }

    /// The date, if it is the one try at a daily puzzle that counts.
    pub(super) fn first_try_of(&self) -> Option<Date> {
        if self.counts() { self.kind.date() } else { None }
    }

    /// Makes this round practice. It gets a new id, since the history may already hold the old one.
    pub(super) fn become_practice(&mut self, id: String) {
        (self.info.origin, self.info.id, self.claim) = (Origin::Practice, id, None);
    }

    pub fn to_saved(&self) -> Saved {
        let state = self.kind.wrap(self.game.save());
        Saved { info: self.info.clone(), state, modes: self.modes.clone(), unrecorded: None }
    }

    /// An untouched round is saved only so that quitting can neither draw an easier deal nor wipe
    /// out a hint. A deal from a row, a seed, a date or a number would come back the same anyway.
    pub(super) fn is_worth_saving(&self) -> bool {
        let is_random = self.info.origin == Origin::Dealt && self.kind == RoundKind::Free;
        match self.phase {
            Phase::Dealt if self.file.is_some() => true,
            Phase::Dealt => {
                self.counts() && (is_random || self.info.aided) && self.replaces.is_none()
            }
            Phase::Underway => true,
            Phase::Closed => false,
        }
    }

    pub fn is_on_disk(&self) -> bool {
        self.file.as_ref().is_some_and(|file| file.saved == self.to_saved())
    }

    /// Whether a timed round was played in several modes. If so, its time cannot be a best time.
    pub fn has_mixed_modes(&self) -> bool {
        self.modes.len() > 1
    }

    /// How it would be counted if it ended now, or `None` if it would not be.
    pub(super) fn outcome(&self) -> Option<Outcome> {
        match self.game.status() {
            _ if !self.counts() => None,
            Status::Fresh => None,
            // A game gives no outcome for a board set up by hand. A daily puzzle counts that as a
            // loss, or the player could practise on it and still have their first try.
            Status::Underway(None) | Status::Over(None) if self.kind.date().is_some() => {
                Some(Outcome::default())
            }
            Status::Underway(outcome) | Status::Over(outcome) => outcome,
        }
    }

    /// Whether giving it up now would count as a loss.
    pub fn would_be_lost(&self) -> bool {
        self.is_underway() && self.outcome().is_some()
    }

    /// The saved round that its first move would give up.
    pub fn replaced(&self) -> Option<&Self> {
        self.replaces.as_deref()
    }

    /// The round's entry for the history, if it counts. `mode` is the player's current mode.
    pub(super) fn to_record(&self, mode: Mode) -> Option<Record> {
        let (mut outcome, mut mode) = (self.outcome()?, mode);
        if self.has_mixed_modes() {
            outcome.millis = None;
        } else if let Some(&only) = self.modes.first() {
            mode = only;
        }
        Some(Record { game: self.destination().name(), info: self.info.clone(), mode, outcome })
    }
}
