//! Seeded questions, for practice and for worksheets. The series for a seed is frozen.

use std::collections::VecDeque;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use strum::{AsRefStr, VariantArray};

use crate::engine::permutation::{Parity, cycles, factorial, free_swaps, inversions, order_at};
use crate::engine::random::Random;
use crate::engine::sliding::Board;
use crate::games::{Given, working};
use crate::protocol::{Phrase, say};

/// No row comes again within so many questions, if there are that many rows.
const MOST_REMEMBERED: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, AsRefStr, VariantArray)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Topic {
    Inversions,
    Cycles,
    Parity,
    Routes,
    Boards,
}

impl Topic {
    pub fn title(self) -> Phrase {
        Phrase::of("topic", self)
    }

    /// The number of tokens, or a board's width.
    pub fn sizes(self) -> RangeInclusive<usize> {
        if self == Self::Boards { 3..=4 } else { super::TOKENS }
    }

    pub fn usual_size(self) -> usize {
        if self == Self::Boards { 3 } else { 6 }
    }

    /// An endless series of exercises on this topic, the same for the same seed and size.
    pub fn exercises(self, seed: u64, size: usize) -> impl Iterator<Item = Exercise> {
        let (mut random, mut recent) = (Random::new(seed), VecDeque::new());
        std::iter::repeat_with(move || {
            if self == Self::Boards {
                return Exercise::of_board(Board::shuffled(&mut random, size));
            }
            // The first arrangement is the sorted one.
            let mut indices = std::iter::repeat_with(|| random.within(1..=factorial(size) - 1));
            let index = indices.find(|index| !recent.contains(index)).expect("some row is left");
            recent.push_front(index);
            recent.truncate(MOST_REMEMBERED.min(factorial(size) - 2));
            Exercise::of_row(self, order_at(size, index).iter().map(|&it| it as i64 + 1).collect())
        })
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Answer {
    Count(usize),
    Parity(Parity),
    Solvable(bool),
}

impl Answer {
    pub fn in_words(self) -> Phrase {
        match self {
            Self::Count(count) => say!("answer-count", count = count),
            Self::Parity(parity) => say!("answer-parity", parity = parity),
            Self::Solvable(solvable) => say!("answer-solvable", solvable = solvable),
        }
    }
}

pub struct Exercise {
    pub topic: Topic,
    pub given: Given,
    pub answer: Answer,
    pub working: Vec<Phrase>,
}

impl Exercise {
    fn of_row(topic: Topic, tokens: Vec<i64>) -> Self {
        let (answer, working) = match topic {
            Topic::Inversions => (Answer::Count(inversions(&tokens)), working::inversions(&tokens)),
            Topic::Cycles => (Answer::Count(cycles(&tokens).len()), working::cycles(&tokens)),
            Topic::Routes => (Answer::Count(free_swaps(&tokens)), working::route(&tokens)),
            _ => (Answer::Parity(Parity::of_row(&tokens)), working::parity(&tokens)),
        };
        Self { topic, given: Given::Tokens(tokens), answer, working }
    }

    fn of_board(board: Board) -> Self {
        let (answer, working) =
            (Answer::Solvable(board.is_solvable()), working::board(&board, false));
        Self { topic: Topic::Boards, given: Given::Board(board), answer, working }
    }
}
