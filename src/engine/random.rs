//! Seeded draws whose results are frozen.
//!
//! `rand` may change its ranges and shuffles in any minor release, while ChaCha8's raw words
//! stay. So the bounded draw lives here, and nothing in this file may change what it returns.

use std::ops::RangeInclusive;

use rand::rngs::ChaCha8Rng;
use rand::{Rng, SeedableRng};

pub struct Random(ChaCha8Rng);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self::from_bytes(&seed.to_le_bytes())
    }

    /// Takes up to 32 bytes.
    pub fn from_bytes(bytes: &[u8]) -> Self {
        let mut key = [0; 32];
        key[..bytes.len()].copy_from_slice(bytes);
        Self(ChaCha8Rng::from_seed(key))
    }

    pub fn below(&mut self, bound: usize) -> usize {
        let bound = bound as u64;
        // Words past the last whole multiple would favour the small results.
        let limit = (1 << 32) / bound * bound;
        loop {
            let word = u64::from(self.0.next_u32());
            if word < limit {
                return (word % bound) as usize;
            }
        }
    }

    pub fn within(&mut self, range: RangeInclusive<usize>) -> usize {
        range.start() + self.below(range.end() - range.start() + 1)
    }

    pub fn pick<T>(&mut self, choices: impl IntoIterator<Item = T>) -> T {
        let mut choices = Vec::from_iter(choices);
        choices.swap_remove(self.below(choices.len()))
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
