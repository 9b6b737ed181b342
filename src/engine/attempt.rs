//! One try at a puzzle: its deal, its turns and its budget.

use serde::{Deserialize, Serialize};

use super::puzzle::Puzzle;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Turn<M> {
    #[serde(rename = "at")]
    Move(M),
    /// Spends a move, and takes back the last move that has not been undone.
    Undo,
    /// Spends a move and changes nothing.
    Look,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outlook {
    Open,
    /// The puzzle can no longer be solved within the budget, but moves may still be made.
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
    deal: P,
    /// Each move that has not been undone, with the position after it.
    path: Vec<(P::Move, P)>,
    turns: Vec<Turn<P::Move>>,
    /// How many of the turns were tampering: moves outside the rules, which spend nothing.
    tamperings: usize,
    /// The highest score allowed.
    budget: Option<usize>,
}

impl<P: Puzzle> Attempt<P> {
    pub fn new(deal: P) -> Self {
        Self { budget: P::SPARE.map(|spare| deal.needed() + spare), ..Self::unlimited(deal) }
    }

    pub fn unlimited(deal: P) -> Self {
        Self { deal, path: Vec::new(), turns: Vec::new(), tamperings: 0, budget: None }
    }

    pub fn restarted(&self) -> Self {
        Self { budget: self.budget, ..Self::unlimited(self.deal.clone()) }
    }

    pub fn deal(&self) -> &P {
        &self.deal
    }

    pub fn position(&self) -> &P {
        self.path.last().map_or(&self.deal, |(_, position)| position)
    }

    /// Where a solution begins: the deal or, after tampering, the position that it left.
    pub fn start(&self) -> &P {
        let tampered = self.path.iter().rfind(|(made, after)| after.is_tampering(*made));
        tampered.map_or(&self.deal, |(_, position)| position)
    }

    pub fn turns(&self) -> &[Turn<P::Move>] {
        &self.turns
    }

    /// Whether every move has kept to the rules.
    pub fn is_fair(&self) -> bool {
        self.tamperings == 0
    }

    pub fn budget(&self) -> Option<usize> {
        self.budget
    }

    fn spent(&self) -> usize {
        self.turns.len() - self.tamperings
    }

    pub fn score(&self) -> usize {
        self.position().score(self.spent())
    }

    pub fn moves_left(&self) -> Option<usize> {
        self.budget.map(|budget| budget - self.score())
    }

    pub fn minimum(&self) -> usize {
        self.deal.needed()
    }

    pub fn needed(&self) -> usize {
        self.position().needed()
    }

    fn best_score(&self) -> usize {
        self.position().best_score(self.spent())
    }

    fn fits(&self, score: usize) -> bool {
        self.budget.is_none_or(|budget| score <= budget)
    }

    /// The legal moves that the budget has room for.
    pub fn allowed_moves(&self) -> Vec<P::Move> {
        let (position, turns) = (self.position(), self.spent() + 1);
        let mut moves = if position.is_solved() { Vec::new() } else { position.legal_moves() };
        moves.retain(|&made| self.fits(position.after(made).score(turns)));
        moves
    }

    /// Whether the solver can tell that the minimum is out of reach, which takes a detour.
    pub fn has_strayed(&self) -> bool {
        self.is_fair() && self.deal.is_exact() && self.best_score() > self.minimum()
    }

    pub fn is_over(&self) -> bool {
        self.allowed_moves().is_empty()
    }

    pub fn outlook(&self) -> Outlook {
        if self.position().is_solved() {
            Outlook::Won
        } else if self.is_over() {
            Outlook::Lost
        } else if self.fits(self.best_score()) {
            Outlook::Open
        } else {
            Outlook::Hopeless
        }
    }

    /// The last move that has not been undone.
    pub fn last_move(&self) -> Option<P::Move> {
        self.path.last().map(|&(made, _)| made)
    }

    /// Returns `false`, and spends nothing, if the turn cannot be taken.
    pub fn play(&mut self, turn: Turn<P::Move>) -> bool {
        let made = match turn {
            Turn::Move(made) => Some(made),
            Turn::Undo => self.last_move(),
            Turn::Look => None,
        };
        // Tampering, and undoing that, are possible even when the round is over.
        let is_tampering = made.is_some_and(|made| self.position().is_tampering(made));
        match turn {
            Turn::Move(made) if is_tampering || self.allowed_moves().contains(&made) => {
                self.path.push((made, self.position().after(made)));
            }
            Turn::Undo if P::HAS_UNDO && made.is_some() && (is_tampering || !self.is_over()) => {
                self.path.pop();
            }
            Turn::Look if !self.is_over() => {}
            _ => return false,
        }
        self.tamperings += usize::from(is_tampering);
        self.turns.push(turn);
        true
    }

    /// The turns that made the best possible score worse, where the solver can tell.
    pub fn detours(&self) -> Vec<Detour<P>> {
        let mut replay = self.restarted();
        let judge = |(number, &turn)| {
            let (position, best_score) = (replay.position().clone(), replay.best_score());
            replay.play(turn);
            let is_known = position.is_exact() && replay.position().is_exact();
            if !is_known || replay.best_score() <= best_score {
                return None;
            }
            let made = if let Turn::Move(made) = turn { Some(made) } else { None };
            Some(Detour { number, better: position.advice(made)?, position, turn })
        };
        (1..).zip(&self.turns).filter_map(judge).collect()
    }
}
