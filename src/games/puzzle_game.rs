//! What every game with a solver says in the same way: verdict, review, hint and solution.

use super::{Outcome, Standing};
use crate::engine::attempt::{Attempt, Detour, State, Turn};
use crate::engine::puzzle::{Cost, Puzzle, Solvable};
use crate::protocol::{Phrase, Reply, Role, Sound, Word, say};

pub type Move<G> = <<G as PuzzleGame>::Puzzle as Puzzle>::Move;

pub trait PuzzleGame {
    type Puzzle: Solvable;

    fn attempt(&self) -> &Attempt<Self::Puzzle>;

    /// How a round that is over has ended.
    fn result(&self) -> Reply;

    /// A move that was on no shortest route, and the one that was.
    fn detour(&self, detour: &Detour<Self::Puzzle>, made: Move<Self>) -> Phrase;

    /// The deal, so that the player can ask for it again.
    fn deal_in_words(&self) -> Phrase;

    /// What must be said now that a turn has been taken.
    fn verdict(&self, was: State) -> Reply {
        let sound = match self.attempt().state() {
            State::Hopeless if was != State::Hopeless => return Reply::message(hopeless()),
            State::Open | State::Hopeless => return Reply::default(),
            State::Won => Sound::Won,
            State::Lost => Sound::Lost,
        };
        self.result().cue(sound).add(Role::Detail, self.detours())
    }

    /// For a player who comes back to the round.
    fn warning(&self) -> Option<Phrase> {
        (self.attempt().state() == State::Hopeless).then(hopeless)
    }

    fn detours(&self) -> Vec<Phrase> {
        let describe = |detour: &Detour<_>| match detour.turn {
            Turn::Move(made) => self.detour(detour, made),
            Turn::Undo | Turn::Look => say!("look-detour", turn = detour.number),
        };
        self.attempt().detours().iter().map(describe).collect()
    }

    fn review(&self) -> Reply {
        if !self.attempt().is_over() {
            return Reply::refusal(say!("review-later"));
        }
        let detours = self.detours();
        let flawless = detours.is_empty().then(|| say!("no-detours"));
        Reply::of(Role::Message, flawless)
            .add(Role::InlineItem, detours)
            .add(Role::InlineItem, [self.deal_in_words()])
    }
}

impl Standing {
    pub(super) fn of_attempt<P: Solvable>(attempt: &Attempt<P>) -> Self {
        let outcome = Outcome {
            won: attempt.position().is_solved(),
            moves: Some(attempt.score()),
            minimum: Some(attempt.minimum()),
            millis: None,
        };
        Self::of(attempt.is_over(), !attempt.turns().is_empty(), Some(outcome))
    }
}

pub fn cost(cost: Cost) -> Phrase {
    Phrase::of("cost", <&str>::from(cost))
}

fn hopeless() -> Phrase {
    say!("hopeless").offering(&[Word::Retry, Word::New])
}
