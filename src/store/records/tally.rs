//! The counts and the records of rounds that can fairly be compared.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use crate::games::{self, Outcome};
use crate::protocol::{Phrase, say};
use crate::settings::{Level, Mode};
use crate::store::{Origin, Record};

/// How many rounds count as recent. As many before them are compared with them.
const RECENT_ROUNDS: usize = 10;
/// Fewer on either side would show luck, and no trend.
const FEWEST_FOR_TREND: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Group {
    pub game: String,
    pub level: Option<Level>,
    /// `None` where the player has no say in it, and it varies.
    pub size: Option<usize>,
    /// Only for timed games: ears, fingers and eyes work at different speeds.
    pub mode: Option<Mode>,
}

impl Group {
    pub fn of(Record { game, info, mode, .. }: &Record) -> Self {
        let spec = games::find(game);
        let is_set = info.puzzle.is_some() || spec.is_some_and(|spec| spec.daily_of.is_some());
        Self {
            game: game.clone(),
            level: info.level.filter(|_| info.puzzle.is_none()),
            size: (!is_set).then_some(info.size),
            mode: spec.filter(|spec| spec.timed).map(|_| *mode),
        }
    }
}

#[derive(Default, Serialize, Deserialize)]
pub struct Counts {
    pub played: usize,
    pub won: usize,
    /// Won in the minimum.
    pub perfect: usize,
    pub streak: usize,
    pub best_streak: usize,
    pub fewest_moves: Option<usize>,
    pub best_millis: Option<u64>,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Tally {
    pub counts: Counts,
    /// For each of the last unaided rounds, newest first: the minimum as a percentage of the moves
    /// made, or 0 for a loss.
    closeness: VecDeque<usize>,
}

/// Means of `Tally::closeness`.
pub struct Closeness {
    pub rounds: usize,
    pub recent: usize,
    pub earlier: Option<usize>,
}

impl Tally {
    /// Returns the record that the round sets, if it sets one.
    pub fn add(&mut self, record: &Record) -> Option<Phrase> {
        let (Record { game, info, outcome, .. }, counts) = (record, &mut self.counts);
        let spec = games::find(game);
        let is_timed = spec.is_some_and(|spec| spec.timed);
        counts.played += 1;
        counts.won += usize::from(outcome.won);
        counts.perfect += usize::from(record.is_perfect());
        if let Some(percent) = closeness(outcome).filter(|_| !info.aided && !is_timed) {
            self.closeness.truncate(2 * RECENT_ROUNDS - 1);
            self.closeness.push_front(percent);
        }
        // A hint earns no record, and is no way out of a loss either.
        if info.origin != Origin::Dealt || info.puzzle.is_some() || (info.aided && outcome.won) {
            return None;
        }
        counts.streak = if outcome.won { counts.streak + 1 } else { 0 };
        let is_longest = counts.streak > counts.best_streak.max(1) && info.date.is_none();
        counts.best_streak = counts.best_streak.max(counts.streak);
        let best = match (outcome.won, outcome.millis, outcome.moves) {
            (true, Some(millis), ..) => {
                beats(&mut counts.best_millis, millis).then(|| say!("record-time"))
            }
            (true, None, Some(moves))
                if let Some([new, _]) = spec.and_then(|it| it.move_record) =>
            {
                beats(&mut counts.fewest_moves, moves).then(|| say!(new))
            }
            _ => None,
        };
        best.or_else(|| is_longest.then(|| say!("record-streak", count = counts.streak)))
    }

    pub fn closeness(&self) -> Option<Closeness> {
        let all = Vec::from(self.closeness.clone());
        let has_trend = all.len() >= 2 * FEWEST_FOR_TREND;
        let (recent, earlier) =
            all.split_at(if has_trend { all.len().div_ceil(2) } else { all.len() });
        let mean = |rounds: &[usize]| rounds.iter().sum::<usize>().checked_div(rounds.len());
        Some(Closeness { rounds: recent.len(), recent: mean(recent)?, earlier: mean(earlier) })
    }
}

fn closeness(outcome: &Outcome) -> Option<usize> {
    let (minimum, moves) = outcome.minimum.zip(outcome.moves)?;
    let percent = minimum.saturating_mul(100).checked_div(moves).unwrap_or(100).min(100);
    Some(if outcome.won { percent } else { 0 })
}

/// Keeps the lower score, and tells whether an earlier one was beaten.
fn beats<T: Ord + Copy>(best: &mut Option<T>, score: T) -> bool {
    let beaten = best.is_some_and(|best| score < best);
    *best = Some(best.map_or(score, |best| best.min(score)));
    beaten
}
