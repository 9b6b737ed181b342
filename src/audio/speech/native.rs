//! Choosing a voice on Windows and macOS, where `tts` lists them quickly.

use tts::{Error, Tts};

use super::voices::Voice;
use super::{Style, Survey};
use crate::settings::Prosody;

/// These engines take a cancel at any time, and macOS calls back only when its run loop turns.
pub const MUST_AWAIT_BEGINNING: bool = false;

pub struct Voices {
    all: Vec<tts::Voice>,
    /// The one that the player's system speaks with.
    usual: Option<tts::Voice>,
}

impl Voices {
    pub fn connect() -> Result<(Tts, Self), Error> {
        let tts = Tts::default()?;
        let features = tts.supported_features();
        let all = if features.voice { tts.voices()? } else { Vec::new() };
        let usual = if features.get_voice { tts.voice()? } else { None };
        Ok((tts, Self { all, usual }))
    }

    /// In the engine's own units.
    pub fn system_prosody(&self, tts: &Tts) -> Result<Prosody<f32>, Error> {
        let features = tts.supported_features();
        Ok(Prosody {
            rate: if features.rate { tts.get_rate()? } else { 0.0 },
            pitch: if features.pitch { tts.get_pitch()? } else { 0.0 },
            volume: if features.volume { tts.get_volume()? } else { 0.0 },
        })
    }

    pub fn choose(&mut self, tts: &mut Tts, style: &Style) -> Result<(), Error> {
        let suitable = self.all.iter().filter(|voice| describe(voice).speaks(&style.tags));
        let rank = |voice: &&tts::Voice| {
            let is_tag = |tag: &String| tag.eq_ignore_ascii_case(voice.language().as_str());
            let merits = [
                style.voice == Some(voice.name()),
                self.usual.as_ref() == Some(voice),
                style.accent.iter().any(is_tag),
                style.tags.iter().any(is_tag),
            ];
            std::cmp::Reverse(merits)
        };
        suitable.min_by_key(rank).map_or(Ok(()), |voice| tts.set_voice(voice))
    }

    /// The engine is part of the system, and does not go away.
    pub fn check(&self) -> Result<(), Error> {
        Ok(())
    }

    pub fn survey(&self) -> Result<Survey, Error> {
        // An engine that lists no voices at all may speak all the same.
        let unlisted = if self.all.is_empty() { vec![String::new()] } else { Vec::new() };
        Ok(Survey { voices: self.all.iter().map(describe).collect(), unlisted })
    }

    pub fn list(&self, deliver: impl FnOnce(Option<Survey>) + Send + 'static) {
        deliver(self.survey().ok());
    }
}

fn describe(voice: &tts::Voice) -> Voice {
    Voice { name: voice.name(), language: voice.language().to_string() }
}
