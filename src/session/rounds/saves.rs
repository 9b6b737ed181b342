//! Keeping rounds between runs: a save for each that is unfinished, and a record for each that ends.
//!
//! A record goes into the history first, and only then is the round's save removed. If the history
//! cannot take it, the record waits, in the save if possible, and is offered again after each input.

use std::rc::Rc;
use std::sync::Arc;

use super::round::Round;
use crate::games::Destination;
use crate::store::{Claim, Fault, Origin, Record, Records, SaveFile, Saved, Store};

/// A round that has ended, and is not in the history yet.
struct Waiting {
    record: Record,
    /// Its save, which stays until the record is written.
    file: Option<SaveFile>,
    /// While the record is only in memory, the save that is to hold it, and that save's name.
    unsaved: Option<(String, Saved)>,
    /// Keeps other copies of the program from resuming the save, which may hold an earlier
    /// position.
    _claim: Option<Rc<Claim>>,
}

pub struct Saves {
    pub store: Rc<Store>,
    /// Oldest first, as they must enter the history.
    waiting: Vec<Waiting>,
}

impl Saves {
    pub fn new(store: Rc<Store>) -> Self {
        Self { store, waiting: Vec::new() }
    }

    /// Clears up the saves of rounds that are over. If a save holds a record that is not in the
    /// history, the record joins `waiting`. If its round is in the history, the save is removed:
    /// the program was killed between writing the record and removing the save.
    pub fn tidy(&mut self) {
        let files = if self.store.keeps_rounds() { self.store.saves(None) } else { Vec::new() };
        let latest = if files.is_empty() { Vec::new() } else { self.store.latest_rounds() };
        for file in files {
            let Saved { info, unrecorded, .. } = &file.saved;
            let is_its_record = |record: &Record| match unrecorded {
                Some(waiting) => waiting == record,
                // A practice save may share its id with the recorded round that it retries.
                None => {
                    info.origin != Origin::Practice
                        && record.info.id == info.id
                        && record.game == file.destination().name()
                }
            };
            if self.is_waiting(&file) {
                continue;
            } else if latest.iter().any(is_its_record) {
                self.store.remove_save(&file);
            } else if let Some(record) = unrecorded.clone() {
                self.waiting.push(Waiting {
                    record,
                    file: Some(file),
                    unsaved: None,
                    _claim: None,
                });
            }
        }
    }

    fn is_waiting(&self, file: &SaveFile) -> bool {
        self.waiting.iter().any(|waiting| waiting.file.as_ref() == Some(file))
    }

    /// The saves of rounds that have not ended, whatever their date or number.
    pub fn unfinished(&self, destination: Destination) -> Vec<SaveFile> {
        if !self.store.keeps_rounds() {
            return Vec::new();
        }
        let mut files = self.store.saves(Some(destination));
        files.retain(|file| file.saved.unrecorded.is_none() && !self.is_waiting(file));
        files
    }

    /// Takes the right to save a round. A daily puzzle's first try has a claim for its date alone,
    /// and any other round one for its whole game.
    pub fn claim(&self, round: &mut Round) -> Result<(), Fault> {
        let name = match round.first_try_of() {
            Some(_) => round.kind.save_name(round.spec),
            None => round.destination().name(),
        };
        round.claim = Some(self.store.claim(&name)?);
        Ok(())
    }

    pub fn save(&self, round: &mut Round) {
        if round.can_be_saved && round.is_worth_saving() && !round.is_on_disk() {
            let (stem, saved) = (round.kind.save_name(round.spec), round.to_saved());
            match self
                .claim(round)
                .and_then(|()| self.store.write_save(&stem, &mut round.file, saved))
            {
                Ok(()) => {}
                Err(Fault::Busy { name, .. }) => self.stop_saving(round, name),
                Err(fault) => self.store.report(fault),
            }
        }
        // After only a hint, the first try may still be played in any copy of the program.
        if round.is_untouched() && round.first_try_of().is_some() {
            round.claim = None;
        }
    }

    /// Stops saving the round and tells the player, because another copy holds the claim `name`.
    pub fn stop_saving(&self, round: &mut Round, name: String) {
        round.can_be_saved = false;
        self.store.report(Fault::Busy { name, counts: round.counts() });
    }

    pub fn discard(&self, round: &mut Round) {
        round.file.take().inspect(|file| self.store.remove_save(file));
    }

    /// Turns a round's save into its record, if it has one. Returns `false` if that has to wait.
    pub fn record(&mut self, round: &mut Round, record: Option<Record>) -> bool {
        let Some(record) = record else {
            self.discard(round);
            return true;
        };
        let saved = Saved { unrecorded: Some(record.clone()), ..round.to_saved() };
        let (file, unsaved) = (round.file.take(), Some((round.kind.save_name(round.spec), saved)));
        self.waiting.push(Waiting { record, file, unsaved, _claim: round.claim.clone() });
        let written = self.write_waiting();
        self.store.succeeded(written)
    }

    /// Offers the waiting records to the history again. Returns whether the last of them went in.
    pub fn record_waiting(&mut self) -> bool {
        self.has_waiting() && self.write_waiting().is_ok()
    }

    fn write_waiting(&mut self) -> Result<(), Fault> {
        while let Some(first) = self.waiting.first() {
            self.store.append(&first.record).inspect_err(|_| self.save_waiting())?;
            self.waiting.remove(0).file.inspect(|file| self.store.remove_save(file));
        }
        Ok(())
    }

    fn save_waiting(&mut self) {
        for Waiting { file, unsaved, .. } in &mut self.waiting {
            unsaved
                .take_if(|(stem, saved)| self.store.write_save(stem, file, saved.clone()).is_ok());
        }
    }

    /// Whether a record would be lost if the program ended now.
    pub fn has_unsaved_record(&self) -> bool {
        self.waiting.iter().any(|waiting| waiting.unsaved.is_some())
    }

    pub fn has_waiting(&self) -> bool {
        !self.waiting.is_empty()
    }

    pub fn records(&self) -> Arc<Records> {
        self.with_waiting(self.store.records())
    }

    pub fn with_waiting(&self, mut records: Arc<Records>) -> Arc<Records> {
        self.waiting.iter().for_each(|waiting| Arc::make_mut(&mut records).add(&waiting.record));
        records
    }
}
