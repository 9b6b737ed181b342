//! Card Sort: neighbour swaps, inside a budget set by the exact minimum.

use super::sorting::{Sorting, Variant};
use super::walk::{BOUNDARY, PRESS};
use super::{Entry, Game, Notation, Setup};
use crate::engine::deal;
use crate::engine::round::{Round, Rule};
use crate::settings::Level;
use crate::verb::Verb;

pub const ENTRY: Entry = Entry {
    resume: Some(|state, level| Some(Box::new(Sorting::replay(&SWAPS, level, state)?))),
    usual_level: Some(Level::Guided),
    notation: Notation::Cards,
    ..Entry::new("card-sort", start)
};

pub const DAILY: Entry = Entry {
    resume: ENTRY.resume,
    usual_level: ENTRY.usual_level,
    dated: true,
    ..Entry::single("daily", start, ENTRY.name)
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
    Box::new(Sorting::new(&SWAPS, level, Round::new(Rule::Swap, setup.row_or(deal::for_swaps))))
}
