//! The daily puzzles. A game that has one says in its `GameSpec` how a day's deal is made.

use jiff::civil::Date;

use super::{ALL, GameSpec, Given};
use crate::engine::deal::seed_of;
use crate::engine::random::Random;
use crate::engine::tables::Tables;
use crate::protocol::{Phrase, say};

/// Makes the deal for a day of the week, counted from 0 on Monday. The deal for a date is frozen,
/// so a released function never changes what it returns.
pub type DailyDeal = fn(&mut Random, usize, &Tables) -> Given;

/// The games that have a daily puzzle, in the order of the menu and of the shared results.
pub fn games() -> impl Iterator<Item = &'static GameSpec> {
    ALL.into_iter().filter(|game| game.daily.is_some())
}

/// The other games, beginning with the one after this one and going round.
pub fn games_after(game: &'static GameSpec) -> impl Iterator<Item = &'static GameSpec> {
    let is_before = move |other: &&GameSpec| *other != game;
    games().skip_while(is_before).skip(1).chain(games().take_while(is_before))
}

pub fn deal(game: &GameSpec, date: Date, tables: &Tables) -> Option<Given> {
    let weekday = date.weekday().to_monday_zero_offset().unsigned_abs();
    Some(game.daily?(&mut Random::new(seed_of(date)), weekday.into(), tables))
}

pub fn date_in_words(date: Date) -> Phrase {
    let [month, day] = [date.month(), date.day()].map(i8::unsigned_abs);
    say!("date", year = i64::from(date.year()), month = month, day = day)
}
