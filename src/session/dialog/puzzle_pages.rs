//! The menu's pages for today's puzzles and the journey, which say what is done.

use super::pages::{Item, Page, Pick};
use crate::games::{Edition, GameSpec, daily, journey};
use crate::protocol::{Phrase, Reply, Role, say};
use crate::session::rounds::{Rounds, line_to_share};
use crate::store::{Grade, Progress};

pub fn today(rounds: &Rounds) -> Vec<Item> {
    let (progress, date) = (rounds.progress(), rounds.today());
    let item = |spec: &'static GameSpec| {
        let state = state(spec, Edition::Day(date), &progress, &rounds.unfinished(spec));
        Item {
            label: say!("setting-is", name = daily::game_of(spec).title(), value = state),
            // The menu may stay open past midnight.
            pick: Pick::Play(spec, Edition::Any),
        }
    };
    let share = line_to_share(&progress, date).map(|line| Item {
        label: say!("menu-share"),
        pick: Pick::Say(Reply::of(Role::Line, [line])),
    });
    daily::ALL.into_iter().map(item).chain(share).collect()
}

/// A chapter has the item of its own number, so going on comes last. It is selected at first.
pub fn journey(rounds: &Rounds) -> Vec<Item> {
    let progress = rounds.progress();
    let chapter = |number| Item {
        label: progress.in_words(journey::chapter_title(number), journey::puzzles_of(number)),
        pick: Pick::Open(Page::Chapter(number)),
    };
    let go_on = Item {
        label: say!("menu-go-on", number = rounds.next_puzzle()),
        pick: Pick::Play(&journey::SPEC, Edition::Any),
    };
    journey::CHAPTERS.map(chapter).chain([go_on]).collect()
}

pub fn chapter(number: usize, rounds: &Rounds) -> Vec<Item> {
    let (progress, unfinished) = (rounds.progress(), rounds.unfinished(&journey::SPEC));
    let item = |puzzle: journey::JourneyPuzzle| {
        let edition = Edition::Puzzle(puzzle.number);
        let name = say!("puzzle-name", number = puzzle.number, game = puzzle.game.title());
        let state = state(&journey::SPEC, edition, &progress, &unfinished);
        Item {
            label: say!("setting-is", name = name, value = state),
            pick: Pick::Play(&journey::SPEC, edition),
        }
    };
    let idea = Item {
        label: say!("menu-idea"),
        pick: Pick::Say(Reply::of(Role::Message, journey::idea(number))),
    };
    journey::puzzles_of(number).filter_map(journey::puzzle).map(item).chain([idea]).collect()
}

fn state(spec: &GameSpec, edition: Edition, progress: &Progress, unfinished: &[Edition]) -> Phrase {
    match progress.grade(spec.name, edition) {
        None if unfinished.contains(&edition) => say!("grade-begun"),
        grade => Grade::in_words(grade),
    }
}
