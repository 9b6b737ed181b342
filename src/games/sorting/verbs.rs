//! What a player can do with a row that is being sorted.

use itertools::Itertools;

use super::{Sight, Sorting};
use crate::engine::attempt::Turn;
use crate::engine::ladder::End;
use crate::engine::puzzle::Solvable;
use crate::games::cards::{CARD, CARDS, MELODY, NEIGHBOUR};
use crate::games::puzzle_game::{PuzzleGame, cost};
use crate::games::round_is_over;
use crate::games::row_cursor::{DOWN, ORDER, SLOT, STATUS, UNDO, UP, WHERE, cursor_actions};
use crate::protocol::{Actions, Consequence, Key, Reply, Role, Sound, Value, Verb, Word, id, say};
use crate::settings::Level;

impl Sorting {
    pub(super) fn all_actions(&self) -> Actions<Self> {
        let jump = |verb: Verb| verb.listed_if(self.is_guided());
        let look = Verb::new(Word::Look, &[Key::Char('l')]).spending();
        let card =
            if self.variant.between_cards { CARD } else { CARD.described(id!("help-card-here")) };
        cursor_actions(self.variant.unit, |game: &mut Self| &mut game.cursor, Self::focus)
            .optional_number(self.variant.verb.spending(), |game, place| {
                game.move_at(place.unwrap_or(game.cursor.at))
            })
            .plain(jump(Verb::new(Word::Find, &[Key::Char('f')])), |game| game.jump(None))
            .plain(jump(UP), |game| game.jump(Some(End::Left)))
            .plain(jump(DOWN), |game| game.jump(Some(End::Right)))
            .plain(UNDO, Self::undo)
            .plain(look.listed_if(self.level == Level::Memory), Self::look)
            .plain(CARDS, |game| game.cards())
            .optional_number(card, |game, slot| game.card_at(slot.unwrap_or(game.cursor.at)))
            .plain(NEIGHBOUR, |game| game.card_at(game.cursor.at + 1))
            .plain(ORDER, |game| game.order())
            .plain(MELODY, |game| game.melody())
            .plain(WHERE, Self::whereabouts)
            .plain(STATUS, |game| Reply::message(game.counts()))
            .and(self.solver_actions())
    }

    /// To the nearest move that helps: towards one end of the row, or else on either side.
    fn jump(&mut self, towards: Option<End>) -> Reply {
        if !self.is_guided() {
            return Reply::refusal(say!("no-jumps"));
        }
        let (position, from) = (self.position(), self.cursor.at);
        let target = match towards {
            Some(End::Left) => position.helpful().rfind(|&place| place < from),
            Some(End::Right) => position.helpful().find(|&place| place > from),
            None => position.advice(Some(from)),
        };
        let Some(place) = target else {
            let side = towards.map_or(Value::from("either"), Value::from);
            return Reply::message(say!("nothing-helps", side = side))
                .cue(self.cursor.cue(Sound::Edge));
        };
        self.cursor.at = place;
        self.focus()
    }

    fn undo(&mut self) -> Reply {
        match self.attempt.last_move() {
            Some(place) => self.move_at(place),
            None => Reply::refusal(say!("nothing-to-undo")),
        }
    }

    fn move_at(&mut self, place: usize) -> Reply {
        if let Err(refusal) = self.cursor.unit.check(place, &self.cursor.all) {
            return refusal;
        }
        let (before, was, sight) = (self.row().clone(), self.attempt.state(), self.sight());
        let effect = self.position().cost(place);
        if !self.attempt.play(Turn::Move(place)) {
            return round_is_over();
        }
        self.cursor.at = place;
        let row = self.row();
        let is_newly_finished =
            |&slot: &usize| self.is_marked_finished(slot) && row[slot] != before[slot];
        let finished =
            (0..row.len()).filter(is_newly_finished).map(|slot| row[slot].rank).collect_vec();
        // At the end of a round the result is the outcome, and brief begins with that.
        let role = if self.attempt.is_over() { Role::Detail } else { Role::Shown };
        let reply = Reply::of(role, [say!("effect", cost = cost(effect))])
            .cue(self.cursor.cue(Sound::Cost(effect)));
        if self.attempt.is_over() {
            // With no budget, the row is part of something larger that gives the verdict.
            let verdict = self.attempt.budget().map(|_| self.verdict(was));
            return reply.then(verdict.unwrap_or_default());
        }
        let cards = (self.sight() == Sight::FaceUp).then(|| self.about_cursor(self.variant.made));
        let conceals = (sight, self.sight()) == (Sight::FaceUp, Sight::FaceDown);
        let how_to_look = (conceals && self.attempt.turns().len() == 1)
            .then(|| say!("face-down").offering(&[Word::Look]));
        reply
            .causing(conceals.then_some(Consequence::Concealed))
            .add(Role::Shown, [self.counts()])
            .then(self.verdict(was))
            .add(Role::Detail, cards)
            .add(Role::Detail, finished.iter().map(|&rank| say!("now-finished", rank = rank)))
            .add(Role::Detail, how_to_look)
            .cues(finished.first().map(|_| self.cursor.cue(Sound::Finished)))
            .cues(self.tones_at_cursor())
    }

    fn look(&mut self) -> Reply {
        if self.sight() != Sight::FaceDown {
            return Reply::refusal(say!("nothing-to-look-at"));
        }
        let was = self.attempt.state();
        self.attempt.play(Turn::Look);
        // A message, since on a braille display Space must read on after a look, and not swap.
        self.at_a_glance().asked_for().then(self.verdict(was))
    }

    /// Slots are counted from 1.
    fn card_at(&self, slot: usize) -> Result<Reply, Reply> {
        Ok(self.card(SLOT.check(slot, &(1..self.row().len() + 1))? - 1))
    }

    fn whereabouts(&mut self) -> Reply {
        let hidden = (self.sight() == Sight::FaceDown).then(|| self.order());
        self.focus().asked_for().then(hidden.unwrap_or_default())
    }
}
