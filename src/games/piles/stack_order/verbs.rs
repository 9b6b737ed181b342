//! What a player can do with three piles.

use super::StackOrder;
use crate::engine::attempt::Turn;
use crate::engine::puzzle::Cost;
use crate::engine::stacks::Shift;
use crate::games::cards::CARDS;
use crate::games::piles::{PILE, PileGame, STACK_TUTORIAL, TUTORIAL, rank_list};
use crate::games::puzzle_game::PuzzleGame;
use crate::games::round_is_over;
use crate::games::row_cursor::{HasCursor, ORDER, PRESS, STATUS, UNDO, WHERE};
use crate::protocol::{
    Action, Command, Key, Reply, Role, Sound, Value, Verb, VerbTable, Word, id, say,
};

impl VerbTable for StackOrder {
    fn actions(&self) -> Vec<Action<Self>> {
        let moves: [Action<Self>; _] = [
            Verb::new(Word::Pick, PRESS)
                .described(id!("help-stack-pick"))
                .basic()
                .may_take_number()
                .spending()
                .runs(Self::pick),
            Verb::new(Word::Move, &[Key::Char('x')]).needs(2, PILE.question).spending().runs(
                |game, command| {
                    game.shift(command.numbers[0], command.numbers[1])
                        .unwrap_or_else(|refusal| refusal)
                },
            ),
            UNDO.runs(Self::undo),
        ];
        let questions: [Action<Self>; _] = [
            Verb::new(Word::Lowest, &[Key::Char('k')])
                .may_take_number()
                .runs(|game, command| game.lowest(command)),
            Verb::new(Word::Bury, &[Key::Char('y')])
                .may_take_number()
                .runs(|game, command| game.bury(command)),
            ORDER
                .described(id!("help-piles-order"))
                .runs(|game, _| Reply::of(Role::Message, game.all_piles())),
            CARDS.runs(|game, _| {
                Reply::of(
                    Role::Message,
                    game.piles_in_full()
                        .chain(game.next_in_words().is_none().then(|| say!("no-more-cards"))),
                )
            }),
            WHERE.runs(|game, _| game.focus().asked_for()),
            STATUS.runs(|game, _| Reply::message(game.counts())),
            TUTORIAL.runs(|_, _| Reply::leading_to(STACK_TUTORIAL.name)),
        ];
        itertools::chain!(
            Self::cursor_actions(&PILE),
            moves,
            Self::pile_actions(),
            questions,
            self.solver_actions()
        )
        .collect()
    }
}

impl StackOrder {
    /// Lifts a top card, or lays the one that has been lifted.
    fn pick(&mut self, command: &Command) -> Reply {
        let here = command.number().unwrap_or(self.cursor.at);
        let done = match self.lifted {
            Some(from) if from == here => Ok(self.put_back(here)),
            Some(from) => self.shift(from, here),
            None => self.lift(here),
        };
        done.unwrap_or_else(|refusal| refusal)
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

    fn undo(&mut self, _: &Command) -> Reply {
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
