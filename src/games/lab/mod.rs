//! The parity lab: why a row takes an even number of swaps, or an odd one, and never both.

mod cycles;
mod halves;
mod lesson;
mod routes;
mod token_row;

use std::ops::RangeInclusive;

use super::{Game, GameSpec, Given, Notation, Setup};
use crate::engine::permutation::{factorial, order_at};

pub use self::lesson::LESSON;
use crate::protocol::id;

const TOKENS: RangeInclusive<usize> = 3..=9;

pub const ROUTES: GameSpec = part("lab-routes", |mut setup| {
    // Any arrangement but the sorted one, which is the first.
    let index = setup.random.within(1..=factorial(setup.size) - 1);
    Box::new(routes::Routes::new(tokens(setup, index)))
});
pub const CYCLES: GameSpec =
    part("lab-cycles", |setup| Box::new(cycles::Cycles::new(tokens(setup, 0))));
pub const HALVES: GameSpec =
    part("lab-halves", |setup| Box::new(halves::Halves::new(tokens(setup, 0))));

const fn part(name: &'static str, start: fn(Setup) -> Box<dyn Game>) -> GameSpec {
    GameSpec {
        sizes: TOKENS,
        notation: Notation::Tokens,
        unit: id!("size-tokens"),
        ..GameSpec::new(name, start)
    }
}

/// The player's own tokens, or else the arrangement of 1 to N with this index.
fn tokens(setup: Setup, index: usize) -> Vec<i64> {
    match setup.given {
        Some(Given::Tokens(tokens)) => tokens,
        _ => order_at(setup.size, index).into_iter().map(|home| home as i64 + 1).collect(),
    }
}
