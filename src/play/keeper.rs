//! Keeps rounds, results and settings on disk, and says once what could not be kept.

use std::mem::discriminant;

use jiff::civil::Date;

use super::dealer::Wish;
use crate::games::{Entry, Game, Given, Outcome, Standing};
use crate::phrase::Phrase;
use crate::records::Records;
use crate::settings::{Choice, Level, Mode, Setting};
use crate::store::history::{self, Record};
use crate::store::notes::{self, Notes};
use crate::store::saves::{Origin, Saved, Slot, Ticket};
use crate::store::{Fault, Folders, settings};

/// A round of a game, and where it is kept.
pub struct Sitting {
    pub entry: &'static Entry,
    pub game: Box<dyn Game>,
    pub ticket: Ticket,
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
    pub fn new(entry: &'static Entry, game: Box<dyn Game>, ticket: Ticket) -> Self {
        let is_settled = matches!(game.standing(), Standing::Over(_));
        Self {
            entry,
            game,
            ticket,
            given: None,
            is_resumed: false,
            is_settled,
            slot: None,
            kept: None,
            displaced: None,
        }
    }

    /// Returns `None` for a save that does not replay to an unfinished round.
    pub fn resume(entry: &'static Entry, Saved { ticket, state }: Saved) -> Option<Self> {
        let game = (entry.resume?)(state, ticket.level.unwrap_or(Level::Guided))?;
        let sitting =
            Self { is_resumed: true, kept: game.save(), ..Self::new(entry, game, ticket) };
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
            && self.ticket.origin != Origin::Practice
    }

    pub fn endangers_another(&self) -> bool {
        self.displaced.as_ref().is_some_and(|other| other.would_be_lost())
    }

    /// `None` for a round that is not counted.
    pub fn record(&self, outcome: Option<Outcome>, mode: Mode) -> Option<Record> {
        let outcome = outcome.filter(|_| self.ticket.origin != Origin::Practice)?;
        Some(Record { game: self.entry.name.into(), ticket: self.ticket.clone(), mode, outcome })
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

    /// The game's unfinished round, if it suits the wish, or else a new one.
    pub fn resume_or(
        &mut self,
        entry: &'static Entry,
        wish: &Wish,
        today: fn() -> Date,
        deal: impl FnOnce() -> Sitting,
    ) -> Sitting {
        let Some(folders) = self.folders.as_ref().filter(|_| entry.resume.is_some()) else {
            return deal();
        };
        let date = wish.date_for(entry, today);
        let claimed = Slot::claim(folders, entry.name, date).and_then(|slot| {
            let resume = |saved| Sitting::resume(entry, saved).ok_or_else(|| slot.damaged(None));
            Ok((slot.read()?.map(resume).transpose()?, slot))
        });
        // With no slot, a file that could not be understood is never written over.
        let sitting = match self.check(claimed) {
            Some((Some(old), slot)) if wish.allows(&old.ticket) => {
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
        let dated = self.folders.as_ref().zip(sitting.ticket.date);
        if dated.is_some_and(|(folders, date)| history::has_lately(folders, date)) {
            sitting.ticket.origin = Origin::Practice;
        }
        sitting
    }

    pub fn keep(&mut self, sitting: &mut Sitting, mode: Mode) {
        let is_untouched = sitting.game.standing() == Standing::Fresh;
        // A date's deal can always be dealt again.
        let is_unrepeatable =
            sitting.ticket.origin == Origin::Dealt && sitting.ticket.date.is_none();
        let must_wait = is_untouched && (sitting.displaced.is_some() || !is_unrepeatable);
        if sitting.slot.is_none() || must_wait || sitting.is_on_disk() {
            return;
        }
        self.abandon_displaced(sitting, mode);
        if let Some((slot, state)) = sitting.slot.as_ref().zip(sitting.game.save()) {
            let saved = Saved { ticket: sitting.ticket.clone(), state };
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
