//! The session's hold on the store. A fault never stops play: it becomes a notice, given once.

use std::cell::{Ref, RefCell};
use std::rc::Rc;

use crate::protocol::Phrase;
use crate::store::{Fault, Notes, Store};

/// Its clones share one store, its notes, and one list of faults.
#[derive(Clone)]
pub struct Storage {
    /// `None` when nothing is to be resumed or saved.
    store: Option<Rc<dyn Store>>,
    faults: Rc<RefCell<Faults>>,
    notes: Rc<RefCell<Notes>>,
}

#[derive(Default)]
struct Faults {
    known: Vec<Fault>,
    untold: Vec<Fault>,
}

impl Storage {
    pub fn new(store: Option<Rc<dyn Store>>, faults: Vec<Fault>) -> Self {
        let faults = Faults { known: faults.clone(), untold: faults };
        let storage = Self { store, faults: Rc::new(faults.into()), notes: Rc::default() };
        storage.notes.replace(storage.attempt(|store| store.notes()).unwrap_or_default());
        storage
    }

    pub fn notes(&self) -> Ref<'_, Notes> {
        self.notes.borrow()
    }

    /// Saves the notes if that changes them. They hold for this run in any case.
    pub fn note<T>(&self, change: impl FnOnce(&mut Notes) -> T) -> T {
        let before = self.notes().clone();
        let result = change(&mut self.notes.borrow_mut());
        if *self.notes() != before {
            self.write(|store| store.save_notes(&self.notes()));
        }
        result
    }

    pub fn store(&self) -> Option<&dyn Store> {
        self.store.as_deref()
    }

    /// Returns `None` if there is no store, or it fails.
    pub fn attempt<T>(&self, action: impl FnOnce(&dyn Store) -> Result<T, Fault>) -> Option<T> {
        action(self.store()?).map_err(|fault| self.report(fault)).ok()
    }

    /// Returns whether it was written. If so the disk has room, and is reported when next it fills.
    pub fn write(&self, action: impl FnOnce(&dyn Store) -> Result<(), Fault>) -> bool {
        let is_written = self.attempt(action).is_some();
        if is_written {
            self.faults.borrow_mut().known.retain(|fault| !matches!(fault, Fault::Unwritable(..)));
        }
        is_written
    }

    /// Tries again what has failed before, and says nothing if it fails again.
    pub fn retry(&self, action: impl FnOnce(&dyn Store) -> Result<(), Fault>) -> bool {
        self.store().is_some_and(|store| action(store).is_ok()) && self.write(|_| Ok(()))
    }

    pub fn report(&self, fault: Fault) {
        // One full disk fails every file.
        let is_same = |known: &Fault| {
            *known == fault
                || matches!((known, &fault), (Fault::Unwritable(..), Fault::Unwritable(..)))
        };
        let mut faults = self.faults.borrow_mut();
        if !faults.known.iter().any(is_same) {
            faults.known.push(fault.clone());
            faults.untold.push(fault);
        }
    }

    pub fn take_notices(&self) -> Vec<Phrase> {
        self.faults.borrow_mut().untold.drain(..).map(|fault| fault.phrase()).collect()
    }
}
