//! What a player can do with a row and its piles.

use itertools::Itertools;

use super::{Aim, CardLadder};
use crate::engine::ladder::{End, Lay};
use crate::games::cards::{CARDS, NEIGHBOUR};
use crate::games::piles::spread::questions;
use crate::games::piles::{LADDER_TUTORIAL, PILE, TUTORIAL};
use crate::games::round_is_over;
use crate::games::row_cursor::{DOWN, FIRST, GOTO, LAST, LEFT, ORDER, RIGHT, STATUS, UP, WHERE};
use crate::protocol::{Actions, Purpose, Reply, Role, Value, Verb, Word, id, say};

impl CardLadder {
    pub(super) fn pile_actions(&self) -> Actions<Self> {
        Actions::<Self>::new()
            .plain(LEFT, |game| game.choose_end(End::Left))
            .plain(RIGHT, |game| game.choose_end(End::Right))
            .plain(FIRST, |game| game.choose_end(End::Left))
            .plain(LAST, |game| game.choose_end(End::Right))
            .optional_number(Verb::new(Word::Lay, Purpose::Act).spending(), Self::lay)
            .plain(UP.described(id!("help-ladder-up")), |game| game.step_pile(-1))
            .plain(DOWN.described(id!("help-ladder-down")), |game| game.step_pile(1))
            .number(GOTO.described(id!("help-ladder-goto")), PILE.question, Self::choose_pile)
            .plain(NEIGHBOUR.serving(Purpose::Line).described(id!("help-ladder-inwards")), |game| {
                game.inwards()
            })
            .and(questions(Self::spread, Self::chosen_pile))
            .plain(ORDER.serving(Purpose::Keyless).described(id!("help-piles-order")), |game| {
                Reply::of(Role::Message, game.row_and_piles())
            })
            .plain(CARDS, |game| game.cards())
            .plain(WHERE, |game| game.focus().asked_for())
            .plain(STATUS, |game| {
                Reply::message(game.counts())
                    .and(say!("piles-standing", count = game.position().pile_count()))
            })
            .plain(TUTORIAL, |_| Reply::leading_to(LADDER_TUTORIAL.name))
    }

    fn choose_end(&mut self, end: End) -> Reply {
        // A braille routing key can send extra arrows, so choosing the same end keeps the chosen
        // pile.
        if end != self.cursor.end {
            self.cursor = Aim { end, pile: None };
        }
        self.focus()
    }

    /// Chooses the next or previous pile that can take the card, by number, wrapping round.
    fn step_pile(&mut self, by: isize) -> Reply {
        let piles = self.open_piles().into_iter().sorted().collect_vec();
        if let Some(index) = piles.iter().position(|&pile| pile == self.chosen_pile()) {
            self.cursor.pile =
                Some(piles[(index + piles.len()).saturating_add_signed(by) % piles.len()]);
        }
        self.focus()
    }

    fn choose_pile(&mut self, pile: usize) -> Reply {
        if !self.open_piles().contains(&pile) {
            return self.refusal();
        }
        self.cursor.pile = Some(pile);
        self.focus()
    }

    /// Says where the card at the chosen end can go.
    fn refusal(&self) -> Reply {
        let piles = Value::list(self.open_piles().into_iter().sorted());
        match self.position().card_at(self.cursor.end) {
            None => round_is_over(),
            Some(_) if self.attempt.is_over() => round_is_over(),
            Some(card) if self.chosen().is_none() => {
                Reply::refusal(say!("cannot-lay", rank = card.rank))
            }
            Some(card) => Reply::refusal(say!("can-only-lay", rank = card.rank, piles = piles)),
        }
    }

    fn lay(&mut self, pile: Option<usize>) -> Reply {
        let pile = pile.unwrap_or(self.chosen_pile());
        if !self.open_piles().contains(&pile) {
            return self.refusal();
        }
        self.play(Lay { end: self.cursor.end, pile })
    }
}
