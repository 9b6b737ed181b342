//! Rank Sort: the only move reverses the front of the row.

use std::rc::Rc;

use super::row_cursor::{PRESS, SLOT};
use super::sorting::{Sorting, Variant};
use super::{Game, GameSpec, Notation, Setup};
use crate::engine::deal;
use crate::engine::flips::{FlipTable, LONGEST_ROW};
use crate::engine::permutation::inversions;
use crate::engine::round::{RowSort, Rule};
use crate::protocol::{Verb, Word, id, say};
use crate::settings::Level;

pub const SPEC: GameSpec = GameSpec {
    sizes: 3..=LONGEST_ROW,
    usual_level: Some(Level::Unaided),
    notation: Notation::Cards,
    ..GameSpec::new("rank-sort", start, |state, level| {
        Some(Box::new(Sorting::replay(&FLIPS, level, state)?))
    })
};

const FLIPS: Variant = Variant {
    rule: |length| (length <= LONGEST_ROW).then(|| Rule::Flip(FlipTable::new(length).into())),
    verb: Verb::new(Word::Flip, PRESS).basic(),
    unit: &SLOT,
    between_cards: false,
    focus: id!("flip-focus"),
    made: id!("flip-made"),
    needed: id!("flips-needed"),
    count: id!("count-flips"),
    detour: id!("flip-detour"),
    afterword: |round| Some(say!("flip-compared", count = inversions(&round.dealt().ranks()))),
};

fn start(setup: Setup) -> Box<dyn Game> {
    let (level, table) = (setup.level, Rc::new(FlipTable::new(setup.size)));
    let row = setup.row_or(|random, _| deal::for_flips(random, &table));
    Box::new(Sorting::new(&FLIPS, level, RowSort::new(Rule::Flip(table), row)))
}
