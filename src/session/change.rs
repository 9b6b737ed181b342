//! Changing a setting in the middle of a round. Each choice is announced with a sample of itself.

use super::Session;
use super::menu::Page;
use crate::games::Standing;
use crate::locale::text::{fold, quote};
use crate::protocol::{Phrase, Reply, Role, Sound, Value, say};
use crate::settings::{Choice, Domain, Level, Prosody, Setting};

/// One of a setting's values, for a menu.
pub struct Alternative {
    /// As [`Domain::read`] takes it.
    pub value: String,
    pub name: Phrase,
    pub explanation: Option<Phrase>,
}

/// Listing voices holds up a screen reader, so the front end does it only when the player asks.
pub enum Voices {
    Unlisted,
    /// With the name that the player has typed, if any.
    Awaited(Option<String>),
    /// For the current language.
    Listed(Vec<String>),
}

impl Session {
    pub fn awaits_voices(&self) -> bool {
        matches!(self.voices, Voices::Awaited(_))
    }

    /// Goes on with whatever was waiting for the voices.
    pub fn receive_voices(&mut self, names: Result<Vec<String>, Phrase>) -> Reply {
        let awaited = std::mem::replace(&mut self.voices, Voices::Unlisted);
        self.respond(|session| match names {
            Ok(names) => {
                session.voices = Voices::Listed(names);
                match awaited {
                    Voices::Awaited(Some(name)) => session.change(Setting::Voice, &name),
                    _ => session.offer(Setting::Voice),
                }
            }
            Err(cause) => Reply::refusal(cause),
        })
    }

    fn must_list_voices(&self, setting: Setting) -> bool {
        setting == Setting::Voice && !matches!(self.voices, Voices::Listed(_))
    }

    /// The player's own percentages, or else the system's.
    pub(super) fn prosody(&self) -> Prosody<usize> {
        let chosen = self.settings.prosody();
        let system = self.equipment.system_prosody.unwrap_or(Prosody::USUAL);
        Prosody {
            rate: chosen.rate.unwrap_or(system.rate),
            pitch: chosen.pitch.unwrap_or(system.pitch),
            volume: chosen.volume.unwrap_or(system.volume),
        }
    }

    /// Whether the setting means anything in this game.
    pub(super) fn applies(&self, setting: Setting) -> bool {
        match setting {
            Setting::Level => self.sitting.spec.usual_level.is_some(),
            Setting::Size => self.sitting.spec.has_sizes(),
            Setting::Mode => self.has_terminal,
            _ => true,
        }
    }

    fn domain(&self, setting: Setting) -> Domain {
        self.sitting.spec.domain(setting)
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
                let Voices::Listed(names) = &self.voices else { return Vec::new() };
                let names = names.iter().map(|voice| named(voice, voice.clone()));
                names.chain([plain("", say!("usual-voice"))]).collect()
            }
        }
    }

    /// As [`Domain::read`] takes it.
    pub(super) fn value_of(&self, setting: Setting) -> String {
        let (settings, spec) = (&self.settings, self.sitting.spec);
        let switch = |on| if on { "on" } else { "off" }.into();
        let word = |word: Option<&str>| word.unwrap_or_default().to_owned();
        match setting {
            Setting::Level => {
                word(settings.level(spec.name).or(spec.usual_level).as_ref().map(AsRef::as_ref))
            }
            Setting::Size => settings.size(spec.name).unwrap_or(spec.usual_size).to_string(),
            Setting::Mode => word(settings.mode().as_ref().map(AsRef::as_ref)),
            Setting::Verbosity => settings.verbosity().as_ref().into(),
            Setting::Speech => switch(settings.speech()),
            Setting::Sounds => switch(settings.sounds()),
            Setting::Voice => settings.voice(self.locale.tag()).unwrap_or_default(),
            Setting::Lang => self.locale.tag().into(),
            Setting::Cells => settings.cells().to_string(),
            Setting::Rate => self.prosody().rate.to_string(),
            Setting::Pitch => self.prosody().pitch.to_string(),
            Setting::Volume => self.prosody().volume.to_string(),
            Setting::SoundVolume => settings.sound_volume().to_string(),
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
            _ if self.must_list_voices(setting) => {
                self.voices = Voices::Awaited(None);
                Reply::default()
            }
            _ => self.open_menu(Page::Values(setting)),
        }
    }

    /// No choice stands for the system's usual voice.
    fn understand(&self, setting: Setting, text: &str) -> Result<Option<Choice>, Phrase> {
        let alternatives = self.alternatives(setting);
        let is_meant = |other: &&Alternative| {
            [&other.value, &self.locale.text(&other.name)]
                .map(|name| fold(name))
                .contains(&fold(text))
        };
        match (setting, alternatives.iter().find(is_meant)) {
            (_, Some(alternative)) if alternative.value.is_empty() => Ok(None),
            (_, Some(alternative)) => self.domain(setting).read(&alternative.value).map(Some),
            (Setting::Lang, None) => {
                Ok(Some(Choice::Text(self.languages.find(text)?.tag().into())))
            }
            (_, None) if alternatives.is_empty() => self.domain(setting).read(text).map(Some),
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
        if self.must_list_voices(setting) {
            self.voices = Voices::Awaited(Some(text.into()));
            return Reply::default();
        }
        let choice = match self.understand(setting, text) {
            _ if !self.applies(setting) => return not_here(setting),
            Ok(Some(Choice::Text(level))) if level == Level::Ear.as_ref() && !self.has_sound() => {
                return Reply::refusal(say!("ear-needs-sounds"));
            }
            Ok(choice) => choice,
            Err(refusal) => return Reply::refusal(refusal),
        };
        if let (Setting::Mode, Some(Choice::Text(mode))) = (setting, &choice) {
            self.suit_speech_to(mode.parse().expect("the domain has accepted it"));
        }
        self.keep_setting(setting, choice);
        Reply::message(say!("setting-changed", state = self.state_of(setting)))
            .then(self.sample(setting))
    }

    pub(super) fn keep_setting(&mut self, setting: Setting, choice: Option<Choice>) {
        if let (Setting::Lang, Some(Choice::Text(tag))) = (setting, &choice)
            && let Ok(locale) = self.languages.find(tag)
        {
            (self.locale, self.voices) = (locale, Voices::Unlisted);
        }
        let scope = setting.scope(self.sitting.spec.name, self.locale.tag());
        self.keeper.save_setting(setting, scope, choice.as_ref());
        match choice {
            Some(choice) => self.settings.set(setting, scope, choice),
            None => self.settings.unset(setting, scope),
        }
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
