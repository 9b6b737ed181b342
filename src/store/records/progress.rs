//! How the daily puzzles and the journey have gone.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use jiff::civil::Date;
use serde::Serialize;

use crate::games::{Destination, RoundKind, daily, journey};
use crate::protocol::{Phrase, Table, Value, say};
use crate::store::Record;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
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

#[derive(Clone, Default)]
pub struct Progress {
    /// The first try at each daily puzzle of a date, by the puzzle's name.
    days: BTreeMap<Date, BTreeMap<String, Grade>>,
    /// The best try at each puzzle of the journey.
    puzzles: BTreeMap<usize, Grade>,
}

impl Progress {
    pub(super) fn add(&mut self, record: &Record) {
        let grade = Grade::of(record);
        match record.info.kind() {
            RoundKind::Free | RoundKind::Script => {}
            RoundKind::Daily(date) => {
                _ = self.days.entry(date).or_default().insert(record.game.clone(), grade)
            }
            RoundKind::Journey(number) => {
                let best = self.puzzles.entry(number).or_insert(grade);
                *best = grade.max(*best);
            }
        }
    }

    pub fn grade(&self, game: &str, kind: RoundKind) -> Option<Grade> {
        match kind {
            RoundKind::Free | RoundKind::Script => None,
            RoundKind::Daily(date) => self.days.get(&date)?.get(game).copied(),
            RoundKind::Journey(number) => self.best_at(number),
        }
    }

    pub fn best_at(&self, puzzle: usize) -> Option<Grade> {
        self.puzzles.get(&puzzle).copied()
    }

    /// Only the first try at a daily puzzle counts.
    pub fn is_second_try(&self, record: &Record) -> bool {
        record.info.date.is_some() && self.grade(&record.game, record.info.kind()).is_some()
    }

    pub fn has_days(&self) -> bool {
        !self.days.is_empty()
    }

    /// How many daily puzzles were played and won, and how many of them perfectly.
    pub fn days_in_words(&self) -> Value {
        let grades = || self.days.values().flat_map(BTreeMap::values);
        let [won, perfect] =
            [Grade::Won, Grade::Perfect].map(|least| grades().filter(|&&it| it >= least).count());
        Value::list([
            say!("stats-won", won = won, played = grades().count()),
            say!("stats-perfect", count = perfect),
        ])
    }

    pub fn has_puzzles(&self) -> bool {
        !self.puzzles.is_empty()
    }

    pub fn is_day_done(&self, date: Date) -> bool {
        self.days.get(&date).is_some_and(|grades| grades.len() >= daily::games().count())
    }

    fn is_day_won(&self, date: Date) -> bool {
        self.wins_on(date) > 0
    }

    pub fn wins_on(&self, date: Date) -> usize {
        self.days
            .get(&date)
            .map_or(0, |grades| grades.values().filter(|&&it| it >= Grade::Won).count())
    }

    /// Days in a row on which some puzzle was won, up to and including this one.
    fn streak_ending(&self, date: Date) -> usize {
        let back = std::iter::successors(Some(date), |day| day.yesterday().ok());
        back.take_while(|&day| self.is_day_won(day)).count()
    }

    /// The whole run of won days that this one is part of. A day that was caught up on joins the
    /// runs before it and after it.
    pub fn streak_through(&self, date: Date, today: Date) -> usize {
        let onward = std::iter::successors(Some(date), |day| day.tomorrow().ok());
        let won = onward.take_while(|&day| day <= today.max(date) && self.is_day_won(day));
        won.last().map_or(0, |last| self.streak_ending(last))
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

    /// Each chapter of the journey, with that of this puzzle marked.
    pub fn table(&self, puzzle: usize) -> Table {
        let row = |it| self.in_words(journey::chapter_title(it), journey::puzzles_of(it));
        Table {
            title: self.in_words(say!("journey-puzzles"), journey::PUZZLES),
            rows: journey::CHAPTERS.map(row).collect(),
            selected: Some(journey::chapter_of(puzzle) - 1),
        }
    }

    /// A day's results, to send to a friend. Move counts are left out, since they would give away
    /// the minimum to someone who has not played yet.
    pub fn line_to_share(&self, date: Date) -> Option<Phrase> {
        let result = |game| {
            let grade =
                self.grade(&Destination::Daily(game, None).name(), RoundKind::Daily(date))?;
            Some(say!("daily-result", game = game.title(), grade = Grade::in_words(Some(grade))))
        };
        let results: Vec<_> = daily::games().filter_map(result).collect();
        (!results.is_empty()).then(|| {
            say!("daily-share", date = daily::date_in_words(date), results = Value::list(results))
        })
    }
}
