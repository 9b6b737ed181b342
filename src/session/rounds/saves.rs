//! Keeping rounds between runs: a save for each that is unfinished, and a record for each that ends.
//!
//! A record goes into the history first, and only then is the round's save removed. If the history
//! cannot take it, the record waits, in the save if possible, and is offered again after each input.

use std::rc::Rc;
use std::sync::Arc;

use super::round::Round;
use crate::games::Destination;
use crate::store::{Fault, Record, Records, SaveFile, Saved, Store};

/// A round that has ended, and is not in the history yet.
struct Waiting {
    record: Record,
    /// Its save, which stays until the record is written.
    file: Option<SaveFile>,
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

    /// Takes over the records that an earlier run left waiting in these saves.
    pub fn collect_waiting(&mut self, destination: Destination) {
        for file in self.store.saves(Some(destination)) {
            if let Some(record) = file.saved.unrecorded.clone()
                && !self.is_waiting(&file)
            {
                self.waiting.push(Waiting { record, file: Some(file) });
            }
        }
    }

    fn is_waiting(&self, file: &SaveFile) -> bool {
        self.waiting.iter().any(|waiting| waiting.record.info.id == file.saved.info.id)
    }

    /// The saves of rounds that have not ended, whatever their date or number.
    pub fn unfinished(&self, destination: Destination) -> Vec<SaveFile> {
        let mut files = self.store.saves(Some(destination));
        files.retain(|file| file.saved.unrecorded.is_none() && !self.is_waiting(file));
        files
    }

    /// Takes the right to save a round, if it does not have that already.
    pub fn claim(&self, round: &mut Round) -> Result<(), Fault> {
        round.claim = Some(self.store.claim(&round.destination().name())?);
        Ok(())
    }

    pub fn save(&self, round: &mut Round) {
        if round.can_be_saved && round.is_worth_saving() && !round.is_on_disk() {
            let (stem, saved) = (round.kind.save_name(round.spec), round.to_saved());
            // The first claim may have failed on a disk that has room again now.
            let claimed = self.claim(round);
            self.store.succeeded(
                claimed.and_then(|()| self.store.write_save(&stem, &mut round.file, saved)),
            );
        }
    }

    pub fn discard(&self, round: &mut Round) {
        round.file.take().inspect(|file| self.store.remove_save(file));
    }

    /// Turns a round's save into its record, if it has one. Returns `false` if that has to wait.
    pub fn record(&mut self, round: &mut Round, record: Option<Record>) -> bool {
        let is_written =
            |record| self.waiting.is_empty() && self.store.succeeded(self.store.append(record));
        let Some(record) = record.as_ref().filter(|record| !is_written(record)).cloned() else {
            self.discard(round);
            return true;
        };
        if round.can_be_saved {
            // If the save can take the record, that is safe even if the program ends now.
            let saved = Saved { unrecorded: Some(record.clone()), ..round.to_saved() };
            let _ =
                self.store.write_save(&round.kind.save_name(round.spec), &mut round.file, saved);
        }
        self.waiting.push(Waiting { record, file: round.file.take() });
        false
    }

    /// Offers the waiting records to the history again. Returns whether the last of them went in.
    pub fn record_waiting(&mut self) -> bool {
        let had_any = self.has_waiting();
        while self.waiting.first().is_some_and(|first| self.store.append(&first.record).is_ok()) {
            self.waiting.remove(0).file.inspect(|file| self.store.remove_save(file));
        }
        had_any && !self.has_waiting()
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
