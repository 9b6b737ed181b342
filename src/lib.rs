//! Card Sort: an audio-first console game. docs/architecture.md is the map.
//!
//! This is a library only so that the fuzzers can link to it. It has no API.
#![doc(hidden)]

mod audio;
mod braille;
mod cli;
mod engine;
mod frontend;
#[cfg(feature = "fuzzing")]
pub mod fuzzing;
mod games;
mod locale;
mod notation;
mod protocol;
mod session;
mod settings;
mod store;
mod text;
#[cfg(windows)]
mod windows;

pub use self::cli::run;
