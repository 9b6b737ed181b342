//! What a player can ask for. A game's verbs give it its keys, typed words, menu, help and key
//! learning.

use super::{Argument, MessageId, Phrase, Purpose, Value, Word, id, say};

/// What may come after a verb. Each `MessageId` is the question that asks for the number when the
/// verb is chosen by a key or in the menu, and so comes without one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Parameter {
    None,
    OptionalNumber,
    Number(MessageId),
    TwoNumbers(MessageId),
    OptionalCards,
    Cards,
}

impl Parameter {
    pub fn accepts(self, argument: &Argument) -> bool {
        match argument {
            Argument::None => {
                matches!(self, Self::None | Self::OptionalNumber | Self::OptionalCards)
            }
            Argument::Number(_) => matches!(self, Self::OptionalNumber | Self::Number(_)),
            Argument::TwoNumbers(..) => matches!(self, Self::TwoNumbers(_)),
            Argument::Cards(_) => self.is_cards(),
        }
    }

    pub fn is_cards(self) -> bool {
        matches!(self, Self::OptionalCards | Self::Cards)
    }
}

/// What the digit keys do for the one verb that they belong to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Digits {
    /// A digit is the whole number, and the verb acts at once.
    Act,
    /// A digit begins the answer to this question, and Enter ends it.
    Begin(MessageId),
}

#[derive(Clone, Copy, Debug)]
pub struct Verb {
    pub word: Word,
    /// It gives the verb its keys, and its place in help and the menu.
    pub purpose: Purpose,
    /// `Actions` sets it to suit the function that carries the verb out.
    pub parameter: Parameter,
    /// Set on the one verb that digit keys, and a number typed alone, belong to.
    pub digits: Option<Digits>,
    /// It spends a move or changes the puzzle, so no key that can arrive by accident may reach it.
    pub spends: bool,
    /// It leads to another game.
    pub leaves: bool,
    /// A verb that is of no use just now still answers, but help and the menu leave it out.
    pub listed: bool,

    help: Option<MessageId>,
}

impl Verb {
    pub const fn new(word: Word, purpose: Purpose) -> Self {
        Self {
            word,
            purpose,
            parameter: Parameter::None,
            digits: None,
            spends: false,
            leaves: false,
            listed: true,

            help: None,
        }
    }

    /// Replaces the verb's usual help text, for a game in which the word has its own meaning.
    pub const fn described(self, help: MessageId) -> Self {
        Self { help: Some(help), ..self }
    }

    /// For a game in which another key than the usual one suits the verb.
    pub const fn serving(self, purpose: Purpose) -> Self {
        Self { purpose, ..self }
    }

    pub const fn on_digits(self, digits: Digits) -> Self {
        Self { digits: Some(digits), ..self }
    }

    pub const fn without_digits(self) -> Self {
        Self { digits: None, ..self }
    }

    pub const fn spending(self) -> Self {
        Self { spends: true, ..self }
    }

    pub const fn leaving(self) -> Self {
        Self { leaves: true, ..self }
    }

    pub const fn listed_if(self, listed: bool) -> Self {
        Self { listed, ..self }
    }

    /// Unless `is_due`, unlists the verb and frees its keys for another. Its typed word still
    /// works.
    pub const fn due_if(self, is_due: bool) -> Self {
        if is_due {
            self
        } else {
            Self { purpose: Purpose::Keyless, digits: None, listed: false, ..self }
        }
    }

    pub(super) const fn taking(self, parameter: Parameter) -> Self {
        Self { parameter, ..self }
    }

    pub fn description(&self) -> Phrase {
        self.help.map_or_else(|| Phrase::of("help", self.word.english()), Phrase::new)
    }

    /// What to type after the word, for a player who has typed something else.
    pub fn correction(&self) -> Phrase {
        let id = match self.parameter {
            Parameter::None => id!("takes-no-number"),
            Parameter::OptionalNumber | Parameter::Number(_) => id!("takes-a-number"),
            Parameter::TwoNumbers(_) => id!("takes-two-numbers"),
            Parameter::OptionalCards | Parameter::Cards => id!("takes-cards"),
        };
        say!(id, word = Value::Word(self.word))
    }
}
