//! What a player can do with a row and its piles.

use itertools::Itertools;

use super::CardLadder;
use crate::engine::attempt::Turn;
use crate::engine::ladder::{End, Lay};
use crate::engine::puzzle::Solvable;
use crate::games::cards::{CARDS, NEIGHBOUR};
use crate::games::piles::{LADDER_TUTORIAL, PILE, PileGame, TUTORIAL};
use crate::games::puzzle_game::PuzzleGame;
use crate::games::round_is_over;
use crate::games::row_cursor::{DOWN, FIRST, LAST, LEFT, ORDER, PRESS, RIGHT, STATUS, UP, WHERE};
use crate::protocol::{
    Action, Command, Digits, Key, Reply, Role, Value, Verb, VerbTable, Word, id, say,
};

impl VerbTable for CardLadder {
    fn actions(&self) -> Vec<Action<Self>> {
        let moves: [Action<Self>; _] = [
            LEFT.runs(|game, _| game.choose_end(End::Left)),
            RIGHT.runs(|game, _| game.choose_end(End::Right)),
            FIRST.runs(|game, _| game.choose_end(End::Left)),
            LAST.runs(|game, _| game.choose_end(End::Right)),
            Verb::new(Word::Lay, PRESS).basic().may_take_number().spending().runs(Self::lay),
            UP.described(id!("help-ladder-up")).runs(|game, _| game.step_pile(-1)),
            DOWN.described(id!("help-ladder-down")).runs(|game, _| game.step_pile(1)),
            Verb::new(Word::Goto, &[Key::Char('g')])
                .described(id!("help-ladder-goto"))
                .needs(1, PILE.question)
                .on_digits(Digits::Act)
                .runs(|game, command| game.choose_pile(command.numbers[0])),
        ];
        let questions: [Action<Self>; _] = [
            NEIGHBOUR.described(id!("help-ladder-inwards")).runs(|game, _| game.inwards()),
            ORDER
                .described(id!("help-piles-order"))
                .runs(|game, _| Reply::of(Role::Message, game.row_and_piles())),
            CARDS.runs(|game, _| game.cards()),
            WHERE.runs(|game, _| game.focus().asked_for()),
            STATUS.runs(|game, _| {
                Reply::message(game.counts())
                    .and(say!("piles-standing", count = game.ladder().standing()))
            }),
            TUTORIAL.runs(|_, _| Reply::leading_to(LADDER_TUTORIAL.name)),
        ];
        itertools::chain!(moves, Self::pile_actions(), questions, self.solver_actions()).collect()
    }
}

impl CardLadder {
    fn choose_end(&mut self, end: End) -> Reply {
        // A routing key past the end arrives as more arrows, which must not undo a choice of pile.
        self.pile.take_if(|_| self.end != end);
        self.end = end;
        self.focus()
    }

    /// Round the piles that can take the card, by their numbers.
    fn step_pile(&mut self, by: isize) -> Reply {
        let piles = self.open_piles().into_iter().sorted().collect_vec();
        if let Some(index) = piles.iter().position(|&pile| pile == self.chosen_pile()) {
            self.pile = Some(piles[(index + piles.len()).saturating_add_signed(by) % piles.len()]);
        }
        self.focus()
    }

    fn choose_pile(&mut self, pile: usize) -> Reply {
        if !self.open_piles().contains(&pile) {
            return self.refusal();
        }
        self.pile = Some(pile);
        self.focus()
    }

    /// Says where the card at the chosen end can go.
    fn refusal(&self) -> Reply {
        let piles = Value::list(self.open_piles().into_iter().sorted());
        match self.ladder().card_at(self.end).filter(|_| !self.attempt.is_over()) {
            None => round_is_over(),
            Some(card) if self.chosen().is_none() => {
                Reply::refusal(say!("cannot-lay", rank = card.rank))
            }
            Some(card) => Reply::refusal(say!("can-only-lay", rank = card.rank, piles = piles)),
        }
    }

    fn lay(&mut self, command: &Command) -> Reply {
        let pile = command.number().unwrap_or(self.chosen_pile());
        if !self.open_piles().contains(&pile) {
            return self.refusal();
        }
        let (before, lay) = (self.moment(), Lay { end: self.end, pile });
        let effect = self.ladder().cost(lay);
        self.attempt.play(Turn::Move(lay));
        self.pile = None;
        self.outcome(before, effect, pile, [self.ends(), self.counts()])
            .add(Role::Detail, self.choice_in_words().filter(|_| !self.attempt.is_over()))
    }
}
