//! A setting's values in words: for the menu, for announcing a change, and for reading one.

use strum::VariantArray;

use super::{Preferences, Voices};
use crate::games::GameSpec;
use crate::protocol::{Phrase, Value, say};
use crate::settings::{Choice, Level, Mode, Setting, Verbosity};
use crate::text::{fold, quote};

/// One of a setting's values, for a menu.
pub struct Alternative {
    pub choice: Choice,
    pub name: Phrase,
    pub explanation: Option<Phrase>,
}

impl Preferences {
    /// Whether the setting means anything in this game.
    pub fn applies(&self, setting: Setting, game: &GameSpec) -> bool {
        match setting {
            Setting::Level => game.usual_level.is_some(),
            Setting::Size => game.has_sizes(),
            Setting::Mode => self.has_terminal,
            Setting::ScreenReader => cfg!(windows),
            // It is kept for the player's own language, which is not the one being spoken.
            Setting::Voice if self.stand_in.is_some() => false,
            _ => !setting.is_of_voice() || self.equipment.screen_reader.is_none(),
        }
    }

    /// Why a setting does not apply.
    pub fn refusal(&self, setting: Setting) -> Phrase {
        match self.equipment.screen_reader.clone().filter(|_| setting.is_of_voice()) {
            Some(name) => say!("setting-of-screen-reader", name = name),
            None => say!("setting-not-here", name = setting.name()),
        }
    }

    /// The value that holds, whether it was chosen or not.
    pub fn current(&self, setting: Setting, game: &GameSpec) -> Choice {
        let settings = &self.settings;
        match setting {
            Setting::Level => {
                Choice::Level(self.level(game).or(game.usual_level).unwrap_or(Level::Guided))
            }
            Setting::Size => Choice::Size(settings.size(game.name).unwrap_or(game.usual_size)),
            Setting::Mode => Choice::Mode(settings.mode),
            Setting::Cells => Choice::Cells(settings.display_width()),
            Setting::Verbosity => Choice::Verbosity(settings.verbosity),
            Setting::Speech => Choice::Speech(Some(settings.is_speech_on())),
            Setting::Rate => Choice::Rate(self.prosody().rate),
            Setting::Pitch => Choice::Pitch(self.prosody().pitch),
            Setting::Volume => Choice::Volume(Some(self.prosody().volume)),
            Setting::Voice => Choice::Voice(settings.voice(self.locale.tag())),
            Setting::Sounds => Choice::Sounds(settings.are_sounds_on()),
            Setting::SoundVolume => Choice::SoundVolume(settings.sound_volume()),
            Setting::Lang => Choice::Lang(self.locale.tag().into()),
            Setting::ScreenReader => Choice::ScreenReader(settings.prefers_screen_reader()),
        }
    }

    pub fn value_of(&self, setting: Setting, game: &GameSpec) -> Phrase {
        self.name_of(&self.current(setting, game))
    }

    /// The setting's name and its value.
    pub fn state_of(&self, setting: Setting, game: &GameSpec) -> Phrase {
        say!("setting-is", name = setting.name(), value = self.value_of(setting, game))
    }

    fn name_of(&self, choice: &Choice) -> Phrase {
        let name = |name: String| say!("name", name = name);
        match choice {
            Choice::Level(level) => Phrase::of("level", level),
            Choice::Mode(mode) => Phrase::of("mode", mode.unwrap_or(Mode::Voice)),
            Choice::Verbosity(verbosity) => Phrase::of("verbosity", verbosity),
            Choice::Speech(Some(true)) | Choice::Sounds(true) | Choice::ScreenReader(true) => {
                say!("switch-on")
            }
            Choice::Speech(_) | Choice::Sounds(false) | Choice::ScreenReader(false) => {
                say!("switch-off")
            }
            Choice::Size(number)
            | Choice::Cells(number)
            | Choice::Rate(number)
            | Choice::Pitch(number)
            | Choice::Volume(Some(number))
            | Choice::SoundVolume(number) => name(number.to_string()),
            Choice::Voice(Some(voice)) => name(voice.clone()),
            Choice::Voice(None) | Choice::Volume(None) => say!("usual-voice"),
            Choice::Lang(tag) => name(self.languages.name_of(tag)),
        }
    }

    /// None for a number.
    pub fn alternatives(&self, setting: Setting, game: &GameSpec) -> Vec<Alternative> {
        let choices: Vec<_> = match (setting, &self.voices) {
            (Setting::Level, _) => game.levels.iter().copied().map(Choice::Level).collect(),
            (Setting::Mode, _) => {
                Mode::VARIANTS.iter().map(|&mode| Choice::Mode(Some(mode))).collect()
            }
            (Setting::Verbosity, _) => {
                Verbosity::VARIANTS.iter().copied().map(Choice::Verbosity).collect()
            }
            (Setting::Speech, _) => [Some(true), Some(false)].map(Choice::Speech).into(),
            (Setting::Sounds, _) => [true, false].map(Choice::Sounds).into(),
            (Setting::ScreenReader, _) => [true, false].map(Choice::ScreenReader).into(),
            (Setting::Lang, _) => self.languages.tags().map(Choice::Lang).collect(),
            (Setting::Voice, Voices::Listed(names)) => {
                names.iter().cloned().map(Some).chain([None]).map(Choice::Voice).collect()
            }
            _ => Vec::new(),
        };
        let alternative = |choice| {
            let name = self.name_of(&choice);
            let is_explained =
                matches!(setting, Setting::Level | Setting::Mode | Setting::Verbosity);
            Alternative {
                explanation: is_explained.then(|| Phrase::of("about", &name.id)),
                name,
                choice,
            }
        };
        choices.into_iter().map(alternative).collect()
    }

    /// A value by its name in the player's language, or as the settings file has it.
    pub fn understand(
        &self,
        setting: Setting,
        text: &str,
        game: &GameSpec,
    ) -> Result<Choice, Phrase> {
        let alternatives = self.alternatives(setting, game);
        let is_named = |other: &&Alternative| fold(&self.locale().text(&other.name)) == fold(text);
        if let Some(alternative) = alternatives.iter().find(is_named) {
            return Ok(alternative.choice.clone());
        }
        match setting.read(text, &game.sizes) {
            Ok(Choice::Lang(tag)) => Ok(Choice::Lang(self.languages.find(&tag)?.tag().into())),
            Ok(Choice::Level(level)) if game.levels.contains(&level) => Ok(Choice::Level(level)),
            Ok(Choice::Level(_) | Choice::Voice(_)) | Err(_) if !alternatives.is_empty() => {
                let choices = Value::list(alternatives.into_iter().map(|other| other.name));
                let wanted = say!("wants-one-of", choices = choices);
                Err(say!("wrong-value", value = quote(text), wanted = wanted))
            }
            read => read,
        }
    }
}
