//! Choosing a voice at once under Speech Dispatcher.
//!
//! `tts` sends no language, and takes seconds to choose a voice. But the daemon numbers its
//! clients in order, and lets one change another's settings. So `tts` connects between two
//! connections of our own, and one of those sets its language. `SET ALL` is never used: it would
//! change the player's screen reader too.

use std::thread;

use speech_dispatcher::{Connection, Mode, VoiceType};
use tts::{Error, Tts};

use super::{Style, Voice};

pub const MUST_AWAIT_BEGINNING: bool = true;

/// Another program may connect in between.
const ATTEMPTS: usize = 5;

pub struct Voices {
    side: Connection,
    client: u32,
    has_named_voice: bool,
}

fn open() -> Result<Connection, Error> {
    let name = env!("CARGO_PKG_NAME");
    Ok(Connection::open(name, "voices", name, Mode::Threaded)?)
}

impl Voices {
    pub fn connect() -> Result<(Tts, Self), Error> {
        for _ in 0..ATTEMPTS {
            let (before, tts, side) = (open()?, Tts::default()?, open()?);
            if side.client_id() == before.client_id() + 2 {
                let client = before.client_id() as u32 + 1;
                return Ok((tts, Self { side, client, has_named_voice: false }));
            }
        }
        Err(Error::OperationFailed)
    }

    pub fn choose(&mut self, _: &mut Tts, style: &Style) -> Result<(), Error> {
        // A voice's name outranks the language, and only a voice type clears it.
        if std::mem::replace(&mut self.has_named_voice, style.voice.is_some()) {
            self.side.set_voice_type_uid(VoiceType::Male1, self.client)?;
        }
        if let Some(tag) = style.tags.first() {
            self.side.set_language_uid(tag.as_str(), self.client)?;
        }
        if let Some(name) = &style.voice {
            self.side.set_synthesis_voice_uid(name.as_str(), self.client)?;
        }
        Ok(())
    }

    pub fn check(&self) -> Result<(), Error> {
        self.side
            .send_data("HISTORY GET CLIENT_ID\r\n", true)
            .map(drop)
            .ok_or(Error::OperationFailed)
    }

    /// On a connection and a thread of its own, since with no sound device it never returns.
    pub fn list(&self, deliver: impl FnOnce(Vec<Voice>) + Send + 'static) {
        thread::spawn(|| {
            // The library's own listing takes ten times as long over eSpeak NG's 13,000 variants.
            let reply = open()
                .ok()
                .and_then(|connection| connection.send_data("LIST SYNTHESIS_VOICES\r\n", true));
            if let Some(reply) = reply {
                deliver(reply.lines().filter_map(base_voice).collect());
            }
        });
    }
}

fn base_voice(line: &str) -> Option<Voice> {
    let mut fields = line.strip_prefix("249-")?.split('\t');
    let (name, language) = (fields.next()?, fields.next()?);
    (!name.contains('+')).then(|| Voice { name: name.into(), language: language.into() })
}
