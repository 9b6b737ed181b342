//! Reading the list of puzzles. Progress is kept by number, so a released list never changes.

use itertools::Itertools;

use crate::engine::card::{Rank, Row};
use crate::engine::stacks::Layout;
use crate::games::{self, GameSpec, Given, Notation};
use crate::settings::Level;

pub(super) const LIST: &str = include_str!("puzzles.tsv");

pub struct JourneyPuzzle {
    pub number: usize,
    pub game: &'static GameSpec,
    pub level: Option<Level>,
    pub minimum: usize,
    /// In bits. docs/mathematics.md has the measure.
    pub difficulty: f64,
    pub deal: Given,
}

/// Returns `None` if there is no such number.
pub fn puzzle(number: usize) -> Option<JourneyPuzzle> {
    // The first line is the header.
    let line = LIST.lines().skip(1).nth(number.checked_sub(1)?)?;
    let (_, game, level, minimum, difficulty, deal) = line.split('\t').collect_tuple()?;
    let game = games::find(game)?;
    let ranks = |text: &str| text.split_whitespace().flat_map(str::parse::<Rank>).collect_vec();
    let deal = match game.notation {
        Notation::Piles => {
            let piles = deal.split('/').map(ranks).collect_array()?;
            Given::Piles(Layout::of(piles.each_ref().map(Vec::as_slice)))
        }
        Notation::Board => {
            Given::Board(ranks(deal).into_iter().map_into().collect_vec().try_into().ok()?)
        }
        _ => Given::Cards(Row::of(&ranks(deal))),
    };
    Some(JourneyPuzzle {
        number,
        game,
        level: level.parse().ok(),
        minimum: minimum.parse().ok()?,
        difficulty: difficulty.parse().ok()?,
        deal,
    })
}
