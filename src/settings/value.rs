//! A setting's value, and reading one from a flag, the settings file or a typed line.

use std::ops::RangeInclusive;

use super::{Level, Limits, Mode, Setting, Verbosity};
use crate::protocol::{Phrase, Value, say};
use crate::text::{fold, plain, quote};

#[derive(Clone, Debug, PartialEq, Eq, derive_more::From)]
pub enum SettingValue {
    #[from(skip)]
    Word(&'static str),
    Switch(bool),
    Number(usize),
    Name(String),
}

/// What a setting accepts.
pub enum Domain {
    Words(Vec<&'static str>),
    Switch,
    Number(RangeInclusive<usize>),
    /// A voice or a language: only the system knows which there are.
    Name,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choice {
    pub setting: Setting,
    /// `None` goes back to having made no choice.
    pub value: Option<SettingValue>,
}

impl Setting {
    pub fn with(self, value: impl Into<SettingValue>) -> Choice {
        self.with_any(Some(value))
    }

    pub fn with_any(self, value: Option<impl Into<SettingValue>>) -> Choice {
        Choice { setting: self, value: value.map(Into::into) }
    }

    /// Whether a game leaves the player no choice of it.
    pub fn is_fixed(self, game: &Limits) -> bool {
        match self.domain(game) {
            Domain::Words(words) => words.is_empty(),
            Domain::Number(range) => range.start() == range.end(),
            Domain::Switch | Domain::Name => false,
        }
    }

    /// The error names the text and what would be accepted.
    pub fn read(self, text: &str, game: &Limits) -> Result<Choice, Phrase> {
        Ok(self.with(match (self.domain(game), fold(text).as_str()) {
            (Domain::Words(words), _) if words.is_empty() => {
                return Err(say!("setting-not-here", name = self.name()));
            }
            (Domain::Words(words), _) => SettingValue::Word(read_word(text, &words)?),
            (Domain::Number(range), _) => read_number(text, &range)?.into(),
            (Domain::Switch, "true" | "on" | "yes") => true.into(),
            (Domain::Switch, "false" | "off" | "no") => false.into(),
            (Domain::Switch, _) => return Err(wrong_value(text, one_of(["true", "false"]))),
            (Domain::Name, "") => return Err(wrong_value(text, say!("wants-name"))),
            (Domain::Name, _) => plain(text).trim().to_owned().into(),
        }))
    }
}

pub fn wrong_value(text: &str, wanted: Phrase) -> Phrase {
    say!("wrong-value", value = quote(text), wanted = wanted)
}

pub fn one_of(choices: impl IntoIterator<Item = impl Into<Value>>) -> Phrase {
    say!("wants-one-of", choices = Value::list(choices))
}

/// One of a few values by its English name, in any letter case and with any sign between its words.
pub fn read_word<T: Copy + AsRef<str>>(text: &str, values: &[T]) -> Result<T, Phrase> {
    let bare = |name: &str| fold(name).replace([' ', '-', '_'], "");
    let value = values.iter().find(|value| bare(value.as_ref()) == bare(text));
    value.copied().ok_or_else(|| wrong_value(text, one_of(values.iter().map(AsRef::as_ref))))
}

pub fn read_number(text: &str, range: &RangeInclusive<usize>) -> Result<usize, Phrase> {
    match fold(text).parse() {
        Ok(number) if range.contains(&number) => Ok(number),
        _ => {
            Err(wrong_value(text, say!("wants-number", low = *range.start(), high = *range.end())))
        }
    }
}

impl From<Mode> for SettingValue {
    fn from(mode: Mode) -> Self {
        Self::Word(mode.into())
    }
}

impl From<Level> for SettingValue {
    fn from(level: Level) -> Self {
        Self::Word(level.into())
    }
}

impl From<Verbosity> for SettingValue {
    fn from(verbosity: Verbosity) -> Self {
        Self::Word(verbosity.into())
    }
}
