//! The journey: a hundred puzzles of other games, in ten chapters that each teach one idea.

#[cfg(test)]
pub mod chooser;
#[cfg(test)]
pub mod difficulty;
mod puzzles;

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

pub use self::puzzles::{JourneyPuzzle, puzzle};
use super::{Game, GameSpec, Setup, Solution, Status, saved};
use crate::engine::tables::Tables;
use crate::protocol::{Actions, Phrase, Reply, Role, View, say};
use crate::settings::Level;

pub const CHAPTERS: RangeInclusive<usize> = 1..=10;
const CHAPTER_LENGTH: usize = 10;
pub const PUZZLES: RangeInclusive<usize> = 1..=*CHAPTERS.end() * CHAPTER_LENGTH;

pub const SPEC: GameSpec = GameSpec {
    set_deal: |edition, _| Some(puzzle(edition.puzzle()?)?.deal),
    followed_by: None,
    ..GameSpec::single("journey", start, resume, "")
};

pub fn chapter_of(puzzle: usize) -> usize {
    puzzle.div_ceil(CHAPTER_LENGTH)
}

pub fn puzzles_of(chapter: usize) -> RangeInclusive<usize> {
    (chapter - 1) * CHAPTER_LENGTH + 1..=chapter * CHAPTER_LENGTH
}

pub fn chapter_title(chapter: usize) -> Phrase {
    say!("chapter-title", number = chapter, name = Phrase::of("chapter", chapter.to_string()))
}

/// A chapter's title, and its idea.
pub fn idea(chapter: usize) -> [Phrase; 2] {
    [say!("heading", names = chapter_title(chapter)), Phrase::of("idea", chapter.to_string())]
}

/// A round of another game, and the number of the puzzle that it is.
struct Journey {
    number: usize,
    game: Box<dyn Game>,
}

#[derive(Serialize, Deserialize)]
struct Save {
    puzzle: usize,
    round: serde_json::Value,
}

fn start(setup: Setup) -> Box<dyn Game> {
    let JourneyPuzzle { number, game, .. } =
        setup.edition.puzzle().and_then(puzzle).expect("the number has been checked");
    Box::new(Journey { number, game: (game.start)(setup) })
}

fn resume(state: serde_json::Value, level: Level, tables: &Tables) -> Option<Box<dyn Game>> {
    let Save { puzzle: number, round } = serde_json::from_value(state).ok()?;
    Some(Box::new(Journey { number, game: (puzzle(number)?.game.resume)(round, level, tables)? }))
}

impl Game for Journey {
    fn actions(&self) -> Actions<Self> {
        Actions::new()
            .forwarded(self.game.verbs(), |it: &mut Self, command| it.game.perform(command))
    }

    fn opening(&self) -> Reply {
        let chapter = chapter_of(self.number);
        let idea = (self.number == *puzzles_of(chapter).start()).then(|| idea(chapter));
        Reply::of(Role::Message, idea.into_iter().flatten()).then(self.game.opening())
    }

    fn summary(&self) -> Reply {
        self.game.summary()
    }

    fn view(&self) -> View {
        self.game.view()
    }

    fn restart(&mut self) {
        self.game.restart();
    }

    fn status(&self) -> Status {
        self.game.status()
    }

    fn save(&self) -> serde_json::Value {
        saved(&Save { puzzle: self.number, round: self.game.save() })
    }

    fn solution(&self) -> Option<Solution> {
        self.game.solution()
    }
}
