//! What a player can do with a row that is being sorted.

use itertools::Itertools;

use super::{Sight, Sorting};
use crate::engine::attempt::Turn;
use crate::engine::puzzle::Solvable;
use crate::engine::sorting::RowSort;
use crate::games::cards::{CARD, CARDS, MELODY, NEIGHBOUR};
use crate::games::puzzle_game::{PuzzleGame, cost};
use crate::games::round_is_over;
use crate::games::row_cursor::{DOWN, HasCursor, ORDER, SLOT, STATUS, UNDO, UP, WHERE};
use crate::protocol::{
    Action, Command, Consequence, Key, Reply, Role, Sound, Verb, VerbTable, Word, id, say,
};
use crate::settings::Level;

impl VerbTable for Sorting {
    fn actions(&self) -> Vec<Action<Self>> {
        let jump = |verb: Verb| verb.listed_if(self.is_guided());
        let moves = [
            self.variant.verb.clone().may_take_number().spending().runs(Self::make_move),
            jump(Verb::new(Word::Find, &[Key::Char('f')]))
                .runs(|game, _| game.jump("either", |row, from| row.advice(Some(from)))),
            jump(UP).runs(|game, _| {
                game.jump("left", |row, from| row.helpful().rfind(|&place| place < from))
            }),
            jump(DOWN).runs(|game, _| {
                game.jump("right", |row, from| row.helpful().find(|&place| place > from))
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
        ];
        Self::cursor_actions(self.variant.unit)
            .into_iter()
            .chain(moves)
            .chain(queries)
            .chain(self.solver_actions())
            .collect()
    }
}

impl Sorting {
    fn jump(&mut self, side: &str, target: fn(&RowSort, usize) -> Option<usize>) -> Reply {
        if !self.is_guided() {
            return Reply::refusal(say!("no-jumps"));
        }
        let Some(place) = target(self.position(), self.cursor.at) else {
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

    fn look(&mut self, _: &Command) -> Reply {
        if self.sight() != Sight::FaceDown {
            return Reply::refusal(say!("nothing-to-look-at"));
        }
        let was = self.attempt.state();
        self.attempt.play(Turn::Look);
        // A message, since on a braille display Space must read on after a look, and not swap.
        self.at_a_glance().asked_for().then(self.verdict(was))
    }

    /// The card on a given slot, or else the one `ahead` slots after the cursor's own.
    fn card_at(&self, command: &Command, ahead: usize) -> Reply {
        let slot = command.number().unwrap_or(self.cursor.at + ahead);
        match SLOT.check(slot, &(1..self.row().len() + 1)) {
            Ok(slot) => self.card(slot - 1),
            Err(refusal) => refusal,
        }
    }

    fn whereabouts(&mut self, _: &Command) -> Reply {
        let hidden = (self.sight() == Sight::FaceDown).then(|| self.order());
        self.focus().asked_for().then(hidden.unwrap_or_default())
    }
}
