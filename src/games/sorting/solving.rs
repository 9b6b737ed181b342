//! A sorting game's words for its results, and for the moves that its solver finds.

use super::{Sight, Sorting};
use crate::engine::attempt::{Attempt, Detour};
use crate::engine::permutation::homes;
use crate::engine::puzzle::Puzzle;
use crate::engine::sorting::{RowSort, Rule};
use crate::games::cards::for_replay;
use crate::games::puzzle_game::{PuzzleGame, won_in};
use crate::protocol::{Phrase, Reply, Role, say};

impl PuzzleGame for Sorting {
    type Puzzle = RowSort;

    fn attempt(&self) -> &Attempt<RowSort> {
        &self.attempt
    }

    fn result(&self) -> Reply {
        let result = if self.position().is_solved() {
            Reply::message(won_in(self.attempt.score(), self.attempt.minimum()))
        } else {
            Reply::message(say!("lost")).add(Role::Detail, [self.needed_alone()])
        };
        result.add(Role::Message, (self.variant.afterword)(&self.attempt.deal().row))
    }

    fn detour(&self, detour: &Detour<RowSort>, place: usize) -> Phrase {
        say!(self.variant.detour, turn = detour.number, place = place, better = detour.better)
    }

    fn deal_in_words(&self) -> Phrase {
        for_replay(&self.attempt.deal().row)
    }

    fn explain(&self, position: &RowSort, place: usize) -> [Phrase; 2] {
        let [left, right] = position.ends(place).map(|slot| position.row[slot].rank);
        let is_seen = self.sight() == Sight::FaceUp;
        match position.rule {
            Rule::Swap if is_seen => {
                [say!("step-swap", place = place), say!("why-swap", left = left, right = right)]
            }
            Rule::Swap => [say!("step-swap", place = place), say!("why-swap-hidden")],
            Rule::Flip(_) if is_seen => {
                [say!("step-flip", place = place), why_flip(position, place)]
            }
            Rule::Flip(_) => [say!("step-flip", place = place), say!("why-shortest")],
        }
    }

    fn lines_for(&self, place: usize) -> Vec<String> {
        vec![format!("{} {place}", self.variant.verb.word.english())]
    }
}

/// A flip changes only one pair of neighbours: it puts the first card before the one after it.
fn why_flip(position: &RowSort, place: usize) -> Phrase {
    let (ranks, homes) = (position.row.ranks(), homes(&position.row.ranks()));
    if homes[0] == place - 1 {
        say!("why-flip-home", rank = ranks[0])
    } else if homes.get(place).is_some_and(|home| home.abs_diff(homes[0]) == 1) {
        say!("why-flip-joins", left = ranks[0], right = ranks[place])
    } else {
        say!("why-flip-front", rank = ranks[place - 1])
    }
}
