//! Card Sort: neighbour swaps, inside a budget set by the exact minimum.

use super::row_cursor::{BOUNDARY, PRESS};
use super::sorting::{Sorting, Variant};
use super::{Game, GameSpec, Notation, Setup};
use crate::engine::deal;
use crate::engine::round::{RowSort, Rule};
use crate::protocol::Verb;
use crate::settings::Level;

pub const SPEC: GameSpec = GameSpec {
    resume: Some(|state, level| Some(Box::new(Sorting::replay(&SWAPS, level, state)?))),
    usual_level: Some(Level::Guided),
    notation: Notation::Cards,
    ..GameSpec::new("card-sort", start)
};

pub const DAILY: GameSpec = GameSpec {
    resume: SPEC.resume,
    usual_level: SPEC.usual_level,
    dated: true,
    ..GameSpec::single("daily", start, SPEC.name)
};

pub const SWAPS: Variant = Variant {
    rule: |_| Some(Rule::Swap),
    verb: Verb::new("swap", PRESS).basic(),
    unit: &BOUNDARY,
    between_cards: true,
    focus: "swap-focus",
    made: "swap-made",
    needed: "swaps-needed",
    count: "count-swaps",
    detour: "swap-detour",
    afterword: |_| None,
};

fn start(setup: Setup) -> Box<dyn Game> {
    let level = setup.level;
    Box::new(Sorting::new(&SWAPS, level, RowSort::new(Rule::Swap, setup.row_or(deal::for_swaps))))
}
