//! What games and front ends share: inputs go one way, and replies and views the other.

mod key;
mod phrase;
mod reply;
mod verb;
mod view;

#[cfg(test)]
pub use self::key::NAMED_KEYS;
pub use self::key::{Key, SPACE};
pub(crate) use self::phrase::say;
pub use self::phrase::{Phrase, Value};
pub use self::reply::{Cue, Reply, Role, Sound};
pub use self::verb::{Action, Command, Digits, Playable, Verb, VerbTable};
pub use self::view::{Cursor, Face, Mark, Tile, View};
