//! What a player may type in a language.

use itertools::Itertools;

use super::Locale;
use crate::text::{fold, fold_keeping_accents, is_accent, items};

impl Locale {
    /// Folded, everything that a player may type for a message: its items in this language and
    /// in English, then likewise those of the named attributes.
    pub fn spellings(&self, id: &str, attributes: &[&str]) -> Vec<String> {
        self.written(id, attributes).map(|item| fold(&item)).unique().collect()
    }

    fn written(&self, id: &str, attributes: &[&str]) -> impl Iterator<Item = String> {
        let texts = self.bundles.iter().flat_map(|bundle| bundle.texts(id, attributes));
        texts.flat_map(|text| items(&text))
    }

    /// The form in which typed words are compared. Spaces do not count, and tones do.
    pub fn word_key(&self, text: &str) -> String {
        let folded = if self.has_tones { fold_keeping_accents(text) } else { fold(text) };
        folded.replace(' ', "")
    }

    /// The words for the verb or the setting that has this English word.
    pub fn words_for(&self, english: &str) -> Vec<String> {
        self.written(&format!("word-{english}"), &[]).collect()
    }

    pub fn is_word_for(&self, typed: &str, english: &str) -> bool {
        let key = self.word_key(typed);
        self.words_for(english).iter().any(|word| self.word_key(word) == key)
    }

    /// Which of these English words a typed one stands for. With its tones left out, as on a
    /// keyboard that has none, it may stand for several.
    pub fn meanings<'a>(&self, typed: &str, known: &[&'a str]) -> Vec<&'a str> {
        if let Some(english) = known.iter().find(|english| self.is_word_for(typed, english)) {
            return vec![english];
        }
        if !self.has_tones || self.word_key(typed).contains(is_accent) {
            return Vec::new();
        }
        let toneless = Self { has_tones: false, ..self.clone() };
        known.iter().copied().filter(|english| toneless.is_word_for(typed, english)).collect()
    }
}
