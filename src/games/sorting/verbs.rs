//! What a player can do with a row that is being sorted.

use itertools::Itertools;

use super::describe::{cost, hopeless};
use super::{Sight, Sorting};
use crate::engine::round::{Move, RowSort, State};
use crate::games::cards::{CARD, CARDS, MELODY, NEIGHBOUR, REVIEW, for_replay};
use crate::games::round_is_over;
use crate::games::row_cursor::{DOWN, HasCursor, ORDER, SLOT, STATUS, UNDO, UP, WHERE};
use crate::protocol::{
    Action, Command, Effect, Key, Reply, Role, Sound, Verb, VerbTable, Word, id, say,
};
use crate::settings::Level;

impl VerbTable for Sorting {
    fn actions(&self) -> Vec<Action<Self>> {
        let jump = |verb: Verb| verb.listed_if(self.is_guided());
        let moves = [
            self.variant.verb.clone().may_take_number().spending().runs(Self::make_move),
            jump(Verb::new(Word::Find, &[Key::Char('f')]))
                .runs(|game, _| game.jump("either", |round, from| round.nearest_helpful(from))),
            jump(UP).runs(|game, _| {
                game.jump("left", |round, from| round.helpful().rfind(|&place| place < from))
            }),
            jump(DOWN).runs(|game, _| {
                game.jump("right", |round, from| round.helpful().find(|&place| place > from))
            }),
            UNDO.runs(Self::undo),
            Verb::new(Word::Look, &[Key::Char('l')])
                .spending()
                .listed_if(self.level == Level::Memory)
                .runs(Self::look),
        ];
        let card =
            if self.variant.between_cards { CARD } else { CARD.described(id!("help-card-here")) };
        let queries: [Action<Self>; _] = [
            CARDS.runs(|game, _| game.cards()),
            card.runs(|game, command| game.card_at(command, 0)),
            NEIGHBOUR.runs(|game, command| game.card_at(command, 1)),
            ORDER.runs(|game, _| game.order()),
            MELODY.runs(|game, _| game.melody()),
            WHERE.runs(Self::whereabouts),
            STATUS.runs(|game, _| Reply::message(game.counts())),
            REVIEW.listed_if(self.round.is_over()).runs(Self::review),
        ];
        Self::cursor_actions(self.variant.unit).into_iter().chain(moves).chain(queries).collect()
    }
}

impl Sorting {
    fn jump(&mut self, side: &str, target: fn(&RowSort, usize) -> Option<usize>) -> Reply {
        if !self.is_guided() {
            return Reply::refusal(say!("no-jumps"));
        }
        let Some(place) = target(&self.round, self.cursor.at) else {
            return Reply::message(say!("nothing-helps", side = side))
                .cue(self.cursor.cue(Sound::Edge));
        };
        self.cursor.at = place;
        self.focus()
    }

    fn make_move(&mut self, command: &Command) -> Reply {
        self.move_at(command.number().unwrap_or(self.cursor.at))
    }

    fn undo(&mut self, _: &Command) -> Reply {
        match self.round.last_place() {
            Some(place) => self.move_at(place),
            None => Reply::refusal(say!("nothing-to-undo")),
        }
    }

    fn move_at(&mut self, place: usize) -> Reply {
        if let Err(refusal) = self.cursor.unit.check(place, &self.cursor.all) {
            return refusal;
        }
        let (before, was, sight) = (self.round.row().clone(), self.round.state(), self.sight());
        let Some(effect) = self.round.play(Move::At(place)) else { return round_is_over() };
        self.cursor.at = place;
        let row = self.round.row();
        let is_newly_finished =
            |&slot: &usize| self.is_marked_finished(slot) && row[slot] != before[slot];
        let finished =
            (0..row.len()).filter(is_newly_finished).map(|slot| row[slot].rank).collect_vec();
        // At the end of a round the result is the outcome, and brief begins with that.
        let role = if self.round.is_over() { Role::Detail } else { Role::Shown };
        let reply = Reply::of(role, [say!("effect", cost = cost(effect))])
            .cue(self.cursor.cue(Sound::Cost(effect)));
        if self.round.is_over() {
            return reply.then(self.verdict(was));
        }
        let cards = (self.sight() == Sight::FaceUp).then(|| self.about_cursor(self.variant.made));
        let conceals = (sight, self.sight()) == (Sight::FaceUp, Sight::FaceDown);
        let how_to_look = (conceals && self.round.moves().len() == 1)
            .then(|| say!("face-down").offering(&[Word::Look]));
        reply
            .with(conceals.then_some(Effect::Conceal))
            .add(Role::Shown, [self.counts()])
            .then(self.verdict(was))
            .add(Role::Detail, cards)
            .add(Role::Detail, finished.iter().map(|&rank| say!("now-finished", rank = rank)))
            .add(Role::Detail, how_to_look)
            .cues(finished.first().map(|_| self.cursor.cue(Sound::Finished)))
            .cues(self.tones_at_cursor())
    }

    fn look(&mut self, _: &Command) -> Reply {
        if self.sight() != Sight::FaceDown {
            return Reply::refusal(say!("nothing-to-look-at"));
        }
        let was = self.round.state();
        self.round.play(Move::Look);
        // A message, since on a braille display Space must read on after a look, and not swap.
        self.at_a_glance().asked_for().then(self.verdict(was))
    }

    /// What must be said now that a move has been spent.
    fn verdict(&self, was: State) -> Reply {
        let (moves, minimum) = (self.round.moves().len(), self.round.minimum());
        let result = match self.round.state() {
            State::Hopeless if was != State::Hopeless => return Reply::message(hopeless()),
            State::Open | State::Hopeless => return Reply::default(),
            // With no budget, the row is part of something larger that gives the verdict.
            State::Won if self.round.moves_left().is_none() => return Reply::default(),
            State::Won if moves == minimum => {
                Reply::message(say!("won-perfect", moves = moves)).cue(Sound::Won)
            }
            State::Won => {
                Reply::message(say!("won", moves = moves, minimum = minimum)).cue(Sound::Won)
            }
            State::Lost => Reply::message(say!("lost"))
                .add(Role::Detail, [self.needed_alone()])
                .cue(Sound::Lost),
        };
        result
            .add(Role::Message, (self.variant.afterword)(&self.round))
            .add(Role::Detail, self.detours())
    }

    fn review(&mut self, _: &Command) -> Reply {
        if !self.round.is_over() {
            return Reply::refusal(say!("review-later"));
        }
        let detours = self.detours();
        let flawless = detours.is_empty().then(|| say!("no-detours"));
        Reply::of(Role::Message, flawless)
            .add(Role::InlineItem, detours)
            .add(Role::InlineItem, [for_replay(self.round.dealt())])
    }

    /// The card on a given slot, or else the one `ahead` slots after the cursor's own.
    fn card_at(&self, command: &Command, ahead: usize) -> Reply {
        let slot = command.number().unwrap_or(self.cursor.at + ahead);
        match SLOT.check(slot, &(1..self.round.row().len() + 1)) {
            Ok(slot) => self.card(slot - 1),
            Err(refusal) => refusal,
        }
    }

    fn whereabouts(&mut self, _: &Command) -> Reply {
        let hidden = (self.sight() == Sight::FaceDown).then(|| self.order());
        self.focus().asked_for().then(hidden.unwrap_or_default())
    }
}
