//! The records in words and in JSON.

use std::cmp::Ordering;

use jiff::civil::Date;
use serde::Serialize;

use super::Records;
use super::tally::{Closeness, Counts, Group, Tally, scoring};
use crate::games::{self, Destination, Scoring, journey};
use crate::protocol::{Phrase, Reply, Role, Value, id, say};

impl Records {
    fn totals(&self) -> (usize, usize) {
        let counts = self.tallies.values().map(|tally| &tally.counts);
        counts.fold((0, 0), |(played, won), counts| (played + counts.played, won + counts.won))
    }

    pub fn report(&self, today: Date) -> Reply {
        let ((played, won), progress) = (self.totals(), &self.progress);
        if played == 0 {
            return Reply::message(say!("stats-none"));
        }
        // The daily puzzles have one line between them, and the journey has its own.
        let is_game = |(group, _): &(&Group, &Tally)| {
            !matches!(
                Destination::named(&group.game),
                Some(Destination::Daily(..) | Destination::Journey(_))
            )
        };
        let daily = progress.has_days().then(|| {
            let line =
                say!("stats-line", group = say!("stats-dailies"), facts = progress.days_in_words());
            let streak = say!(
                "stats-daily",
                streak = progress.streak(today),
                best = progress.best_streak(today)
            );
            line.then(streak)
        });
        let journey = progress.has_puzzles().then(|| {
            say!("heading", names = progress.in_words(say!("journey-puzzles"), journey::PUZZLES))
        });
        Reply::message(say!("stats-total", played = played, won = won))
            .add(
                Role::Item,
                self.tallies.iter().filter(is_game).map(|(group, tally)| describe(group, tally)),
            )
            .add(Role::Item, daily)
            .add(Role::Item, journey)
    }

    pub fn json(&self, today: Date) -> serde_json::Value {
        let (played, won) = self.totals();
        serde_json::json!({
            "played": played,
            "won": won,
            "daily_streak": self.progress.streak(today),
            "best_daily_streak": self.progress.best_streak(today),
            "games": self.tallies.iter().map(|(group, tally)| GroupJson::new(group, tally)).collect::<Vec<_>>(),
        })
    }
}

#[derive(Serialize)]
struct GroupJson<'a> {
    #[serde(flatten)]
    group: &'a Group,
    #[serde(flatten)]
    counts: &'a Counts,
    closeness: Option<usize>,
    earlier_closeness: Option<usize>,
}

impl<'a> GroupJson<'a> {
    fn new(group: &'a Group, tally: &'a Tally) -> Self {
        let (closeness, earlier) = tally.closeness().map(|it| (it.recent, it.earlier)).unzip();
        Self { group, counts: &tally.counts, closeness, earlier_closeness: earlier.flatten() }
    }
}

fn describe(group: &Group, tally: &Tally) -> Phrase {
    let destination = Destination::named(&group.game);
    let names = [
        Some(
            destination.map_or_else(|| say!("name", name = group.game.clone()), Destination::title),
        ),
        destination
            .and_then(Destination::game)
            .zip(group.size)
            .filter(|(game, size)| *size != game.usual_size)
            .map(|(game, size)| game.size_in_words(size)),
        group
            .level
            .filter(|&level| Some(level) != destination.and_then(Destination::usual_level))
            .map(|level| Phrase::of("level", level)),
        group.mode.map(|mode| Phrase::of("mode", mode)),
    ];
    let counts = &tally.counts;
    let facts = [
        Some(say!("stats-won", won = counts.won, played = counts.played)),
        (counts.perfect > 0).then(|| say!("stats-perfect", count = counts.perfect)),
        (counts.best_streak > 1).then(|| say!("stats-streak", count = counts.best_streak)),
        match (scoring(&group.game), counts.fewest_moves) {
            (Scoring::FewestMoves { standing, .. }, Some(count)) => {
                Some(say!(standing, count = count))
            }
            _ => None,
        },
        counts.best_millis.map(|millis| say!("stats-time", time = games::duration(millis))),
    ];
    let line = say!(
        "stats-line",
        group = Value::list(names.into_iter().flatten()),
        facts = Value::list(facts.into_iter().flatten())
    );
    match tally.closeness() {
        Some(closeness) if counts.perfect < counts.played => line.then(trend(closeness)),
        _ => line,
    }
}

fn trend(Closeness { rounds, recent, earlier }: Closeness) -> Phrase {
    let id = match earlier.map(|earlier| recent.cmp(&earlier)) {
        None => id!("stats-closeness"),
        Some(Ordering::Greater) => id!("stats-closer"),
        Some(Ordering::Equal) => id!("stats-as-close"),
        Some(Ordering::Less) => id!("stats-less-close"),
    };
    say!(id, count = rounds, percent = recent, earlier = earlier.unwrap_or(0))
}
