//! What the history adds up to.

use std::collections::{BTreeMap, HashSet, VecDeque};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{Fault, Folders, Origin, Record, history};
use crate::games;
use crate::protocol::{Phrase, Reply, Role, Value, say};
use crate::settings::{Level, Mode};

/// How many ids a summary keeps. A round that is recorded twice is so within a few rounds.
const RECENT_IDS: usize = 100;

/// Rounds that can fairly be compared.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
struct Group {
    game: String,
    level: Option<Level>,
    size: usize,
    /// Only for timed games: ears, fingers and eyes work at different speeds.
    mode: Option<Mode>,
}

#[derive(Default, Serialize, Deserialize)]
struct Tally {
    played: usize,
    won: usize,
    /// Won in the exact minimum.
    perfect: usize,
    streak: usize,
    best_streak: usize,
    fewest_moves: Option<usize>,
    best_millis: Option<u64>,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Records {
    /// In the order of the groups.
    tallies: Vec<(Group, Tally)>,
    /// Whether each date's daily deal was won at the first try.
    days: BTreeMap<Date, bool>,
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

    pub fn has_played(&self, date: Date) -> bool {
        self.days.contains_key(&date)
    }

    /// Returns the record that the round sets, if it sets one.
    pub fn add(&mut self, record: &Record) -> Option<Phrase> {
        let Record { game, info, mode, outcome } = record;
        let id = BuildHasherDefault::<DefaultHasher>::new().hash_one(&info.id);
        if !self.seen.insert(id) || info.date.is_some_and(|date| self.has_played(date)) {
            return None;
        }
        self.recent.truncate(RECENT_IDS - 1);
        self.recent.push_front(id);
        self.days.extend(info.date.map(|date| (date, outcome.won)));
        let mode = games::find(game).filter(|spec| spec.timed).map(|_| *mode);
        let group = Group { game: game.clone(), level: info.level, size: info.size, mode };
        let tally = self.tally_for(group);
        tally.played += 1;
        tally.won += usize::from(outcome.won);
        tally.perfect += usize::from(record.is_perfect());
        // A hint earns no record, and is no way out of a loss either.
        if info.origin != Origin::Dealt || (info.aided && outcome.won) {
            return None;
        }
        tally.streak = if outcome.won { tally.streak + 1 } else { 0 };
        let is_longest = tally.streak > tally.best_streak.max(1) && info.date.is_none();
        tally.best_streak = tally.best_streak.max(tally.streak);
        let best = match (outcome.won, outcome.millis, outcome.moves) {
            (true, Some(millis), ..) => {
                beats(&mut tally.best_millis, millis).then(|| say!("record-time"))
            }
            (true, None, Some(moves))
                if games::find(game).is_some_and(|spec| spec.has_move_record) =>
            {
                beats(&mut tally.fewest_moves, moves).then(|| say!("record-moves"))
            }
            _ => None,
        };
        best.or_else(|| is_longest.then(|| say!("record-streak", count = tally.streak)))
    }

    /// Days in a row whose deals were won, up to and including this one.
    pub fn streak_ending(&self, date: Date) -> usize {
        let back = std::iter::successors(Some(date), |day| day.yesterday().ok());
        back.take_while(|day| self.days.get(day) == Some(&true)).count()
    }

    /// A streak lives on until today's deal is lost or the day is over.
    fn daily_streak(&self, today: Date) -> usize {
        let last = if self.has_played(today) { Ok(today) } else { today.yesterday() };
        last.map_or(0, |date| self.streak_ending(date))
    }

    /// A history may hold dates that have not come, and they count for no streak.
    fn best_daily_streak(&self, today: Date) -> usize {
        let is_last = |date: &Date| {
            *date == today
                || date.tomorrow().map_or(true, |next| self.days.get(&next) != Some(&true))
        };
        let dates = self.days.range(..=today).map(|(&date, _)| date);
        dates.filter(is_last).map(|date| self.streak_ending(date)).max().unwrap_or(0)
    }

    fn totals(&self) -> (usize, usize) {
        self.tallies
            .iter()
            .fold((0, 0), |(played, won), (_, tally)| (played + tally.played, won + tally.won))
    }

    pub fn report(&self, today: Date) -> Reply {
        let (played, won) = self.totals();
        if played == 0 {
            return Reply::message(say!("stats-none"));
        }
        let daily = (!self.days.is_empty()).then(|| {
            say!(
                "stats-daily",
                streak = self.daily_streak(today),
                best = self.best_daily_streak(today)
            )
        });
        Reply::message(say!("stats-total", played = played, won = won))
            .add(Role::Item, self.tallies.iter().map(|(group, tally)| describe(group, tally)))
            .add(Role::Item, daily)
    }

    pub fn json(&self, today: Date) -> serde_json::Value {
        #[derive(Serialize)]
        struct Row<'a> {
            #[serde(flatten)]
            group: &'a Group,
            #[serde(flatten)]
            tally: &'a Tally,
        }
        let (played, won) = self.totals();
        serde_json::json!({
            "played": played,
            "won": won,
            "daily_streak": self.daily_streak(today),
            "best_daily_streak": self.best_daily_streak(today),
            "games": self.tallies.iter().map(|(group, tally)| Row { group, tally }).collect::<Vec<_>>(),
        })
    }
}

/// Keeps the lower score, and tells whether an earlier one was beaten.
fn beats<T: Ord + Copy>(best: &mut Option<T>, score: T) -> bool {
    let beaten = best.is_some_and(|best| score < best);
    *best = Some(best.map_or(score, |best| best.min(score)));
    beaten
}

fn describe(group: &Group, tally: &Tally) -> Phrase {
    let names = match games::find(&group.game) {
        Some(spec) => vec![spec.title().into(), spec.size_in_words(group.size).into()],
        None => vec![Value::from(group.game.clone())],
    };
    let level = group.level.map(|level| Phrase::of("level", level).into());
    let mode = group.mode.map(|mode| Phrase::of("mode", mode).into());
    let facts = [
        Some(say!("stats-won", won = tally.won, played = tally.played)),
        (tally.perfect > 0).then(|| say!("stats-perfect", count = tally.perfect)),
        (tally.best_streak > 1).then(|| say!("stats-streak", count = tally.best_streak)),
        tally.fewest_moves.map(|count| say!("stats-fewest", count = count)),
        tally.best_millis.map(|millis| say!("stats-time", time = games::duration(millis))),
    ];
    say!(
        "stats-line",
        group = Value::list(names.into_iter().chain(level).chain(mode)),
        facts = Value::list(facts.into_iter().flatten())
    )
}
