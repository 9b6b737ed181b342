//! Stack Order's words for its results, and for the moves that its solver finds.

use super::StackOrder;
use crate::engine::attempt::{Attempt, Detour};
use crate::engine::puzzle::Puzzle;
use crate::engine::stacks::{Shift, Stacks};
use crate::games::piles::{PileGame, run_of};
use crate::games::puzzle_game::{PuzzleGame, won_in};
use crate::protocol::{Phrase, Reply, Value, Word, say};

impl PuzzleGame for StackOrder {
    type Puzzle = Stacks;

    fn attempt(&self) -> &Attempt<Stacks> {
        &self.attempt
    }

    fn result(&self) -> Reply {
        let is_won = self.stacks().is_solved();
        Reply::message(if is_won {
            won_in(self.attempt.score(), self.attempt.minimum())
        } else {
            say!("lost")
        })
    }

    fn detour(&self, detour: &Detour<Stacks>, made: Shift) -> Phrase {
        let [made, better] = [made, detour.better].map(|shift| in_words(&detour.position, shift));
        say!("pile-detour", turn = detour.number, made = made, better = better)
    }

    fn deal_in_words(&self) -> Phrase {
        let pile = |index: usize| Value::list(self.deal[index].iter().map(|card| card.rank));
        say!("replay-piles", first = pile(0), second = pile(1), third = pile(2))
    }

    fn explain(&self, stacks: &Stacks, shift: Shift) -> [Phrase; 2] {
        let reason = if self.is_face_down() { say!("why-shortest") } else { reason(stacks, shift) };
        [say!("step", step = in_words(stacks, shift)), reason]
    }

    fn lines_for(&self, Shift { from, to }: Shift) -> Vec<String> {
        vec![format!("{} {from} {to}", Word::Move.english())]
    }
}

fn in_words(stacks: &Stacks, Shift { from, to }: Shift) -> Phrase {
    let rank = stacks.pile(from).last().map_or(0, |card| card.rank);
    say!("shift", rank = rank, from = from, to = to)
}

fn reason(stacks: &Stacks, shift: Shift) -> Phrase {
    let after = stacks.after(shift);
    if let Some(run) = run_of(&after.gone()[stacks.gone().len()..]) {
        return say!("why-frees", run = run);
    }
    let next = stacks.next_card().map_or(0, |card| card.rank);
    let buries = after.lowest(shift.to) < after.pile(shift.to).last().map(|card| card.rank);
    match (stacks.next_pile() == Some(shift.from), buries) {
        (true, false) => say!("why-dig", rank = next),
        (true, true) => say!("why-dig-and-wait", rank = next),
        (false, false) => say!("why-settle"),
        (false, true) => say!("why-make-room"),
    }
}
