//! The menu's pages for today's puzzles and the journey, which say what is done.

use super::pages::{Item, Page, Pick};
use crate::games::{Destination, GameSpec, RoundKind, daily, journey};
use crate::protocol::{Phrase, Reply, Role, say};
use crate::session::announcements;
use crate::session::request::Context;
use crate::session::rounds::Rounds;
use crate::store::Grade;

pub fn today(context: &Context) -> Vec<Item> {
    let (rounds, date) = (context.rounds, context.rounds.today());
    let item = |game: &'static GameSpec| Item {
        label: say!(
            "setting-is",
            name = game.title(),
            value = state(game, RoundKind::Daily(date), rounds)
        ),
        // No date is given, so "today" is decided on choosing: the menu may be open past midnight.
        pick: Pick::Play(Destination::Daily(game, None)),
    };
    let share = announcements::share(date, context)
        .map(|reply| Item { label: say!("help-share"), pick: Pick::Say(reply) });
    daily::games().map(item).chain(share).collect()
}

pub fn journey(rounds: &Rounds) -> Vec<Item> {
    let progress = &rounds.records().progress;
    let chapter = |number| Item {
        label: progress.in_words(journey::chapter_title(number), journey::puzzles_of(number)),
        pick: Pick::Open(Page::Chapter(number)),
    };
    let go_on = Item {
        label: say!("menu-go-on", number = rounds.next_puzzle()),
        pick: Pick::Play(Destination::Journey(None)),
    };
    journey::CHAPTERS.map(chapter).chain([go_on]).collect()
}

pub fn chapter(number: usize, rounds: &Rounds) -> Vec<Item> {
    let item = |journey::JourneyPuzzle { number, game, .. }| {
        let (name, kind) =
            (say!("puzzle-name", number = number, game = game.title()), RoundKind::Journey(number));
        Item {
            label: say!("setting-is", name = name, value = state(game, kind, rounds)),
            pick: Pick::Play(kind.destination(game)),
        }
    };
    let idea = Item {
        label: say!("menu-idea"),
        pick: Pick::Say(Reply::of(Role::Message, journey::idea(number))),
    };
    journey::puzzles_of(number).filter_map(journey::puzzle).map(item).chain([idea]).collect()
}

fn state(game: &'static GameSpec, kind: RoundKind, rounds: &Rounds) -> Phrase {
    let destination = kind.destination(game);
    match rounds.records().progress.grade(&destination.name(), kind) {
        None if rounds.unfinished(destination).contains(&kind) => say!("grade-begun"),
        grade => Grade::in_words(grade),
    }
}
