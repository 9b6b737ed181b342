//! One try at a puzzle: its deal, its turns and its budget.

use serde::{Deserialize, Serialize};

use super::puzzle::{Puzzle, Solvable, Undo};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Turn<M> {
    #[serde(rename = "at")]
    Move(M),
    /// Puts back the position before the last move that still stands.
    Undo,
    /// Spends a move and changes nothing.
    Look,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    Open,
    /// More is needed than is left. The moves may still be played out.
    Hopeless,
    Won,
    Lost,
}

/// A turn that was on no shortest route.
pub struct Detour<P: Puzzle> {
    /// Counted from 1.
    pub number: usize,
    pub position: P,
    pub turn: Turn<P::Move>,
    pub better: P::Move,
}

#[derive(Clone)]
pub struct Attempt<P: Puzzle> {
    /// The deal, then the position after each move that has not been put back.
    positions: Vec<P>,
    turns: Vec<Turn<P::Move>>,
    /// The highest score allowed.
    budget: Option<usize>,
}

impl<P: Puzzle> Attempt<P> {
    pub fn unlimited(deal: P) -> Self {
        Self { positions: vec![deal], turns: Vec::new(), budget: None }
    }

    pub fn restarted(&self) -> Self {
        Self { budget: self.budget, ..Self::unlimited(self.deal().clone()) }
    }

    /// Returns `None` if one of the turns cannot be taken.
    pub fn replayed(mut self, turns: &[Turn<P::Move>]) -> Option<Self> {
        turns.iter().all(|&turn| self.play(turn)).then_some(self)
    }

    pub fn deal(&self) -> &P {
        &self.positions[0]
    }

    pub fn position(&self) -> &P {
        &self.positions[self.positions.len() - 1]
    }

    pub fn turns(&self) -> &[Turn<P::Move>] {
        &self.turns
    }

    pub fn budget(&self) -> Option<usize> {
        self.budget
    }

    pub fn score(&self) -> usize {
        self.position().score(self.turns.len())
    }

    pub fn moves_left(&self) -> Option<usize> {
        self.budget.map(|budget| budget - self.score())
    }

    fn fits(&self, score: usize) -> bool {
        self.budget.is_none_or(|budget| score <= budget)
    }

    /// The legal moves that the budget has room for.
    pub fn allowed_moves(&self) -> Vec<P::Move> {
        let (position, turns) = (self.position(), self.turns.len() + 1);
        let mut moves = if position.is_solved() { Vec::new() } else { position.legal_moves() };
        moves.retain(|&made| self.fits(position.after(made).score(turns)));
        moves
    }

    pub fn is_over(&self) -> bool {
        self.allowed_moves().is_empty()
    }

    pub fn last_move(&self) -> Option<P::Move> {
        self.turns.iter().rev().find_map(|turn| match turn {
            Turn::Move(made) => Some(*made),
            Turn::Undo | Turn::Look => None,
        })
    }

    /// The turn that takes the last move back, if there is one.
    pub fn undoing(&self) -> Option<Turn<P::Move>> {
        match P::UNDO {
            Undo::Repeat => self.last_move().map(Turn::Move),
            Undo::Restore if self.positions.len() > 1 => Some(Turn::Undo),
            Undo::Restore | Undo::Never => None,
        }
    }

    /// Returns `false`, and spends nothing, if the turn cannot be taken.
    pub fn play(&mut self, turn: Turn<P::Move>) -> bool {
        match turn {
            Turn::Move(made) if self.allowed_moves().contains(&made) => {
                self.positions.push(self.position().after(made));
            }
            Turn::Undo if self.undoing() == Some(turn) && !self.is_over() => {
                self.positions.pop();
            }
            Turn::Look if !self.is_over() => {}
            _ => return false,
        }
        self.turns.push(turn);
        true
    }
}

impl<P: Solvable> Attempt<P> {
    /// With a budget of the exact minimum and this much more.
    pub fn with_spare(deal: P, spare: usize) -> Self {
        Self { budget: Some(deal.needed() + spare), ..Self::unlimited(deal) }
    }

    pub fn minimum(&self) -> usize {
        self.deal().needed()
    }

    pub fn needed(&self) -> usize {
        self.position().needed()
    }

    fn best_score(&self) -> usize {
        self.position().best_score(self.turns.len())
    }

    pub fn state(&self) -> State {
        if self.position().is_solved() {
            State::Won
        } else if self.is_over() {
            State::Lost
        } else if self.fits(self.best_score()) {
            State::Open
        } else {
            State::Hopeless
        }
    }

    pub fn detours(&self) -> Vec<Detour<P>> {
        let mut replay = self.restarted();
        let judge = |(number, &turn)| {
            let (position, best_score) = (replay.position().clone(), replay.best_score());
            replay.play(turn);
            if replay.best_score() <= best_score {
                return None;
            }
            let made = if let Turn::Move(made) = turn { Some(made) } else { None };
            Some(Detour { number, better: position.advice(made)?, position, turn })
        };
        (1..).zip(&self.turns).filter_map(judge).collect()
    }
}
