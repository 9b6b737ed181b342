//! A store for the tests, whose writes can be made to fail at any moment.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::io::ErrorKind;

use super::{Fault, Notes, Record, Records, Saved, Store, is_save_of};
use crate::settings::Choice;

#[derive(Default)]
pub struct Memory {
    pub saves: RefCell<BTreeMap<String, Saved>>,
    pub history: RefCell<Vec<Record>>,
    /// Whether each of the next writes fails, the next one last. After these, none does.
    pub failures: RefCell<Vec<bool>>,
    notes: RefCell<Notes>,
}

impl Memory {
    fn write(&self, change: impl FnOnce()) -> Result<(), Fault> {
        if self.failures.borrow_mut().pop() == Some(true) {
            return Err(Fault::Unwritable("memory".into(), ErrorKind::StorageFull));
        }
        change();
        Ok(())
    }
}

impl Store for Memory {
    fn claim(&self, _: &'static str) -> Result<(), Fault> {
        Ok(())
    }

    fn release(&self, _: &'static str) {}

    fn save_names(&self, game: &str) -> Vec<String> {
        self.saves.borrow().keys().filter(|name| is_save_of(game, name)).cloned().collect()
    }

    fn read_save(&self, name: &str) -> Result<Option<Saved>, Fault> {
        Ok(self.saves.borrow().get(name).cloned())
    }

    fn write_save(&self, _: &'static str, name: &str, saved: &Saved) -> Result<(), Fault> {
        self.write(|| _ = self.saves.borrow_mut().insert(name.into(), saved.clone()))
    }

    fn remove_save(&self, name: &str) -> Result<(), Fault> {
        self.write(|| _ = self.saves.borrow_mut().remove(name))
    }

    fn damaged(&self, name: &str) -> Fault {
        panic!("the save {name} does not replay")
    }

    fn append(&self, record: &Record) -> Result<(), Fault> {
        self.write(|| self.history.borrow_mut().push(record.clone()))
    }

    fn records(&self) -> (Records, Option<Fault>) {
        let mut records = Records::default();
        self.history.borrow().iter().for_each(|record| _ = records.add(record));
        (records, None)
    }

    fn quick_records(&self) -> Option<(Records, Option<Fault>)> {
        Some(self.records())
    }

    fn save_setting(&self, _: &str, _: &Choice) -> Result<(), Fault> {
        self.write(|| ())
    }

    fn notes(&self) -> Result<Notes, Fault> {
        Ok(self.notes.borrow().clone())
    }

    fn save_notes(&self, notes: &Notes) -> Result<(), Fault> {
        self.write(|| self.notes.borrow_mut().clone_from(notes))
    }
}
