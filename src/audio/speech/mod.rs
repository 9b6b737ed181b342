//! Speech that is cut off at once, and that cannot take the game down with it.

#[cfg(feature = "speech")]
mod engine;
#[cfg(feature = "speech")]
#[cfg_attr(target_os = "linux", path = "dispatcher.rs")]
#[cfg_attr(not(target_os = "linux"), path = "native.rs")]
mod platform;
#[cfg(feature = "speech")]
mod worker;

use std::sync::mpsc::{Sender, channel};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use super::wait_for;
use crate::locale::Locale;
use crate::phrase::{Phrase, say};
use crate::settings::{Setting, Settings};
use crate::text::fold;

/// How long the engine may take to answer or to begin. With the worker's heartbeat, any fault is
/// known within five seconds.
pub const PATIENCE: Duration = Duration::from_secs(3);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    /// There is no engine, or it has died.
    Absent,
    /// It is frozen, or has no sound device.
    Stuck,
}

impl Trouble {
    /// Why there is no speech, and how to mend it.
    pub fn phrase(self) -> Phrase {
        match self {
            _ if !cfg!(feature = "speech") => say!("speech-not-built"),
            _ if !cfg!(target_os = "linux") => say!("speech-failed"),
            Self::Absent => say!("speech-absent"),
            Self::Stuck => say!("speech-stuck"),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Voice {
    pub name: String,
    pub language: String,
}

impl Voice {
    /// Whether it speaks the language of one of these tags, in any region.
    pub fn speaks(&self, tags: &[String]) -> bool {
        let language = |tag: &str| tag.split(['-', '_']).next().map(fold);
        tags.iter().any(|tag| language(tag) == language(&self.language))
    }
}

/// The engine's tags for a language, the one to ask for first.
fn tags_of(locale: &Locale) -> Vec<String> {
    locale.list(&say!("language-voices"))
}

/// The names of those voices that speak the language.
pub fn names_for(voices: &[Voice], locale: &Locale) -> Vec<String> {
    let tags = tags_of(locale);
    voices.iter().filter(|voice| voice.speaks(&tags)).map(|voice| voice.name.clone()).collect()
}

pub fn no_voice(locale: &Locale) -> Phrase {
    say!("no-voice", language = locale.name())
}

/// How an utterance is to sound. The numbers run from 0 to 100.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Style {
    pub tags: Vec<String>,
    pub voice: Option<String>,
    pub rate: usize,
    pub pitch: usize,
    pub volume: usize,
}

impl Style {
    pub fn new(locale: &Locale, settings: &Settings) -> Self {
        let [rate, pitch, volume] =
            [Setting::Rate, Setting::Pitch, Setting::Volume].map(|it| settings.number(it));
        Self { tags: tags_of(locale), voice: settings.voice(locale.tag()), rate, pitch, volume }
    }
}

#[cfg_attr(not(feature = "speech"), expect(dead_code, reason = "only the worker reads requests"))]
struct Utterance {
    text: String,
    style: Style,
    not_before: Instant,
}

#[cfg_attr(not(feature = "speech"), expect(dead_code, reason = "only the worker reads requests"))]
enum Request {
    Say(Utterance),
    Hush,
    /// Hush, and leave the engine alone until there is more to say.
    Rest,
    Began,
    Ended,
}

/// What the worker has to tell, readable even while it is stuck in a call.
#[derive(Default)]
struct Status {
    trouble: Option<Trouble>,
    /// Since when the engine has owed an answer.
    waiting_since: Option<Instant>,
    /// Requests from the game that the worker has not yet taken in.
    unread: usize,
    /// Something has yet to begin.
    is_pending: bool,
    is_speaking: bool,
    voices: Option<Arc<[Voice]>>,
}

#[derive(Clone, Default)]
struct Shared(Arc<Mutex<Status>>);

impl Shared {
    fn lock(&self) -> MutexGuard<'_, Status> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub struct Speaker {
    requests: Sender<Request>,
    status: Shared,
}

impl Speaker {
    pub fn start() -> Self {
        let (requests, inbox) = channel();
        let status = Shared::default();
        #[cfg(feature = "speech")]
        worker::spawn(inbox, requests.clone(), status.clone());
        #[cfg(not(feature = "speech"))]
        {
            drop(inbox);
            status.lock().trouble = Some(Trouble::Absent);
        }
        Self { requests, status }
    }

    /// Cuts off whatever is being said, and replaces whatever is waiting.
    pub fn say(&self, text: String, style: Style, delay: Duration) {
        // Empty text fails, and hangs the next call.
        if text.trim().is_empty() {
            self.hush();
        } else {
            self.send(Request::Say(Utterance { text, style, not_before: Instant::now() + delay }));
        }
    }

    pub fn hush(&self) {
        self.send(Request::Hush);
    }

    pub fn rest(&self) {
        self.send(Request::Rest);
    }

    fn send(&self, request: Request) {
        let mut status = self.status.lock();
        status.unread += usize::from(self.requests.send(request).is_ok());
    }

    /// Lasts until an utterance really begins.
    pub fn trouble(&self) -> Option<Trouble> {
        let mut status = self.status.lock();
        if status.waiting_since.is_some_and(|since| since.elapsed() > PATIENCE) {
            status.trouble.get_or_insert(Trouble::Stuck);
        }
        status.trouble
    }

    /// Every base voice, once the engine has listed them.
    pub fn voices(&self) -> Option<Arc<[Voice]>> {
        self.status.lock().voices.clone()
    }

    pub fn is_busy(&self) -> bool {
        let status = self.status.lock();
        status.unread > 0 || status.is_pending || status.is_speaking
    }

    /// Waits until all that was asked for has begun or, with `to_the_end`, has been said.
    pub fn settle(&self, patience: Duration, to_the_end: bool) -> Result<(), Trouble> {
        let outcome = || match self.trouble() {
            Some(trouble) => Some(Err(trouble)),
            None => {
                let status = self.status.lock();
                (status.unread == 0 && !status.is_pending && !(to_the_end && status.is_speaking))
                    .then_some(Ok(()))
            }
        };
        wait_for(patience, outcome).unwrap_or(Err(Trouble::Stuck))
    }

    /// For a command that is not a game.
    pub fn list_voices(&self) -> Result<Arc<[Voice]>, Trouble> {
        self.hush();
        let outcome = || self.voices().map(Ok).or_else(|| self.trouble().map(Err));
        wait_for(PATIENCE + Duration::from_secs(1), outcome).unwrap_or(Err(Trouble::Stuck))
    }
}
