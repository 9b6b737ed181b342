//! The files of unfinished rounds, and the locks that keep two copies of the game off the same one.

use std::cell::RefCell;
use std::collections::HashMap;
use std::fs::{self, File, TryLockError};
use std::io;
use std::path::PathBuf;
use std::rc::{Rc, Weak};

use itertools::Itertools;

use super::disk::{lock_file_for, patiently, read_json, write_json};
use super::{Fault, Folders, Saved, Store};
use crate::games::Destination;

/// A save, as it was last read or written.
#[derive(Clone, PartialEq)]
pub struct SaveFile {
    name: String,
    pub saved: Saved,
}

impl SaveFile {
    pub fn destination(&self) -> Destination {
        destination_of(&self.name).expect("no other file is read as a save")
    }
}

/// A save's name is its destination's, alone or followed by a hyphen and a number or a date.
pub(super) fn destination_of(name: &str) -> Option<Destination> {
    let digit = name.find(|letter: char| letter.is_ascii_digit());
    Destination::named(digit.map_or(Some(name), |at| name[..at].strip_suffix('-'))?)
}

/// The right to write some saves, which one copy of the game has at a time. It ends when dropped.
pub struct Claim(File);

impl Drop for Claim {
    fn drop(&mut self) {
        // Closing the file would do the same, unless a child process has just inherited it.
        let _ = self.0.unlock();
    }
}

/// The claims that this copy of the game holds, by name.
pub(super) type Claims = RefCell<HashMap<String, Weak<Claim>>>;

fn path(folders: &Folders, name: &str) -> PathBuf {
    folders.saves().join(format!("{name}.json"))
}

fn names(folders: &Folders) -> Vec<String> {
    let files = fs::read_dir(folders.saves()).into_iter().flatten().flatten();
    let names =
        files.filter_map(|file| Some(file.file_name().to_str()?.strip_suffix(".json")?.to_owned()));
    names.sorted().collect()
}

/// Whether the file is as it was. Another copy of the game may have played its round on, or have
/// finished it and given the name to another.
fn is_current(folders: &Folders, file: &SaveFile) -> bool {
    let found = read_json::<Saved>(&path(folders, &file.name));
    matches!(found, Ok(Some(saved)) if saved == file.saved)
}

impl Store {
    /// The fault is `Busy` if another copy of the game has the claim.
    pub fn claim(&self, name: &str) -> Result<Rc<Claim>, Fault> {
        if let Some(claim) = self.claims.borrow().get(name).and_then(Weak::upgrade) {
            return Ok(claim);
        }
        let path = match &self.folders {
            Some(folders) if self.keeps_rounds => path(folders, name),
            _ => return Err(Fault::NoHome),
        };
        let lock = lock_file_for(&path).map_err(Fault::unwritable(&path))?;
        lock.try_lock().map_err(|error| match error {
            TryLockError::WouldBlock => Fault::Busy { name: name.into(), counts: false },
            TryLockError::Error(error) => Fault::unwritable(&path)(error),
        })?;
        let claim = Rc::new(Claim(lock));
        self.claims.borrow_mut().insert(name.into(), Rc::downgrade(&claim));
        Ok(claim)
    }

    /// The readable saves of `wanted`, or of every destination, sorted by name. An unreadable save
    /// is reported only if `wanted` is given.
    pub fn saves(&self, wanted: Option<Destination>) -> Vec<SaveFile> {
        let Some(folders) = &self.folders else { return Vec::new() };
        let wanted = wanted.map(Destination::name);
        let read = |name: String| {
            let owner = destination_of(&name)?.name();
            if wanted.as_ref().is_some_and(|wanted| *wanted != owner) {
                return None;
            }
            let read = read_json(&path(folders, &name));
            let saved = read
                .map_err(|fault| wanted.is_some().then(|| self.report(fault.of_save())))
                .ok()??;
            Some(SaveFile { name, saved })
        };
        names(folders).into_iter().filter_map(read).collect()
    }

    /// For a save that can be read, but does not replay.
    pub fn report_damaged(&self, file: &SaveFile) {
        if let Some(folders) = &self.folders {
            self.report(Fault::DamagedSave { path: path(folders, &file.name), line: None });
        }
    }

    /// Replaces the round's file. If it has none, it gets one whose name begins with `stem`.
    pub fn write_save(
        &self,
        stem: &str,
        file: &mut Option<SaveFile>,
        saved: Saved,
    ) -> Result<(), Fault> {
        self.write(|folders| {
            let name = match file {
                Some(file) if is_current(folders, file) => file.name.clone(),
                _ => {
                    let (taken, numbered) =
                        (names(folders), (2..).map(|number| format!("{stem}-{number}")));
                    let mut candidates = std::iter::once(stem.to_owned()).chain(numbered);
                    candidates.find(|name| !taken.contains(name)).expect("there is no last number")
                }
            };
            write_json(&path(folders, &name), &saved)?;
            *file = Some(SaveFile { name, saved });
            Ok(())
        })
    }

    pub fn remove_save(&self, file: &SaveFile) {
        let Some(folders) = self.folders.as_ref().filter(|folders| is_current(folders, file))
        else {
            return;
        };
        let path = path(folders, &file.name);
        match patiently(|| fs::remove_file(&path)) {
            Err(error) if error.kind() != io::ErrorKind::NotFound => {
                self.report(Fault::unwritable(&path)(error))
            }
            _ => {}
        }
    }
}
