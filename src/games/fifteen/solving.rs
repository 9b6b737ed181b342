//! The solver's view of a 3 by 3 board: its hint, its solution and its review.

use super::explorer::side_of_slide;
use crate::engine::attempt::{Attempt, Detour};
use crate::engine::puzzle::Puzzle;
use crate::engine::sliding::Board;
use crate::engine::small_board::SmallBoard;
use crate::engine::tables::Tables;
use crate::games::puzzle_game::{PuzzleGame, won_in};
use crate::protocol::{Phrase, Reply, Value, Word, say};

pub struct SmallGame(Attempt<SmallBoard>);

impl SmallGame {
    /// Returns `None` for a board that is larger, or cannot be solved.
    pub fn new(attempt: &Attempt<Board>, tables: &Tables) -> Option<Self> {
        let deal = SmallBoard::new(attempt.deal(), tables)?;
        Attempt::unlimited(deal).replayed(attempt.turns()).map(Self)
    }
}

impl PuzzleGame for SmallGame {
    type Puzzle = SmallBoard;

    fn attempt(&self) -> &Attempt<SmallBoard> {
        &self.0
    }

    fn result(&self) -> Reply {
        Reply::message(won_in(self.0.score(), self.0.minimum()))
    }

    fn detour(&self, detour: &Detour<SmallBoard>, tile: usize) -> Phrase {
        say!("slide-detour", turn = detour.number, tile = tile, better = detour.better)
    }

    fn deal_in_words(&self) -> Phrase {
        say!("replay-board", numbers = Value::list(self.0.deal().board().tiles().iter().copied()))
    }

    fn explain(&self, position: &SmallBoard, tile: usize) -> [Phrase; 2] {
        explain_slide(position.board(), tile)
    }

    fn lines_for(&self, tile: usize) -> Vec<String> {
        vec![format!("{} {tile}", Word::Slide.english())]
    }
}

pub fn explain_slide(board: &Board, tile: usize) -> [Phrase; 2] {
    let reason = match board.after(tile).steps_home(tile) {
        0 => say!("why-slide-home"),
        steps if steps < board.steps_home(tile) => say!("why-slide-nearer"),
        _ => say!("why-slide-aside"),
    };
    [say!("step-slide", tile = tile, side = side_of_slide(board, tile)), reason]
}
