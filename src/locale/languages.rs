//! The languages that there are: built in, or read from a translator's folder.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::path::Path;
use std::rc::Rc;

use itertools::Itertools;
use unic_langid::LanguageIdentifier;

use super::bundle::Bundle;
use super::parts::ids_in;
use super::{Locale, negotiate};
use crate::protocol::{Phrase, Value, say};
use crate::text::{fold, plain, quote};

pub const ENGLISH: &str = "en";

/// Each tag, with the path and the text of each of its files.
static BUILT_IN: &[(&str, &[(&str, &str)])] = include!(concat!(env!("OUT_DIR"), "/locales.rs"));

#[derive(Clone)]
pub struct MessageFile {
    /// Borrowed for a built-in file, since copying its path would load a memory page per file.
    pub path: Cow<'static, Path>,
    pub text: Cow<'static, str>,
}

pub type Translations = BTreeMap<LanguageIdentifier, Vec<MessageFile>>;

#[derive(Clone)]
pub struct Languages {
    folders: Translations,
    /// Always the built-in English, even where a translator's folder replaces that language.
    fallback: Rc<Bundle>,
}

impl Languages {
    pub fn built_in() -> Self {
        let source = |&(path, text): &(&'static str, &'static str)| MessageFile {
            path: Path::new(path).into(),
            text: text.into(),
        };
        let folder = |(tag, files): &(&str, &[_])| {
            (tag.parse().expect("a valid tag"), files.iter().map(source).collect())
        };
        let folders: Translations = BUILT_IN.iter().map(folder).collect();
        let fallback = Rc::new(Bundle::new(english(), &folders[&english()]));
        Self { folders, fallback }
    }

    /// Adds a translator's languages, in place of any built-in ones with the same tags.
    pub fn with(mut self, folders: Translations) -> Self {
        self.folders.extend(folders);
        self
    }

    pub fn folders(&self) -> &Translations {
        &self.folders
    }

    #[cfg(any(test, feature = "fuzzing"))]
    pub fn all(&self) -> impl Iterator<Item = Locale> {
        self.folders.keys().map(|language| self.open(language))
    }

    pub fn tags(&self) -> impl Iterator<Item = String> {
        self.folders.keys().map(ToString::to_string)
    }

    /// A language's name, in itself.
    pub fn name_of(&self, tag: &str) -> String {
        match tag.parse().ok().filter(|language| self.folders.contains_key(language)) {
            Some(language) => self
                .about(&language, "language-name")
                .unwrap_or_else(|| self.open(&language).name()),
            None => tag.into(),
        }
    }

    /// The letters on the keys A to Z, of each keyboard that has no Latin ones.
    pub fn keyboard_layouts(&self) -> impl Iterator<Item = String> {
        self.folders.keys().filter_map(|language| self.about(language, "keyboard-layout"))
    }

    /// A message from a language's `language.ftl`, without parsing its other files.
    fn about(&self, language: &LanguageIdentifier, id: &str) -> Option<String> {
        let source =
            self.folders[language].iter().find(|source| source.path.ends_with("language.ftl"))?;
        Some(plain(
            &Bundle::new(language.clone(), std::slice::from_ref(source)).texts(id, &[]).pop()?,
        ))
    }

    pub fn open_english(&self) -> Locale {
        self.open(&english())
    }

    pub(super) fn open(&self, language: &LanguageIdentifier) -> Locale {
        let sources = &self.folders[language];
        let is_fallback = *language == english() && matches!(sources[0].text, Cow::Borrowed(_));
        let own = (!is_fallback).then(|| Rc::new(Bundle::new(language.clone(), sources)));
        Locale::new(language.to_string(), own.into_iter().chain([self.fallback.clone()]).collect())
    }

    /// English in place of a language that lacks some message of these parts. That language's own
    /// typed words still work.
    pub fn stand_in(&self, locale: &Locale, parts: &[&str]) -> Option<Locale> {
        let own = &locale.bundles[0];
        let is_whole = ids_in(parts).all(|id| own.has(id));
        (!is_whole).then(|| Locale::new(ENGLISH.into(), vec![self.fallback.clone(), own.clone()]))
    }

    /// The language for a tag such as `de_AT.UTF-8`, or for a language's own name.
    pub fn find(&self, wanted: &str) -> Result<Locale, Phrase> {
        let by_tag = negotiate::best(&[wanted], &self.folders.keys().collect_vec());
        let has_name = |language: &&LanguageIdentifier| {
            fold(&self.name_of(&language.to_string())) == fold(wanted)
        };
        let language = by_tag.or_else(|| self.folders.keys().find(has_name)).ok_or_else(|| {
            let known =
                self.tags().map(|tag| say!("language-entry", name = self.name_of(&tag), tag = tag));
            say!("unknown-language", value = quote(wanted), known = Value::list(known))
        })?;
        Ok(self.open(language))
    }

    /// The first of the system's languages that there is, or else English.
    pub fn for_system(&self) -> Locale {
        let best =
            negotiate::best(&negotiate::system_preferences(), &self.folders.keys().collect_vec());
        self.open(best.unwrap_or(&english()))
    }
}

pub(super) fn english() -> LanguageIdentifier {
    ENGLISH.parse().expect("a valid tag")
}

#[cfg(test)]
impl Languages {
    /// English with only the core and these parts, and nothing to fall back on.
    pub fn only(&self, parts: &[&str]) -> Locale {
        let mut sources = self.folders[&english()].clone();
        sources.retain(|file| {
            [super::parts::CORE].iter().chain(parts).contains(&super::parts::part_of(&file.path))
        });
        Locale::new(ENGLISH.into(), vec![Rc::new(Bundle::new(english(), &sources))])
    }
}
