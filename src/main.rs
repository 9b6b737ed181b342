//! Card Sort: an audio-first console game. docs/architecture.md is the map.

mod audio;
mod cli;
mod engine;
mod frontend;
mod games;
mod key;
mod line;
mod locale;
mod notation;
mod phrase;
mod play;
mod records;
mod reply;
mod settings;
mod store;
mod text;
mod verb;
mod view;

fn main() -> std::process::ExitCode {
    cli::run(std::env::args_os().collect())
}
