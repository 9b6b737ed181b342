//! Wording a phrase, and all that it holds, in one language. A missing piece fails the whole.

use fluent::FluentArgs;

use super::bundle::Bundle;
use super::{Locale, Prompter, Register};
use crate::protocol::{Phrase, Value, say};
use crate::text::direction::{is_board_row, left_to_right};
use crate::text::{capitalized, items, plain};

pub struct Wording<'a> {
    pub locale: &'a Locale,
    pub bundle: &'a Bundle,
    pub register: Register,
    pub prompter: Prompter<'a>,
}

impl Wording<'_> {
    pub fn phrase(&self, phrase: &Phrase) -> Option<String> {
        let mut arguments = FluentArgs::with_capacity(phrase.arguments.len());
        for (name, value) in &phrase.arguments {
            match value {
                Value::Number(number) => arguments.set(*name, number),
                _ => arguments.set(*name, self.value(value)?),
            }
        }
        self.bundle.format(&phrase.id, self.register.attributes(self.locale.is_spoken), &arguments)
    }

    fn value(&self, value: &Value) -> Option<String> {
        match value {
            Value::Number(number) => Some(number.to_string()),
            Value::Text(text) => Some(plain(text)),
            Value::Sentence(phrase) if self.register != Register::Braille => {
                Some(capitalized(&self.phrase(phrase)?, self.locale.tag()))
            }
            Value::Phrase(phrase) | Value::Sentence(phrase) => self.phrase(phrase),
            Value::InFull(phrase) => Wording { register: Register::Full, ..*self }.phrase(phrase),
            Value::Word(verb) => {
                items(&self.phrase(&Phrase::of("word", verb.english()))?).into_iter().next()
            }
            Value::Control(verb) => self.phrase(&(self.prompter)(*verb)),
            Value::List(values) => self.list(values),
        }
    }

    fn list(&self, values: &[Value]) -> Option<String> {
        let texts: Vec<_> = values.iter().map(|value| self.value(value)).collect::<Option<_>>()?;
        let separator = self.phrase(&say!("list-separator"))?;
        let is_row = self.locale.is_right_to_left && texts.len() > 1 && is_board_row(&texts);
        Some(if is_row { left_to_right(&texts, &separator) } else { texts.join(&separator) })
    }
}
