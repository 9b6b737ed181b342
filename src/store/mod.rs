//! What is remembered between runs: settings, saves, the history and a few notes.
//!
//! Whatever is written is on disk when the call returns. A file that fails never stops play: the
//! fault is kept as a notice, for the session to pass on once.

mod data;
pub mod disk;
mod fault;
mod history;
mod records;
mod saves;
pub mod settings;

use std::cell::{Ref, RefCell};
use std::sync::Arc;

pub use self::data::{Notes, Origin, Record, RoundInfo, Saved};
pub use self::disk::Folders;
use self::disk::{lock, read_json, remove_leftovers, write_json};
pub use self::fault::Fault;
use self::fault::Notices;
use self::history::History;
pub use self::records::{Best, Grade, Progress, Records, Suggestion};
use self::saves::Claims;
pub use self::saves::{Claim, SaveFile};
use crate::protocol::Phrase;
use crate::settings::Choice;

/// The player's files. `Store::default()` keeps nothing, and has no history.
#[derive(Default)]
pub struct Store {
    folders: Option<Folders>,
    /// False when nothing is to be resumed or saved.
    keeps_rounds: bool,
    history: Option<History>,
    claims: Claims,
    notes: RefCell<Notes>,
    notices: RefCell<Notices>,
    /// Whether each of the next writes is to fail as on a full disk, the next one last.
    #[cfg(test)]
    pub failures: RefCell<Vec<bool>>,
}

impl Store {
    pub fn open(folders: Folders) -> Self {
        for folder in [&folders.config, &folders.data, &folders.saves()] {
            remove_leftovers(folder);
        }
        let history = History::new(&folders);
        let notes = read_json(&folders.notes());
        let store = Self {
            folders: Some(folders),
            keeps_rounds: true,
            history: Some(history),
            ..Self::default()
        };
        match notes {
            Ok(notes) => *store.notes.borrow_mut() = notes.unwrap_or_default(),
            Err(fault) => store.report(fault),
        }
        store
    }

    /// A store that reads the records but changes no file, as for piped play.
    pub fn for_reading(folders: Option<&Folders>) -> Self {
        Self { folders: folders.cloned(), history: folders.map(History::new), ..Self::default() }
    }

    /// Called once the first reply is out, so that the reading never competes with it.
    pub fn read_history_in_background(&self) {
        if let (Some(history), true) = (&self.history, self.keeps_rounds) {
            history.read_in_background();
        }
    }

    pub fn keeps_rounds(&self) -> bool {
        self.keeps_rounds
    }

    /// Where nothing is kept, nothing is written and that is no fault.
    fn write(&self, write: impl FnOnce(&Folders) -> Result<(), Fault>) -> Result<(), Fault> {
        let (Some(folders), true) = (&self.folders, self.keeps_rounds) else { return Ok(()) };
        #[cfg(test)]
        if self.failures.borrow_mut().pop() == Some(true) {
            return Err(Fault::Unwritable("test".into(), std::io::ErrorKind::StorageFull));
        }
        write(folders)?;
        self.notices.borrow_mut().forget_unwritable();
        Ok(())
    }

    pub fn report(&self, fault: Fault) {
        self.notices.borrow_mut().add(fault);
    }

    /// Reports the fault if there is one, and returns whether there was none.
    pub fn succeeded(&self, result: Result<(), Fault>) -> bool {
        result.map_err(|fault| self.report(fault)).is_ok()
    }

    /// The faults that the player has not been told of.
    pub fn take_notices(&self) -> Vec<Phrase> {
        self.notices.borrow_mut().take()
    }

    pub fn save_setting(&self, scope: &str, choice: &Choice) {
        self.succeeded(self.write(|folders| settings::save(folders, scope, choice)));
    }

    pub fn notes(&self) -> Ref<'_, Notes> {
        self.notes.borrow()
    }

    /// Changes the notes for this run, and in their file if that can be written.
    pub fn note(&self, change: impl Fn(&mut Notes)) {
        let before = self.notes().clone();
        change(&mut self.notes.borrow_mut());
        if *self.notes() == before {
            return;
        }
        self.succeeded(self.write(|folders| {
            let path = folders.notes();
            let _lock = lock(&path)?;
            // The change is made to the file as it is now, since another copy may have written it.
            let mut notes = read_json(&path)?.unwrap_or_default();
            change(&mut notes);
            write_json(&path, &notes)
        }));
    }

    pub fn append(&self, record: &Record) -> Result<(), Fault> {
        self.write(|_| self.history.as_ref().map_or(Ok(()), |history| history.append(record)))
    }

    /// Just after launch, this waits until the history has been read.
    pub fn records(&self) -> Arc<Records> {
        let (mut records, fault) = self.history.as_ref().map(History::records).unwrap_or_default();
        fault.into_iter().for_each(|fault| self.report(fault));
        if !self.keeps_rounds {
            // A game at a terminal would move these into the history. Here they are only counted.
            let waiting = self.saves(None).into_iter().filter_map(|file| file.saved.unrecorded);
            waiting.for_each(|record| Arc::make_mut(&mut records).add(&record));
        }
        records
    }

    /// Records that include at least every round whose line in the history has this text, such as
    /// a date. At launch that is much quicker than `records`.
    pub fn records_mentioning(&self, text: &str) -> Arc<Records> {
        self.history.as_ref().map(|history| history.records_mentioning(text)).unwrap_or_default()
    }

    /// The last hundred rounds or so, at a cost that does not grow with the history.
    pub fn latest_rounds(&self) -> Vec<Record> {
        self.history.as_ref().map(History::latest_rounds).unwrap_or_default()
    }
}
