//! Voices, and which of them suit a language.

use std::env::consts::OS;

use crate::locale::Locale;
use crate::protocol::{Phrase, say};
use crate::text::fold;

/// Stands between a module's name and a voice's, for any module but the system's usual one.
pub const MODULE_MARK: &str = ": ";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Voice {
    pub name: String,
    pub language: String,
}

impl Voice {
    /// Whether it speaks the language of one of these tags, in any region.
    pub fn speaks(&self, tags: &[String]) -> bool {
        tags.iter().any(|tag| is_same_language(tag, &self.language))
    }
}

pub fn is_same_language(one: &str, other: &str) -> bool {
    let language = |tag: &str| tag.split(['-', '_']).next().map(fold);
    language(one) == language(other)
}

/// What is known of the engine's voices.
#[derive(Clone, Debug, Default)]
pub struct Survey {
    pub voices: Vec<Voice>,
    /// Modules whose voices have not been listed. The usual module has the empty name.
    pub unlisted: Vec<String>,
}

impl Survey {
    /// For an engine that does not tell of its voices, and may speak any language.
    #[cfg(all(feature = "speech", not(target_os = "linux")))]
    pub fn unknown() -> Self {
        Self { voices: Vec::new(), unlisted: vec![String::new()] }
    }

    /// The names of those voices that speak the language.
    pub fn names_for(&self, locale: &Locale) -> Vec<String> {
        let tags = tags_of(locale);
        let suitable = self.voices.iter().filter(|voice| voice.speaks(&tags));
        suitable.map(|voice| voice.name.clone()).collect()
    }

    /// The engine's own spelling of a name, or `None` if the language surely has no such voice.
    pub fn find(&self, name: &str, locale: &Locale) -> Option<String> {
        let module = name.split_once(MODULE_MARK).map_or("", |(module, _)| module);
        if self.is_unlisted(module) {
            return Some(name.into());
        }
        self.names_for(locale).into_iter().find(|known| fold(known) == fold(name))
    }

    /// Whether the language surely has no voice unless the player names one.
    pub fn lacks(&self, locale: &Locale) -> bool {
        let is_usual = |name: &String| !name.contains(MODULE_MARK);
        !self.is_unlisted("") && !self.names_for(locale).iter().any(is_usual)
    }

    fn is_unlisted(&self, module: &str) -> bool {
        self.unlisted.iter().any(|unlisted| fold(unlisted) == fold(module))
    }
}

/// The engine's tags for a language, the usual one first.
pub fn tags_of(locale: &Locale) -> Vec<String> {
    locale.list(&say!("language-voices"))
}

pub fn no_voice(locale: &Locale) -> Phrase {
    say!("no-voice", language = locale.name(), system = OS)
}
