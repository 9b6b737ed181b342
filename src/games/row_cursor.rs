//! A cursor along one row, the verbs that move it for free, and the verbs that games have in common.

use std::ops::Range;

use crate::protocol::{
    Action, Cue, Digits, Key, MessageId, Phrase, Reply, Role, Sound, Verb, Word, id, say,
};

/// The messages that name what the cursor sits on.
pub struct Unit {
    pub name: MessageId,
    pub question: MessageId,
    pub no_such: MessageId,
}

pub const BOUNDARY: Unit =
    Unit { name: id!("boundary"), question: id!("ask-boundary"), no_such: id!("no-such-boundary") };
pub const SLOT: Unit =
    Unit { name: id!("slot"), question: id!("ask-slot"), no_such: id!("no-such-slot") };

impl Unit {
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
            Verb::new(Word::Goto, &[Key::Char('g')])
                .needs(1, unit.question)
                .on_digits(Digits::Act)
                .runs(|game, command| go(game, |_| command.numbers[0])),
        ]
    }
}

pub const LEFT: Verb = Verb::new(Word::Left, &[Key::Left]).basic();
pub const RIGHT: Verb = Verb::new(Word::Right, &[Key::Right]).basic();
pub const FIRST: Verb = Verb::new(Word::First, &[Key::Home]);
pub const LAST: Verb = Verb::new(Word::Last, &[Key::End]);
pub const UP: Verb = Verb::new(Word::Up, &[Key::Up]);
pub const DOWN: Verb = Verb::new(Word::Down, &[Key::Down]);
pub const ORDER: Verb = Verb::new(Word::Order, &[Key::Char('o')]);
pub const WHERE: Verb = Verb::new(Word::Where, &[Key::Char('w')]);
pub const STATUS: Verb = Verb::new(Word::Status, &[Key::Char('s')]);
pub const UNDO: Verb = Verb::new(Word::Undo, &[Key::Char('u')]).spending();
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
