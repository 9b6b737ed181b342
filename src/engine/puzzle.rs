//! What every puzzle has in common. Budget, undo, hint, solution and review are built on this alone.

use std::cmp::Ordering;
use std::fmt::Debug;

use serde::Serialize;
use serde::de::DeserializeOwned;
use strum::IntoStaticStr;

use super::tables::Tables;

/// A position, with the rules that lead on from it and a solver that knows the way to the goal.
pub trait Puzzle: Clone + 'static {
    /// What the first position is made from. A save holds this, and the moves.
    type Deal: Clone + Serialize + DeserializeOwned;
    type Move: Copy + Eq + Debug + Serialize + DeserializeOwned;

    /// How far a round's score may exceed the minimum, or `None` if there is no limit.
    const SPARE: Option<usize>;
    const HAS_UNDO: bool = true;

    /// Returns `None` for a deal that this puzzle cannot be played with.
    fn dealt(deal: &Self::Deal, tables: &Tables) -> Option<Self>;

    fn legal_moves(&self) -> Vec<Self::Move>;

    /// The move must be legal, or one that `is_tampering`.
    fn after(&self, made: Self::Move) -> Self;

    fn is_solved(&self) -> bool;

    /// The least that it takes to solve the puzzle from here.
    fn needed(&self) -> usize;

    /// Whether `needed` is the true minimum. On a large sliding board it counts only as far as the
    /// next small goal.
    fn is_exact(&self) -> bool {
        true
    }

    fn is_solvable(&self) -> bool {
        true
    }

    /// Whether this is a move outside the rules, such as exchanging two sliding tiles by hand. It
    /// may be made at any time and spends nothing, but the round can then no longer be won.
    fn is_tampering(&self, _made: Self::Move) -> bool {
        false
    }

    /// How much of its budget a round has used, if it got here in this many turns.
    fn score(&self, turns: usize) -> usize {
        turns
    }

    /// The least score with which a round can still end.
    fn best_score(&self, turns: usize) -> usize {
        turns + self.needed()
    }

    fn cost(&self, made: Self::Move) -> Cost {
        Cost::between(self.needed(), self.after(made).needed())
    }

    /// Whether the move begins a shortest route.
    fn helps(&self, made: Self::Move) -> bool {
        self.after(made).best_score(1) == self.best_score(0)
    }

    fn helpful(&self) -> impl DoubleEndedIterator<Item = Self::Move> {
        self.legal_moves().into_iter().filter(|&made| self.helps(made))
    }

    /// The helpful move to recommend, in general or in place of another.
    fn advice(&self, _instead_of: Option<Self::Move>) -> Option<Self::Move> {
        self.helpful().next()
    }

    /// Each move of a shortest route, with the position in which it is made.
    fn route(&self) -> impl Iterator<Item = (Self, Self::Move)> {
        let step = |position: Self| position.advice(None).map(|made| (position, made));
        std::iter::successors(step(self.clone()), move |(position, made)| {
            step(position.after(*made))
        })
    }
}

/// What a move does to the number needed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Cost {
    Fewer,
    Same,
    More,
}

impl Cost {
    pub fn between(before: usize, after: usize) -> Self {
        match after.cmp(&before) {
            Ordering::Less => Self::Fewer,
            Ordering::Equal => Self::Same,
            Ordering::Greater => Self::More,
        }
    }
}
