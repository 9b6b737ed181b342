//! A setting's values in words: for the menu, for announcing a change, and for reading one.

use super::{Preferences, Voices};
use crate::games::Destination;
use crate::protocol::{Phrase, say};
use crate::settings::{Choice, Domain, Mode, Setting, SettingValue, one_of, wrong_value};
use crate::text::fold;

impl Preferences {
    /// Whether the player can change the setting just now.
    pub fn applies(&self, setting: Setting, game: Destination) -> bool {
        match setting {
            Setting::Mode => self.has_terminal,
            Setting::ScreenReader => cfg!(windows),
            Setting::Display => cfg!(unix),
            // The voice is kept for the player's own language, and English is standing in for that.
            Setting::Voice if self.stand_in.is_some() => false,
            _ => !setting.is_fixed(&game.limits()) && self.screen_reader_owning(setting).is_none(),
        }
    }

    /// Why a setting does not apply.
    pub fn refusal(&self, setting: Setting) -> Phrase {
        match self.screen_reader_owning(setting) {
            Some(name) => say!("setting-of-screen-reader", name = name),
            None => say!("setting-not-here", name = setting.name()),
        }
    }

    /// The screen reader that speaks for the game, if it has its own version of this setting.
    fn screen_reader_owning(&self, setting: Setting) -> Option<&str> {
        if setting.definition().is_of_voice {
            self.equipment.screen_reader.as_deref()
        } else {
            None
        }
    }

    /// The value that holds, whether it was chosen or not.
    pub fn current(&self, setting: Setting, game: Destination) -> Choice {
        let implied = match setting {
            Setting::Lang => return setting.with(self.locale.tag().to_owned()),
            Setting::Level => game.usual_level().map(Into::into),
            Setting::Size => Some(game.usual_size().into()),
            Setting::Mode => Some(Mode::Voice.into()),
            Setting::Speech => Some(self.settings.is_speech_on().into()),
            Setting::Sounds => Some(self.settings.are_sounds_on().into()),
            Setting::Display => Some(self.settings.wants_display().into()),
            Setting::Rate => Some(self.prosody().rate.into()),
            Setting::Pitch => Some(self.prosody().pitch.into()),
            Setting::Volume => Some(self.prosody().volume.into()),
            _ => None,
        };
        let chosen = self.settings.get(setting, setting.scope(&game.name(), self.locale.tag()));
        setting.with_any(chosen.or(implied))
    }

    pub fn value_of(&self, setting: Setting, game: Destination) -> Phrase {
        self.name_of(&self.current(setting, game))
    }

    /// The setting's name and its value.
    pub fn state_of(&self, setting: Setting, game: Destination) -> Phrase {
        say!("setting-is", name = setting.name(), value = self.value_of(setting, game))
    }

    fn name_of(&self, Choice { setting, value }: &Choice) -> Phrase {
        match value {
            Some(SettingValue::Word(word)) => Phrase::of(setting.word(), word),
            Some(SettingValue::Switch(true)) => say!("switch-on"),
            Some(SettingValue::Switch(false)) => say!("switch-off"),
            Some(SettingValue::Number(number)) => say!("name", name = number.to_string()),
            Some(SettingValue::Name(tag)) if *setting == Setting::Lang => {
                say!("name", name = self.languages.name_of(tag))
            }
            Some(SettingValue::Name(name)) => say!("name", name = name.as_str()),
            None => say!("usual-voice"),
        }
    }

    /// A value's label in the menu. A word value, such as a mode or a level, is also explained.
    pub fn label_of(&self, choice: &Choice) -> Phrase {
        let name = self.name_of(choice);
        match choice.value {
            Some(SettingValue::Word(_)) => {
                say!("menu-explained", about = Phrase::of("about", &name.id), name = name)
            }
            _ => name,
        }
    }

    /// The values to choose among. A number has none.
    pub fn alternatives(&self, setting: Setting, game: Destination) -> Vec<Choice> {
        match (setting.domain(&game.limits()), &self.voices) {
            (Domain::Words(words), _) => {
                words.into_iter().map(|word| setting.with(SettingValue::Word(word))).collect()
            }
            (Domain::Switch, _) => vec![setting.with(true), setting.with(false)],
            (Domain::Name, _) if setting == Setting::Lang => {
                self.languages.tags().map(|tag| setting.with(tag)).collect()
            }
            (Domain::Name, Voices::Listed(names)) => names
                .iter()
                .cloned()
                .map(Some)
                .chain([None])
                .map(|name| setting.with_any(name))
                .collect(),
            (Domain::Name | Domain::Number(_), _) => Vec::new(),
        }
    }

    /// A value by its name in the player's language, or as the settings file has it.
    pub fn understand(
        &self,
        setting: Setting,
        text: &str,
        game: Destination,
    ) -> Result<Choice, Phrase> {
        let alternatives = self.alternatives(setting, game);
        let is_named =
            |choice: &&Choice| fold(&self.locale().text(&self.name_of(choice))) == fold(text);
        if let Some(choice) = alternatives.iter().find(is_named) {
            return Ok(choice.clone());
        }
        match setting.read(text, &game.limits()) {
            Ok(_) if setting == Setting::Lang => {
                Ok(setting.with(self.languages.find(text)?.tag().to_owned()))
            }
            Ok(choice) if alternatives.contains(&choice) => Ok(choice),
            read if alternatives.is_empty() => read,
            _ => Err(wrong_value(text, one_of(alternatives.iter().map(|it| self.name_of(it))))),
        }
    }
}
