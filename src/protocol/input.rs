//! What a front end hands to the session.

use super::{Command, Key, Phrase};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    Key(Key),
    Line(String),
    /// A typed line that is past the limit.
    LongLine,
    /// A click on the board, as the command that it stands for.
    Click(Command),
    /// A click on the item of the open menu or list that has this number.
    Item(usize),
    /// A routing key, with what a click on its cell would do. Unlike a click it never spends a move.
    Route(Option<Command>),
    Paste,
    Interrupt,
    /// The answer to `Delivery::ListVoices`: the names, or why there are none.
    Voices(Result<Vec<String>, Phrase>),
}
