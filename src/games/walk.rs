//! A cursor along one row, the verbs that move it for free, and the verbs that games have in common.

use std::ops::Range;

use crate::key::Key;
use crate::phrase::{Phrase, say};
use crate::reply::{Cue, Reply, Role, Sound};
use crate::verb::{Action, Digits, Verb};

/// The messages that name what the cursor sits on.
pub struct Unit {
    name: &'static str,
    question: &'static str,
    no_such: &'static str,
}

pub const BOUNDARY: Unit =
    Unit { name: "boundary", question: "ask-boundary", no_such: "no-such-boundary" };
pub const SLOT: Unit = Unit { name: "slot", question: "ask-slot", no_such: "no-such-slot" };

impl Unit {
    pub fn question(&self) -> &'static str {
        self.question
    }

    pub fn check(&self, number: usize, places: &Range<usize>) -> Result<usize, Reply> {
        let refusal =
            || Reply::refusal(say!(self.no_such, low = places.start, high = places.end - 1));
        Some(number).filter(|number| places.contains(number)).ok_or_else(refusal)
    }
}

/// Places are numbered as the player knows them.
pub struct Place {
    pub at: usize,
    pub all: Range<usize>,
    pub unit: &'static Unit,
}

impl Place {
    pub fn first_of(all: Range<usize>, unit: &'static Unit) -> Self {
        Self { at: all.start, all, unit }
    }

    pub fn go(&mut self, number: usize) -> Result<(), Reply> {
        self.at = self.unit.check(number, &self.all)?;
        Ok(())
    }

    pub fn name(&self) -> Phrase {
        say!(self.unit.name, number = self.at)
    }

    pub fn cue(&self, sound: Sound) -> Cue {
        Cue::at(sound, self.at - self.all.start, self.all.len())
    }
}

pub trait Walk: Sized {
    fn place(&mut self) -> &mut Place;

    /// What is at the cursor.
    fn focus(&self) -> Reply;

    fn walking(unit: &Unit) -> [Action<Self>; 5] {
        [
            LEFT.runs(|game, _| step(game, -1)),
            RIGHT.runs(|game, _| step(game, 1)),
            FIRST.runs(|game, _| go(game, |place| place.all.start)),
            LAST.runs(|game, _| go(game, |place| place.all.end - 1)),
            Verb::new("goto", &[Key::Char('g')])
                .needs(1, unit.question)
                .on_digits(Digits::Act)
                .runs(|game, order| go(game, |_| order.numbers[0])),
        ]
    }
}

pub const LEFT: Verb = Verb::new("left", &[Key::Left]).basic();
pub const RIGHT: Verb = Verb::new("right", &[Key::Right]).basic();
pub const FIRST: Verb = Verb::new("first", &[Key::Home]);
pub const LAST: Verb = Verb::new("last", &[Key::End]);
pub const UP: Verb = Verb::new("up", &[Key::Up]);
pub const DOWN: Verb = Verb::new("down", &[Key::Down]);
pub const ORDER: Verb = Verb::new("order", &[Key::Char('o')]);
pub const WHERE: Verb = Verb::new("where", &[Key::Char('w')]);
pub const STATUS: Verb = Verb::new("status", &[Key::Char('s')]);
pub const UNDO: Verb = Verb::new("undo", &[Key::Char('u')]).spending();
/// The keys of a game's main action.
pub const PRESS: &[Key] = &[Key::Enter, crate::key::SPACE];

fn go<G: Walk>(game: &mut G, target: impl FnOnce(&Place) -> usize) -> Reply {
    let place = game.place();
    match place.go(target(place)) {
        Ok(()) => game.focus(),
        Err(refusal) => refusal,
    }
}

fn step<G: Walk>(game: &mut G, by: isize) -> Reply {
    let place = game.place();
    if place.go(place.at.saturating_add_signed(by)).is_ok() {
        return game.focus();
    }
    let edge = place.cue(Sound::Edge);
    let side = if by < 0 { "left" } else { "right" };
    // Never a message: a routing key past the end arrives as arrows, and must leave the line be.
    Reply::of(Role::Shown, [say!("edge", side = side)]).cue(edge).then(game.focus())
}
