//! Two minutes each, to learn the pile games by playing them.

use super::card_ladder::CardLadder;
use super::stack_order::StackOrder;
use super::{CARD_LADDER, STACK_ORDER};
use crate::engine::card::{Rank, Row};
use crate::engine::stacks::{Layout, PILES};
use crate::engine::tables::Tables;
use crate::games::script::Objective::{self, Answer, Reach, Use, Visit};
use crate::games::script::{Script, Step, after};
use crate::games::{Game, GameSpec};
use crate::protocol::{View, Word, id};
use crate::settings::Level;

pub const STACK_TUTORIAL: GameSpec = GameSpec::script(
    "stack-order-tutorial",
    |_| Script::start(&STACK_STEPS, STACK_ORDER.name),
    |state, _, _| Script::resume(&STACK_STEPS, STACK_ORDER.name, state),
    STACK_ORDER.name,
)
.worded_in(STACK_ORDER.parts);

pub const LADDER_TUTORIAL: GameSpec = GameSpec::script(
    "card-ladder-tutorial",
    |_| Script::start(&LADDER_STEPS, CARD_LADDER.name),
    |state, _, _| Script::resume(&LADDER_STEPS, CARD_LADDER.name, state),
    CARD_LADDER.name,
)
.worded_in(CARD_LADDER.parts);

static STACK_STEPS: [Step; 6] = [
    Step::new(one_cover, id!("stacks-next"), Use(&[Word::Next])).offering(&[Word::Next]),
    Step::new(one_cover, id!("stacks-lift"), Objective::Move(|view| view.piles[0].is_picked))
        .offering(&[Word::Pick]),
    Step::new(|| after(Word::Pick, one_cover()), id!("stacks-lay"), Reach(is_clear))
        .offering(&[Word::Right, Word::Pick]),
    Step::new(two_covers, id!("stacks-bury"), Answer(true)).then(id!("stacks-bury-moral")),
    Step::new(two_covers, id!("stacks-check"), Use(&[Word::Bury, Word::Lowest]))
        .then_tell(id!("stacks-lowest-moral"))
        .offering(&[Word::Bury]),
    Step::new(two_covers, id!("stacks-last"), Reach(is_clear))
        .then_tell(id!("stacks-last-moral"))
        .offering(&[Word::Next, Word::Pile, Word::Tops, Word::Bury, Word::Hint]),
];

static LADDER_STEPS: [Step; 6] = [
    Step::new(|| ladder(&[3, 1, 2]), id!("ladder-lay"), Reach(is_clear)).offering(&[Word::Lay]),
    Step::new(one_pile, id!("ladder-higher"), Answer(false)).then(id!("ladder-higher-moral")),
    Step::new(one_pile, id!("ladder-end"), Visit(|view| view.cursor.tile() != Some((0, 0))))
        .offering(&[Word::Right]),
    Step::new(|| after(Word::Right, one_pile()), id!("ladder-finish"), Reach(is_clear))
        .offering(&[Word::Lay]),
    Step::new(two_piles, id!("ladder-next"), Use(&[Word::Next])).offering(&[Word::Next]),
    Step::new(two_piles, id!("ladder-last"), Reach(is_clear))
        .then_tell(id!("ladder-last-moral"))
        .offering(&[Word::Neighbour, Word::Tops, Word::Down, Word::Hint]),
];

fn is_clear(view: &View) -> bool {
    view.rows.iter().all(Vec::is_empty) && view.piles.iter().all(|pile| pile.cards.is_empty())
}

fn one_cover() -> Box<dyn Game> {
    stacks([&[1, 3], &[2], &[4]])
}

fn two_covers() -> Box<dyn Game> {
    stacks([&[1, 4], &[2, 5], &[6]])
}

fn one_pile() -> Box<dyn Game> {
    ladder(&[2, 3, 1, 4, 5])
}

fn two_piles() -> Box<dyn Game> {
    ladder(&[3, 5, 1, 2, 6, 4])
}

fn stacks(piles: [&[Rank]; PILES]) -> Box<dyn Game> {
    Box::new(
        StackOrder::new(Layout::of(piles), Level::Guided, &Tables::default())
            .expect("any piles will do"),
    )
}

fn ladder(ranks: &[Rank]) -> Box<dyn Game> {
    Box::new(
        CardLadder::new(Row::of(ranks), Level::Guided, &Tables::default())
            .expect("any row will do"),
    )
}
