//! What a player can do with three piles.

use itertools::Itertools;

use super::StackOrder;
use crate::engine::stacks::Shift;
use crate::games::cards::CARDS;
use crate::games::piles::spread::questions;
use crate::games::piles::{PILE, STACK_TUTORIAL, TUTORIAL};
use crate::games::round_is_over;
use crate::games::row_cursor::{ORDER, STATUS, WHERE, cursor_actions};
use crate::protocol::{Actions, Purpose, Reply, Role, Sound, Value, Verb, Word, id, say};

impl StackOrder {
    pub(super) fn pile_actions(&self) -> Actions<Self> {
        let pick = Verb::new(Word::Pick, Purpose::Act).described(id!("help-stack-pick")).spending();
        cursor_actions(&PILE, |game: &mut Self| &mut game.cursor.pile, Self::focus)
            .optional_number(pick, Self::pick)
            .two_numbers(
                Verb::new(Word::Move, Purpose::Spell).spending(),
                PILE.question,
                Self::shift,
            )
            .and(questions(Self::spread, |game| game.cursor.pile.at))
            .optional_number(Verb::new(Word::Lowest, Purpose::Keyless), |game, pile| {
                game.lowest(pile)
            })
            .optional_number(Verb::new(Word::Bury, Purpose::Check), |game, pile| game.bury(pile))
            .plain(ORDER.serving(Purpose::Keyless).described(id!("help-piles-order")), |game| {
                Reply::of(Role::Message, game.all_piles())
            })
            .plain(CARDS, |game| {
                Reply::of(
                    Role::Message,
                    game.spread().piles_in_full().pad_using(1, |_| say!("no-more-cards")),
                )
            })
            .plain(WHERE, |game| game.focus().asked_for())
            .plain(STATUS, |game| Reply::message(game.counts()))
            .plain(TUTORIAL, |_| Reply::leading_to(STACK_TUTORIAL.name))
    }

    /// Lifts a top card, or lays the one that has been lifted.
    fn pick(&mut self, pile: Option<usize>) -> Result<Reply, Reply> {
        let here = pile.unwrap_or(self.cursor.pile.at);
        match self.cursor.lifted {
            Some(from) if from == here => Ok(self.put_back(here)),
            Some(from) => self.shift(from, here),
            None => self.lift(here),
        }
    }

    fn check_source(&self, pile: usize) -> Result<(), Reply> {
        PILE.check(pile, &self.cursor.pile.all)?;
        if self.attempt.is_over() {
            return Err(round_is_over());
        }
        let others = self.cursor.pile.all.clone().filter(|&other| self.top(other).is_some());
        let refusal =
            || Reply::refusal(say!("nothing-to-lift", number = pile, piles = Value::list(others)));
        self.top(pile).map(drop).ok_or_else(refusal)
    }

    fn lift(&mut self, pile: usize) -> Result<Reply, Reply> {
        self.check_source(pile)?;
        (self.cursor.pile.at, self.cursor.lifted) = (pile, Some(pile));
        Ok(Reply::of(Role::Shown, self.holding())
            .add(Role::Detail, self.costs())
            .cue(self.cursor.pile.cue(Sound::Place)))
    }

    fn put_back(&mut self, pile: usize) -> Reply {
        (self.cursor.pile.at, self.cursor.lifted) = (pile, None);
        Reply::shown(say!("put-back")).cue(self.cursor.pile.cue(Sound::Place))
    }

    fn shift(&mut self, from: usize, to: usize) -> Result<Reply, Reply> {
        PILE.check(to, &self.cursor.pile.all)?;
        self.check_source(from)?;
        if from == to {
            return Err(Reply::refusal(say!("two-different")));
        }
        Ok(self.play(Shift { from, to }))
    }
}
