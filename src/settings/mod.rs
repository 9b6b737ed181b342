//! The player's choices. Flags, the settings file, the menu and typed words all set them here.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use strum::{AsRefStr, EnumString, IntoStaticStr, VariantArray};

use crate::engine::card::ROW_LENGTHS;
use crate::locale::text::{fold, plain, quote};
use crate::protocol::{Key, Phrase, Value, say};

const USUAL_CELLS: usize = 40;
const USUAL_SOUND_VOLUME: usize = 50;
pub const CELLS: RangeInclusive<usize> = 12..=200;
pub const PERCENT: RangeInclusive<usize> = 0..=100;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[derive(Serialize, Deserialize, AsRefStr, EnumString, VariantArray)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Mode {
    Voice,
    Reader,
    Braille,
    Screen,
    Typed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[derive(Serialize, Deserialize, AsRefStr, EnumString, VariantArray)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Level {
    Guided,
    Unaided,
    Memory,
    Ear,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, AsRefStr, EnumString, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Verbosity {
    Full,
    Brief,
}

/// How fast, how high and how loud a voice is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Prosody<T> {
    pub rate: T,
    pub pitch: T,
    pub volume: T,
}

impl Prosody<usize> {
    /// The percentages of an engine that nobody has configured.
    pub const USUAL: Self = Self { rate: 50, pitch: 50, volume: 100 };
}

/// The settings by which the game reaches a player at all. A wrong one could strand them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Access {
    pub mode: Option<Mode>,
    pub speech: Option<bool>,
    pub volume: Option<usize>,
    pub language: String,
    /// For that language.
    pub voice: Option<String>,
}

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

    pub fn domain(self) -> Domain {
        match self {
            Self::Mode => words_of::<Mode>(),
            Self::Level => words_of::<Level>(),
            Self::Verbosity => words_of::<Verbosity>(),
            Self::Speech | Self::Sounds => Domain::Switch,
            Self::Cells => Domain::Number(CELLS),
            Self::Size => Domain::Number(ROW_LENGTHS),
            Self::Rate | Self::Pitch | Self::Volume | Self::SoundVolume => Domain::Number(PERCENT),
            Self::Voice | Self::Lang => Domain::Name,
        }
    }

    /// Whether it is kept for each game, or for the voice each language, apart.
    pub fn is_scoped(self) -> bool {
        matches!(self, Self::Level | Self::Size | Self::Voice)
    }

    /// Which of the two it is kept for, if it is scoped.
    pub fn scope<'a>(self, game: &'a str, language: &'a str) -> &'a str {
        if self == Self::Voice { language } else { game }
    }
}

fn words_of<T: VariantArray + AsRef<str>>() -> Domain {
    Domain::Words(T::VARIANTS.iter().map(AsRef::as_ref).collect())
}

/// A value that its setting's domain has accepted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Choice {
    Text(String),
    Number(usize),
    Switch(bool),
}

impl Domain {
    /// The error names the text and what would be accepted.
    pub fn read(&self, text: &str) -> Result<Choice, Phrase> {
        let folded = fold(text);
        let (choice, wanted) = match self {
            Self::Words(words) => (
                words.contains(&folded.as_str()).then_some(Choice::Text(folded)),
                say!("wants-one-of", choices = Value::list(words.iter().copied())),
            ),
            Self::Switch => (
                match folded.as_str() {
                    "true" | "on" | "yes" => Some(Choice::Switch(true)),
                    "false" | "off" | "no" => Some(Choice::Switch(false)),
                    _ => None,
                },
                say!("wants-one-of", choices = Value::list(["true", "false"])),
            ),
            Self::Number(range) => (
                folded.parse().ok().filter(|number| range.contains(number)).map(Choice::Number),
                say!("wants-number", low = *range.start(), high = *range.end()),
            ),
            Self::Name => (
                (!folded.is_empty()).then(|| Choice::Text(plain(text).trim().into())),
                say!("wants-name"),
            ),
        };
        choice.ok_or_else(|| say!("wrong-value", value = quote(text), wanted = wanted))
    }
}

#[derive(Clone, Debug, Default)]
pub struct Settings {
    chosen: BTreeMap<(&'static str, String), Choice>,
    /// The keys of each verb that the player has rebound.
    pub keys: BTreeMap<String, Vec<Key>>,
}

impl Settings {
    /// `scope` is the game or the language of a scoped setting, and is ignored for the others.
    pub fn set(&mut self, setting: Setting, scope: &str, choice: Choice) {
        self.chosen.insert(Self::entry(setting, scope), choice);
    }

    pub fn unset(&mut self, setting: Setting, scope: &str) {
        self.chosen.remove(&Self::entry(setting, scope));
    }

    pub fn is_set(&self, setting: Setting) -> bool {
        self.get(setting, "").is_some()
    }

    fn entry(setting: Setting, scope: &str) -> (&'static str, String) {
        (setting.word(), if setting.is_scoped() { fold(scope) } else { String::new() })
    }

    fn get(&self, setting: Setting, scope: &str) -> Option<&Choice> {
        self.chosen.get(&Self::entry(setting, scope))
    }

    fn parsed<T: FromStr>(&self, setting: Setting, scope: &str) -> Option<T> {
        match self.get(setting, scope)? {
            Choice::Text(text) => text.parse().ok(),
            _ => None,
        }
    }

    fn chosen_number(&self, setting: Setting, scope: &str) -> Option<usize> {
        match self.get(setting, scope)? {
            Choice::Number(number) => Some(*number),
            _ => None,
        }
    }

    /// `None` until the first-run question is answered.
    pub fn mode(&self) -> Option<Mode> {
        self.parsed(Setting::Mode, "")
    }

    pub fn language(&self) -> Option<String> {
        self.parsed(Setting::Lang, "")
    }

    pub fn verbosity(&self) -> Verbosity {
        self.parsed(Setting::Verbosity, "").unwrap_or(Verbosity::Full)
    }

    pub fn level(&self, game: &str) -> Option<Level> {
        self.parsed(Setting::Level, game)
    }

    pub fn size(&self, game: &str) -> Option<usize> {
        self.chosen_number(Setting::Size, game)
    }

    pub fn voice(&self, language: &str) -> Option<String> {
        self.parsed(Setting::Voice, language)
    }

    pub fn cells(&self) -> usize {
        self.chosen_number(Setting::Cells, "").unwrap_or(USUAL_CELLS)
    }

    pub fn sound_volume(&self) -> usize {
        self.chosen_number(Setting::SoundVolume, "").unwrap_or(USUAL_SOUND_VOLUME)
    }

    /// The percentages that the player has chosen. The others are the system's business.
    pub fn prosody(&self) -> Prosody<Option<usize>> {
        let [rate, pitch, volume] =
            [Setting::Rate, Setting::Pitch, Setting::Volume].map(|it| self.chosen_number(it, ""));
        Prosody { rate, pitch, volume }
    }

    pub fn access(&self, language: &str) -> Access {
        Access {
            mode: self.mode(),
            speech: self.get(Setting::Speech, "").map(|choice| *choice == Choice::Switch(true)),
            volume: self.prosody().volume,
            language: language.into(),
            voice: self.voice(language),
        }
    }

    pub fn speech(&self) -> bool {
        match self.get(Setting::Speech, "") {
            Some(Choice::Switch(on)) => *on,
            _ => matches!(self.mode(), None | Some(Mode::Voice | Mode::Screen)),
        }
    }

    pub fn sounds(&self) -> bool {
        match self.get(Setting::Sounds, "") {
            Some(Choice::Switch(on)) => *on,
            _ => cfg!(feature = "sounds") && self.speech(),
        }
    }
}
