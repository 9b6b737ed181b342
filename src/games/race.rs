//! Sort Race: five rows against a stopwatch that is fair to a listener.
//!
//! The clock stands still while each row is given, and starts with the player's next action.
//! From then on the row is never in sight with the clock stopped: a pause hides it, and the clock
//! runs again as soon as it is back.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::card_sort::CardSort;
use super::row_cursor::STATUS;
use super::{
    Game, GameSpec, Outcome, Playable, Scoring, Setup, Status, duration, round_is_over, saved,
};
use crate::engine::attempt::{Attempt, Turn};
use crate::engine::card::Row;
use crate::engine::deal;
use crate::engine::random::Random;
use crate::engine::tables::Tables;
use crate::protocol::{
    Actions, Command, Consequence, Face, Phrase, Purpose, Reply, Role, Sound, Tile, Verb, View,
    Word, id, say,
};
use crate::settings::Level;

const ROWS: usize = 5;

pub const SPEC: GameSpec = GameSpec {
    usual_level: Some(Level::Guided),
    scoring: Scoring::Time,
    parts: &["race"],
    ..GameSpec::new("race", start, |state, level, tables| {
        Some(Box::new(Race::replay(serde_json::from_value(state).ok()?, level, tables)?))
    })
};

#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Clock {
    /// Stopped until the player's first action on a new row.
    #[default]
    Waiting,
    Running,
    Paused,
}

struct Race {
    rows: Vec<CardSort>,
    clock: Clock,
    /// The time that the race had taken at the moment `since`.
    banked: Duration,
    /// `None` while the clock stands still, or the player is elsewhere.
    since: Option<Duration>,
    now: Duration,
}

#[derive(Serialize, Deserialize)]
struct Save {
    deals: [Row; ROWS],
    moves: [Vec<Turn<usize>>; ROWS],
    millis: u64,
    #[serde(default)]
    clock: Clock,
}

fn start(setup: Setup) -> Box<dyn Game> {
    let mut random = Random::new(setup.seed);
    let deals = std::array::from_fn(|_| deal::for_swaps(&mut random, setup.size));
    let save = Save { deals, moves: Default::default(), millis: 0, clock: Clock::Waiting };
    Box::new(Race::replay(save, setup.level, &setup.tables).expect("there are no moves to fail"))
}

impl Race {
    fn replay(save: Save, level: Level, tables: &Tables) -> Option<Self> {
        let row = |(deal, moves): (Row, Vec<Turn<usize>>)| {
            let row = CardSort::new(deal, level, tables)?;
            CardSort { attempt: Attempt::unlimited(row.position().clone()), ..row }.replayed(moves)
        };
        let rows = save.deals.into_iter().zip(save.moves).map(row).collect::<Option<_>>()?;
        Some(Self {
            rows,
            clock: save.clock,
            banked: Duration::from_millis(save.millis),
            since: None,
            now: Duration::ZERO,
        })
    }

    fn index(&self) -> usize {
        self.rows.iter().position(|row| !row.attempt.is_over()).unwrap_or(ROWS - 1)
    }

    fn row(&self) -> &CardSort {
        &self.rows[self.index()]
    }

    fn is_over(&self) -> bool {
        self.row().attempt.is_over()
    }

    fn moves(&self) -> usize {
        self.rows.iter().map(|row| row.attempt.turns().len()).sum()
    }

    fn progress(&self) -> Phrase {
        say!("race-row", number = self.index() + 1, count = ROWS)
    }

    fn elapsed(&self) -> Duration {
        self.banked.saturating_add(
            self.since.map_or(Duration::ZERO, |since| self.now.saturating_sub(since)),
        )
    }

    fn set_clock(&mut self, clock: Clock) {
        (self.banked, self.clock) = (self.elapsed(), clock);
        self.since = (clock == Clock::Running).then_some(self.now);
    }

    fn forward(&mut self, command: &Command) -> Reply {
        match self.clock {
            Clock::Paused => return Reply::refusal(paused()),
            Clock::Waiting if !self.is_over() => self.set_clock(Clock::Running),
            _ => {}
        }
        let (index, moves) = (self.index(), self.moves());
        let reply = self.rows[index].perform(command);
        if self.moves() == moves {
            return reply;
        }
        if !self.rows[index].attempt.is_over() {
            self.set_clock(Clock::Running);
            return reply;
        }
        self.set_clock(Clock::Waiting);
        if self.is_over() {
            reply
                .and(say!("race-won", time = duration(millis(self.banked)), moves = self.moves()))
                .cue(Sound::Won)
        } else {
            // A `Message` waits on a braille display, so a quick second Enter makes no move on the
            // new row.
            let sorted = say!("race-row-sorted", number = index + 2, count = ROWS);
            reply.and(sorted).cue(Sound::Finished).then(self.opening())
        }
    }

    fn counts_and_time(&mut self) -> Reply {
        let counts = if self.clock == Clock::Paused {
            Reply::message(paused())
        } else {
            self.forward(&Word::Status.into())
        };
        counts.and(self.progress()).and(say!("race-time", time = duration(millis(self.elapsed()))))
    }

    fn pause(&mut self) -> Reply {
        if self.is_over() {
            round_is_over()
        } else if self.clock == Clock::Paused {
            self.set_clock(Clock::Running);
            self.summary()
        } else {
            self.set_clock(Clock::Paused);
            Reply::message(paused()).causing(Consequence::Concealed)
        }
    }
}

fn paused() -> Phrase {
    say!("race-paused").offering(&[Word::Pause])
}

fn millis(time: Duration) -> u64 {
    time.as_millis().try_into().unwrap_or(u64::MAX)
}

impl Game for Race {
    fn actions(&self) -> Actions<Self> {
        let of_row = self.row().verbs().into_iter().filter(|verb| {
            ![Word::Status, Word::Review, Word::Hint, Word::Solution].contains(&verb.word)
        });
        Actions::new()
            .forwarded(of_row, Self::forward)
            .plain(STATUS.described(id!("help-race-status")), Self::counts_and_time)
            .plain(Verb::new(Word::Pause, Purpose::Pause), Self::pause)
    }

    fn opening(&self) -> Reply {
        match self.clock {
            Clock::Waiting => Reply::shown(self.progress()).then(self.row().opening()),
            Clock::Running | Clock::Paused => self.recap(),
        }
    }

    fn recap(&self) -> Reply {
        let warning = (self.clock == Clock::Running).then(|| say!("race-clock-runs"));
        Reply::of(Role::Shown, warning).then(self.summary())
    }

    fn summary(&self) -> Reply {
        match self.clock {
            Clock::Paused => Reply::message(paused()),
            _ => self.row().summary().add(Role::Shown, [self.progress()]),
        }
    }

    fn view(&self) -> View {
        let mut view = self.row().view();
        if self.clock == Clock::Paused {
            for tile in view.rows.iter_mut().flatten() {
                *tile = Tile { click: tile.click.take(), ..Tile::plain(Face::Hidden) };
            }
        }
        view.counts.push(say!("count-race-row", number = self.index() + 1, count = ROWS));
        view.legend.push(say!("legend-race"));
        view
    }

    fn restart(&mut self) {
        // Before the first move, a restart would only erase the time spent studying the row.
        if self.moves() > 0 {
            self.rows.iter_mut().for_each(CardSort::restart);
            (self.clock, self.banked, self.since) = (Clock::Waiting, Duration::ZERO, None);
        }
    }

    fn set_time(&mut self, now: Duration) {
        self.now = now;
    }

    fn enter(&mut self) {
        self.set_clock(self.clock);
    }

    fn leave(&mut self) {
        (self.banked, self.since) = (self.elapsed(), None);
    }

    fn status(&self) -> Status {
        let won = self.is_over();
        let outcome = Outcome {
            won,
            moves: Some(self.moves()),
            minimum: Some(self.rows.iter().map(|row| row.attempt.minimum()).sum()),
            millis: won.then(|| millis(self.banked)),
        };
        Status::of(won, self.moves() > 0, Some(outcome))
    }

    fn save(&self) -> serde_json::Value {
        saved(&Save {
            deals: std::array::from_fn(|index| self.rows[index].deal.clone()),
            moves: std::array::from_fn(|index| self.rows[index].attempt.turns().into()),
            millis: millis(self.banked),
            clock: self.clock,
        })
    }
}
