//! What the player is told of their progress: exact on a 3 by 3 board, and by the coach's goals on
//! a larger one.

use std::cmp::Ordering;

use super::Fifteen;
use crate::engine::coach::{Goal, Kind, Stage};
use crate::engine::puzzle::{Cost, Puzzle};
use crate::games::puzzle_round::cost;
use crate::protocol::{MessageId, Phrase, Reply, Role, Sound, Value, Word, id, say};

impl Fifteen {
    /// The coach's next goal, on a board that is too large for the exact minimum.
    fn stage(&self) -> Option<Stage> {
        if self.position().is_exact() { None } else { self.position().stage() }
    }

    /// The slides needed: to solve the board (`exact`), or on a large board to reach the coach's
    /// next goal (`to_goal`). Returns `None` for an unsolvable board, and for a large solved one.
    pub(super) fn needed_as(&self, exact: MessageId, to_goal: MessageId) -> Option<Phrase> {
        if self.position().is_exact() {
            Some(say!(exact, count = self.attempt.needed()))
        } else {
            Some(say!(to_goal, count = self.stage()?.needed))
        }
    }

    pub(super) fn needed(&self) -> Option<Phrase> {
        let needed = self.needed_as(id!("slides-needed"), id!("slides-to-goal"))?;
        Some(say!("count-alone", needed = needed))
    }

    pub(super) fn goal(&self) -> Option<Phrase> {
        Some(goal_in_words(&self.stage()?.goal))
    }

    /// Puts a slide's effect before the words for it, and what is needed now after them.
    pub(super) fn with_effect(&self, before: &Self, slid: Reply) -> Reply {
        if !self.board().is_solvable() {
            return slid.cue(self.cursor.cue(Sound::Cost(Cost::Same)));
        }
        let [was, now] = [before, self].map(|round| round.stage().map(|stage| stage.number));
        let (effect, change) = match now.cmp(&was) {
            Ordering::Greater => (say!("goal-reached"), Cost::Fewer),
            Ordering::Less => (say!("goal-undone"), Cost::More),
            Ordering::Equal => {
                (say!("effect", cost = cost(self.cost_since(before))), self.cost_since(before))
            }
        };
        let after = match self.stage() {
            Some(_) if now > was => Some(say!("for-next-goal").offering(&[Word::Next])),
            Some(stage) => Some(say!("slides-to-goal-short", count = stage.needed)),
            None => self.needed(),
        };
        Reply::shown(effect)
            .cue(self.cursor.cue(Sound::Cost(change)))
            .then(slid)
            .add(Role::Detail, after)
    }

    /// The next tiles to place, where they are, and how it is done.
    pub(super) fn next(&self) -> Reply {
        // With no goal, the hint says why: the board is solved, or cannot be.
        let Some(Stage { goal, .. }) = self.position().stage() else { return self.hint() };
        let astray = goal.tiles.iter().filter(|&&tile| !self.board().is_home(tile - 1));
        let how = match (goal.kind, &goal.tiles[..]) {
            (Kind::RowEnd, &[first, second]) => say!("how-row-end", first = first, second = second),
            (Kind::Column, &[first, second]) => say!("how-column", first = first, second = second),
            (Kind::Block, _) => say!("how-block"),
            (_, tiles) => self.cursor.located(id!("home-is-at"), tiles[0] - 1),
        };
        Reply::message(goal_in_words(&goal))
            .add(Role::Message, self.needed())
            .add(Role::Message, astray.take(2).map(|&tile| self.cursor.place_of(tile)))
            .and(how)
    }
}

fn goal_in_words(goal: &Goal) -> Phrase {
    let id = match goal.kind {
        Kind::Tile => id!("goal-tile"),
        Kind::RowEnd => id!("goal-row-end"),
        Kind::Column => id!("goal-column"),
        Kind::Block => id!("goal-block"),
    };
    say!(id, tiles = Value::list(goal.tiles.iter().copied()))
}
