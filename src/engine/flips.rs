//! How many reversals of a row's front sort it. No formula is known, so we search.

use std::collections::VecDeque;

use itertools::Itertools;

use super::permutation::{factorial, index_of, order_at};
use super::random::Random;

pub const LONGEST_ROW: usize = 9;
const UNSEEN: u8 = u8::MAX;

/// The distance of every order of one length, a byte each.
pub struct FlipTable {
    length: usize,
    distances: Vec<u8>,
}

impl FlipTable {
    pub fn new(length: usize) -> Self {
        let mut distances = vec![UNSEEN; factorial(length)];
        distances[0] = 0;
        let sorted: [u8; LONGEST_ROW] = std::array::from_fn(|slot| slot as u8);
        let mut queue = VecDeque::from([(sorted, 0)]);
        while let Some((order, distance)) = queue.pop_front() {
            for count in 2..=length {
                let mut flipped = order;
                flipped[..count].reverse();
                let known = &mut distances[index_of(&flipped[..length])];
                if *known == UNSEEN {
                    *known = distance + 1;
                    queue.push_back((flipped, distance + 1));
                }
            }
        }
        Self { length, distances }
    }

    pub fn length(&self) -> usize {
        self.length
    }

    pub fn distance<T: Ord>(&self, items: &[T]) -> usize {
        self.distances[index_of(items)].into()
    }

    /// One of the orders that need exactly `distance` flips.
    pub fn draw(&self, random: &mut Random, distance: usize) -> Vec<usize> {
        let indices = self.distances.iter().positions(|&known| usize::from(known) == distance);
        order_at(self.length, random.pick(indices))
    }
}
