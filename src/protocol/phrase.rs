//! Something to say, as data: a message id and its arguments. It is put into words only for output.

use std::borrow::Cow;
use std::path::Path;

use super::{Side, Word};
use crate::engine::ladder::End;
use crate::engine::permutation::Parity;

// `id!("moves-left")` is a `MessageId`. The macro has a rule for each English message and no other.
include!(concat!(env!("OUT_DIR"), "/id.rs"));
pub(crate) use id;

/// `say!("moves-left", count = 3)`, or the same with a `MessageId`.
macro_rules! say {
    (@ $id:expr $(, $name:ident = $value:expr)*) => {
        $crate::protocol::Phrase::new($id)$(.with(stringify!($name), $value))*
    };
    ($owner:ident :: $($id:ident).+ $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::protocol::say!(@ $owner::$($id).+ $(, $name = $value)*)
    };
    ($($id:ident).+ $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::protocol::say!(@ $($id).+ $(, $name = $value)*)
    };
    ($id:tt $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::protocol::say!(@ $crate::protocol::id!($id) $(, $name = $value)*)
    };
}

pub(crate) use say;

/// Names a message that is known to exist.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MessageId(&'static str);

impl MessageId {
    /// Only for `id!`.
    pub const fn unchecked(id: &'static str) -> Self {
        Self(id)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Phrase {
    pub id: Cow<'static, str>,
    pub arguments: Vec<(&'static str, Value)>,
}

#[derive(Clone, Debug, PartialEq, Eq, derive_more::From)]
pub enum Value {
    #[from(usize, u8)]
    Number(usize),
    #[from(String, &str)]
    Text(String),
    #[from]
    Phrase(Phrase),
    /// A phrase that begins a sentence in the middle of another, and so needs its capital.
    Sentence(Phrase),
    /// A phrase in its full wording, even in brief and in braille.
    InFull(Phrase),
    List(Vec<Value>),
    /// A verb's typed word.
    Word(Word),
    /// How to ask for a verb: its key or its word, whichever suits the player when it is said.
    Control(Word),
}

impl Phrase {
    pub fn new(id: MessageId) -> Self {
        Self { id: id.0.into(), arguments: Vec::new() }
    }

    /// One of a family of messages, such as `mode-voice`. A test checks every member.
    pub fn of(family: &str, member: impl AsRef<str>) -> Self {
        Self { id: format!("{family}-{}", member.as_ref()).into(), arguments: Vec::new() }
    }

    pub fn with(mut self, name: &'static str, value: impl Into<Value>) -> Self {
        self.arguments.push((name, value.into()));
        self
    }

    /// Two sentences as one phrase, as for one item of a list.
    pub fn then(self, next: Self) -> Self {
        say!("two-sentences", first = self, second = Value::Sentence(next))
    }

    /// Gives the message a variable for each verb, named after it.
    pub fn offering(self, verbs: &[Word]) -> Self {
        verbs.iter().fold(self, |phrase, &verb| phrase.with(verb.english(), Value::Control(verb)))
    }
}

impl Value {
    pub fn list(items: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        Self::List(items.into_iter().map(Into::into).collect())
    }
}

/// An `i64` is only a label, so it becomes text. Fluent's numbers are floats, and could lose
/// digits.
impl From<i64> for Value {
    fn from(label: i64) -> Self {
        Self::Text(label.to_string())
    }
}

impl From<bool> for Value {
    fn from(yes: bool) -> Self {
        if yes { "yes" } else { "no" }.into()
    }
}

impl From<&Path> for Value {
    fn from(path: &Path) -> Self {
        Self::Text(path.display().to_string())
    }
}

impl From<Parity> for Value {
    fn from(parity: Parity) -> Self {
        <&str>::from(parity).into()
    }
}

impl From<Side> for Value {
    fn from(side: Side) -> Self {
        <&str>::from(side).into()
    }
}

impl From<End> for Value {
    fn from(end: End) -> Self {
        <&str>::from(end).into()
    }
}
