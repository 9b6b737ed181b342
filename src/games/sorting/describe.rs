//! The row, the cursor and the counts in words and tones, as far as the level allows.

use super::{RowGame, Sight, Sorting};
use crate::engine::card::Row;
use crate::engine::puzzle::Cost;
use crate::games::cards::{melody, name, order, ranks, tones};
use crate::games::puzzle_round::preview;
use crate::protocol::{Cue, MessageId, Phrase, Reply, Role, Sound, Word, id, say};
use crate::settings::Level;

impl<P: RowGame> Sorting<P> {
    /// What a move at this place would cost, if the level tells.
    pub(super) fn told_cost(&self, place: usize) -> Option<Cost> {
        self.is_guided().then(|| self.position().cost(place))
    }

    pub(super) fn focus(&self) -> Reply {
        let cue = self.told_cost(self.cursor.at).map(|cost| self.cursor.cue(Sound::Cost(cost)));
        let join = self.is_join(self.cursor.at).then(|| Sound::Join.into());
        self.focus_in_words().cues(cue).cues(join).cues(self.tones_at_cursor())
    }

    pub(super) fn focus_in_words(&self) -> Reply {
        if self.sight() != Sight::FaceUp {
            let join = self.is_join(self.cursor.at).then(|| say!("join"));
            return Reply::of(Role::Shown, join).add(Role::Shown, [self.cursor.name()]);
        }
        let sentence = preview(
            self.about_cursor(P::WORDS.focus, id!("join-focus")),
            self.told_cost(self.cursor.at),
        );
        Reply::shown(sentence).add(Role::Detail, [self.cursor.name()])
    }

    /// A message that may name the cards at the two ends of a move at the cursor.
    pub(super) fn about_cursor(&self, usual: MessageId, at_join: MessageId) -> Phrase {
        let id = if self.is_join(self.cursor.at) { at_join } else { usual };
        let [left, right] = self.position().ends(self.cursor.at).map(|slot| self.row()[slot].rank);
        say!(id, left = left, right = right, ranks = ranks(&self.row().ranks()))
    }

    pub(super) fn tones_at_cursor(&self) -> Vec<Cue> {
        let [left, right] = self.position().ends(self.cursor.at);
        let slots = [left, right].into_iter().skip(usize::from(!P::WORDS.between_cards));
        if self.sight() == Sight::Tones { tones(self.row(), slots).collect() } else { Vec::new() }
    }

    pub(super) fn legend(&self) -> Vec<Phrase> {
        let has_budget = self.attempt.moves_left().is_some();
        let parts = [
            self.is_guided().then(|| say!("legend-costs")),
            (self.is_guided() && !P::WORDS.between_cards).then(|| say!("legend-flips")),
            (!self.is_guided()).then(|| say!("legend-boundary")),
            matches!(self.level, Level::Memory | Level::Ear).then(|| say!("legend-hidden")),
            self.cursor.wraps.then(|| say!("legend-join")),
            has_budget.then(|| say!("legend-budget")),
        ];
        parts.into_iter().flatten().collect()
    }

    fn needed(&self) -> Phrase {
        say!(P::WORDS.needed, count = self.attempt.needed())
    }

    pub(super) fn needed_alone(&self) -> Phrase {
        say!("count-alone", needed = self.needed())
    }

    pub(super) fn counts(&self) -> Phrase {
        match self.attempt.moves_left() {
            Some(count) => {
                say!("counts", needed = self.needed(), left = say!("moves-left", count = count))
            }
            None => self.needed_alone(),
        }
    }

    /// The one gate for every query about cards: `face_up` is not called while they are hidden.
    fn about(&self, slots: std::ops::Range<usize>, face_up: impl FnOnce() -> Reply) -> Reply {
        match self.sight() {
            Sight::FaceUp => face_up(),
            Sight::FaceDown => Reply::message(say!("face-down").offering(&[Word::Look])),
            Sight::Tones => {
                Reply::message(say!("tones", count = slots.len())).cues(tones(self.row(), slots))
            }
        }
    }

    fn about_row(&self, face_up: impl FnOnce(&Row) -> Reply) -> Reply {
        self.about(0..self.row().len(), || face_up(self.row()))
    }

    pub(super) fn cards(&self) -> Reply {
        self.about_row(|row| {
            Reply::of(Role::Message, (0..row.len()).map(|slot| self.card_in_words(slot)))
        })
    }

    pub(super) fn order(&self) -> Reply {
        self.about_row(|row| Reply::message(order(row)))
    }

    pub(super) fn melody(&self) -> Reply {
        self.about_row(melody)
    }

    pub(super) fn card(&self, slot: usize) -> Reply {
        let place = say!("slot", number = slot + 1);
        self.about(slot..slot + 1, || {
            Reply::message(self.card_in_words(slot)).add(Role::Detail, [place])
        })
    }

    fn card_in_words(&self, slot: usize) -> Phrase {
        let card = self.row()[slot];
        let id = match (self.is_guided(), self.is_marked_finished(slot)) {
            (false, _) => id!("card-alone"),
            (true, true) => id!("card-finished"),
            (true, false) => id!("card-unfinished"),
        };
        say!(id, card = name(card), rank = card.rank)
    }
}
