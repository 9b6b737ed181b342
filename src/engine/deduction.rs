//! Finding a hidden order from its distances to the rows that are asked about.

use std::ops::RangeInclusive;

use itertools::Itertools;

use super::card::{Rank, Row};
use super::permutation::inversions;

pub const LENGTHS: RangeInclusive<usize> = 4..=6;
const SPARE_ASKS: usize = 2;

/// The neighbour swaps between two orders of the same ranks.
pub fn distance(one: &[Rank], other: &[Rank]) -> usize {
    let slot_in_other = |rank| other.iter().position(|candidate| candidate == rank);
    inversions(&one.iter().map(slot_in_other).collect_vec())
}

pub struct Clue {
    pub asked: Vec<Rank>,
    pub distance: usize,
    /// The orders that agree with this answer and all before it.
    pub fitting: usize,
    /// How many orders fitted until this answer, and do not now.
    pub ruled_out: usize,
    /// The pairs whose order is now certain, leaving out any that follow from the other pairs.
    pub certain: Vec<Pair>,
}

/// The first card comes before the second.
pub type Pair = (Rank, Rank);

pub struct Deduction {
    target: Row,
    clues: Vec<Clue>,
    candidates: Vec<Vec<Rank>>,
}

impl Deduction {
    pub fn new(target: Row) -> Self {
        let candidates = target.ranks().into_iter().permutations(target.len()).collect();
        Self { target, clues: Vec::new(), candidates }
    }

    pub fn target(&self) -> &Row {
        &self.target
    }

    pub fn clues(&self) -> &[Clue] {
        &self.clues
    }

    /// The orders that fit every answer. They are sorted, since their order must not give the target away.
    pub fn orders(&self) -> Vec<&Vec<Rank>> {
        self.candidates.iter().sorted().collect()
    }

    /// The ask that leaves the fewest orders after its worst answer, and how many that is. Of equally
    /// good asks it takes one that fits, since that may win.
    pub fn best_ask(&self) -> (Vec<Rank>, usize) {
        let ranks = self.target.sorted().ranks();
        // Until something is known, every ask is as good as the first.
        let count = if self.clues.is_empty() { 1 } else { usize::MAX };
        let judged = ranks.iter().copied().permutations(ranks.len()).take(count).map(|ask| {
            let groups = self.candidates.iter().counts_by(|order| distance(&ask, order));
            (groups.values().copied().max().unwrap_or(0), !groups.contains_key(&0), ask)
        });
        let (worst, _, ask) = judged.min().expect("a row has orders");
        (ask, worst)
    }

    pub fn fitting(&self) -> usize {
        self.candidates.len()
    }

    /// How many asks are always enough: one for each card. With the best play, all but the last ask
    /// narrow the orders down to the target, and the last ask names it.
    pub fn par(&self) -> usize {
        self.target.len()
    }

    pub fn asks_left(&self) -> usize {
        self.par() + SPARE_ASKS - self.clues.len()
    }

    /// The index of the first answer that rules this order out.
    pub fn contradicted_by(&self, order: &[Rank]) -> Option<usize> {
        self.clues.iter().position(|answer| distance(&answer.asked, order) != answer.distance)
    }

    /// Each pair whose first card comes before its second in every order that fits.
    fn settled_pairs(&self) -> Vec<Pair> {
        let slot = |order: &[Rank], rank| order.iter().position(|&other| other == rank);
        let is_settled = |&(first, second): &Pair| {
            self.candidates.iter().all(|order| slot(order, first) < slot(order, second))
        };
        // Pairs are listed by rank, since listing them in the target's order would give it away.
        let ranks = self.target.sorted().ranks();
        ranks.iter().copied().cartesian_product(ranks.clone()).filter(is_settled).collect()
    }

    pub fn is_won(&self) -> bool {
        self.clues.last().is_some_and(|answer| answer.distance == 0)
    }

    pub fn is_over(&self) -> bool {
        self.is_won() || self.asks_left() == 0
    }

    /// Returns `None`, and spends nothing, if the round is over or `asked` has the wrong ranks.
    pub fn ask(&mut self, asked: Vec<Rank>) -> Option<&Clue> {
        if self.is_over() || !asked.iter().copied().sorted().eq(self.target.sorted().ranks()) {
            return None;
        }
        let (apart, before) = (distance(&asked, &self.target.ranks()), self.fitting());
        self.candidates.retain(|candidate| distance(&asked, candidate) == apart);
        self.clues.push(Clue {
            asked,
            distance: apart,
            fitting: self.fitting(),
            ruled_out: before - self.fitting(),
            certain: without_consequences(&self.settled_pairs()),
        });
        self.clues.last()
    }
}

/// Drops each pair that two others imply: 2 before 5 and 5 before 9 imply 2 before 9.
fn without_consequences(pairs: &[Pair]) -> Vec<Pair> {
    let follows = |&(first, last): &Pair| {
        pairs.iter().any(|&(start, middle)| start == first && pairs.contains(&(middle, last)))
    };
    pairs.iter().copied().filter(|pair| !follows(pair)).collect()
}
