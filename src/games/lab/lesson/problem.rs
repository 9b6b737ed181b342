//! What the lesson's problems are made of.

use crate::engine::parity::Swap;
use crate::engine::random::Random;
use crate::games::Given;
use crate::protocol::{Phrase, say};

pub struct Problem {
    pub given: Given,
    /// Asked one after another.
    pub questions: Vec<Question>,
    /// Told after the last answer. Its message can use `swaps`, the number of swaps made.
    pub moral: Phrase,
}

/// Finds fault with a swap, whose lower slot comes first.
pub type Judge = fn(&[i64], Swap) -> Result<(), Phrase>;

#[derive(Clone)]
pub enum Question {
    /// Asks for a number. Its explanations can use the variables `answer` and `given` (the
    /// student's).
    Number {
        text: Phrase,
        answer: usize,
        /// Wrong answers whose cause can be guessed, each with its explanation.
        mistakes: Vec<(usize, Phrase)>,
        /// The explanation for any wrong answer that is not in `mistakes`.
        working: Phrase,
    },
    Swap {
        text: Phrase,
        judge: Judge,
        until_sorted: bool,
    },
}

impl Question {
    pub fn number<const N: usize>(
        text: Phrase,
        answer: usize,
        working: Phrase,
        mistakes: [(usize, Phrase); N],
    ) -> Self {
        Self::Number { text, answer, mistakes: mistakes.into(), working }
    }

    pub fn one_swap(text: Phrase, judge: Judge) -> Self {
        Self::Swap { text, judge, until_sorted: false }
    }
}

impl Problem {
    pub fn of_row(tokens: Vec<i64>, question: Question, moral: Phrase) -> Self {
        Self { given: Given::Tokens(tokens), questions: vec![question], moral }
    }

    /// For a step that only tells, while a sorted row stands by.
    pub fn none() -> Self {
        Self { given: Given::Tokens(sorted(4)), questions: Vec::new(), moral: say!("lesson-go-on") }
    }
}

pub fn sorted(length: usize) -> Vec<i64> {
    (1..=length as i64).collect()
}

/// The source of randomness for one problem.
pub struct Draw {
    /// The seed of the whole lesson, so that several steps can draw the same row.
    pub seed: u64,
    /// How many problems of this kind have gone before.
    pub tries: usize,
    pub random: Random,
}

impl Draw {
    pub fn new(seed: u64, step: usize, tries: u32) -> Self {
        let bytes = [seed, step as u64, tries.into()].map(u64::to_le_bytes);
        Self { seed, tries: tries as usize, random: Random::from_bytes(bytes.as_flattened()) }
    }

    /// Shuffles 1 to `length` until `suits` accepts the row. Never returns if no row would.
    pub fn row(&mut self, length: usize, suits: impl Fn(&[i64]) -> bool) -> Vec<i64> {
        let mut row = sorted(length);
        loop {
            self.random.shuffle(&mut row);
            if suits(&row) {
                return row;
            }
        }
    }

    /// Takes the next of `choices` at each try, so a fresh problem never has the answer just told.
    pub fn in_turn<T: Copy>(&self, choices: &[T]) -> T {
        choices[(self.seed % 1000 + self.tries as u64) as usize % choices.len()]
    }
}
