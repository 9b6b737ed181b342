//! Card Sort: neighbour swaps, inside a budget set by the exact minimum.

use super::row_cursor::BOUNDARY;
use super::sorting::{RowGame, RowWords, Sorting};
use super::{GameSpec, Given, Notation};
use crate::engine::card::Row;
use crate::engine::deal;
use crate::engine::sorting::Swaps;
use crate::protocol::{Phrase, Word, id, say};
use crate::settings::Level;

pub type CardSort = Sorting<Swaps>;

pub const SPEC: GameSpec = GameSpec {
    usual_level: Some(Level::Guided),
    needed: Some(Swaps::WORDS.needed),
    notation: Notation::Cards,
    daily: Some(|random, _, _| Given::Cards(deal::for_swaps(random, deal::USUAL_LENGTH))),
    ..GameSpec::new("card-sort", |setup| CardSort::start(setup, deal::for_swaps), CardSort::resume)
};

impl RowGame for Swaps {
    const WORDS: RowWords = RowWords {
        word: Word::Swap,
        unit: &BOUNDARY,
        between_cards: true,
        focus: id!("swap-focus"),
        made: id!("swap-made"),
        needed: id!("swaps-needed"),
        count: id!("count-swaps"),
        detour: id!("swap-detour"),
        step: id!("step-swap"),
        hidden_reason: id!("why-swap-hidden"),
    };

    fn row(&self) -> &Row {
        &self.0
    }

    fn ends(&self, place: usize) -> [usize; 2] {
        [place - 1, place]
    }

    fn reason(&self, place: usize) -> Phrase {
        say!("why-swap", left = self.0[place - 1].rank, right = self.0[place].rank)
    }
}
