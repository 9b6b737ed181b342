//! Rank Sort: the only move reverses the front of the row.

use super::row_cursor::SLOT;
use super::sorting::{RowGame, RowWords, Sorting};
use super::{Game, GameSpec, Given, Notation, Setup};
use crate::engine::card::Row;
use crate::engine::deal;
use crate::engine::flips::LONGEST_ROW;
use crate::engine::permutation::{homes, inversions};
use crate::engine::sorting::Flips;
use crate::protocol::{Phrase, Word, id, say};
use crate::settings::Level;

type RankSort = Sorting<Flips>;

pub const SPEC: GameSpec = GameSpec {
    sizes: 3..=LONGEST_ROW,
    usual_level: Some(Level::Unaided),
    needed: Some(Flips::WORDS.needed),
    notation: Notation::Cards,
    daily: Some(|random, weekday, tables| {
        let (cards, flips) = [(5, 3), (5, 4), (6, 5), (7, 6), (7, 7), (8, 8), (8, 9)][weekday];
        let table = tables.flips(cards).expect("the size is one of the game's");
        Given::Cards(deal::needing_flips(random, &table, flips))
    }),
    parts: &["rank-sort"],
    ..GameSpec::new("rank-sort", start, RankSort::resume)
};

fn start(setup: Setup) -> Box<dyn Game> {
    let table = setup.tables.flips(setup.size).expect("the size is one of the game's");
    RankSort::start(setup, |random, _| deal::for_flips(random, &table))
}

impl RowGame for Flips {
    const WORDS: RowWords = RowWords {
        word: Word::Flip,
        unit: &SLOT,
        between_cards: false,
        focus: id!("flip-focus"),
        made: id!("flip-made"),
        needed: id!("flips-needed"),
        count: id!("count-flips"),
        detour: id!("flip-detour"),
        step: id!("step-flip"),
        hidden_reason: id!("why-shortest"),
    };

    fn row(&self) -> &Row {
        &self.row
    }

    fn ends(&self, place: usize) -> [usize; 2] {
        [0, place - 1]
    }

    /// A flip makes only one new pair of neighbours: the first card, and the one after the flip.
    fn reason(&self, place: usize) -> Phrase {
        let (ranks, homes) = (self.row.ranks(), homes(&self.row.ranks()));
        if homes[0] == place - 1 {
            say!("why-flip-home", rank = ranks[0])
        } else if homes.get(place).is_some_and(|home| home.abs_diff(homes[0]) == 1) {
            say!("why-flip-joins", left = ranks[0], right = ranks[place])
        } else {
            say!("why-flip-front", rank = ranks[place - 1])
        }
    }

    fn afterword(&self) -> Option<Phrase> {
        Some(say!("flip-compared", count = inversions(&self.row.ranks())))
    }
}
