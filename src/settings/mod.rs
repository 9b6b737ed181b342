//! The player's choices. Flags, the settings file, the menu and typed words all set them here.

mod choice;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use strum::{AsRefStr, EnumString, VariantArray};

pub use self::choice::{Choice, Domain, PERCENT, Setting, read_number};
use crate::protocol::Key;
use crate::text::fold;

const USUAL_CELLS: usize = 40;
const USUAL_SOUND_VOLUME: usize = 50;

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

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, AsRefStr, EnumString, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Verbosity {
    #[default]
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

#[derive(Clone, Debug, Default)]
pub struct Settings {
    /// `None` until the first-run question is answered.
    pub mode: Option<Mode>,
    pub language: Option<String>,
    pub verbosity: Verbosity,
    pub cells: Option<usize>,
    pub speech: Option<bool>,
    /// The percentages that the player has chosen. The others are the system's business.
    pub prosody: Prosody<Option<usize>>,
    pub sounds: Option<bool>,
    sound_volume: Option<usize>,
    screen_reader: Option<bool>,
    /// These two for each game, and the voice for each language, by folded name.
    levels: BTreeMap<String, Level>,
    sizes: BTreeMap<String, usize>,
    voices: BTreeMap<String, String>,
    /// The keys of each verb that the player has rebound, by the word that they wrote.
    pub keys: BTreeMap<String, Vec<Key>>,
}

impl Settings {
    /// `scope` is the game or the language of a scoped setting, and is ignored for the others.
    pub fn set(&mut self, scope: &str, choice: Choice) {
        match choice {
            Choice::Level(level) => _ = self.levels.insert(fold(scope), level),
            Choice::Size(size) => _ = self.sizes.insert(fold(scope), size),
            Choice::Mode(mode) => self.mode = mode,
            Choice::Cells(cells) => self.cells = Some(cells),
            Choice::Verbosity(verbosity) => self.verbosity = verbosity,
            Choice::Speech(on) => self.speech = on,
            Choice::Rate(rate) => self.prosody.rate = Some(rate),
            Choice::Pitch(pitch) => self.prosody.pitch = Some(pitch),
            Choice::Volume(volume) => self.prosody.volume = volume,
            Choice::Voice(Some(name)) => _ = self.voices.insert(fold(scope), name),
            Choice::Voice(None) => _ = self.voices.remove(&fold(scope)),
            Choice::Sounds(on) => self.sounds = Some(on),
            Choice::SoundVolume(volume) => self.sound_volume = Some(volume),
            Choice::Lang(tag) => self.language = Some(tag),
            Choice::ScreenReader(on) => self.screen_reader = Some(on),
        }
    }

    pub fn level(&self, game: &str) -> Option<Level> {
        self.levels.get(game).copied()
    }

    pub fn size(&self, game: &str) -> Option<usize> {
        self.sizes.get(game).copied()
    }

    pub fn voice(&self, language: &str) -> Option<String> {
        self.voices.get(&fold(language)).cloned()
    }

    pub fn display_width(&self) -> usize {
        self.cells.unwrap_or(USUAL_CELLS)
    }

    pub fn sound_volume(&self) -> usize {
        self.sound_volume.unwrap_or(USUAL_SOUND_VOLUME)
    }

    pub fn is_speech_on(&self) -> bool {
        self.speech.unwrap_or(matches!(self.mode, None | Some(Mode::Voice | Mode::Screen)))
    }

    /// Whether speech goes through a screen reader that is running, and can take it.
    pub fn prefers_screen_reader(&self) -> bool {
        self.screen_reader.unwrap_or(true)
    }

    pub fn are_sounds_on(&self) -> bool {
        self.sounds.unwrap_or(cfg!(feature = "sounds") && self.is_speech_on())
    }

    pub fn access(&self, language: &str) -> Access {
        Access {
            mode: self.mode,
            speech: self.speech,
            volume: self.prosody.volume,
            language: language.into(),
            voice: self.voice(language),
        }
    }
}
