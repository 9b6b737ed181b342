//! The store as files in the player's folders.

use std::cell::RefCell;
use std::collections::HashMap;
use std::fs::{self, File, TryLockError};
use std::io;
use std::path::PathBuf;

use super::disk::{lock_file_for, patiently, read_json, remove_leftovers, write_json};
use super::{
    Fault, Folders, Notes, Record, Records, Saved, Store, history, is_save_of, settings, summary,
};
use crate::settings::Choice;

pub struct Files {
    folders: Folders,
    /// The lock of each game that has been claimed.
    locks: RefCell<HashMap<&'static str, File>>,
}

impl Files {
    pub fn new(folders: Folders) -> Self {
        [&folders.config, &folders.data, &folders.data.join("saves")]
            .into_iter()
            .for_each(|folder| remove_leftovers(folder));
        summary::prepare(&folders);
        Self { folders, locks: RefCell::default() }
    }

    fn save_path(&self, name: &str) -> PathBuf {
        self.folders.data.join("saves").join(format!("{name}.json"))
    }

    fn notes_path(&self) -> PathBuf {
        self.folders.data.join("notes.json")
    }
}

impl Store for Files {
    fn claim(&self, game: &'static str) -> Result<(), Fault> {
        if self.locks.borrow().contains_key(game) {
            return Ok(());
        }
        let path = self.save_path(game);
        let lock = lock_file_for(&path).map_err(Fault::unwritable(&path))?;
        match lock.try_lock() {
            Ok(()) => _ = self.locks.borrow_mut().insert(game, lock),
            Err(TryLockError::WouldBlock) => return Err(Fault::Busy(game)),
            Err(TryLockError::Error(error)) => return Err(Fault::unwritable(&path)(error)),
        }
        Ok(())
    }

    fn release(&self, game: &'static str) {
        self.locks.borrow_mut().remove(game);
    }

    fn save_names(&self, game: &str) -> Vec<String> {
        let files = fs::read_dir(self.folders.data.join("saves")).into_iter().flatten().flatten();
        let names = files
            .filter_map(|file| Some(file.file_name().to_str()?.strip_suffix(".json")?.to_owned()));
        names.filter(|name| is_save_of(game, name)).collect()
    }

    fn read_save(&self, name: &str) -> Result<Option<Saved>, Fault> {
        read_json(&self.save_path(name))
    }

    fn write_save(&self, game: &'static str, name: &str, saved: &Saved) -> Result<(), Fault> {
        // The first claim may have failed on a disk that has room again now.
        self.claim(game)?;
        write_json(&self.save_path(name), saved)
    }

    fn remove_save(&self, name: &str) -> Result<(), Fault> {
        let path = self.save_path(name);
        match patiently(|| fs::remove_file(&path)) {
            Err(error) if error.kind() != io::ErrorKind::NotFound => {
                Err(Fault::unwritable(&path)(error))
            }
            _ => Ok(()),
        }
    }

    fn damaged(&self, name: &str) -> Fault {
        Fault::Damaged { path: self.save_path(name), line: None }
    }

    fn append(&self, record: &Record) -> Result<(), Fault> {
        history::append(&self.folders, record)
    }

    fn records(&self) -> (Records, Option<Fault>) {
        summary::records(&self.folders)
    }

    fn quick_records(&self) -> Option<(Records, Option<Fault>)> {
        summary::quick_records(&self.folders)
    }

    fn save_setting(&self, scope: &str, choice: &Choice) -> Result<(), Fault> {
        settings::save(&self.folders, scope, choice)
    }

    fn notes(&self) -> Result<Notes, Fault> {
        Ok(read_json(&self.notes_path())?.unwrap_or_default())
    }

    fn save_notes(&self, notes: &Notes) -> Result<(), Fault> {
        // A file that cannot be understood is never written over.
        self.notes()?;
        write_json(&self.notes_path(), notes)
    }
}
