//! The player's choices. Flags, the settings file, the menu and typed words all set them here.

mod table;
mod value;

use std::collections::BTreeMap;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use strum::{AsRefStr, EnumString, IntoStaticStr, VariantArray};

pub use self::table::{Commands, Limits, PERCENT, Scope, Setting};
pub use self::value::{Choice, Domain, SettingValue, one_of, read_number, read_word, wrong_value};
use crate::protocol::Key;
use crate::text::fold;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[derive(Serialize, Deserialize, AsRefStr, EnumString, IntoStaticStr, VariantArray)]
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
#[derive(Serialize, Deserialize, AsRefStr, EnumString, IntoStaticStr, VariantArray)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Level {
    Guided,
    Unaided,
    Memory,
    Ear,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, AsRefStr, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Verbosity {
    Full,
    Brief,
}

/// The braille that a player reads messages in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, AsRefStr, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Code {
    Computer,
    Uncontracted,
    Contracted,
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
    /// The voice chosen for `language`.
    pub voice: Option<String>,
}

#[derive(Clone, Debug, Default)]
pub struct Settings {
    /// By the setting and the folded name of its scope: a game, a language, or nothing.
    chosen: BTreeMap<(Setting, String), SettingValue>,
    /// The keys of each verb that the player has rebound, by the word that they wrote.
    pub keys: BTreeMap<String, Vec<Key>>,
}

impl Settings {
    /// `scope` is as `Setting::scope` gives it.
    pub fn set(&mut self, scope: &str, Choice { setting, value }: Choice) {
        let key = (setting, fold(setting.scope(scope, scope)));
        match value {
            Some(value) => self.chosen.insert(key, value),
            None => self.chosen.remove(&key),
        };
    }

    pub fn is_chosen(&self, setting: Setting) -> bool {
        self.chosen.contains_key(&(setting, String::new()))
    }

    /// The player's choice, or else the setting's usual value if it has one.
    pub fn get(&self, setting: Setting, scope: &str) -> Option<SettingValue> {
        self.chosen.get(&(setting, fold(scope))).cloned().or(setting.definition().usual)
    }

    fn word<T: FromStr>(&self, setting: Setting, scope: &str) -> Option<T> {
        let SettingValue::Word(word) = self.get(setting, scope)? else { return None };
        word.parse().ok()
    }

    fn number(&self, setting: Setting, scope: &str) -> Option<usize> {
        let SettingValue::Number(number) = self.get(setting, scope)? else { return None };
        Some(number)
    }

    fn name(&self, setting: Setting, scope: &str) -> Option<String> {
        let SettingValue::Name(name) = self.get(setting, scope)? else { return None };
        Some(name)
    }

    pub fn switch(&self, setting: Setting) -> Option<bool> {
        self.get(setting, "").map(|value| value == true.into())
    }

    /// `None` until the first-run question is answered.
    pub fn mode(&self) -> Option<Mode> {
        self.word(Setting::Mode, "")
    }

    pub fn is_brief(&self) -> bool {
        self.word(Setting::Verbosity, "") == Some(Verbosity::Brief)
    }

    pub fn code(&self) -> Code {
        self.word(Setting::Braille, "").expect("it has a usual value")
    }

    /// Whether to look for a braille display to write to.
    pub fn wants_display(&self) -> bool {
        self.switch(Setting::Display)
            .unwrap_or(matches!(self.mode(), None | Some(Mode::Braille | Mode::Reader)))
    }

    pub fn language(&self) -> Option<String> {
        self.name(Setting::Lang, "")
    }

    pub fn level(&self, game: &str) -> Option<Level> {
        self.word(Setting::Level, game)
    }

    pub fn size(&self, game: &str) -> Option<usize> {
        self.number(Setting::Size, game)
    }

    pub fn voice(&self, language: &str) -> Option<String> {
        self.name(Setting::Voice, language)
    }

    /// The percentages that the player has chosen. The others are left as the system has them.
    pub fn prosody(&self) -> Prosody<Option<usize>> {
        let [rate, pitch, volume] =
            [Setting::Rate, Setting::Pitch, Setting::Volume].map(|it| self.number(it, ""));
        Prosody { rate, pitch, volume }
    }

    pub fn display_width(&self) -> usize {
        self.number(Setting::Cells, "").expect("it has a usual value")
    }

    pub fn sound_volume(&self) -> usize {
        self.number(Setting::SoundVolume, "").expect("it has a usual value")
    }

    pub fn is_speech_on(&self) -> bool {
        let by_mode = matches!(self.mode(), None | Some(Mode::Voice | Mode::Screen));
        self.switch(Setting::Speech).unwrap_or(by_mode)
    }

    /// Whether speech goes through a screen reader that is running, and can take it.
    pub fn prefers_screen_reader(&self) -> bool {
        self.switch(Setting::ScreenReader) == Some(true)
    }

    pub fn are_sounds_on(&self) -> bool {
        self.switch(Setting::Sounds).unwrap_or(cfg!(feature = "sounds") && self.is_speech_on())
    }

    pub fn access(&self, language: &str) -> Access {
        Access {
            mode: self.mode(),
            speech: self.switch(Setting::Speech),
            volume: self.prosody().volume,
            language: language.into(),
            voice: self.voice(language),
        }
    }
}
