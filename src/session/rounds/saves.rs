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
    /// Until then the file holds an earlier position, which no other copy must resume.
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

    /// Deals with the saves that other runs have left of rounds that are over. A record that was
    /// waiting in one is taken over. One whose round is in the history is removed: the program was
    /// killed between writing the record and removing the save.
    pub fn tidy(&mut self) {
        let files = if self.store.keeps_rounds() { self.store.saves(None) } else { Vec::new() };
        let latest = if files.is_empty() { Vec::new() } else { self.store.latest_rounds() };
        for file in files {
            let Saved { info, unrecorded, .. } = &file.saved;
            let is_its_record = |record: &Record| match unrecorded {
                Some(waiting) => waiting == record,
                // Release 0.2 gave a retry the id of the round before.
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

    /// Another copy of the program has the claim of this name.
    pub fn stop_saving(&self, round: &mut Round, name: String) {
        round.can_be_saved = false;
        self.store.report(Fault::Busy { name, counts: round.counts() });
    }

    pub fn discard(&self, round: &mut Round) {
        round.file.take().inspect(|file| self.store.remove_save(file));
    }

    /// Turns a round's save into its record, if it has one. Returns `false` if that has to wait.
    pub fn record(&mut self, round: &mut Round, record: Option<Record>) -> bool {
        let is_written =
            |record| self.waiting.is_empty() && self.store.succeeded(self.store.append(record));
        match record {
            Some(record) if !is_written(&record) => {
                let saved = Saved { unrecorded: Some(record.clone()), ..round.to_saved() };
                let unsaved = Some((round.kind.save_name(round.spec), saved));
                self.waiting.push(Waiting {
                    record,
                    file: round.file.take(),
                    unsaved,
                    _claim: round.claim.clone(),
                });
                self.save_waiting();
                false
            }
            _ => {
                self.discard(round);
                true
            }
        }
    }

    /// Offers the waiting records to the history again. Returns whether the last of them went in.
    pub fn record_waiting(&mut self) -> bool {
        let had_any = self.has_waiting();
        while self.waiting.first().is_some_and(|first| self.store.append(&first.record).is_ok()) {
            self.waiting.remove(0).file.inspect(|file| self.store.remove_save(file));
        }
        self.save_waiting();
        had_any && !self.has_waiting()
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
