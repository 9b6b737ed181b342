//! Card Ring: Card Sort with the ends joined, so that each card has two ways home.

use super::sorting::{RowGame, RowWords, Sorting};
use super::{GameSpec, Given, Notation};
use crate::engine::card::Row;
use crate::engine::deal;
use crate::engine::puzzle::Puzzle;
use crate::engine::ring::Ring;
use crate::engine::sorting::Swaps;
use crate::protocol::{Phrase, Side, id, say};
use crate::settings::Level;

type CardRing = Sorting<Ring>;

pub const SPEC: GameSpec = GameSpec {
    sizes: 5..=13,
    usual_size: 7,
    usual_level: Some(Level::Unaided),
    needed: Some(Ring::WORDS.needed),
    notation: Notation::Cards,
    daily: Some(|random, weekday, _| {
        let (cards, swaps) = [(5, 4), (6, 5), (6, 6), (7, 7), (7, 8), (8, 10), (9, 12)][weekday];
        let mut rows = std::iter::repeat_with(|| deal::for_ring(random, cards));
        Given::Cards(
            rows.find(|row| Ring(row.clone()).needed() == swaps).expect("the draws are endless"),
        )
    }),
    parts: &["card-ring"],
    ..GameSpec::new("card-ring", |setup| CardRing::start(setup, deal::for_ring), CardRing::resume)
};

impl RowGame for Ring {
    const WORDS: RowWords = RowWords { hidden_reason: id!("why-shortest"), ..Swaps::WORDS };

    fn row(&self) -> &Row {
        &self.0
    }

    fn ends(&self, place: usize) -> [usize; 2] {
        [place - 1, place % self.0.len()]
    }

    /// Which way round one of the two cards should go: the one that has further to travel.
    fn reason(&self, place: usize) -> Phrase {
        // Where several routes are shortest, the ways round are read from one that has this swap.
        let ([left, right], shifts) = (self.ends(place), self.after(place).shifts());
        let (rightwards, leftwards) = (shifts[right] + 1, 1 - shifts[left]);
        let (slot, side, steps) = if rightwards >= leftwards {
            (left, Side::Right, rightwards)
        } else {
            (right, Side::Left, leftwards)
        };
        let (steps, length) = (steps.unsigned_abs(), self.0.len());
        let to_join = if side == Side::Right { length - slot } else { slot + 1 };
        let id = match steps {
            _ if 2 * steps > length => id!("why-long-way"),
            _ if steps >= to_join => id!("why-by-join"),
            _ => id!("why-along-row"),
        };
        say!(id, rank = self.0[slot].rank, side = side)
    }

    fn afterword(&self) -> Option<Phrase> {
        Some(say!("ring-compared", count = Swaps(self.0.clone()).needed()))
    }
}
