//! What a player can do with three piles.

use itertools::Itertools;

use super::StackOrder;
use crate::engine::attempt::Turn;
use crate::engine::puzzle::Cost;
use crate::engine::stacks::Shift;
use crate::games::cards::CARDS;
use crate::games::piles::{PILE, PileGame, STACK_TUTORIAL, TUTORIAL, rank_list};
use crate::games::puzzle_game::PuzzleGame;
use crate::games::round_is_over;
use crate::games::row_cursor::{ORDER, PRESS, STATUS, UNDO, WHERE, cursor_actions};
use crate::protocol::{Actions, Key, Reply, Role, Sound, Value, Verb, Word, id, say};

impl StackOrder {
    pub(super) fn all_actions(&self) -> Actions<Self> {
        let pick =
            Verb::new(Word::Pick, PRESS).described(id!("help-stack-pick")).basic().spending();
        cursor_actions(&PILE, |game: &mut Self| &mut game.cursor, Self::focus)
            .optional_number(pick, Self::pick)
            .two_numbers(
                Verb::new(Word::Move, &[Key::Char('x')]).spending(),
                PILE.question,
                Self::shift,
            )
            .plain(UNDO, Self::undo)
            .and(Self::pile_actions())
            .optional_number(Verb::new(Word::Lowest, &[Key::Char('k')]), |game, pile| {
                game.lowest(pile)
            })
            .optional_number(Verb::new(Word::Bury, &[Key::Char('y')]), |game, pile| game.bury(pile))
            .plain(ORDER.described(id!("help-piles-order")), |game| {
                Reply::of(Role::Message, game.all_piles())
            })
            .plain(CARDS, |game| {
                Reply::of(
                    Role::Message,
                    game.piles_in_full().pad_using(1, |_| say!("no-more-cards")),
                )
            })
            .plain(WHERE, |game| game.focus().asked_for())
            .plain(STATUS, |game| Reply::message(game.counts()))
            .plain(TUTORIAL, |_| Reply::leading_to(STACK_TUTORIAL.name))
            .and(self.solver_actions())
    }

    /// Lifts a top card, or lays the one that has been lifted.
    fn pick(&mut self, pile: Option<usize>) -> Result<Reply, Reply> {
        let here = pile.unwrap_or(self.cursor.at);
        match self.lifted {
            Some(from) if from == here => Ok(self.put_back(here)),
            Some(from) => self.shift(from, here),
            None => self.lift(here),
        }
    }

    fn check_source(&self, pile: usize) -> Result<(), Reply> {
        PILE.check(pile, &self.cursor.all)?;
        if self.attempt.is_over() {
            return Err(round_is_over());
        }
        let others = self.cursor.all.clone().filter(|&other| self.top(other).is_some());
        let refusal =
            || Reply::refusal(say!("nothing-to-lift", number = pile, piles = Value::list(others)));
        self.top(pile).map(drop).ok_or_else(refusal)
    }

    fn lift(&mut self, pile: usize) -> Result<Reply, Reply> {
        self.check_source(pile)?;
        (self.cursor.at, self.lifted) = (pile, Some(pile));
        Ok(Reply::of(Role::Shown, self.holding())
            .add(Role::Detail, self.costs())
            .cue(self.cursor.cue(Sound::Place)))
    }

    fn put_back(&mut self, pile: usize) -> Reply {
        (self.cursor.at, self.lifted) = (pile, None);
        Reply::shown(say!("put-back")).cue(self.cursor.cue(Sound::Place))
    }

    fn shift(&mut self, from: usize, to: usize) -> Result<Reply, Reply> {
        PILE.check(to, &self.cursor.all)?;
        self.check_source(from)?;
        if from == to {
            return Err(Reply::refusal(say!("two-different")));
        }
        self.cursor.at = to;
        Ok(self.take_turn(Turn::Move(Shift { from, to })))
    }

    fn undo(&mut self) -> Reply {
        match self.attempt.undoing() {
            _ if self.attempt.is_over() => round_is_over(),
            Some(turn) => self.take_turn(turn),
            None => Reply::refusal(say!("nothing-to-undo")),
        }
    }

    fn take_turn(&mut self, turn: Turn<Shift>) -> Reply {
        let (before, needed, gone) = (self.moment(), self.attempt.needed(), self.gone().to_vec());
        self.attempt.play(turn);
        self.lifted = None;
        let back = gone.get(self.gone().len()..).filter(|cards| !cards.is_empty());
        let back = back.map(|cards| say!("come-back", ranks = rank_list(cards)));
        let effect = Cost::between(needed, self.attempt.needed());
        self.outcome(before, effect, self.cursor.at, [self.counts(), self.tops()])
            .add(Role::Detail, back)
    }
}
