//! Understanding a typed line. There is no prefix matching: a new verb must not change what an
//! old script means.

use itertools::Itertools;
use strum::VariantArray;

use super::Session;
use crate::locale::text::{fold, quote};
use crate::protocol::{Key, Phrase, Value, Verb, Word, id, say};
use crate::settings::Setting;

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
        let split =
            |is_end: fn(char) -> bool| bare.split_at(bare.find(is_end).unwrap_or(bare.len()));
        let (word, rest) = split(|letter| !letter.is_alphabetic());
        // "go to 3" is "goto 3".
        let (words, after) = split(|letter| !letter.is_alphabetic() && letter != ' ');
        let typed = match word {
            "" => self.read_without_word(rest),
            _ => self
                .read_word(&words.replace(' ', ""), after)
                .or_else(|| self.read_word(word, rest)),
        };
        let in_old_language =
            || self.is_old_word_for_restore(line).then(|| self.read_word("restore", "")).flatten();
        typed.or_else(in_old_language).unwrap_or_else(|| Err(self.unknown_word(line)))
    }

    /// Returns `None` if there is no such word.
    fn read_word(&self, word: &str, rest: &str) -> Option<Result<Typed, Phrase>> {
        let mut verbs = self.controls().bindings.into_iter().map(|binding| binding.verb);
        if let Some(verb) = verbs.find(|verb| self.is_word(word, verb.word.english())) {
            return Some(with_numbers(verb, rest));
        }
        let setting =
            Setting::VARIANTS.iter().find(|setting| self.is_word(word, setting.word()))?;
        let value =
            rest.trim_matches(|letter: char| letter.is_whitespace() || ":=,.\"'".contains(letter));
        Some(Ok(Typed::Setting(*setting, (!value.is_empty()).then(|| value.into()))))
    }

    /// A number does what the digit keys do, and a question mark asks for help.
    fn read_without_word(&self, text: &str) -> Option<Result<Typed, Phrase>> {
        let (controls, text) = (self.controls(), text.trim_end_matches('.'));
        let first = Key::Char(text.chars().next()?);
        match (first.digit(), controls.for_numbers()) {
            (Some(_), Some(verb)) => Some(with_numbers(verb.clone(), text)),
            (Some(_), None) if text.len() == 1 => {
                Some(with_numbers(controls.verb_for(first)?.clone(), ""))
            }
            _ if text == "?" => self.read_word("help", ""),
            _ => None,
        }
    }

    /// Whether a folded word is one of those for a verb or a setting.
    pub(super) fn is_word(&self, folded: &str, english: &str) -> bool {
        self.locale.words_for(english).iter().any(|spelling| spelling == folded)
    }

    fn unknown_word(&self, line: &str) -> Phrase {
        // A table begins with what is most needed just now.
        let first = self.sitting.game.verbs().into_iter().take(2).map(|verb| verb.word);
        let words = first.chain([self.view().click, Word::Help]).unique().map(Value::Word);
        say!("unknown-word", value = quote(line), words = Value::list(words))
    }
}

fn with_numbers(verb: Verb, text: &str) -> Result<Typed, Phrase> {
    match numbers(text).filter(|numbers| verb.numbers.contains(&numbers.len())) {
        Some(numbers) => Ok(Typed::Verb(verb, numbers)),
        None => Err(wrong_numbers(&verb)),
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
        (_, 0) => id!("takes-no-number"),
        (_, 1) => id!("takes-a-number"),
        _ => id!("takes-two-numbers"),
    };
    say!(id).with("word", Value::Word(verb.word))
}
