//! Card Ladder's words for its results, and for the moves that its solver finds.

use super::CardLadder;
use crate::engine::attempt::{Attempt, Detour};
use crate::engine::ladder::{Ladder, Lay};
use crate::engine::puzzle::{Puzzle, Solvable};
use crate::games::cards::for_replay;
use crate::games::piles::{PileGame, run_of};
use crate::games::puzzle_game::PuzzleGame;
use crate::protocol::{Phrase, Reply, Word, say};

impl PuzzleGame for CardLadder {
    type Puzzle = Ladder;

    fn attempt(&self) -> &Attempt<Ladder> {
        &self.attempt
    }

    fn result(&self) -> Reply {
        let (piles, minimum) = (self.attempt.score(), self.attempt.minimum());
        Reply::message(if !self.ladder().is_solved() {
            say!("ladder-lost")
        } else if piles == minimum {
            say!("ladder-won-perfect", count = piles)
        } else {
            say!("ladder-won", count = piles, minimum = minimum)
        })
    }

    fn detour(&self, detour: &Detour<Ladder>, made: Lay) -> Phrase {
        let [made, better] = [made, detour.better].map(|lay| in_words(&detour.position, lay));
        say!("pile-detour", turn = detour.number, made = made, better = better)
    }

    fn deal_in_words(&self) -> Phrase {
        for_replay(&self.deal)
    }

    fn explain(&self, ladder: &Ladder, lay: Lay) -> [Phrase; 2] {
        let other_end_costs = ladder.helpful().all(|other| other.end == lay.end);
        let reason = match run_of(&ladder.after(lay).gone()[ladder.gone().len()..]) {
            Some(run) if !self.is_face_down() => say!("why-frees", run = run),
            _ if other_end_costs => say!("why-other-end"),
            _ => say!("why-no-more-piles"),
        };
        [say!("step", step = in_words(ladder, lay)), reason]
    }

    fn lines_for(&self, Lay { end, pile }: Lay) -> Vec<String> {
        vec![<&str>::from(end).into(), format!("{} {pile}", Word::Lay.english())]
    }
}

fn in_words(ladder: &Ladder, Lay { end, pile }: Lay) -> Phrase {
    let rank = ladder.card_at(end).map_or(0, |card| card.rank);
    say!("lay", rank = rank, side = end, number = pile)
}
