//! Replies in the player's own words, keys and verbosity.

use super::Session;
use super::controls::Binding;
use crate::locale::{Locale, Register, by_word};
use crate::protocol::{Digits, Key, Phrase, Reply, Value, Word, id, say};
use crate::settings::Verbosity;

impl Session {
    /// The register for speech and plain lines.
    pub fn register(&self) -> Register {
        match self.settings.verbosity() {
            Verbosity::Full => Register::Full,
            Verbosity::Brief => Register::Brief,
        }
    }

    pub fn locale_for(&self, reply: &Reply) -> Locale {
        let other = reply.language.as_ref().and_then(|tag| self.languages.find(tag).ok());
        other.unwrap_or_else(|| self.locale.clone())
    }

    pub fn lines(&self, reply: &Reply, register: Register) -> Vec<String> {
        self.locale_for(reply).lines(reply, register, &|verb| self.prompt_for(verb))
    }

    pub fn braille_sentences(&self, reply: &Reply) -> Vec<Vec<String>> {
        self.locale_for(reply)
            .sentences_by_line(reply, Register::Braille, &|verb| self.prompt_for(verb))
    }

    pub fn text(&self, phrase: &Phrase) -> String {
        self.locale.sentence(phrase, Register::Full, &|verb| self.prompt_for(verb))
    }

    /// "press N", or "type new". A verb that has left the table, as `yes` does after a question,
    /// can still be named in the message history.
    pub(super) fn prompt_for(&self, verb: Word) -> Phrase {
        match self.controls().named(verb).filter(|_| !self.is_typed()) {
            Some(binding) => say!("press-key", key = binding.keys[0].name()),
            None => by_word(verb),
        }
    }

    /// A verb's line in the help.
    pub(super) fn explain(&self, Binding { verb, keys, .. }: &Binding) -> Phrase {
        let how = if self.is_typed() {
            let id = match (verb.numbers.start(), verb.numbers.end()) {
                (_, 0) => id!("usage-alone"),
                (0, _) => id!("usage-optional-number"),
                (_, 1) => id!("usage-number"),
                _ => id!("usage-two-numbers"),
            };
            say!(id, word = Value::Word(verb.word)).into()
        } else {
            let digits = verb.digits.map(|digits| match digits {
                Digits::Act => say!("keys-digits"),
                Digits::Begin => say!("keys-number"),
            });
            Value::list(keys.iter().copied().map(Key::name).chain(digits))
        };
        say!("help-line", how = how, what = verb.description())
    }

    /// The few keys that a drawn board keeps in sight, each with its word.
    pub fn hints(&self) -> Vec<String> {
        if self.menu().is_some() {
            return vec![self.text(&say!("menu-how"))];
        }
        if self.list().is_some() {
            return vec![self.text(&say!("list-hint"))];
        }
        let controls = self.controls();
        let own =
            self.sitting.game.verbs().into_iter().filter(|verb| verb.listed && verb.spends).take(3);
        let words =
            own.map(|verb| verb.word).chain([Word::New, Word::Menu, Word::Help, Word::Quit]);
        let hint = |binding: &Binding| {
            say!("hint", key = binding.keys[0].name(), word = Value::Word(binding.verb.word))
        };
        words
            .filter_map(|word| controls.named(word))
            .map(|binding| self.text(&hint(binding)))
            .collect()
    }
}
