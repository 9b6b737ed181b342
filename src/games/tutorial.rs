//! The tutorial: Card Sort from three cards up. It asks before it tells.

use super::card_sort::{self, CardSort};
use super::script::Objective::{self, Answer, Reach, Use, Visit};
use super::script::{Script, Step, after};
use super::{Game, GameSpec};
use crate::engine::attempt::Turn;
use crate::engine::card::{Rank, Row, Suit};
use crate::engine::tables::Tables;
use crate::protocol::{Cursor, View, Word, id};
use crate::settings::Level;

const NEXT: &str = card_sort::SPEC.name;

pub const SPEC: GameSpec = GameSpec::script(
    "tutorial",
    |_| Script::start(&STEPS, NEXT),
    |state, _, _| Script::resume(&STEPS, NEXT, state),
    NEXT,
);

static STEPS: [Step; 13] = [
    Step::new(one_swap, id!("tutorial-order"), Answer(true)).then(id!("tutorial-order-moral")),
    Step::new(one_swap, id!("tutorial-boundary"), Visit(|view| view.cursor == Cursor::Before(2)))
        .then_tell(id!("tutorial-boundary-moral"))
        .offering(&[Word::Right]),
    Step::new(
        || after(Word::Right, one_swap()),
        id!("tutorial-swap"),
        Objective::Move(View::is_sorted),
    )
    .offering(&[Word::Swap]),
    Step::new(reversed, id!("tutorial-count"), Answer(false)).then(id!("tutorial-count-moral")),
    Step::new(reversed, id!("tutorial-finished"), Answer(false))
        .then(id!("tutorial-finished-moral")),
    Step::new(reversed, id!("tutorial-sort"), Reach(View::is_sorted)).offering(&[
        Word::Left,
        Word::Right,
        Word::Swap,
    ]),
    Step::new(one_swap, id!("tutorial-mistake"), Answer(true)).then(id!("tutorial-mistake-moral")),
    Step::new(|| scene(&[4, 9, 6], &[Turn::Move(1)]), id!("tutorial-undo"), Use(&[Word::Undo]))
        .then(id!("tutorial-undo-moral"))
        .offering(&[Word::Undo]),
    Step::new(four_cards, id!("tutorial-cards"), Use(&[Word::Cards])).offering(&[Word::Cards]),
    Step::new(four_cards, id!("tutorial-suits"), Answer(false)).then(id!("tutorial-suits-moral")),
    Step::new(four_cards, id!("tutorial-status"), Use(&[Word::Status]))
        .then(id!("tutorial-status-moral"))
        .offering(&[Word::Status, Word::Order, Word::Where, Word::Repeat, Word::Older]),
    Step::new(four_cards, id!("tutorial-find"), Use(&[Word::Find]))
        .then(id!("tutorial-find-moral"))
        .offering(&[Word::Find, Word::Brief, Word::Faster, Word::Slower]),
    Step::new(four_cards, id!("tutorial-last"), Reach(View::is_sorted))
        .continuing()
        .then_tell(id!("tutorial-last-moral"))
        .offering(&[Word::Swap, Word::Help, Word::Menu]),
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
fn scene(ranks: &[Rank], turns: &[Turn<usize>]) -> Box<dyn Game> {
    let suits = [Suit::Spades, Suit::Hearts, Suit::Diamonds, Suit::Clubs].map(Some);
    let cards: Vec<_> = ranks.iter().copied().zip(suits).collect();
    let row = Row::new(&cards).expect("the script's cards make a row");
    let round = CardSort::new(row, Level::Guided, &Tables::default())
        .and_then(|round| round.replayed(turns.iter().copied()));
    Box::new(round.expect("the script's moves are legal"))
}
