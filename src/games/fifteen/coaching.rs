//! What the player is told of their progress: exact on a 3 by 3 board, and by the coach's goals on
//! a larger one.

use super::Fifteen;
use super::solving::{SmallGame, explain_slide};
use crate::engine::coach::{Coach, Goal, Kind, Stage};
use crate::engine::puzzle::{Cost, Solvable};
use crate::engine::sliding::Board;
use crate::engine::small_board::SmallBoard;
use crate::games::puzzle_game::{PuzzleGame, cost, solution_later, steps};
use crate::games::round_is_over;
use crate::protocol::{Consequence, Phrase, Reply, Role, Sound, Value, Word, id, say};

/// How far a board is from the next thing to aim for.
enum Progress {
    Exact(usize),
    Coached(Stage),
}

impl Progress {
    fn needed(&self) -> usize {
        match self {
            Self::Exact(needed) | Self::Coached(Stage { needed, .. }) => *needed,
        }
    }

    fn in_words(&self) -> Phrase {
        let needed = match self {
            Self::Exact(count) => say!("slides-needed", count = *count),
            Self::Coached(stage) => say!("slides-to-goal", count = stage.needed),
        };
        say!("count-alone", needed = needed)
    }
}

impl Fifteen {
    fn coach(&self) -> Coach<'_> {
        Coach(&self.tables)
    }

    /// Returns `None` for a board that cannot be solved, and for a large one that is solved.
    fn progress_of(&self, board: &Board) -> Option<Progress> {
        match SmallBoard::new(board, &self.tables) {
            Some(small) => Some(Progress::Exact(small.needed())),
            None => self.coach().stage(board).map(Progress::Coached),
        }
    }

    pub(super) fn needed(&self) -> Option<Phrase> {
        self.progress_of(self.board()).as_ref().map(Progress::in_words)
    }

    /// For the view.
    pub(super) fn needed_count(&self) -> Option<Phrase> {
        Some(match self.progress_of(self.board())? {
            Progress::Exact(count) => say!("count-slides-needed", count = count),
            Progress::Coached(stage) => say!("count-slides-to-goal", count = stage.needed),
        })
    }

    /// The goal, on a board that has the coach's.
    pub(super) fn goal(&self) -> Option<Phrase> {
        let Progress::Coached(stage) = self.progress_of(self.board())? else { return None };
        Some(goal_in_words(&stage.goal))
    }

    /// Puts a slide's effect before the words for it, and what is needed now after them.
    pub(super) fn with_effect(&self, before: &Board, slid: Reply) -> Reply {
        let Some((was, now)) = self.progress_of(before).zip(self.progress_of(self.board())) else {
            return slid.cue(self.explorer.cue(Sound::Cost(Cost::Same)));
        };
        let (effect, sound, goal) = match (&was, &now) {
            (Progress::Coached(was), Progress::Coached(now)) if now.number > was.number => {
                (say!("goal-reached"), Sound::Cost(Cost::Fewer), self.goal())
            }
            (Progress::Coached(was), Progress::Coached(now)) if now.number < was.number => {
                (say!("goal-undone"), Sound::Cost(Cost::More), self.goal())
            }
            _ => {
                let change = Cost::between(was.needed(), now.needed());
                (say!("effect", cost = cost(change)), Sound::Cost(change), None)
            }
        };
        Reply::shown(effect)
            .cue(self.explorer.cue(sound))
            .then(slid)
            .add(Role::Detail, goal)
            .add(Role::Detail, [now.in_words()])
    }

    /// The next tiles to place, where they are, and how it is done.
    pub(super) fn next(&self) -> Reply {
        let Some(Stage { goal, .. }) = self.coach().stage(self.board()) else {
            return self.no_advice();
        };
        let astray = goal.tiles.iter().filter(|&&tile| !self.board().is_home(tile - 1));
        let how = match (goal.kind, &goal.tiles[..]) {
            (Kind::RowEnd, &[first, second]) => say!("how-row-end", first = first, second = second),
            (Kind::Column, &[first, second]) => say!("how-column", first = first, second = second),
            (Kind::Block, _) => say!("how-block"),
            (_, tiles) => self.explorer.located(id!("home-is-at"), tiles[0] - 1),
        };
        Reply::message(goal_in_words(&goal))
            .add(Role::Message, self.needed())
            .add(Role::Message, astray.take(2).map(|&tile| self.explorer.place_of(tile)))
            .and(how)
    }

    fn no_advice(&self) -> Reply {
        if self.attempt.is_over() {
            round_is_over()
        } else {
            Reply::refusal(say!("solvable", solvable = false))
        }
    }

    pub(super) fn small_game(&self) -> Option<SmallGame> {
        SmallGame::new(&self.attempt, &self.tables)
    }

    pub(super) fn hint(&self) -> Reply {
        match (self.small_game(), self.coach().advice(self.board())) {
            (Some(game), _) => game.hint(),
            (None, Some(tile)) => Reply::of(Role::Message, explain_slide(self.board(), tile))
                .causing(Consequence::Aided),
            (None, None) => self.no_advice(),
        }
    }

    pub(super) fn solution(&self) -> Reply {
        match self.small_game() {
            Some(game) => game.solution(),
            None if self.attempt.is_over() => {
                let route = self.coach().route(self.attempt.deal());
                Reply::message(say!("coach-route", count = route.len()))
                    .then(steps(route.iter().map(|(board, tile)| explain_slide(board, *tile))))
            }
            None => solution_later(),
        }
    }

    pub(super) fn review(&self) -> Reply {
        match self.small_game() {
            Some(game) => game.review(),
            None if self.attempt.is_over() => Reply::of(Role::Message, self.comparison())
                .and(say!("for-solution").offering(&[Word::Solution])),
            None => Reply::refusal(say!("review-later")),
        }
    }

    pub(super) fn minimum(&self) -> Option<usize> {
        Some(SmallBoard::new(&self.story.deal, &self.tables)?.needed())
    }

    /// The number to beat, for a board that was solved by sliding alone.
    pub(super) fn comparison(&self) -> Option<Phrase> {
        self.is_fair().then(|| match self.minimum() {
            Some(minimum) if minimum == self.slides() => say!("slides-perfect"),
            Some(minimum) => say!("slides-minimum", count = minimum),
            None => say!("slides-by-coach", count = self.coach().route(&self.story.deal).len()),
        })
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
