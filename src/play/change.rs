//! Changing a setting in the middle of a round. Each choice is announced with a sample of itself.

use super::Session;
use super::menu::Page;
use crate::games::Standing;
use crate::phrase::{Phrase, Value, say};
use crate::reply::{Reply, Role, Sound};
use crate::settings::{Choice, Domain, Level, Setting};
use crate::text::{fold, quote};

/// One of a setting's values, for a menu.
pub struct Alternative {
    /// As [`Domain::read`] takes it.
    pub value: String,
    pub name: Phrase,
    pub explanation: Option<Phrase>,
}

impl Session {
    /// Whether the setting means anything in this game.
    pub(super) fn applies(&self, setting: Setting) -> bool {
        match setting {
            Setting::Level => self.sitting.entry.usual_level.is_some(),
            Setting::Size => self.sitting.entry.has_sizes(),
            Setting::Mode => self.has_terminal,
            _ => true,
        }
    }

    fn domain(&self, setting: Setting) -> Domain {
        self.sitting.entry.domain(setting)
    }

    pub(super) fn alternatives(&self, setting: Setting) -> Vec<Alternative> {
        let plain =
            |value: &str, name| Alternative { value: value.into(), name, explanation: None };
        let named = |value: &str, name: String| plain(value, say!("name", name = name));
        match self.domain(setting) {
            Domain::Words(words) => {
                let explained = |word: &&str| Alternative {
                    explanation: Some(Phrase::of(&format!("about-{}", setting.word()), word)),
                    ..plain(word, Phrase::of(setting.word(), word))
                };
                words.iter().map(explained).collect()
            }
            Domain::Switch => {
                vec![plain("on", say!("switch-on")), plain("off", say!("switch-off"))]
            }
            Domain::Number(_) => Vec::new(),
            Domain::Name if setting == Setting::Lang => {
                self.languages.all().map(|locale| named(locale.tag(), locale.name())).collect()
            }
            Domain::Name => {
                self.equipment.voices.iter().map(|voice| named(voice, voice.clone())).collect()
            }
        }
    }

    /// As [`Domain::read`] takes it.
    pub(super) fn value_of(&self, setting: Setting) -> String {
        let (settings, entry) = (&self.settings, self.sitting.entry);
        let switch = |on| if on { "on" } else { "off" }.into();
        let word = |word: Option<&str>| word.unwrap_or_default().to_owned();
        match setting {
            Setting::Level => {
                word(settings.level(entry.name).or(entry.usual_level).as_ref().map(AsRef::as_ref))
            }
            Setting::Size => settings.size(entry.name).unwrap_or(entry.usual_size).to_string(),
            Setting::Mode => word(settings.mode().as_ref().map(AsRef::as_ref)),
            Setting::Verbosity => settings.verbosity().as_ref().into(),
            Setting::Speech => switch(settings.speech()),
            Setting::Sounds => switch(settings.sounds()),
            Setting::Voice => settings.voice(self.locale.tag()).unwrap_or_default(),
            Setting::Lang => self.locale.tag().into(),
            Setting::Cells
            | Setting::Rate
            | Setting::Pitch
            | Setting::Volume
            | Setting::SoundVolume => settings.number(setting).to_string(),
        }
    }

    /// The setting's name and its value.
    pub(super) fn state_of(&self, setting: Setting) -> Phrase {
        let value = self.value_of(setting);
        let value: Value =
            match self.alternatives(setting).into_iter().find(|other| other.value == value) {
                Some(alternative) => alternative.name.into(),
                None if value.is_empty() => say!("usual-voice").into(),
                None => value.into(),
            };
        say!("setting-is", name = setting.name(), value = value)
    }

    pub(super) fn offer(&mut self, setting: Setting) -> Reply {
        match self.domain(setting) {
            _ if !self.applies(setting) => not_here(setting),
            Domain::Number(range) => {
                let question = say!(
                    "ask-setting",
                    name = setting.name(),
                    value = self.value_of(setting),
                    low = *range.start(),
                    high = *range.end()
                );
                self.ask_setting(setting, question)
            }
            _ if self.alternatives(setting).is_empty() => Reply::refusal(say!("no-voices-known")),
            _ => self.open_menu(Page::Values(setting)),
        }
    }

    fn understand(&self, setting: Setting, text: &str) -> Result<Choice, Phrase> {
        let alternatives = self.alternatives(setting);
        let is_meant = |other: &&Alternative| {
            [&other.value, &self.locale.text(&other.name)]
                .map(|name| fold(name))
                .contains(&fold(text))
        };
        match (setting, alternatives.iter().find(is_meant)) {
            (_, Some(alternative)) => self.domain(setting).read(&alternative.value),
            (Setting::Lang, None) => Ok(Choice::Text(self.languages.find(text)?.tag().into())),
            (Setting::Voice, None) if alternatives.is_empty() => Err(say!("no-voices-known")),
            (_, None) if alternatives.is_empty() => self.domain(setting).read(text),
            (_, None) => {
                let choices =
                    Value::list(alternatives.into_iter().map(|alternative| alternative.name));
                Err(say!(
                    "wrong-value",
                    value = quote(text),
                    wanted = say!("wants-one-of", choices = choices)
                ))
            }
        }
    }

    pub(super) fn change(&mut self, setting: Setting, text: &str) -> Reply {
        let choice = match self.understand(setting, text) {
            _ if !self.applies(setting) => return not_here(setting),
            Ok(Choice::Text(level)) if level == Level::Ear.as_ref() && !self.has_sound() => {
                return Reply::refusal(say!("ear-needs-sounds"));
            }
            Ok(choice) => choice,
            Err(refusal) => return Reply::refusal(refusal),
        };
        if let (Setting::Lang, Choice::Text(tag)) = (setting, &choice) {
            self.locale = self.languages.find(tag).expect("it has just been found");
        }
        let scope = setting.scope(self.sitting.entry.name, self.locale.tag());
        self.keeper.save_setting(setting, scope, &choice);
        self.settings.set(setting, scope, choice);
        Reply::message(say!("setting-changed", state = self.state_of(setting)))
            .then(self.sample(setting))
    }

    fn sample(&mut self, setting: Setting) -> Reply {
        match setting {
            // The daily row stays the same, so the history may hold what the new level hides.
            Setting::Level | Setting::Size if self.sitting.game.standing() == Standing::Fresh => {
                let given = self.sitting.given.clone().filter(|_| setting == Setting::Level);
                Reply { conceals: true, ..self.deal_again(given) }
            }
            Setting::Level | Setting::Size => Reply::message(say!("from-next-deal")),
            Setting::Mode | Setting::Verbosity | Setting::Lang => self.sitting.game.summary(),
            Setting::Sounds | Setting::SoundVolume => {
                Reply::of(Role::Message, self.silence_warning()).cue(Sound::Finished)
            }
            // The announcement is itself spoken, or laid out, in the new way.
            Setting::Cells
            | Setting::Speech
            | Setting::Rate
            | Setting::Pitch
            | Setting::Volume
            | Setting::Voice => Reply::default(),
        }
    }
}

fn not_here(setting: Setting) -> Reply {
    Reply::refusal(say!("setting-not-here", name = setting.name()))
}
