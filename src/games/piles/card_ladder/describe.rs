//! The row and the chosen move in words, as far as the level allows.

use super::{CardLadder, as_heard};
use crate::engine::ladder::End;
use crate::engine::puzzle::Cost;
use crate::games::cards::name;
use crate::games::piles::spread::rank_list;
use crate::games::puzzle_round::preview;
use crate::protocol::{Cue, Phrase, Reply, Role, Sound, Value, say};

impl CardLadder {
    pub(super) fn row_in_words(&self) -> Phrase {
        match self.position().row() {
            [] => say!("no-more-cards"),
            [left, inside @ .., right] if self.is_face_down() => {
                say!(
                    "ladder-row-hidden",
                    left = left.rank,
                    right = right.rank,
                    count = inside.len()
                )
            }
            row => say!("ladder-row", ranks = rank_list(row)),
        }
    }

    pub(super) fn row_and_piles(&self) -> impl Iterator<Item = Phrase> {
        let standing = (1..).zip(self.spread().piles).filter(|(_, pile)| !pile.is_empty());
        [self.row_in_words()]
            .into_iter()
            .chain(standing.map(|(number, _)| self.spread().pile_in_words(number)))
    }

    pub(super) fn cards(&self) -> Reply {
        let row = if self.is_face_down() || self.position().row().is_empty() {
            self.row_in_words()
        } else {
            say!("ladder-row", ranks = Value::list(self.position().row().iter().copied().map(name)))
        };
        Reply::message(row).add(Role::Message, self.spread().piles_in_full())
    }

    /// The card at the chosen end, and where it would go.
    pub(super) fn choice_in_words(&self) -> Option<Phrase> {
        let rank = self.position().card_at(self.cursor.end)?.rank;
        let cards = match self.chosen().map(|lay| self.position().top(lay.pile)) {
            Some(Some(top)) => say!("onto-card", rank = rank, top = top),
            Some(None) => say!("onto-new", rank = rank),
            None => say!("onto-nothing", rank = rank),
        };
        Some(match self.cost_of_chosen() {
            Some(Cost::Same) => say!("focus-with-cost", cards = cards, cost = say!("ladder-best")),
            effect => preview(cards, effect),
        })
    }

    pub(super) fn focus(&self) -> Reply {
        let Some(choice) = self.choice_in_words() else { return Reply::shown(self.row_in_words()) };
        let sound = self.cost_of_chosen().map(as_heard).map_or(Sound::Place, Sound::Cost);
        Reply::shown(choice)
            .add(Role::Detail, [say!("edge", side = self.cursor.end)])
            .add(Role::Detail, self.chosen().map(|lay| say!("pile", number = lay.pile)))
            .cue(Cue::at(sound, usize::from(self.cursor.end == End::Right), 2))
    }

    /// The cards that the chosen end would bring, one after another.
    pub(super) fn inwards(&self) -> Reply {
        Reply::message(if self.is_face_down() || self.position().row().is_empty() {
            self.row_in_words()
        } else {
            let ranks = rank_list(&self.position().inwards(self.cursor.end));
            say!("ladder-inwards", side = self.cursor.end, ranks = ranks)
        })
    }

    pub(super) fn ends(&self) -> Phrase {
        match self.position().row() {
            [left, .., right] => say!("ladder-ends", left = left.rank, right = right.rank),
            _ => self.row_in_words(),
        }
    }
}
