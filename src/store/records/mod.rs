//! What the history adds up to.

mod progress;
mod report;
mod tally;

use std::collections::{HashSet, VecDeque};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use serde::{Deserialize, Serialize};

pub use self::progress::{Grade, Progress};
use self::tally::{Group, Tally};
use super::{Fault, Folders, Record, history};
use crate::protocol::Phrase;
use crate::settings::Level;

/// How many ids a summary keeps. A round that is recorded twice is so within a few rounds.
const RECENT_IDS: usize = 100;

#[derive(Default, Serialize, Deserialize)]
pub struct Records {
    /// In the order of the groups.
    tallies: Vec<(Group, Tally)>,
    pub progress: Progress,
    /// Hashes of the ids, so that a long history stays small.
    #[serde(skip)]
    seen: HashSet<u64>,
    recent: VecDeque<u64>,
}

impl Records {
    /// A fault costs only its own lines.
    pub fn load(folders: &Folders) -> (Self, Option<Fault>) {
        let mut records = Self::default();
        let result = history::read(folders, 0..u64::MAX, |record| drop(records.add(&record)));
        (records, result.err())
    }

    /// After being read from a summary.
    pub fn remember_recent(&mut self) {
        self.seen.extend(&self.recent);
    }

    /// Returns the record that the round sets, if it sets one.
    pub fn add(&mut self, record: &Record) -> Option<Phrase> {
        let id = BuildHasherDefault::<DefaultHasher>::new().hash_one(&record.info.id);
        if !self.seen.insert(id) || self.progress.is_second_try(record) {
            return None;
        }
        self.recent.truncate(RECENT_IDS - 1);
        self.recent.push_front(id);
        self.progress.add(record);
        self.tally_for(Group::of(record)).add(record)
    }

    fn tally_for(&mut self, group: Group) -> &mut Tally {
        let index = self.tallies.partition_point(|(other, _)| *other < group);
        if self.tallies.get(index).is_none_or(|(other, _)| *other != group) {
            self.tallies.insert(index, (group, Tally::default()));
        }
        &mut self.tallies[index].1
    }

    pub fn has_tried(&self, game: &str) -> bool {
        self.tallies.iter().any(|(group, _)| group.game == game)
    }

    /// The perfect rounds of a game at one level, or `None` if it has not been played so.
    pub fn perfect_rounds(&self, game: &str, level: Option<Level>) -> Option<usize> {
        let tallies = self.tallies.iter().filter(|(it, _)| it.game == game && it.level == level);
        tallies.map(|(_, tally)| tally.counts.perfect).reduce(|sum, count| sum + count)
    }
}
