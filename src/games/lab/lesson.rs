//! The proof, a task at a time: through the three parts of the lab to the sliding puzzle.

use super::cycles::Cycles;
use super::halves::Halves;
use super::routes::Routes;
use crate::games::fifteen::{self, loyd};
use crate::games::script::Goal::{Answer, Reach, Use};
use crate::games::script::{Script, Step, after};
use crate::games::{Game, GameSpec};
use crate::protocol::{View, Word, id};

const NEXT: &str = fifteen::SPEC.name;

pub const LESSON: GameSpec = GameSpec::script(
    "lab",
    |_| Script::start(&STEPS, NEXT),
    |state, _, _| Script::resume(&STEPS, NEXT, state),
    NEXT,
);

static STEPS: [Step; 11] = [
    Step::new(routes, id!("lesson-hand"), Reach(View::is_sorted))
        .offering(&[Word::Pick, Word::Right]),
    Step::new(routes, id!("lesson-other-route"), Answer(false))
        .continuing()
        .then(id!("lesson-other-route-moral")),
    Step::new(routes, id!("lesson-bubble"), Use(&[Word::Bubble]))
        .continuing()
        .offering(&[Word::Bubble]),
    Step::new(|| after(Word::Bubble, routes()), id!("lesson-finish"), Reach(View::is_sorted))
        .continuing()
        .then(id!("lesson-finish-moral"))
        .offering(&[Word::Step, Word::Finish]),
    Step::new(|| cycles([1, 2, 3, 4]), id!("lesson-merge"), Reach(|view| view.cycles.len() < 4)),
    Step::new(|| cycles([2, 1, 3, 4]), id!("lesson-unchanged"), Answer(false))
        .continuing()
        .then(id!("lesson-unchanged-moral")),
    Step::new(|| cycles([2, 1, 3, 4]), id!("lesson-split"), Reach(View::is_sorted))
        .continuing()
        .then(id!("lesson-split-moral")),
    Step::new(halves, id!("lesson-piles"), Answer(true)),
    Step::new(halves, id!("lesson-partner"), Use(&[Word::Partner]))
        .then(id!("lesson-partner-moral"))
        .offering(&[Word::Partner]),
    Step::new(loyd, id!("lesson-loyd"), Answer(false)),
    Step::new(loyd, id!("lesson-why"), Use(&[Word::Why]))
        .then(id!("lesson-why-moral"))
        .offering(&[Word::Why]),
];

/// One swap by hand, five by bubble sort.
fn routes() -> Box<dyn Game> {
    Box::new(Routes::new(vec![4, 2, 3, 1]))
}

fn cycles(tokens: [i64; 4]) -> Box<dyn Game> {
    Box::new(Cycles::new(tokens.into()))
}

fn halves() -> Box<dyn Game> {
    Box::new(Halves::new(vec![1, 2, 3]))
}
