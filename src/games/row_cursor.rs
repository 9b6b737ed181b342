//! A cursor along one row, the verbs that move it for free, and the verbs that games have in common.

use std::ops::Range;

use crate::protocol::{Action, Cue, Digits, Key, Phrase, Reply, Role, Sound, Verb, say};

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
pub struct RowCursor {
    pub at: usize,
    pub all: Range<usize>,
    pub unit: &'static Unit,
}

impl RowCursor {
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

pub trait HasCursor: Sized {
    fn cursor(&mut self) -> &mut RowCursor;

    /// What is at the cursor.
    fn focus(&self) -> Reply;

    fn cursor_actions(unit: &Unit) -> [Action<Self>; 5] {
        [
            LEFT.runs(|game, _| step(game, -1)),
            RIGHT.runs(|game, _| step(game, 1)),
            FIRST.runs(|game, _| go(game, |cursor| cursor.all.start)),
            LAST.runs(|game, _| go(game, |cursor| cursor.all.end - 1)),
            Verb::new("goto", &[Key::Char('g')])
                .needs(1, unit.question)
                .on_digits(Digits::Act)
                .runs(|game, command| go(game, |_| command.numbers[0])),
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
pub const PRESS: &[Key] = &[Key::Enter, crate::protocol::SPACE];

fn go<G: HasCursor>(game: &mut G, target: impl FnOnce(&RowCursor) -> usize) -> Reply {
    let cursor = game.cursor();
    match cursor.go(target(cursor)) {
        Ok(()) => game.focus(),
        Err(refusal) => refusal,
    }
}

fn step<G: HasCursor>(game: &mut G, by: isize) -> Reply {
    let cursor = game.cursor();
    if cursor.go(cursor.at.saturating_add_signed(by)).is_ok() {
        return game.focus();
    }
    let edge = cursor.cue(Sound::Edge);
    let side = if by < 0 { "left" } else { "right" };
    // Never a message: a routing key past the end arrives as arrows, and must leave the line be.
    Reply::of(Role::Shown, [say!("edge", side = side)]).cue(edge).then(game.focus())
}
