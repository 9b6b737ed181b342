//! Asking for a number, a digit at a time or on a line.

use super::dialog::Dialog;
use super::typed::{numbers, wrong_numbers};
use super::{Input, Session};
use crate::locale::text::{Line, fold};
use crate::protocol::{Key, Phrase, Reply, Role, SPACE, Verb, say};
use crate::settings::Setting;

/// Enough for the number of any arrangement of nine tokens.
const MOST_DIGITS: usize = 6;

pub struct NumberPrompt {
    purpose: Purpose,
    question: Phrase,
    digits: String,
}

enum Purpose {
    /// With the numbers given so far.
    Verb(Verb, Vec<usize>),
    Setting(Setting),
    /// Part of the first run, so it cannot be left unanswered.
    FirstCells,
}

impl NumberPrompt {
    fn echo(&self) -> Phrase {
        say!("number-so-far", digits = self.digits.as_str(), question = self.question.clone())
    }

    pub(super) fn in_full(&self) -> Reply {
        let has_digits = !self.digits.is_empty();
        // In braille the echo has the question in it.
        Reply::of(if has_digits { Role::Shown } else { Role::Message }, [self.question.clone()])
            .add(
                Role::Detail,
                (!matches!(self.purpose, Purpose::FirstCells)).then(|| say!("number-how")),
            )
            .add(Role::Message, has_digits.then(|| self.echo()))
    }
}

impl Session {
    fn ask(&mut self, purpose: Purpose, question: Phrase) -> Reply {
        self.open_dialog(Dialog::Number(NumberPrompt { purpose, question, digits: String::new() }))
    }

    pub(super) fn ask_number(&mut self, verb: Verb, first_digit: Option<usize>) -> Reply {
        let (question, purpose) = (
            Phrase::new(verb.question.expect("a verb that needs a number asks for it")),
            Purpose::Verb(verb, Vec::new()),
        );
        let digits = first_digit.map(|digit| digit.to_string()).unwrap_or_default();
        self.go_on_asking(NumberPrompt { purpose, question, digits })
    }

    pub(super) fn ask_setting(&mut self, setting: Setting, question: Phrase) -> Reply {
        self.ask(Purpose::Setting(setting), question)
    }

    pub(super) fn ask_cells(&mut self) -> Reply {
        self.ask(Purpose::FirstCells, say!("ask-cells", usual = self.settings.cells()))
    }

    pub fn is_asking_for_cells(&self) -> bool {
        matches!(
            self.dialog,
            Some(Dialog::Number(NumberPrompt { purpose: Purpose::FirstCells, .. }))
        )
    }

    fn go_on_asking(&mut self, prompt: NumberPrompt) -> Reply {
        let reply =
            if prompt.digits.is_empty() { prompt.in_full() } else { Reply::message(prompt.echo()) };
        self.dialog = Some(Dialog::Number(prompt));
        reply
    }

    pub(super) fn enter_number(
        &mut self,
        mut prompt: NumberPrompt,
        input: Input,
        is_escape: bool,
    ) -> Reply {
        match input {
            Input::Key(Key::Char(digit @ '0'..='9')) => {
                prompt.digits.extend((prompt.digits.len() < MOST_DIGITS).then_some(digit));
            }
            Input::Key(Key::Backspace) if !prompt.digits.is_empty() => _ = prompt.digits.pop(),
            Input::Key(Key::Enter | SPACE) => return self.submit(prompt),
            Input::Line(Line::Text(line)) if !is_escape => {
                return self.submit(NumberPrompt { digits: fold(&line), ..prompt });
            }
            _ if matches!(prompt.purpose, Purpose::FirstCells) => {}
            _ => return self.back_to_game(),
        }
        self.go_on_asking(prompt)
    }

    fn submit(&mut self, NumberPrompt { purpose, question, digits }: NumberPrompt) -> Reply {
        let reply = match &purpose {
            Purpose::FirstCells if digits.is_empty() => {
                self.change(Setting::Cells, &self.value_of(Setting::Cells))
            }
            Purpose::FirstCells => self.change(Setting::Cells, &digits),
            _ if digits.is_empty() => return self.back_to_game(),
            Purpose::Setting(setting) => self.change(*setting, &digits),
            Purpose::Verb(verb, earlier) => {
                match numbers(&digits).map(|more| [earlier.clone(), more].concat()) {
                    Some(given) if given.len() == *verb.numbers.end() => {
                        return self.order(verb.word, given);
                    }
                    Some(given) if given.len() == 1 => {
                        return self.ask(Purpose::Verb(verb.clone(), given), say!("ask-second"));
                    }
                    _ => Reply::refusal(wrong_numbers(verb)),
                }
            }
        };
        match purpose {
            _ if reply.is_refusal() => reply.then(self.ask(purpose, question)),
            Purpose::FirstCells => self.offer_tutorial(),
            _ => reply,
        }
    }
}
