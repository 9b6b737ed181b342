//! A sorting game's words for its results, and for the moves that its solver finds.

use super::Sorting;
use crate::engine::attempt::{Attempt, Detour};
use crate::engine::puzzle::Puzzle;
use crate::engine::sorting::RowSort;
use crate::games::cards::for_replay;
use crate::games::puzzle_game::PuzzleGame;
use crate::protocol::{Phrase, Reply, Role, say};

impl PuzzleGame for Sorting {
    type Puzzle = RowSort;

    fn attempt(&self) -> &Attempt<RowSort> {
        &self.attempt
    }

    fn result(&self) -> Reply {
        let (moves, minimum) = (self.attempt.score(), self.attempt.minimum());
        let result = if !self.position().is_solved() {
            Reply::message(say!("lost")).add(Role::Detail, [self.needed_alone()])
        } else if moves == minimum {
            Reply::message(say!("won-perfect", moves = moves))
        } else {
            Reply::message(say!("won", moves = moves, minimum = minimum))
        };
        result.add(Role::Message, (self.variant.afterword)(&self.attempt.deal().row))
    }

    fn detour(&self, detour: &Detour<RowSort>, place: usize) -> Phrase {
        say!(self.variant.detour, turn = detour.number, place = place, better = detour.better)
    }

    fn deal_in_words(&self) -> Phrase {
        for_replay(&self.attempt.deal().row)
    }
}
