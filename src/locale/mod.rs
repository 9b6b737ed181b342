//! Turns phrases into words in one language.

pub mod braille_line;
mod bundle;
pub mod check;
pub mod folder;
mod languages;
mod negotiate;
mod outline;
pub mod text;

use std::rc::Rc;

use fluent::FluentArgs;
use itertools::Itertools;

use self::bundle::Bundle;
use self::languages::ENGLISH;
pub use self::languages::Languages;
pub use self::negotiate::system_preferences;
use crate::locale::text::{capitalized, fold, items, plain};
use crate::protocol::{Phrase, Reply, Role, Value, Word, say};

/// A way of wording. A message words itself differently in an attribute of the same name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Register {
    Full,
    Brief,
    Braille,
}

impl Register {
    fn includes(self, role: Role) -> bool {
        match role {
            Role::Message | Role::Line | Role::Item | Role::InlineItem => true,
            Role::Shown => self != Self::Braille,
            Role::Detail => self == Self::Full,
            Role::Braille => self == Self::Braille,
            Role::Terse => self == Self::Brief,
        }
    }

    fn attributes(self) -> &'static [&'static str] {
        match self {
            Self::Full => &[],
            Self::Brief => &["brief"],
            Self::Braille => &["braille", "brief"],
        }
    }
}

/// Says how to ask for a verb, such as "press N".
pub type Prompter<'a> = &'a dyn Fn(Word) -> Phrase;

pub fn by_word(verb: Word) -> Phrase {
    say!("type-word", word = Value::Word(verb))
}

#[derive(Clone)]
pub struct Locale {
    tag: String,
    /// The language's own messages, then the built-in English ones.
    bundles: Vec<Rc<Bundle>>,
}

impl Locale {
    pub fn tag(&self) -> &str {
        &self.tag
    }

    /// The language's name, in itself.
    pub fn name(&self) -> String {
        self.text(&say!("language-name"))
    }

    /// For a phrase that offers no verb.
    pub fn text(&self, phrase: &Phrase) -> String {
        self.text_in(phrase, Register::Full)
    }

    pub fn text_in(&self, phrase: &Phrase, register: Register) -> String {
        self.render(phrase, register, &by_word)
    }

    pub fn render(&self, phrase: &Phrase, register: Register, prompter: Prompter) -> String {
        let mut arguments = FluentArgs::with_capacity(phrase.arguments.len());
        for (name, value) in &phrase.arguments {
            match value {
                Value::Number(number) => arguments.set(*name, number),
                _ => arguments.set(*name, self.value(value, register, prompter)),
            }
        }
        let mut texts =
            self.bundles.iter().map(|bundle| bundle.format(&phrase.id, register, &arguments));
        let text = texts.find_map(|text| text);
        debug_assert!(text.is_some(), "unresolved: {phrase:?}");
        // Every word that reaches the terminal or the speech engine passes through here.
        plain(text.as_deref().unwrap_or(&phrase.id))
    }

    fn value(&self, value: &Value, register: Register, prompter: Prompter) -> String {
        match value {
            Value::Number(number) => number.to_string(),
            Value::Text(text) => plain(text),
            Value::Phrase(phrase) => self.render(phrase, register, prompter),
            Value::Word(verb) => self
                .list(&Phrase::of("word", verb.english()))
                .into_iter()
                .next()
                .unwrap_or_default(),
            Value::Control(verb) => self.render(&prompter(*verb), register, prompter),
            Value::List(values) => {
                let separator = self.text_in(&say!("list-separator"), register);
                values.iter().map(|value| self.value(value, register, prompter)).join(&separator)
            }
        }
    }

    /// A reply is one line, but for those parts that have one each.
    pub fn lines(&self, reply: &Reply, register: Register, prompter: Prompter) -> Vec<String> {
        let separator = self.separator(register);
        let lines = self.sentences_by_line(reply, register, prompter);
        lines.into_iter().map(|sentences| sentences.join(&separator)).collect()
    }

    /// The text of each part, for a display that breaks its pages between them.
    pub fn sentences_by_line(
        &self,
        reply: &Reply,
        register: Register,
        prompter: Prompter,
    ) -> Vec<Vec<String>> {
        let parts = reply.parts.iter().filter(|(role, _)| register.includes(*role)).collect_vec();
        let lines = parts.chunk_by(|one, next| !one.0.has_own_line() && !next.0.has_own_line());
        let sentences = |line: &[&(Role, Phrase)]| {
            let texts = line.iter().map(|(_, phrase)| self.sentence(phrase, register, prompter));
            texts.filter(|text| !text.is_empty()).collect()
        };
        lines.map(sentences).collect()
    }

    pub fn sentence(&self, phrase: &Phrase, register: Register, prompter: Prompter) -> String {
        let text = self.render(phrase, register, prompter);
        // A capital costs a cell in literary braille.
        if register == Register::Braille { text } else { capitalized(&text) }
    }

    /// What stands between two sentences.
    pub fn separator(&self, register: Register) -> String {
        self.text_in(&say!("sentence-separator"), register)
    }

    /// The items of a message that is a list, such as a verb's typed words.
    pub fn list(&self, phrase: &Phrase) -> Vec<String> {
        items(&self.text(phrase))
    }

    /// Folded, everything that a player may type for a message: its items in this language and
    /// in English, then likewise those of the named attributes.
    pub fn spellings(&self, id: &str, attributes: &[&str]) -> Vec<String> {
        let texts = self.bundles.iter().flat_map(|bundle| bundle.texts(id, attributes));
        texts.flat_map(|text| items(&text)).map(|item| fold(&item)).unique().collect()
    }

    /// Folded, the words for the verb or the setting that has this English word.
    pub fn words_for(&self, english: &str) -> Vec<String> {
        self.spellings(&format!("word-{english}"), &[])
    }

    /// Spaces do not count, so `folded` must have none.
    pub fn is_word_for(&self, folded: &str, english: &str) -> bool {
        self.words_for(english).iter().any(|word| word.replace(' ', "") == folded)
    }

    /// The language's own part of this locale, then the English part, for lookups in which one
    /// must win over the other.
    pub fn layers(&self) -> impl Iterator<Item = Self> {
        let layer =
            |bundle: &Rc<Bundle>| Self { tag: self.tag.clone(), bundles: vec![bundle.clone()] };
        self.bundles.iter().map(layer)
    }
}

#[cfg(test)]
mod tests;
