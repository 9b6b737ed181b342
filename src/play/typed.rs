//! Understanding a typed line. There is no prefix matching: a new verb must not change what an
//! old script means.

use itertools::Itertools;
use strum::VariantArray;

use super::Session;
use crate::key::Key;
use crate::phrase::{Phrase, Value, say};
use crate::settings::Setting;
use crate::text::{fold, quote};
use crate::verb::Verb;

pub const LONGEST_LINE: usize = 4096;

pub enum Typed {
    Nothing,
    Verb(Verb, Vec<usize>),
    Setting(Setting, Option<String>),
}

impl Session {
    pub(super) fn read_line(&self, line: &str) -> Result<Typed, Phrase> {
        let folded = fold(line);
        if folded.is_empty() {
            return Ok(Typed::Nothing);
        }
        let bare = folded.trim_start_matches(['"', '\'', '«', '“', '„']);
        let (word, rest) =
            bare.split_at(bare.find(|letter: char| !letter.is_alphabetic()).unwrap_or(bare.len()));
        let controls = self.controls();
        let alone = rest.trim_end_matches('.');
        let verb = match (word, alone.parse().map(Key::Char)) {
            ("", Ok(Key::Char('?'))) => {
                return Ok(Typed::Verb(self.verb_named("help"), Vec::new()));
            }
            ("", Ok(key)) if key.digit().is_some() && controls.for_numbers().is_none() => {
                let verb = controls.verb_for(key).ok_or_else(|| self.unknown_word(line))?;
                return Ok(Typed::Verb(verb.clone(), Vec::new()));
            }
            ("", _) => controls
                .for_numbers()
                .filter(|_| alone.starts_with(|first: char| first.is_ascii_digit())),
            _ => controls
                .bindings
                .iter()
                .map(|binding| &binding.verb)
                .find(|verb| self.is_word(word, verb.word)),
        };
        if let Some(verb) = verb {
            let numbers = numbers(rest).filter(|numbers| verb.numbers.contains(&numbers.len()));
            return numbers
                .map(|numbers| Typed::Verb(verb.clone(), numbers))
                .ok_or_else(|| wrong_numbers(verb));
        }
        let setting = Setting::VARIANTS.iter().find(|setting| self.is_word(word, setting.word()));
        let value =
            rest.trim_matches(|letter: char| letter.is_whitespace() || ":=,.\"'".contains(letter));
        let typed = setting
            .map(|&setting| Typed::Setting(setting, (!value.is_empty()).then(|| value.into())));
        typed.ok_or_else(|| self.unknown_word(line))
    }

    fn verb_named(&self, word: &str) -> Verb {
        self.controls().named(word).expect("every game has the shared verbs").verb.clone()
    }

    /// Whether a folded word is one of those for a verb or a setting.
    pub(super) fn is_word(&self, folded: &str, english: &str) -> bool {
        self.locale
            .spellings(&format!("word-{english}"), &[])
            .iter()
            .any(|spelling| spelling == folded)
    }

    fn unknown_word(&self, line: &str) -> Phrase {
        let words = ["left", "right", self.view().click, "help"].map(Value::Word);
        say!("unknown-word", value = quote(line), words = Value::list(words))
    }
}

/// Whole numbers with any punctuation between them. A sign or a fraction is no such number.
pub(super) fn numbers(text: &str) -> Option<Vec<usize>> {
    let is_signed_or_fraction = |(before, sign, after): (char, char, char)| {
        after.is_ascii_digit()
            && ((sign == '-' && before == ' ') || (sign == '.' && before.is_ascii_digit()))
    };
    if format!(" {text}").chars().tuple_windows().any(is_signed_or_fraction) {
        return None;
    }
    let words =
        text.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
    // A number too large to hold is out of range like any other.
    words
        .map(|word| {
            word.bytes()
                .all(|byte| byte.is_ascii_digit())
                .then(|| word.parse().unwrap_or(usize::MAX))
        })
        .collect()
}

pub(super) fn wrong_numbers(verb: &Verb) -> Phrase {
    let id = match (verb.numbers.start(), verb.numbers.end()) {
        (_, 0) => "takes-no-number",
        (_, 1) => "takes-a-number",
        _ => "takes-two-numbers",
    };
    say!(id).with("word", Value::Word(verb.word))
}
