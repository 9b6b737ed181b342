//! The rules and the mathematics: no strings, no I/O, no clock.

pub mod card;
pub mod deal;
pub mod deduction;
pub mod flips;
pub mod parity;
pub mod permutation;
pub mod random;
pub mod round;
pub mod sliding;

#[cfg(test)]
mod tests;
