//! A cursor along one row, the verbs that move it for free, and the verbs that games have in common.

use std::ops::Range;

use crate::protocol::{
    Actions, Cue, Digits, MessageId, Phrase, Purpose, Reply, Side, Sound, Verb, Word, id, say,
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
        if places.contains(&number) {
            Ok(number)
        } else {
            Err(Reply::refusal(say!(self.no_such, low = places.start, high = places.end - 1)))
        }
    }
}

/// Places are numbered as the player knows them.
#[derive(Clone)]
pub struct RowCursor {
    pub at: usize,
    pub all: Range<usize>,
    pub unit: &'static Unit,
    /// Whether the first place comes after the last.
    pub wraps: bool,
}

impl RowCursor {
    pub fn first_of(all: Range<usize>, unit: &'static Unit) -> Self {
        Self { at: all.start, all, unit, wraps: false }
    }

    pub fn go(&mut self, number: usize) -> Result<(), Reply> {
        self.at = self.unit.check(number, &self.all)?;
        Ok(())
    }

    /// The place this many to the right, which is outside `all` if the row ends first.
    fn beside(&self, by: isize) -> usize {
        match self.at.saturating_add_signed(by) {
            place if self.wraps && place < self.all.start => self.all.end - 1,
            place if self.wraps && place >= self.all.end => self.all.start,
            place => place,
        }
    }

    pub fn name(&self) -> Phrase {
        say!(self.unit.name, number = self.at)
    }

    pub fn cue(&self, sound: Sound) -> Cue {
        Cue::at(sound, self.at - self.all.start, self.all.len())
    }
}

/// The five ways to move a game's cursor. `focus` tells what it has come to.
pub fn cursor_actions<G: 'static>(
    unit: &Unit,
    cursor: fn(&mut G) -> &mut RowCursor,
    focus: fn(&G) -> Reply,
) -> Actions<G> {
    let go = move |game: &mut G, place| cursor(game).go(place).map(|()| focus(game));
    let step = move |game: &mut G, by, side: Side| {
        let place = cursor(game).beside(by);
        go(game, place)
            .unwrap_or_else(|_| edge(side, cursor(game).cue(Sound::Edge)).then(focus(game)))
    };
    let to_end = move |game: &mut G, end: fn(&Range<usize>) -> usize| {
        let place = end(&cursor(game).all);
        go(game, place)
    };
    Actions::new()
        .plain(LEFT, move |game| step(game, -1, Side::Left))
        .plain(RIGHT, move |game| step(game, 1, Side::Right))
        .plain(FIRST, move |game| to_end(game, |all| all.start))
        .plain(LAST, move |game| to_end(game, |all| all.end - 1))
        .number(GOTO, unit.question, go)
}

/// Says that the cursor can go no further. It is `Shown`, so a braille display keeps the board: a
/// routing key pressed past the row's end sends more arrows than there are places.
pub fn edge(side: Side, cue: Cue) -> Reply {
    Reply::shown(say!("edge", side = side)).cue(cue)
}

pub const LEFT: Verb = Verb::new(Word::Left, Purpose::Left);
pub const RIGHT: Verb = Verb::new(Word::Right, Purpose::Right);
pub const FIRST: Verb = Verb::new(Word::First, Purpose::First);
pub const LAST: Verb = Verb::new(Word::Last, Purpose::Last);
pub const GOTO: Verb = Verb::new(Word::Goto, Purpose::Goto).on_digits(Digits::Act);
pub const UP: Verb = Verb::new(Word::Up, Purpose::Up);
pub const DOWN: Verb = Verb::new(Word::Down, Purpose::Down);
pub const ORDER: Verb = Verb::new(Word::Order, Purpose::Line);
pub const WHERE: Verb = Verb::new(Word::Where, Purpose::Where);
pub const STATUS: Verb = Verb::new(Word::Status, Purpose::Status);
pub const UNDO: Verb = Verb::new(Word::Undo, Purpose::Undo).spending();
