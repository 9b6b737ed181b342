//! What a player can ask for. One table of verbs per game drives its keys, typed words, menu,
//! help and key learning.

use std::ops::RangeInclusive;
use std::time::Duration;

use super::{Key, MessageId, Phrase, Reply, Word};
use crate::engine::card::ROW_LENGTHS;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Digits {
    /// A digit key is the whole number.
    Act,
    /// A digit key begins a number, and Enter ends it.
    Begin,
}

#[derive(Clone, Debug)]
pub struct Verb {
    pub word: Word,
    pub keys: &'static [Key],
    /// How many numbers it takes.
    pub numbers: RangeInclusive<usize>,
    /// Its numbers are ranks, and are given as a row of cards.
    pub takes_cards: bool,
    /// The message that asks for a number.
    pub question: Option<MessageId>,
    /// Set on the one verb that digit keys, and a number typed alone, belong to.
    pub digits: Option<Digits>,
    /// It spends a move or changes the puzzle, so no accidental key may reach it.
    pub spends: bool,
    /// It leads to another game.
    pub leaves: bool,
    /// A verb that is of no use just now still answers, but help and the menu leave it out.
    pub listed: bool,
    /// One of the few that it takes to play, with which the help opens.
    pub is_basic: bool,
    help: Option<MessageId>,
}

impl Verb {
    pub const fn new(word: Word, keys: &'static [Key]) -> Self {
        Self {
            word,
            keys,

            numbers: 0..=0,
            takes_cards: false,
            question: None,
            digits: None,
            spends: false,
            leaves: false,
            listed: true,
            is_basic: false,
            help: None,
        }
    }

    /// For a word that means something of its own in this game.
    pub const fn described(self, help: MessageId) -> Self {
        Self { help: Some(help), ..self }
    }

    pub const fn needs(self, count: usize, question: MessageId) -> Self {
        Self { numbers: count..=count, question: Some(question), ..self }
    }

    /// With no number it acts at the cursor.
    pub const fn may_take_number(self) -> Self {
        Self { numbers: 0..=1, ..self }
    }

    pub const fn may_take_cards(self) -> Self {
        Self { numbers: 0..=*ROW_LENGTHS.end(), takes_cards: true, ..self }
    }

    pub const fn needs_cards(self) -> Self {
        Self { numbers: 1..=*ROW_LENGTHS.end(), takes_cards: true, ..self }
    }

    pub const fn on_digits(self, digits: Digits) -> Self {
        Self { digits: Some(digits), ..self }
    }

    pub const fn spending(self) -> Self {
        Self { spends: true, ..self }
    }

    pub const fn leaving(self) -> Self {
        Self { leaves: true, ..self }
    }

    pub const fn basic(self) -> Self {
        Self { is_basic: true, ..self }
    }

    pub const fn listed_if(self, listed: bool) -> Self {
        Self { listed, ..self }
    }

    /// Of no use just now, so its keys are free for another verb. Its word still gets an answer.
    pub const fn set_aside(self) -> Self {
        Self { keys: &[], digits: None, listed: false, ..self }
    }

    pub const fn runs<T>(self, run: fn(&mut T, &Command) -> Reply) -> Action<T> {
        Action { verb: self, run }
    }

    pub fn description(&self) -> Phrase {
        self.help.map_or_else(|| Phrase::of("help", self.word.english()), Phrase::new)
    }
}

/// A verb as it was given, with as many numbers as the verb takes.
#[derive(Clone, Debug)]
pub struct Command {
    pub word: Word,
    pub numbers: Vec<usize>,
    /// Time since the program started.
    pub now: Duration,
}

impl Command {
    pub fn number(&self) -> Option<usize> {
        self.numbers.first().copied()
    }
}

/// A row of a verb table.
pub struct Action<T> {
    pub verb: Verb,
    run: fn(&mut T, &Command) -> Reply,
}

/// Something that verbs act on. The table may depend on the moment, such as the level.
pub trait VerbTable: Sized {
    fn actions(&self) -> Vec<Action<Self>>;
}

/// A [`VerbTable`] with its type erased.
pub trait Playable {
    fn verbs(&self) -> Vec<Verb>;
    fn perform(&mut self, command: &Command) -> Reply;
}

impl<T: VerbTable> Playable for T {
    fn verbs(&self) -> Vec<Verb> {
        self.actions().into_iter().map(|action| action.verb).collect()
    }

    fn perform(&mut self, command: &Command) -> Reply {
        let action = self.actions().into_iter().find(|action| action.verb.word == command.word);
        action.map(|action| (action.run)(self, command)).unwrap_or_default()
    }
}
