//! What is remembered between runs.

mod data;
pub mod disk;
mod fault;
mod files;
mod history;
#[cfg(test)]
pub mod memory;

mod records;
pub mod settings;
mod summary;

pub use self::data::{Notes, Origin, Record, RoundInfo, Saved};
pub use self::disk::Folders;
pub use self::fault::Fault;
pub use self::files::Files;
pub use self::records::{Grade, Progress, Records};
use crate::settings::Choice;

/// Files, or in the tests memory that fails at random. Whatever is written is safe on return.
pub trait Store {
    /// Takes the right to keep this game's unfinished rounds, which one copy of the program has
    /// at a time. It lasts until `release`, or the end of the program.
    fn claim(&self, game: &'static str) -> Result<(), Fault>;
    fn release(&self, game: &'static str);

    /// The names of a game's saves: its own name, alone or with a hyphen and a number or a date.
    fn save_names(&self, game: &str) -> Vec<String>;
    fn read_save(&self, name: &str) -> Result<Option<Saved>, Fault>;
    fn write_save(&self, game: &'static str, name: &str, saved: &Saved) -> Result<(), Fault>;
    fn remove_save(&self, name: &str) -> Result<(), Fault>;
    /// The fault for a save that can be read, but does not replay.
    fn damaged(&self, name: &str) -> Fault;

    fn append(&self, record: &Record) -> Result<(), Fault>;
    /// A fault costs only its own lines.
    fn records(&self) -> (Records, Option<Fault>);
    /// The same at a cost that does not grow with the history, or `None` if that cannot be had yet.
    fn quick_records(&self) -> Option<(Records, Option<Fault>)>;

    fn save_setting(&self, scope: &str, choice: &Choice) -> Result<(), Fault>;
    fn notes(&self) -> Result<Notes, Fault>;
    fn save_notes(&self, notes: &Notes) -> Result<(), Fault>;
}

fn is_save_of(game: &str, name: &str) -> bool {
    let is_numbered = |rest: &str| {
        rest.strip_prefix('-').is_some_and(|rest| rest.starts_with(|it: char| it.is_ascii_digit()))
    };
    name.strip_prefix(game).is_some_and(|rest| rest.is_empty() || is_numbered(rest))
}
