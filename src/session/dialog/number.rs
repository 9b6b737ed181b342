//! Asking for a number, a digit at a time or on a line.

use super::Dialog;
use crate::protocol::{
    Argument, Command, Input, Key, MessageId, Parameter, Phrase, Reply, Role, SPACE, Verb, Word,
    say,
};
use crate::session::parser::numbers;
use crate::session::request::{Context, Request};
use crate::settings::Setting;
use crate::text::fold;

/// Enough for the number of any arrangement of nine tokens.
const MOST_DIGITS: usize = 6;

pub struct NumberPrompt {
    purpose: Purpose,
    question: Phrase,
    digits: String,
}

enum Purpose {
    /// A verb's argument. If the verb takes two numbers, this holds the first once it is given.
    Verb(Verb, Option<usize>),
    Setting(Setting),
    /// A braille display's width, on the first run. It cannot be left unanswered.
    FirstCells {
        usual: usize,
    },
}

impl NumberPrompt {
    fn new(purpose: Purpose, question: Phrase) -> Self {
        Self { purpose, question, digits: String::new() }
    }

    pub fn for_verb(verb: &Verb, question: MessageId) -> Self {
        Self::new(Purpose::Verb(*verb, None), Phrase::new(question))
    }

    pub fn for_setting(setting: Setting, question: Phrase) -> Self {
        Self::new(Purpose::Setting(setting), question)
    }

    pub fn for_first_run(usual: usize) -> Self {
        Self::new(Purpose::FirstCells { usual }, say!("ask-cells", usual = usual))
    }

    pub fn is_of_first_run(&self) -> bool {
        matches!(self.purpose, Purpose::FirstCells { .. })
    }

    fn echo(&self) -> Phrase {
        say!("number-so-far", digits = self.digits.as_str(), question = self.question.clone())
    }

    pub fn question(&self) -> Reply {
        let has_digits = !self.digits.is_empty();
        // In braille the echo has the question in it.
        Reply::of(if has_digits { Role::Shown } else { Role::Message }, [self.question.clone()])
            .add(Role::Detail, (!self.is_of_first_run()).then(|| say!("number-how")))
            .add(Role::Message, has_digits.then(|| self.echo()))
    }

    pub fn with_digit(mut self, digit: usize) -> Request {
        if self.digits.len() < MOST_DIGITS {
            self.digits += &digit.to_string();
        }
        self.keep_asking()
    }

    fn keep_asking(self) -> Request {
        let reply =
            if self.digits.is_empty() { self.question() } else { Reply::message(self.echo()) };
        Request::KeepAsking(Dialog::Number(self), reply)
    }

    pub(super) fn answer(
        mut self,
        input: &Input,
        word: Option<Word>,
        context: &Context,
    ) -> Request {
        if let Input::Key(key) = input
            && let Some(digit) = key.digit()
        {
            return self.with_digit(digit);
        }
        match input {
            Input::Key(Key::Enter | SPACE) => self.submit(context),
            Input::Key(Key::Backspace) if !self.digits.is_empty() => {
                self.digits.pop();
                self.keep_asking()
            }
            Input::Line(line) if word != Some(Word::Hush) => {
                Self { digits: fold(line), ..self }.submit(context)
            }
            _ if self.is_of_first_run() => self.keep_asking(),
            _ => Request::back_to_game(),
        }
    }

    fn submit(mut self, context: &Context) -> Request {
        let (digits, limits) = (std::mem::take(&mut self.digits), &context.destination().limits());
        let request = match &self.purpose {
            Purpose::FirstCells { usual } if digits.is_empty() => {
                Ok(Request::ChooseFirst(Setting::Cells.with(*usual)))
            }
            _ if digits.is_empty() => Ok(Request::back_to_game()),
            Purpose::FirstCells { .. } => {
                Setting::Cells.read(&digits, limits).map(Request::ChooseFirst)
            }
            Purpose::Setting(setting) => setting.read(&digits, limits).map(Request::Choose),
            Purpose::Verb(verb, first) => give_numbers(*verb, *first, &digits),
        };
        request.unwrap_or_else(|refusal| Dialog::Number(self).ask_again_after(refusal, context))
    }
}

fn give_numbers(verb: Verb, first: Option<usize>, text: &str) -> Result<Request, Phrase> {
    let given: Vec<_> =
        first.into_iter().chain(numbers(text).ok_or_else(|| verb.correction())?).collect();
    let argument = match (verb.parameter, &given[..]) {
        (Parameter::TwoNumbers(_), &[first]) => {
            let second = NumberPrompt::new(Purpose::Verb(verb, Some(first)), say!("ask-second"));
            return Ok(Request::Ask(Dialog::Number(second)));
        }
        (Parameter::TwoNumbers(_), &[first, second]) => Argument::TwoNumbers(first, second),
        (_, &[number]) => Argument::Number(number),
        _ => return Err(verb.correction()),
    };
    Ok(Request::Run(Command { word: verb.word, argument }))
}
