//! What games and front ends share: inputs go one way, and replies and views the other.

mod action;
mod input;
mod key;
mod keymap;
mod phrase;
mod reply;
mod verb;
mod view;
mod word;

pub use self::action::{Actions, Argument, Command};
pub use self::input::Input;
#[cfg(test)]
pub use self::key::NAMED_KEYS;
pub use self::key::{Key, SPACE};
pub use self::keymap::Purpose;
pub use self::phrase::{MessageId, Phrase, Value};
pub(crate) use self::phrase::{id, say};
pub use self::reply::{Consequence, Cue, Delivery, Reply, Role, Sound};
pub use self::verb::{Digits, Parameter, Verb};
pub use self::view::{Cursor, Face, Mark, Pile, Side, Table, Tile, View};
pub use self::word::Word;
