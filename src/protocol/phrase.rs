//! Something to say, as data: a message id and its arguments. It becomes words at the edge.

use std::borrow::Cow;
use std::path::Path;

use crate::engine::permutation::Parity;

/// `say!("moves-left", count = 3)`
macro_rules! say {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::protocol::Phrase::new($id)$(.with(stringify!($name), $value))*
    };
}
pub(crate) use say;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Phrase {
    pub id: Cow<'static, str>,
    pub arguments: Vec<(&'static str, Value)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    Number(usize),
    Text(String),
    Phrase(Phrase),
    List(Vec<Value>),
    /// A verb's typed word.
    Word(&'static str),
    /// How to ask for a verb: its key or its word, whichever suits the player when it is said.
    Control(&'static str),
}

impl Phrase {
    pub fn new(id: impl Into<Cow<'static, str>>) -> Self {
        Self { id: id.into(), arguments: Vec::new() }
    }

    /// One of a family of messages, such as `mode-voice`.
    pub fn of(family: &str, member: impl AsRef<str>) -> Self {
        Self::new(format!("{family}-{}", member.as_ref()))
    }

    pub fn with(mut self, name: &'static str, value: impl Into<Value>) -> Self {
        self.arguments.push((name, value.into()));
        self
    }

    /// Gives the message a variable for each verb, named after it.
    pub fn offering(self, verbs: &[&'static str]) -> Self {
        verbs.iter().fold(self, |phrase, verb| phrase.with(verb, Value::Control(verb)))
    }
}

impl Value {
    pub fn list(items: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        Self::List(items.into_iter().map(Into::into).collect())
    }
}

impl From<usize> for Value {
    fn from(number: usize) -> Self {
        Self::Number(number)
    }
}

impl From<u8> for Value {
    fn from(number: u8) -> Self {
        Self::Number(number.into())
    }
}

/// A label, never counted with. As a Fluent number, which is a float, it could lose digits.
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

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

impl From<String> for Value {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&Path> for Value {
    fn from(path: &Path) -> Self {
        Self::Text(path.display().to_string())
    }
}

impl From<Phrase> for Value {
    fn from(phrase: Phrase) -> Self {
        Self::Phrase(phrase)
    }
}

impl From<Parity> for Value {
    fn from(parity: Parity) -> Self {
        <&str>::from(parity).into()
    }
}
