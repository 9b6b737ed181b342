//! Keeps rounds, results and settings on disk, and says once what could not be kept.

use std::mem::discriminant;

use jiff::civil::Date;

use super::dealer::DealRequest;
use crate::games::{Game, GameSpec, Given, Outcome, Standing};
use crate::protocol::Phrase;
use crate::settings::{Choice, Level, Mode, Setting};
use crate::store::history::{self, Record};
use crate::store::notes::{self, Notes};
use crate::store::records::Records;
use crate::store::saves::{Origin, RoundInfo, Saved, Slot};
use crate::store::{Fault, Folders, settings};

/// A round of a game, and where it is kept.
pub struct Sitting {
    pub spec: &'static GameSpec,
    pub game: Box<dyn Game>,
    pub info: RoundInfo,
    /// The deal, if the player wrote it out.
    pub given: Option<Given>,
    pub is_resumed: bool,
    /// Its end has been announced and recorded.
    pub is_settled: bool,
    slot: Option<Slot>,
    /// The state in the slot, when that is this round's.
    kept: Option<serde_json::Value>,
    /// The round in the slot, when that is another. It stays until this one's first move.
    displaced: Option<Box<Sitting>>,
}

impl Sitting {
    pub fn new(spec: &'static GameSpec, game: Box<dyn Game>, info: RoundInfo) -> Self {
        let is_settled = matches!(game.standing(), Standing::Over(_));
        Self {
            spec,
            game,
            info,
            given: None,
            is_resumed: false,
            is_settled,
            slot: None,
            kept: None,
            displaced: None,
        }
    }

    /// Returns `None` for a save that does not replay to an unfinished round.
    pub fn resume(spec: &'static GameSpec, Saved { info, state }: Saved) -> Option<Self> {
        let game = (spec.resume?)(state, info.level.unwrap_or(Level::Guided))?;
        let sitting = Self { is_resumed: true, kept: game.save(), ..Self::new(spec, game, info) };
        (!sitting.is_settled).then_some(sitting)
    }

    /// Another round of the same game takes this one's place.
    pub fn replace_with(&mut self, next: Self) {
        *self = Self { slot: self.slot.take(), displaced: self.displaced.take(), ..next };
    }

    pub fn is_on_disk(&self) -> bool {
        self.kept.is_some() && self.kept == self.game.save()
    }

    /// Whether giving up now would count as a loss.
    pub fn would_be_lost(&self) -> bool {
        matches!(self.game.standing(), Standing::Underway(Some(_)))
            && self.info.origin != Origin::Practice
    }

    pub fn endangers_another(&self) -> bool {
        self.displaced.as_ref().is_some_and(|other| other.would_be_lost())
    }

    /// `None` for a round that is not counted.
    pub fn record(&self, outcome: Option<Outcome>, mode: Mode) -> Option<Record> {
        let outcome = outcome.filter(|_| self.info.origin != Origin::Practice)?;
        Some(Record { game: self.spec.name.into(), info: self.info.clone(), mode, outcome })
    }
}

pub struct Keeper {
    folders: Option<Folders>,
    faults: Vec<Fault>,
    told: usize,
}

impl Keeper {
    pub fn new(folders: Option<Folders>, faults: Vec<Fault>) -> Self {
        Self { folders, faults, told: 0 }
    }

    pub fn take_notices(&mut self) -> Vec<Phrase> {
        let told = std::mem::replace(&mut self.told, self.faults.len());
        self.faults[told..].iter().map(Fault::phrase).collect()
    }

    fn check<T>(&mut self, result: Result<T, Fault>) -> Option<T> {
        let fault = match result {
            Ok(value) => return Some(value),
            Err(fault) => fault,
        };
        let is_known = |known: &Fault| match fault {
            // One full disk fails every file.
            Fault::Unwritable(..) => discriminant(known) == discriminant(&fault),
            Fault::Busy => false,
            _ => *known == fault,
        };
        if !self.faults.iter().any(is_known) {
            self.faults.push(fault);
        }
        None
    }

    /// The game's unfinished round, if it suits the request, or else a new one.
    pub fn resume_or(
        &mut self,
        spec: &'static GameSpec,
        request: &DealRequest,
        today: fn() -> Date,
        deal: impl FnOnce() -> Sitting,
    ) -> Sitting {
        let Some(folders) = self.folders.as_ref().filter(|_| spec.resume.is_some()) else {
            return deal();
        };
        let date = request.date_for(spec, today);
        let claimed = Slot::claim(folders, spec.name, date).and_then(|slot| {
            let resume = |saved| Sitting::resume(spec, saved).ok_or_else(|| slot.damaged(None));
            Ok((slot.read()?.map(resume).transpose()?, slot))
        });
        // With no slot, a file that could not be understood is never written over.
        let sitting = match self.check(claimed) {
            Some((Some(old), slot)) if request.allows(&old.info) => {
                Sitting { slot: Some(slot), ..old }
            }
            Some((old, slot)) => {
                Sitting { slot: Some(slot), displaced: old.map(Box::new), ..deal() }
            }
            None => deal(),
        };
        self.classified(sitting)
    }

    /// A date that was played lately is practice from the start. Only the end of the history is
    /// read for this; an older one is found when the round ends.
    pub fn classified(&self, mut sitting: Sitting) -> Sitting {
        let dated = self.folders.as_ref().zip(sitting.info.date);
        if dated.is_some_and(|(folders, date)| history::has_lately(folders, date)) {
            sitting.info.origin = Origin::Practice;
        }
        sitting
    }

    pub fn keep(&mut self, sitting: &mut Sitting, mode: Mode) {
        let is_untouched = sitting.game.standing() == Standing::Fresh;
        // A date's deal can always be dealt again.
        let is_unrepeatable = sitting.info.origin == Origin::Dealt && sitting.info.date.is_none();
        let must_wait = is_untouched && (sitting.displaced.is_some() || !is_unrepeatable);
        if sitting.slot.is_none() || must_wait || sitting.is_on_disk() {
            return;
        }
        self.abandon_displaced(sitting, mode);
        if let Some((slot, state)) = sitting.slot.as_ref().zip(sitting.game.save()) {
            let saved = Saved { info: sitting.info.clone(), state };
            sitting.kept = self.check(slot.write(&saved)).map(|()| saved.state);
        }
    }

    /// The round has ended, or is given up as it stands.
    pub fn close(&mut self, sitting: &mut Sitting, mode: Mode) {
        if let Standing::Underway(outcome) | Standing::Over(outcome) = sitting.game.standing() {
            self.abandon_displaced(sitting, mode);
            if let Some((folders, record)) =
                self.folders.as_ref().zip(sitting.record(outcome, mode))
            {
                self.check(history::append(folders, &record));
            }
        }
        if let Some((slot, _)) = sitting.slot.as_ref().zip(sitting.kept.take()) {
            self.check(slot.clear());
        }
    }

    fn abandon_displaced(&mut self, sitting: &mut Sitting, mode: Mode) {
        if let Some(mut old) = sitting.displaced.take() {
            old.slot = sitting.slot.take();
            self.close(&mut old, mode);
            sitting.slot = old.slot;
        }
    }

    pub fn records(&mut self) -> Option<Records> {
        let (records, fault) = Records::load(self.folders.as_ref()?);
        self.check(fault.map_or(Ok(()), Err));
        Some(records)
    }

    pub fn notes(&mut self) -> Notes {
        let loaded = self.folders.as_ref().map(notes::load);
        loaded.and_then(|loaded| self.check(loaded)).unwrap_or_default()
    }

    pub fn save_notes(&mut self, notes: &Notes) {
        if let Some(folders) = &self.folders {
            self.check(notes::save(folders, notes));
        }
    }

    pub fn save_setting(&mut self, setting: Setting, scope: &str, choice: Option<&Choice>) {
        if let Some(folders) = &self.folders {
            self.check(settings::save(folders, setting, scope, choice));
        }
    }
}
