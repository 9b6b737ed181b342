//! What a front end hands to the session.

use super::{Key, Phrase};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    Key(Key),
    Line(String),
    /// A typed line that is past the limit.
    LongLine,
    /// On a tile's number, or on an item of the open menu or list.
    Click(usize),
    Paste,
    Interrupt,
    /// The answer to `Effect::ListVoices`: the names, or why there are none.
    Voices(Result<Vec<String>, Phrase>),
}
