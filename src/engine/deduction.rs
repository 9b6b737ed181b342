//! Finding a hidden order from its distances to the rows that are asked about.

use std::ops::RangeInclusive;

use itertools::Itertools;

use super::card::{Rank, Row};
use super::permutation::inversions;

pub const LENGTHS: RangeInclusive<usize> = 4..=6;

/// The neighbour swaps between two orders of the same ranks.
pub fn distance(one: &[Rank], other: &[Rank]) -> usize {
    let slot_in_other = |rank| other.iter().position(|candidate| candidate == rank);
    inversions(&one.iter().map(slot_in_other).collect_vec())
}

pub struct Answer {
    pub asked: Vec<Rank>,
    pub distance: usize,
    /// The orders that agree with this answer and all before it.
    pub fitting: usize,
}

pub struct Deduction {
    target: Row,
    answers: Vec<Answer>,
    candidates: Vec<Vec<Rank>>,
}

impl Deduction {
    pub fn new(target: Row) -> Self {
        let candidates = target.ranks().into_iter().permutations(target.len()).collect();
        Self { target, answers: Vec::new(), candidates }
    }

    pub fn target(&self) -> &Row {
        &self.target
    }

    pub fn answers(&self) -> &[Answer] {
        &self.answers
    }

    pub fn fitting(&self) -> usize {
        self.candidates.len()
    }

    /// The best asking pins the target in one ask fewer than it has cards; then one names it,
    /// and two are spare.
    pub fn asks_left(&self) -> usize {
        self.target.len() + 2 - self.answers.len()
    }

    pub fn is_won(&self) -> bool {
        self.answers.last().is_some_and(|answer| answer.distance == 0)
    }

    pub fn is_over(&self) -> bool {
        self.is_won() || self.asks_left() == 0
    }

    /// Returns `None`, and spends nothing, if the round is over or these are other ranks.
    pub fn ask(&mut self, asked: Vec<Rank>) -> Option<&Answer> {
        if self.is_over() || !asked.iter().copied().sorted().eq(self.target.sorted().ranks()) {
            return None;
        }
        let apart = distance(&asked, &self.target.ranks());
        self.candidates.retain(|candidate| distance(&asked, candidate) == apart);
        self.answers.push(Answer { asked, distance: apart, fitting: self.fitting() });
        self.answers.last()
    }
}
