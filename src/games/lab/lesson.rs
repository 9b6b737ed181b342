//! The proof, a task at a time: through the three parts of the lab to the sliding puzzle.

use super::cycles::Cycles;
use super::halves::Halves;
use super::routes::Routes;
use crate::games::fifteen::{self, loyd};
use crate::games::script::Goal::{Answer, Reach, Use};
use crate::games::script::{Script, Step};
use crate::games::{Game, GameSpec};
use crate::protocol::View;

const NEXT: &str = fifteen::SPEC.name;

pub const LESSON: GameSpec = GameSpec::single("lab", |_| Script::start(&STEPS, NEXT), NEXT);

static STEPS: [Step; 11] = [
    Step::new(routes, "lesson-hand", Reach(View::is_sorted)).offering(&["pick", "right"]),
    Step::new(routes, "lesson-other-route", Answer(false))
        .continuing()
        .then("lesson-other-route-moral"),
    Step::new(routes, "lesson-bubble", Use(&["bubble"])).continuing().offering(&["bubble"]),
    Step::new(routes, "lesson-finish", Reach(View::is_sorted))
        .continuing()
        .then("lesson-finish-moral")
        .offering(&["step", "finish"]),
    Step::new(|| cycles([1, 2, 3, 4]), "lesson-merge", Reach(|view| view.cycles.len() < 4)),
    Step::new(|| cycles([2, 1, 3, 4]), "lesson-unchanged", Answer(false))
        .continuing()
        .then("lesson-unchanged-moral"),
    Step::new(|| cycles([2, 1, 3, 4]), "lesson-split", Reach(View::is_sorted))
        .continuing()
        .then("lesson-split-moral"),
    Step::new(halves, "lesson-piles", Answer(true)),
    Step::new(halves, "lesson-partner", Use(&["partner"]))
        .then("lesson-partner-moral")
        .offering(&["partner"]),
    Step::new(loyd, "lesson-loyd", Answer(false)),
    Step::new(loyd, "lesson-why", Use(&["why"])).then("lesson-why-moral").offering(&["why"]),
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
