//! What the history adds up to.

mod progress;
mod report;
mod tally;

use std::collections::{BTreeMap, HashSet};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

pub use self::progress::{Grade, Progress};
pub use self::tally::Best;
use self::tally::{Group, Tally};
use super::Record;
use crate::games::Destination;
use crate::settings::Level;

/// After so many perfect rounds at one level, the game suggests something harder.
const PERFECT_ROUNDS_TO_GO_ON: usize = 3;

#[derive(Clone, Default)]
pub struct Records {
    tallies: BTreeMap<Group, Tally>,
    pub progress: Progress,
    /// A hash for each round, by which one that is in the history twice counts once.
    seen: HashSet<u64>,
}

/// Something harder, for a player who has mastered a level.
#[derive(Clone, Copy)]
pub enum Suggestion {
    Level(Level),
    Journey,
}

impl Suggestion {
    /// The name under which the notes remember that this suggestion was made in `game`.
    pub fn name(self, game: &str) -> String {
        match self {
            Self::Level(level) => format!("{game} {}", level.as_ref()),
            Self::Journey => Destination::Journey(None).name(),
        }
    }
}

/// Includes the outcome, since two copies of a save share an id but may end differently.
fn hash(Record { game, info, outcome, .. }: &Record) -> u64 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one((&info.id, game, outcome))
}

impl Records {
    pub fn add(&mut self, record: &Record) {
        if self.seen.insert(hash(record)) && !self.progress.is_second_try(record) {
            self.progress.add(record);
            self.tallies.entry(Group::of(record)).or_default().add(record);
        }
    }

    pub fn has(&self, record: &Record) -> bool {
        self.seen.contains(&hash(record))
    }

    /// The personal best that a round would set if it were added.
    pub fn best_set_by(&self, record: &Record) -> Option<Best> {
        self.tallies.get(&Group::of(record))?.clone().add(record)
    }

    /// The name of each destination that has been played. One may come several times.
    pub fn played(&self) -> impl Iterator<Item = &str> {
        self.tallies.keys().map(|group| group.game.as_str())
    }

    /// The perfect rounds of a game at one level, or `None` if it has not been played so.
    fn perfect_rounds(&self, game: &str, level: Option<Level>) -> Option<usize> {
        let tallies = self.tallies.iter().filter(|(it, _)| it.game == game && it.level == level);
        tallies.map(|(_, tally)| tally.counts.perfect).reduce(|sum, count| sum + count)
    }

    /// What a player who has just had this round is ready for, and has not tried.
    pub fn suggestions(&self, record: &Record) -> Vec<Suggestion> {
        let (game, level) = (&record.game, record.info.level);
        let has_mastered = self.perfect_rounds(game, level) >= Some(PERFECT_ROUNDS_TO_GO_ON);
        if !record.is_perfect() || !has_mastered || record.info.kind().is_set() {
            return Vec::new();
        }
        // Never the ear level, since not every player can hear it.
        let harder = match level {
            Some(Level::Guided) => Some(Level::Unaided),
            Some(Level::Unaided) => Some(Level::Memory),
            _ => None,
        };
        let untried = harder.filter(|&level| self.perfect_rounds(game, Some(level)).is_none());
        let journey = (!self.progress.has_puzzles()).then_some(Suggestion::Journey);
        untried.map(Suggestion::Level).into_iter().chain(journey).collect()
    }
}
