//! The rules and the mathematics: no strings, no I/O, no clock.

pub mod attempt;
pub mod card;
pub mod coach;
pub mod deal;
pub mod deduction;
pub mod flips;
pub mod ladder;
pub mod parity;
pub mod permutation;
pub mod puzzle;
pub mod random;
mod relocation;
pub mod ring;
pub mod sliding;
pub mod sliding_puzzle;
pub mod sorting;
pub mod stacks;
pub mod tables;

#[cfg(test)]
mod tests;
