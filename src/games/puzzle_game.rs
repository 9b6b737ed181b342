//! What every game with a solver says in the same way: verdict, review, hint and solution.

use super::cards::REVIEW;
use super::{Outcome, Standing, round_is_over};
use crate::engine::attempt::{Attempt, Detour, State, Turn};
use crate::engine::puzzle::{Cost, Puzzle, Solvable};
use crate::protocol::{Actions, Consequence, Key, Phrase, Reply, Role, Sound, Verb, Word, say};

/// Not on a letter, since a slip would cost the round its record.
pub const HINT: Verb = Verb::new(Word::Hint, &[Key::Function(6)]);
pub const SOLUTION: Verb = Verb::new(Word::Solution, &[Key::Char('d')]);

/// What `analyze` tells of a deal.
pub struct Route {
    pub needed: usize,
    /// The lines to type, in the English words, which work in every language.
    pub lines: Vec<String>,
}

pub type Move<G> = <<G as PuzzleGame>::Puzzle as Puzzle>::Move;

pub trait PuzzleGame: Sized + 'static {
    type Puzzle: Solvable;

    fn attempt(&self) -> &Attempt<Self::Puzzle>;

    /// How a round that is over has ended.
    fn result(&self) -> Reply;

    /// A move that was on no shortest route, and the one that was.
    fn detour(&self, detour: &Detour<Self::Puzzle>, made: Move<Self>) -> Phrase;

    /// The deal, so that the player can ask for it again.
    fn deal_in_words(&self) -> Phrase;

    /// A helpful move and why it helps, as far as the level lets that be told.
    fn explain(&self, position: &Self::Puzzle, made: Move<Self>) -> [Phrase; 2];

    /// The lines that a player would type to make a move.
    fn lines_for(&self, made: Move<Self>) -> Vec<String>;

    fn solver_actions(&self) -> Actions<Self> {
        let is_over = self.attempt().is_over();
        Actions::<Self>::new()
            .plain(REVIEW.listed_if(is_over), |game| game.review())
            .plain(HINT.listed_if(!is_over), |game| game.hint())
            .plain(SOLUTION.listed_if(is_over), |game| game.solution())
    }

    fn hint(&self) -> Reply {
        let position = self.attempt().position();
        match (self.attempt().state(), position.advice(None)) {
            (State::Won | State::Lost, _) | (_, None) => round_is_over(),
            (_, Some(made)) if self.attempt().allowed_moves().contains(&made) => {
                Reply::of(Role::Message, self.explain(position, made)).causing(Consequence::Aided)
            }
            (State::Open | State::Hopeless, Some(_)) => Reply::message(hopeless()),
        }
    }

    fn solution(&self) -> Reply {
        if !self.attempt().is_over() {
            return solution_later();
        }
        let route = self.attempt().deal().route();
        Reply::message(say!("solution", count = route.len()))
            .then(steps(route.iter().map(|(position, made)| self.explain(position, *made))))
    }

    fn shortest_route(&self) -> Route {
        let moves = self.attempt().deal().route().into_iter();
        let lines = moves.flat_map(|(_, made)| self.lines_for(made)).collect();
        Route { needed: self.attempt().minimum(), lines }
    }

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
            Turn::Undo => say!("undo-detour", turn = detour.number),
            Turn::Look => say!("look-detour", turn = detour.number),
        };
        self.attempt().detours().iter().map(describe).collect()
    }

    fn review(&self) -> Reply {
        if !self.attempt().is_over() {
            return Reply::refusal(say!("review-later"));
        }
        let detours = self.detours();
        let flawless = detours.is_empty().then(|| say!("no-detours"));
        Reply::of(Role::Message, flawless).add(Role::InlineItem, detours).add(
            Role::InlineItem,
            [self.deal_in_words(), say!("for-solution").offering(&[Word::Solution])],
        )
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

pub fn solution_later() -> Reply {
    Reply::refusal(say!("solution-later").offering(&[Word::Hint]))
}

/// A route as a list, from each move and its reason.
pub fn steps(moves: impl Iterator<Item = [Phrase; 2]>) -> Reply {
    Reply::of(
        Role::Item,
        moves.map(|[step, reason]| say!("two-sentences", first = step, second = reason)),
    )
}

/// How a round that counts its moves was won.
pub fn won_in(moves: usize, minimum: usize) -> Phrase {
    if moves == minimum {
        say!("won-perfect", moves = moves)
    } else {
        say!("won", moves = moves, minimum = minimum)
    }
}

pub fn cost(cost: Cost) -> Phrase {
    Phrase::of("cost", <&str>::from(cost))
}

fn hopeless() -> Phrase {
    say!("hopeless").offering(&[Word::Retry, Word::New])
}
