//! Choosing a voice on Windows and macOS, where `tts` lists them quickly.

use tts::{Error, Tts};

use super::{Style, Voice};

/// These engines take a cancel at any time, and macOS calls back only when its run loop turns.
pub const MUST_AWAIT_BEGINNING: bool = false;

pub struct Voices(Vec<tts::Voice>);

impl Voices {
    pub fn connect() -> Result<(Tts, Self), Error> {
        let tts = Tts::default()?;
        let voices = if tts.supported_features().voice { tts.voices()? } else { Vec::new() };
        Ok((tts, Self(voices)))
    }

    pub fn choose(&mut self, tts: &mut Tts, style: &Style) -> Result<(), Error> {
        let suitable = self.0.iter().filter(|voice| describe(voice).speaks(&style.tags));
        let rank = |voice: &&tts::Voice| {
            let is_exact =
                style.tags.iter().any(|tag| tag.eq_ignore_ascii_case(voice.language().as_str()));
            (style.voice != Some(voice.name()), !is_exact)
        };
        suitable.min_by_key(rank).map_or(Ok(()), |voice| tts.set_voice(voice))
    }

    /// The engine is part of the system, and does not go away.
    pub fn check(&self) -> Result<(), Error> {
        Ok(())
    }

    pub fn list(&self, deliver: impl FnOnce(Vec<Voice>) + Send + 'static) {
        deliver(self.0.iter().map(describe).collect());
    }
}

fn describe(voice: &tts::Voice) -> Voice {
    Voice { name: voice.name(), language: voice.language().to_string() }
}
