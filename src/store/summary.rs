//! The records up to some point of the history, so that the end of a round need not read it all.
//!
//! The file is only a cache. It is made again whenever it is missing, or does not fit the history.

use std::path::PathBuf;
use std::thread;

use serde::{Deserialize, Serialize};

use super::disk::{read_json, write_json};
use super::{Fault, Folders, Records, history};

/// Once this much of the history is not in the summary, it is written again.
const WORTH_SUMMING: u64 = 32 * 1024;
/// More than this takes long enough to read for a player to notice.
const QUICKLY_READ: u64 = 256 * 1024;

#[derive(Default, Serialize, Deserialize)]
struct Summary {
    /// How much of the history it covers.
    bytes: u64,
    /// The last of those bytes, by which an edited history is told from one that has only grown.
    ending: Vec<u8>,
    records: Records,
}

fn path(folders: &Folders) -> PathBuf {
    folders.data.join("summary.json")
}

impl Summary {
    fn load(folders: &Folders) -> Self {
        let fits = |summary: &Self| summary.ending == history::ending_at(folders, summary.bytes);
        read_json(&path(folders)).ok().flatten().filter(fits).unwrap_or_default()
    }

    fn unread(&self, folders: &Folders) -> u64 {
        history::length(folders).saturating_sub(self.bytes)
    }

    fn catch_up(mut self, folders: &Folders) -> (Records, Option<Fault>) {
        let unread = self.bytes..history::length(folders);
        self.records.remember_recent();
        let read = history::read(folders, unread.clone(), |record| drop(self.records.add(&record)));
        if unread.end.saturating_sub(unread.start) > WORTH_SUMMING
            && !matches!(read, Err(Fault::Unreadable(_)))
        {
            (self.bytes, self.ending) = (unread.end, history::ending_at(folders, unread.end));
            // If this fails, the same lines are read again next time.
            let _ = write_json(&path(folders), &self);
        }
        // Only a reading from the start knows a damaged line's number.
        (self.records, read.err().filter(|_| unread.start == 0))
    }
}

/// Sums up a long history in the background, in time for the end of the first round.
pub fn prepare(folders: &Folders) {
    if history::length(folders) > QUICKLY_READ {
        let folders = folders.clone();
        thread::spawn(move || records(&folders));
    }
}

/// However much of the history that takes reading. The next call is quick.
pub fn records(folders: &Folders) -> (Records, Option<Fault>) {
    Summary::load(folders).catch_up(folders)
}

pub fn quick_records(folders: &Folders) -> Option<(Records, Option<Fault>)> {
    let summary = Summary::load(folders);
    (summary.unread(folders) <= QUICKLY_READ).then(|| summary.catch_up(folders))
}
