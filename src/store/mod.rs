//! What is remembered between runs.

mod data;
pub mod disk;
mod fault;
mod files;
mod history;
mod records;
pub mod settings;

use jiff::civil::Date;

pub use self::data::{Notes, Origin, Record, RoundInfo, Saved};
pub use self::disk::Folders;
pub use self::fault::Fault;
pub use self::files::Files;
pub use self::records::Records;
use crate::settings::Choice;

/// Whatever is written is safe on return.
pub trait Store {
    /// Takes the right to keep this game's unfinished rounds, which one copy of the program has
    /// at a time. It lasts until `release`, or the end of the program.
    fn claim(&self, game: &'static str) -> Result<(), Fault>;
    fn release(&self, game: &'static str);

    fn read_save(&self, name: &str) -> Result<Option<Saved>, Fault>;
    fn write_save(&self, game: &'static str, name: &str, saved: &Saved) -> Result<(), Fault>;
    fn remove_save(&self, name: &str) -> Result<(), Fault>;
    /// The fault for a save that can be read, but does not replay.
    fn damaged(&self, name: &str) -> Fault;

    fn append(&self, record: &Record) -> Result<(), Fault>;
    /// A fault costs only its own lines.
    fn records(&self) -> (Records, Option<Fault>);
    /// Whether this date's daily deal is among the last few hundred rounds.
    fn has_lately(&self, date: Date) -> bool;

    fn save_setting(&self, scope: &str, choice: &Choice) -> Result<(), Fault>;
    fn notes(&self) -> Result<Notes, Fault>;
    fn save_notes(&self, notes: &Notes) -> Result<(), Fault>;
}
