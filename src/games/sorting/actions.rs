//! What a player can do with a row that is being sorted.

use super::{RowGame, Sight, Sorting};
use crate::engine::attempt::Turn;
use crate::engine::ladder::End;
use crate::games::cards::{CARD, CARDS, MELODY, NEIGHBOUR};
use crate::games::puzzle_round::Presentation;
use crate::games::row_cursor::{DOWN, ORDER, SLOT, STATUS, UP, WHERE, cursor_actions};
use crate::protocol::{Actions, Purpose, Reply, Sound, Value, Verb, Word, id, say};
use crate::settings::Level;

impl<P: RowGame> Sorting<P> {
    pub(super) fn row_actions(&self) -> Actions<Self> {
        let jump = |verb: Verb| verb.listed_if(self.is_guided());
        let look = Verb::new(Word::Look, Purpose::Look).spending();
        let card =
            if P::WORDS.between_cards { CARD } else { CARD.described(id!("help-card-here")) };
        cursor_actions(P::WORDS.unit, |game: &mut Self| &mut game.cursor, Self::focus)
            .optional_number(Verb::new(P::WORDS.word, Purpose::Act).spending(), Self::move_at)
            .plain(jump(Verb::new(Word::Find, Purpose::Lead)), |game| game.jump(None))
            .plain(jump(UP), |game| game.jump(Some(End::Left)))
            .plain(jump(DOWN), |game| game.jump(Some(End::Right)))
            .plain(look.listed_if(self.level == Level::Memory), Self::look)
            .plain(CARDS, |game| game.cards())
            .optional_number(card, |game, slot| game.card_at(slot.unwrap_or(game.cursor.at)))
            .plain(NEIGHBOUR, |game| {
                game.card_at(if game.is_join(game.cursor.at) { 1 } else { game.cursor.at + 1 })
            })
            .plain(ORDER, |game| game.order())
            .plain(MELODY, |game| game.melody())
            .plain(WHERE, Self::whereabouts)
            .plain(STATUS, |game| Reply::message(game.counts()))
    }

    /// To the nearest move that helps: towards one end of the row, or else on either side.
    fn jump(&mut self, towards: Option<End>) -> Reply {
        if !self.is_guided() {
            return Reply::refusal(say!("no-jumps"));
        }
        let (position, from) = (self.position(), self.cursor.at);
        let target = match towards {
            Some(End::Left) if self.cursor.wraps => {
                position.helpful().max_by_key(|&place| (place < from, place))
            }
            Some(End::Right) if self.cursor.wraps => {
                position.helpful().min_by_key(|&place| (place <= from, place))
            }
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

    fn move_at(&mut self, place: Option<usize>) -> Result<Reply, Reply> {
        let place = self.cursor.unit.check(place.unwrap_or(self.cursor.at), &self.cursor.all)?;
        Ok(self.play(place))
    }

    fn look(&mut self) -> Reply {
        if self.sight() != Sight::FaceDown {
            return Reply::refusal(say!("nothing-to-look-at"));
        }
        let before = self.clone();
        self.attempt.play(Turn::Look);
        // Sent as a message, so that on a braille display Space reads on after a look and makes no
        // move.
        self.position_in_words().asked_for().then(self.verdict(&before))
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
