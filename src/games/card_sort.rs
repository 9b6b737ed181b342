//! Card Sort: neighbour swaps, inside a budget set by the exact minimum.

use super::row_cursor::{BOUNDARY, PRESS};
use super::sorting::{Sorting, Variant};
use super::{Game, GameSpec, Notation, Setup};
use crate::engine::deal;
use crate::engine::sorting::{RowSort, Rule};
use crate::engine::tables::Tables;
use crate::protocol::{Verb, Word, id};
use crate::settings::Level;

pub const SPEC: GameSpec = GameSpec {
    usual_level: Some(Level::Guided),
    needed: Some(SWAPS.needed),
    notation: Notation::Cards,
    ..GameSpec::new("card-sort", start, resume)
};

pub const DAILY: GameSpec = GameSpec {
    usual_level: SPEC.usual_level,
    dated: true,
    ..GameSpec::single("daily", start, resume, SPEC.name)
};

pub const SWAPS: Variant = Variant {
    rule: |_, _| Some(Rule::Swap),
    verb: Verb::new(Word::Swap, PRESS).basic(),
    unit: &BOUNDARY,
    between_cards: true,
    focus: id!("swap-focus"),
    made: id!("swap-made"),
    needed: id!("swaps-needed"),
    count: id!("count-swaps"),
    detour: id!("swap-detour"),
    afterword: |_| None,
};

fn start(setup: Setup) -> Box<dyn Game> {
    let level = setup.level;
    Box::new(Sorting::dealt(&SWAPS, level, RowSort::by_swaps(setup.row_or(deal::for_swaps))))
}

fn resume(state: serde_json::Value, level: Level, tables: &Tables) -> Option<Box<dyn Game>> {
    Some(Box::new(Sorting::replay(&SWAPS, level, state, tables)?))
}
