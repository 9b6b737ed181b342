//! How the daily puzzles and the journey have gone.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::games::{Edition, daily, journey};
use crate::protocol::{Phrase, say};
use crate::store::Record;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Grade {
    Lost,
    Won,
    Perfect,
}

impl Grade {
    pub fn of(record: &Record) -> Self {
        match (record.is_perfect(), record.outcome.won) {
            (true, _) => Self::Perfect,
            (false, true) => Self::Won,
            (false, false) => Self::Lost,
        }
    }

    pub fn in_words(grade: Option<Self>) -> Phrase {
        match grade {
            None => say!("grade-none"),
            Some(Self::Lost) => say!("grade-lost"),
            Some(Self::Won) => say!("grade-won"),
            Some(Self::Perfect) => say!("grade-perfect"),
        }
    }
}

#[derive(Default, Serialize, Deserialize)]
pub struct Progress {
    /// The first try at each daily puzzle of a date, by the puzzle's name.
    days: BTreeMap<Date, BTreeMap<String, Grade>>,
    /// The best try at each puzzle of the journey.
    puzzles: BTreeMap<usize, Grade>,
}

impl Progress {
    pub(super) fn add(&mut self, record: &Record) {
        let grade = Grade::of(record);
        match record.info.edition() {
            Edition::Any => {}
            Edition::Day(date) => {
                _ = self.days.entry(date).or_default().insert(record.game.clone(), grade)
            }
            Edition::Puzzle(number) => {
                let best = self.puzzles.entry(number).or_insert(grade);
                *best = grade.max(*best);
            }
        }
    }

    pub fn grade(&self, game: &str, edition: Edition) -> Option<Grade> {
        match edition {
            Edition::Any => None,
            Edition::Day(date) => self.days.get(&date)?.get(game).copied(),
            Edition::Puzzle(number) => self.puzzles.get(&number).copied(),
        }
    }

    /// Only the first try at a daily puzzle counts.
    pub fn is_second_try(&self, record: &Record) -> bool {
        record.info.date.is_some() && self.grade(&record.game, record.info.edition()).is_some()
    }

    pub fn has_days(&self) -> bool {
        !self.days.is_empty()
    }

    pub fn is_day_done(&self, date: Date) -> bool {
        self.days.get(&date).is_some_and(|grades| grades.len() >= daily::ALL.len())
    }

    fn is_day_won(&self, date: Date) -> bool {
        self.days.get(&date).is_some_and(|grades| grades.values().any(|&it| it >= Grade::Won))
    }

    /// Days in a row on which some puzzle was won, up to and including this one.
    pub fn streak_ending(&self, date: Date) -> usize {
        let back = std::iter::successors(Some(date), |day| day.yesterday().ok());
        back.take_while(|&day| self.is_day_won(day)).count()
    }

    /// A streak lives on until all of today's puzzles are lost or the day is over.
    pub fn streak(&self, today: Date) -> usize {
        let is_settled = self.is_day_won(today) || self.is_day_done(today);
        let last = if is_settled { Ok(today) } else { today.yesterday() };
        last.map_or(0, |date| self.streak_ending(date))
    }

    /// A history may hold dates that have not come, and they count for no streak.
    pub fn best_streak(&self, today: Date) -> usize {
        let is_last = |date: &Date| {
            *date == today || !date.tomorrow().is_ok_and(|next| self.is_day_won(next))
        };
        let dates = self.days.range(..=today).map(|(&date, _)| date);
        dates.filter(is_last).map(|date| self.streak_ending(date)).max().unwrap_or(0)
    }

    /// How many of these puzzles have at least this grade.
    pub fn count(&self, puzzles: RangeInclusive<usize>, grade: Grade) -> usize {
        self.puzzles.range(puzzles).filter(|(_, best)| **best >= grade).count()
    }

    /// The first puzzle from this one on, round and round, that has not been won.
    pub fn next_to_win(&self, from: usize) -> Option<usize> {
        let mut numbers = (from..=*journey::PUZZLES.end()).chain(journey::PUZZLES);
        numbers.find(|number| self.puzzles.get(number) < Some(&Grade::Won))
    }

    /// How many of these puzzles are won, and how many perfect.
    pub fn in_words(&self, name: Phrase, puzzles: RangeInclusive<usize>) -> Phrase {
        let [won, perfect] = [Grade::Won, Grade::Perfect].map(|it| self.count(puzzles.clone(), it));
        say!("journey-progress", name = name, won = won, count = puzzles.count(), perfect = perfect)
    }
}
