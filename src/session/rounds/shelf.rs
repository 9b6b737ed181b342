//! Where rounds lie between runs: finding a save, writing it, and turning it into a record.

use super::round::{Phase, Round, Slot};
use crate::engine::tables::Tables;
use crate::games::{Edition, GameSpec, journey};
use crate::session::storage::Storage;
use crate::settings::Mode;
use crate::store::{Fault, Progress, Record, Records, Saved, Store};

/// A game's saves, of one edition.
pub struct Saves {
    pub unfinished: Vec<(String, Saved)>,
    /// A name that no save has.
    pub free_name: String,
}

/// Why a round can be neither resumed nor kept.
pub enum Unkept {
    /// Another copy of the program has this game open.
    Busy,
    /// There is no store, or a save is damaged and must not be written over.
    Unusable,
}

/// A round that has ended, and whose record the history could not take.
struct Unrecorded {
    record: Record,
    /// Its save stays until the record is written.
    save_name: Option<String>,
}

pub struct Shelf {
    storage: Storage,
    /// Oldest first, as they must enter the history.
    unrecorded: Vec<Unrecorded>,
}

impl Shelf {
    pub fn new(storage: Storage) -> Self {
        Self { storage, unrecorded: Vec::new() }
    }

    pub fn open(&mut self, spec: &'static GameSpec, edition: Edition) -> Result<Saves, Unkept> {
        let storage = self.storage.clone();
        let store = storage.store().ok_or(Unkept::Unusable)?;
        // On a disk that cannot be written there is no lock, and the saves can still be read.
        if let Err(busy @ Fault::Busy(_)) = store.claim(spec.name) {
            storage.report(busy);
            return Err(Unkept::Busy);
        }
        let stem = match edition {
            Edition::Any => spec.name.into(),
            Edition::Day(date) => format!("{}-{date}", spec.name),
            Edition::Puzzle(number) => format!("{}-{number:03}", spec.name),
        };
        let mut names = store.save_names(spec.name);
        names.sort();
        let mut unfinished = Vec::new();
        for name in names.iter().filter(|name| !self.is_waiting(name)).cloned().collect::<Vec<_>>()
        {
            match store.read_save(&name) {
                Ok(Some(Saved { unrecorded: Some(record), .. })) => {
                    self.unrecorded.push(Unrecorded { record, save_name: Some(name) });
                }
                Ok(Some(saved)) if saved.info.edition() == edition => {
                    unfinished.push((name, saved))
                }
                Err(fault) if name.starts_with(&stem) => {
                    storage.report(fault);
                    return Err(Unkept::Unusable);
                }
                Ok(_) | Err(_) => {}
            }
        }
        let mut candidates =
            std::iter::once(stem.clone()).chain((2..).map(|number| format!("{stem}-{number}")));
        let free_name =
            candidates.find(|name| !names.contains(name)).expect("there is no last number");
        Ok(Saves { unfinished, free_name })
    }

    fn is_waiting(&self, name: &str) -> bool {
        self.unrecorded.iter().any(|round| round.save_name.as_deref() == Some(name))
    }

    /// Returns `None`, having said so, for a save that does not replay.
    pub fn resume(
        &self,
        spec: &'static GameSpec,
        (name, saved): (String, Saved),
        tables: &Tables,
    ) -> Option<Round> {
        self.storage.attempt(|store| {
            Round::resume(spec, name.clone(), saved, tables).ok_or_else(|| store.damaged(&name))
        })
    }

    /// Lets another copy of the program take this game's rounds up.
    pub fn release(&self, spec: &GameSpec) {
        self.storage.store().into_iter().for_each(|store| store.release(spec.name));
    }

    /// The editions that have been begun and not finished.
    pub fn unfinished(&self, spec: &GameSpec) -> Vec<Edition> {
        let Some(store) = self.storage.store() else { return Vec::new() };
        let names = store.save_names(spec.name).into_iter().filter(|name| !self.is_waiting(name));
        let saves = names.filter_map(|name| store.read_save(&name).ok().flatten());
        saves.filter(|saved| saved.unrecorded.is_none()).map(|saved| saved.info.edition()).collect()
    }

    pub fn save(&self, round: &mut Round) {
        let (saved, is_worth_keeping) = (round.to_saved(), round.is_worth_keeping());
        if let Some(slot) = &mut round.slot
            && (is_worth_keeping || slot.kept.is_some())
            && slot.kept.as_ref() != Some(&saved)
            && self.storage.write(|store| store.write_save(round.spec.name, &slot.name, &saved))
        {
            slot.kept = Some(saved);
        }
    }

    /// Ends a round as it stands. Its record is written first, and only then does its save go.
    /// Returns `false` if the record has to wait.
    pub fn close(&mut self, round: &mut Round, mode: Mode) -> bool {
        let record = round.to_record(mode).filter(|_| self.storage.store().is_some());
        round.phase = Phase::Closed;
        let is_written =
            |record| self.unrecorded.is_empty() && self.storage.write(|store| store.append(record));
        let Some(record) = record.as_ref().filter(|record| !is_written(record)).cloned() else {
            self.discard_save(round);
            return true;
        };
        // If the save can take the record, it is safe there even if the program ends now.
        let saved = Saved { unrecorded: Some(record.clone()), ..round.to_saved() };
        let has_save = |slot: &Slot| {
            let write = |store: &dyn Store| store.write_save(round.spec.name, &slot.name, &saved);
            self.storage.store().is_some_and(|store| write(store).is_ok()) || slot.kept.is_some()
        };
        let save_name = round.slot.take().filter(has_save).map(|slot| slot.name);
        self.unrecorded.push(Unrecorded { record, save_name });
        false
    }

    pub fn discard_save(&self, round: &mut Round) {
        if let Some(slot) = &mut round.slot
            && slot.kept.take().is_some()
        {
            self.storage.attempt(|store| store.remove_save(&slot.name));
        }
    }

    /// Offers the waiting records to the history again. Returns whether the last of them went in.
    pub fn record_waiting(&mut self) -> bool {
        let had_any = self.has_waiting();
        while let Some(round) = self.unrecorded.first()
            && self.storage.retry(|store| store.append(&round.record))
        {
            if let Some(name) = self.unrecorded.remove(0).save_name {
                self.storage.attempt(|store| store.remove_save(&name));
            }
        }
        had_any && !self.has_waiting()
    }

    pub fn has_waiting(&self) -> bool {
        !self.unrecorded.is_empty()
    }

    /// All the records, however long that takes. `None` if there is no store.
    pub fn records(&self) -> Option<Records> {
        Some(self.with_waiting(self.storage.store()?.records()))
    }

    /// `None` also while a very long history is still being summed up.
    pub fn quick_records(&self) -> Option<Records> {
        Some(self.with_waiting(self.storage.store()?.quick_records()?))
    }

    fn with_waiting(&self, (mut records, fault): (Records, Option<Fault>)) -> Records {
        fault.into_iter().for_each(|fault| self.storage.report(fault));
        self.unrecorded.iter().for_each(|round| _ = records.add(&round.record));
        records
    }

    pub fn progress(&self) -> Progress {
        self.records().unwrap_or_default().progress
    }

    /// The puzzle that was last opened or, once that is won, the next that is not.
    pub fn next_puzzle(&self) -> usize {
        let last = self.storage.notes().puzzle.filter(|last| journey::PUZZLES.contains(last));
        let last = last.unwrap_or(*journey::PUZZLES.start());
        if self.unfinished(&journey::SPEC).contains(&Edition::Puzzle(last)) {
            return last;
        }
        self.progress().next_to_win(last).unwrap_or(last)
    }

    pub fn storage(&self) -> &Storage {
        &self.storage
    }
}
