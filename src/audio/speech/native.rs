//! The system's own engine on Windows and macOS, where `tts` lists voices quickly.

use std::cmp::Reverse;
use std::sync::mpsc::Sender;

use tts::{Error, Tts};

use super::engine::{Broken, Engine, Progress};
use super::synthesizer::Synthesizer;
use super::voices::Voice;
use super::{Request, Style, Survey};
use crate::settings::Prosody;

pub struct Native {
    synthesizer: Synthesizer,
    voices: Vec<tts::Voice>,
    /// The one that the player's system speaks with.
    usual: Option<tts::Voice>,
    /// That of the last message.
    style: Option<Style>,
}

impl Native {
    pub fn connect(callbacks: &Sender<Request>) -> Result<Self, Error> {
        let tts = Tts::default()?;
        let features = tts.supported_features();
        let system = Prosody {
            rate: if features.rate { tts.get_rate()? } else { 0.0 },
            pitch: if features.pitch { tts.get_pitch()? } else { 0.0 },
            volume: if features.volume { tts.get_volume()? } else { 0.0 },
        };
        Ok(Self {
            voices: if features.voice { tts.voices()? } else { Vec::new() },
            usual: if features.get_voice { tts.voice()? } else { None },
            synthesizer: Synthesizer::new(tts, system, callbacks)?,
            style: None,
        })
    }

    fn choose_voice(&mut self, style: &Style) -> Result<(), Error> {
        let suitable = self.voices.iter().filter(|voice| describe(voice).speaks(&style.tags));
        let rank = |voice: &&tts::Voice| {
            let is_tag = |tag: &String| tag.eq_ignore_ascii_case(voice.language().as_str());
            Reverse([
                style.voice == Some(voice.name()),
                self.usual.as_ref() == Some(voice),
                style.accent.iter().any(is_tag),
                style.tags.iter().any(is_tag),
            ])
        };
        suitable.min_by_key(rank).map_or(Ok(()), |voice| self.synthesizer.tts.set_voice(voice))
    }
}

impl Engine for Native {
    fn progress(&self) -> Progress {
        if self.synthesizer.tts.supported_features().utterance_callbacks {
            Progress::Reported
        } else {
            Progress::Unreported
        }
    }

    fn speak(&mut self, text: &str, style: &Style) -> Result<(), Broken> {
        if self.style.replace(style.clone()).as_ref() != Some(style) {
            self.choose_voice(style)?;
        }
        self.synthesizer.speak(text, style.prosody)
    }

    fn stop(&mut self) -> Result<(), Broken> {
        self.synthesizer.stop()
    }

    /// The engine is part of the system, and does not go away.
    fn check(&self) -> Result<(), Broken> {
        Ok(())
    }

    fn system_prosody(&self) -> Prosody<usize> {
        self.synthesizer.system_prosody()
    }

    fn survey(&self) -> Result<Survey, Broken> {
        // An engine that lists no voices at all may speak all the same.
        let unlisted = if self.voices.is_empty() { vec![String::new()] } else { Vec::new() };
        Ok(Survey { voices: self.voices.iter().map(describe).collect(), unlisted })
    }

    fn list_voices(&self, deliver: Box<dyn FnOnce(Option<Survey>) + Send>) {
        deliver(self.survey().ok());
    }
}

fn describe(voice: &tts::Voice) -> Voice {
    Voice { name: voice.name(), language: voice.language().to_string() }
}
