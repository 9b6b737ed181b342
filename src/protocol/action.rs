//! An action is a verb together with the function that carries it out.
//!
//! A game offers a verb only by giving `Actions` a function for it, and that function's parameters
//! decide what the player may type after the verb. So a verb that nothing handles, or a handler
//! that expects other data than it gets, does not compile.

use super::{MessageId, Parameter, Reply, Verb, Word, say};
use crate::engine::card::Rank;

/// What came after a verb.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Argument {
    None,
    Number(usize),
    TwoNumbers(usize, usize),
    Cards(Vec<Rank>),
}

/// A verb as the player gave it, by key, word, menu or click.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Command {
    pub word: Word,
    pub argument: Argument,
}

impl Command {
    pub fn at(word: Word, number: usize) -> Self {
        Self { word, argument: Argument::Number(number) }
    }
}

impl From<Word> for Command {
    fn from(word: Word) -> Self {
        Self { word, argument: Argument::None }
    }
}

/// Returns `None` for an argument of another kind than the verb takes.
type Handler<G> = Box<dyn Fn(&mut G, &Command) -> Option<Reply>>;

/// All that can be done to a `G`, in the order of the menu.
///
/// A handler returns a `Reply`, or a `Result` whose error is the refusal.
pub struct Actions<G>(Vec<(Verb, Handler<G>)>);

impl<G: 'static> Actions<G> {
    pub fn new() -> Self {
        Self(Vec::new())
    }

    fn row(
        mut self,
        verb: Verb,
        handler: impl Fn(&mut G, &Command) -> Option<Reply> + 'static,
    ) -> Self {
        self.0.push((verb, Box::new(handler)));
        self
    }

    pub fn plain<R: Into<Reply>>(self, verb: Verb, run: impl Fn(&mut G) -> R + 'static) -> Self {
        self.row(verb.taking(Parameter::None), move |game, command| {
            (command.argument == Argument::None).then(|| run(game).into())
        })
    }

    pub fn optional_number<R: Into<Reply>>(
        self,
        verb: Verb,
        run: impl Fn(&mut G, Option<usize>) -> R + 'static,
    ) -> Self {
        self.row(verb.taking(Parameter::OptionalNumber), move |game, command| {
            match command.argument {
                Argument::None => Some(run(game, None).into()),
                Argument::Number(number) => Some(run(game, Some(number)).into()),
                _ => None,
            }
        })
    }

    pub fn number<R: Into<Reply>>(
        self,
        verb: Verb,
        question: MessageId,
        run: impl Fn(&mut G, usize) -> R + 'static,
    ) -> Self {
        self.row(verb.taking(Parameter::Number(question)), move |game, command| {
            let Argument::Number(number) = command.argument else { return None };
            Some(run(game, number).into())
        })
    }

    pub fn two_numbers<R: Into<Reply>>(
        self,
        verb: Verb,
        question: MessageId,
        run: impl Fn(&mut G, usize, usize) -> R + 'static,
    ) -> Self {
        self.row(verb.taking(Parameter::TwoNumbers(question)), move |game, command| {
            let Argument::TwoNumbers(first, second) = command.argument else { return None };
            Some(run(game, first, second).into())
        })
    }

    pub fn optional_cards<R: Into<Reply>>(
        self,
        verb: Verb,
        run: impl Fn(&mut G, Option<&[Rank]>) -> R + 'static,
    ) -> Self {
        self.row(verb.taking(Parameter::OptionalCards), move |game, command| {
            match &command.argument {
                Argument::None => Some(run(game, None).into()),
                Argument::Cards(ranks) => Some(run(game, Some(ranks)).into()),
                _ => None,
            }
        })
    }

    pub fn cards<R: Into<Reply>>(
        self,
        verb: Verb,
        run: impl Fn(&mut G, &[Rank]) -> R + 'static,
    ) -> Self {
        self.row(verb.taking(Parameter::Cards), move |game, command| {
            let Argument::Cards(ranks) = &command.argument else { return None };
            Some(run(game, ranks).into())
        })
    }

    /// The verbs of a game inside this one, to which `run` hands each command on.
    pub fn forwarded(
        self,
        verbs: impl IntoIterator<Item = Verb>,
        run: fn(&mut G, &Command) -> Reply,
    ) -> Self {
        verbs.into_iter().fold(self, |all, verb| all.row(verb, move |game, it| Some(run(game, it))))
    }

    /// The actions of one of `G`'s fields, which `part` finds.
    pub fn of_part<P: 'static>(self, actions: Actions<P>, part: fn(&mut G) -> &mut P) -> Self {
        actions
            .0
            .into_iter()
            .fold(self, |all, (verb, run)| all.row(verb, move |game, it| run(part(game), it)))
    }

    pub fn and(mut self, more: Self) -> Self {
        self.0.extend(more.0);
        self
    }

    pub fn map_verbs(mut self, change: impl Fn(Verb) -> Verb) -> Self {
        self.0.iter_mut().for_each(|(verb, _)| *verb = change(*verb));
        self
    }

    pub fn verbs(&self) -> Vec<Verb> {
        self.0.iter().map(|(verb, _)| *verb).collect()
    }

    pub fn has(&self, word: Word) -> bool {
        self.0.iter().any(|(verb, _)| verb.word == word)
    }

    pub fn perform(&self, game: &mut G, command: &Command) -> Reply {
        match self.0.iter().find(|(verb, _)| verb.word == command.word) {
            Some((verb, run)) => {
                run(game, command).unwrap_or_else(|| Reply::refusal(verb.correction()))
            }
            None => Reply::refusal(say!("unknown-key").offering(&[Word::Menu, Word::Help])),
        }
    }
}

impl From<Result<Self, Self>> for Reply {
    fn from(reply_or_refusal: Result<Self, Self>) -> Self {
        reply_or_refusal.unwrap_or_else(|refusal| refusal)
    }
}
