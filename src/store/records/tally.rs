//! Counts and personal bests, for each group of rounds that can fairly be compared.

use std::collections::VecDeque;

use serde::Serialize;

use crate::games::{self, Destination, MAIN, Outcome, Scoring};
use crate::protocol::MessageId;
use crate::settings::{Level, Mode};
use crate::store::{Origin, Record};

/// The trend compares up to this many recent rounds with as many earlier ones.
const RECENT_ROUNDS: usize = 10;
/// The fewest recent rounds, and earlier rounds, that make a trend. Fewer would show only luck.
const FEWEST_FOR_TREND: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Group {
    pub game: String,
    pub level: Option<Level>,
    /// `None` for the journey and most daily puzzles, whose size varies and is not the player's
    /// choice.
    pub size: Option<usize>,
    /// Only for timed games: ears, fingers and eyes work at different speeds.
    pub mode: Option<Mode>,
}

impl Group {
    pub fn of(record: &Record) -> Self {
        let Record { game, info, mode, .. } = record;
        // Only Card Sort's daily puzzle has the same size every day.
        let size_varies = info.puzzle.is_some()
            || (info.date.is_some() && *game != Destination::Daily(MAIN, None).name());
        Self {
            game: game.clone(),
            level: if info.puzzle.is_some() { None } else { info.level },
            size: (!size_varies).then_some(info.size),
            mode: (scoring(game) == Scoring::Time).then_some(*mode),
        }
    }
}

/// Daily puzzles and the journey's vary too much to have a best score.
pub fn scoring(game: &str) -> Scoring {
    games::find(game).map_or(Scoring::Wins, |game| game.scoring)
}

/// A personal best that a round has set.
#[derive(Clone, Copy)]
pub enum Best {
    Time,
    /// The fewest moves. Holds the game's message that announces it.
    Moves(MessageId),
    Streak(usize),
}

#[derive(Clone, Default, Serialize)]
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

#[derive(Clone, Default)]
pub struct Tally {
    pub counts: Counts,
    /// For each recent round without a hint, newest first: the minimum as a percentage of the moves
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
    /// Counts a round. Returns the personal best that it sets, if any.
    pub fn add(&mut self, record: &Record) -> Option<Best> {
        let (Record { game, info, outcome, .. }, counts) = (record, &mut self.counts);
        let scoring = scoring(game);
        counts.played += 1;
        counts.won += usize::from(outcome.won);
        counts.perfect += usize::from(record.is_perfect());
        if let Some(percent) = closeness(outcome)
            && !info.aided
            && scoring != Scoring::Time
        {
            self.closeness.truncate(2 * RECENT_ROUNDS - 1);
            self.closeness.push_front(percent);
        }
        // A win with a hint leaves the streak as it was, but a loss with one still ends it.
        if info.origin != Origin::Dealt || info.puzzle.is_some() || (info.aided && outcome.won) {
            return None;
        }
        counts.streak = if outcome.won { counts.streak + 1 } else { 0 };
        let is_longest = counts.streak > counts.best_streak.max(1) && info.date.is_none();
        counts.best_streak = counts.best_streak.max(counts.streak);
        let best = match (scoring, outcome.millis, outcome.moves) {
            _ if !outcome.won => None,
            (Scoring::Time, Some(millis), _) => {
                beats(&mut counts.best_millis, millis).then_some(Best::Time)
            }
            (Scoring::FewestMoves { new, .. }, _, Some(moves)) => {
                beats(&mut counts.fewest_moves, moves).then_some(Best::Moves(new))
            }
            _ => None,
        };
        best.or(is_longest.then_some(Best::Streak(counts.streak)))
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
