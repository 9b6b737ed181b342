//! The tutorial: Card Sort from three cards up. It asks before it tells.

use super::card_sort::{self, SWAPS};
use super::script::Goal::{Answer, Reach, Use};
use super::script::{Script, Step};
use super::sorting::Sorting;
use super::{Game, GameSpec};
use crate::engine::card::{Rank, Row, Suit};
use crate::engine::round::{Move, RowSort, Rule};
use crate::protocol::{Cursor, View};
use crate::settings::Level;

const NEXT: &str = card_sort::SPEC.name;

pub const SPEC: GameSpec = GameSpec::single("tutorial", |_| Script::start(&STEPS, NEXT), NEXT);

static STEPS: [Step; 13] = [
    Step::new(one_swap, "tutorial-order", Answer(true)).then("tutorial-order-moral"),
    Step::new(one_swap, "tutorial-boundary", Reach(|view| view.cursor == Cursor::Before(2)))
        .then("tutorial-boundary-moral")
        .offering(&["right"]),
    Step::new(one_swap, "tutorial-swap", Reach(View::is_sorted)).continuing().offering(&["swap"]),
    Step::new(reversed, "tutorial-count", Answer(false)).then("tutorial-count-moral"),
    Step::new(reversed, "tutorial-finished", Answer(false)).then("tutorial-finished-moral"),
    Step::new(reversed, "tutorial-sort", Reach(View::is_sorted))
        .offering(&["left", "right", "swap"]),
    Step::new(one_swap, "tutorial-mistake", Answer(true)).then("tutorial-mistake-moral"),
    Step::new(|| scene(&[4, 9, 6], &[Move::At(1)]), "tutorial-undo", Use(&["undo"]))
        .then("tutorial-undo-moral")
        .offering(&["undo"]),
    Step::new(four_cards, "tutorial-cards", Use(&["cards"])).offering(&["cards"]),
    Step::new(four_cards, "tutorial-suits", Answer(false)).then("tutorial-suits-moral"),
    Step::new(four_cards, "tutorial-status", Use(&["status"]))
        .then("tutorial-status-moral")
        .offering(&["status", "order", "where", "repeat", "older"]),
    Step::new(four_cards, "tutorial-find", Use(&["find"]))
        .then("tutorial-find-moral")
        .offering(&["find", "brief", "faster", "slower"]),
    Step::new(four_cards, "tutorial-last", Reach(View::is_sorted))
        .continuing()
        .then("tutorial-last-moral")
        .offering(&["swap", "help", "menu"]),
];

fn one_swap() -> Box<dyn Game> {
    scene(&[4, 9, 6], &[])
}

fn reversed() -> Box<dyn Game> {
    scene(&[9, 6, 4], &[])
}

fn four_cards() -> Box<dyn Game> {
    scene(&[5, 12, 1, 8], &[])
}

/// Each card has a suit of its own, for the question about suits.
fn scene(ranks: &[Rank], moves: &[Move]) -> Box<dyn Game> {
    let suits = [Suit::Spades, Suit::Hearts, Suit::Diamonds, Suit::Clubs].map(Some);
    let cards: Vec<_> = ranks.iter().copied().zip(suits).collect();
    let round = Row::new(&cards).ok().and_then(|row| RowSort::new(Rule::Swap, row).replayed(moves));
    Box::new(Sorting::new(
        &SWAPS,
        Level::Guided,
        round.expect("the script's rows and moves are legal"),
    ))
}
