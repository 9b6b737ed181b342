//! The settings by name, and reading a value for one. Text becomes a typed value here, once.

use std::ops::RangeInclusive;
use std::str::FromStr;

use strum::{EnumString, IntoStaticStr, VariantArray};

use super::{Level, Mode, Verbosity};
use crate::protocol::{Phrase, Value, say};
use crate::text::{fold, plain, quote};

const CELLS: RangeInclusive<usize> = 12..=200;
pub const PERCENT: RangeInclusive<usize> = 0..=100;

/// Named as in the settings file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Setting {
    Level,
    Size,
    Mode,
    Cells,
    Verbosity,
    Speech,
    Rate,
    Pitch,
    Volume,
    Voice,
    Sounds,
    SoundVolume,
    Lang,
    ScreenReader,
}

/// A setting with a value. `None` goes back to having made no choice.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Choice {
    Level(Level),
    Size(usize),
    Mode(Option<Mode>),
    Cells(usize),
    Verbosity(Verbosity),
    Speech(Option<bool>),
    Rate(usize),
    Pitch(usize),
    Volume(Option<usize>),
    Voice(Option<String>),
    Sounds(bool),
    SoundVolume(usize),
    Lang(String),
    ScreenReader(bool),
}

/// What a setting accepts.
pub enum Domain {
    Words(Vec<&'static str>),
    Switch,
    Number(RangeInclusive<usize>),
    /// A voice or a language: only the system knows which there are.
    Name,
}

impl Setting {
    pub fn word(self) -> &'static str {
        self.into()
    }

    pub fn name(self) -> Phrase {
        Phrase::of("setting", self.word())
    }

    /// Whether a screen reader that speaks for the game has its own.
    pub fn is_of_voice(self) -> bool {
        matches!(self, Self::Rate | Self::Pitch | Self::Volume | Self::Voice)
    }

    /// Whether it is kept for each game, or for the voice each language, apart.
    pub fn is_scoped(self) -> bool {
        matches!(self, Self::Level | Self::Size | Self::Voice)
    }

    /// Which of the two it is kept for, if it is scoped.
    pub fn scope<'a>(self, game: &'a str, language: &'a str) -> &'a str {
        if self == Self::Voice { language } else { game }
    }

    /// `sizes` are those of the game in question.
    pub fn domain(self, sizes: &RangeInclusive<usize>) -> Domain {
        match self {
            Self::Mode => Domain::Words(words_of::<Mode>()),
            Self::Level => Domain::Words(words_of::<Level>()),
            Self::Verbosity => Domain::Words(words_of::<Verbosity>()),
            Self::Speech | Self::Sounds | Self::ScreenReader => Domain::Switch,
            Self::Cells => Domain::Number(CELLS),
            Self::Size => Domain::Number(sizes.clone()),
            Self::Rate | Self::Pitch | Self::Volume | Self::SoundVolume => Domain::Number(PERCENT),
            Self::Voice | Self::Lang => Domain::Name,
        }
    }

    /// The error names the text and what would be accepted.
    pub fn read(self, text: &str, sizes: &RangeInclusive<usize>) -> Result<Choice, Phrase> {
        Ok(match self {
            Self::Level => Choice::Level(read_word(text)?),
            Self::Size => Choice::Size(read_number(text, sizes)?),
            Self::Mode => Choice::Mode(Some(read_word(text)?)),
            Self::Cells => Choice::Cells(read_number(text, &CELLS)?),
            Self::Verbosity => Choice::Verbosity(read_word(text)?),
            Self::Speech => Choice::Speech(Some(read_switch(text)?)),
            Self::Rate => Choice::Rate(read_number(text, &PERCENT)?),
            Self::Pitch => Choice::Pitch(read_number(text, &PERCENT)?),
            Self::Volume => Choice::Volume(Some(read_number(text, &PERCENT)?)),
            Self::Voice => Choice::Voice(Some(read_name(text)?)),
            Self::Sounds => Choice::Sounds(read_switch(text)?),
            Self::SoundVolume => Choice::SoundVolume(read_number(text, &PERCENT)?),
            Self::Lang => Choice::Lang(read_name(text)?),
            Self::ScreenReader => Choice::ScreenReader(read_switch(text)?),
        })
    }
}

impl Choice {
    pub fn setting(&self) -> Setting {
        match self {
            Self::Level(_) => Setting::Level,
            Self::Size(_) => Setting::Size,
            Self::Mode(_) => Setting::Mode,
            Self::Cells(_) => Setting::Cells,
            Self::Verbosity(_) => Setting::Verbosity,
            Self::Speech(_) => Setting::Speech,
            Self::Rate(_) => Setting::Rate,
            Self::Pitch(_) => Setting::Pitch,
            Self::Volume(_) => Setting::Volume,
            Self::Voice(_) => Setting::Voice,
            Self::Sounds(_) => Setting::Sounds,
            Self::SoundVolume(_) => Setting::SoundVolume,
            Self::Lang(_) => Setting::Lang,
            Self::ScreenReader(_) => Setting::ScreenReader,
        }
    }
}

fn words_of<T: VariantArray + AsRef<str>>() -> Vec<&'static str> {
    T::VARIANTS.iter().map(AsRef::as_ref).collect()
}

fn refusal(text: &str, wanted: Phrase) -> Phrase {
    say!("wrong-value", value = quote(text), wanted = wanted)
}

fn read_word<T: VariantArray + AsRef<str> + FromStr>(text: &str) -> Result<T, Phrase> {
    let wanted = || say!("wants-one-of", choices = Value::list(words_of::<T>()));
    fold(text).parse().map_err(|_| refusal(text, wanted()))
}

fn read_switch(text: &str) -> Result<bool, Phrase> {
    match fold(text).as_str() {
        "true" | "on" | "yes" => Ok(true),
        "false" | "off" | "no" => Ok(false),
        _ => Err(refusal(text, say!("wants-one-of", choices = Value::list(["true", "false"])))),
    }
}

pub fn read_number(text: &str, range: &RangeInclusive<usize>) -> Result<usize, Phrase> {
    match fold(text).parse() {
        Ok(number) if range.contains(&number) => Ok(number),
        _ => Err(refusal(text, say!("wants-number", low = *range.start(), high = *range.end()))),
    }
}

fn read_name(text: &str) -> Result<String, Phrase> {
    if fold(text).is_empty() {
        return Err(refusal(text, say!("wants-name")));
    }
    Ok(plain(text).trim().into())
}
