//! What games and front ends share: inputs go one way, and replies and views the other.

mod key;
mod phrase;
mod reply;
mod verb;
mod view;
mod word;

#[cfg(test)]
pub use self::key::NAMED_KEYS;
pub use self::key::{Key, SPACE};
pub use self::phrase::{MessageId, Phrase, Value};
pub(crate) use self::phrase::{id, say};
pub use self::reply::{Cue, Reply, Role, Sound};
pub use self::verb::{Action, Command, Digits, Playable, Verb, VerbTable};
pub use self::view::{Cursor, Face, Mark, Tile, View};
pub use self::word::Word;
