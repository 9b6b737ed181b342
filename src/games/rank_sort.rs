//! Rank Sort: the only move reverses the front of the row.

use super::row_cursor::{PRESS, SLOT};
use super::sorting::{Sorting, Variant};
use super::{Game, GameSpec, Notation, Setup};
use crate::engine::deal;
use crate::engine::flips::LONGEST_ROW;
use crate::engine::permutation::inversions;
use crate::engine::sorting::{RowSort, Rule};
use crate::protocol::{Verb, Word, id, say};
use crate::settings::Level;

pub const SPEC: GameSpec = GameSpec {
    sizes: 3..=LONGEST_ROW,
    usual_level: Some(Level::Unaided),
    needed: Some(FLIPS.needed),
    notation: Notation::Cards,
    parts: &["rank-sort"],
    ..GameSpec::new("rank-sort", start, |state, level, tables| {
        Some(Box::new(Sorting::replay(&FLIPS, level, state, tables)?))
    })
};

const FLIPS: Variant = Variant {
    rule: |length, tables| tables.flips(length).map(Rule::Flip),
    verb: Verb::new(Word::Flip, PRESS).basic(),
    unit: &SLOT,
    between_cards: false,
    focus: id!("flip-focus"),
    made: id!("flip-made"),
    needed: id!("flips-needed"),
    count: id!("count-flips"),
    detour: id!("flip-detour"),
    afterword: |deal| Some(say!("flip-compared", count = inversions(&deal.ranks()))),
};

fn start(setup: Setup) -> Box<dyn Game> {
    let level = setup.level;
    let table = setup.tables.flips(setup.size).expect("the size is one of the game's");
    let row = setup.row_or(|random, _| deal::for_flips(random, &table));
    Box::new(Sorting::dealt(&FLIPS, level, RowSort { rule: Rule::Flip(table), row }))
}
