//! The verbs that every game shares. The session carries them out.

use self::Key::{Char, Function};
use crate::protocol::{Key, Verb, Word};

/// In the order of the menu.
pub const SHARED: [Verb; 20] = [
    Verb::new(Word::Board, &[Char('b')]),
    Verb::new(Word::Repeat, &[Char('r')]),
    Verb::new(Word::Older, &[Char(','), Key::PageUp]),
    Verb::new(Word::Newer, &[Char('.'), Key::PageDown]),
    Verb::new(Word::Hush, &[Key::Escape]),
    Verb::new(Word::Faster, &[Char('+'), Char('=')]),
    Verb::new(Word::Slower, &[Char('-')]),
    Verb::new(Word::New, &[Char('n')]).spending(),
    Verb::new(Word::Retry, &[Char('t')]).spending(),
    Verb::new(Word::Menu, &[Key::Tab]).basic(),
    Verb::new(Word::Help, &[Char('h'), Char('?'), Function(1)]),
    Verb::new(Word::Learn, &[Function(2)]),
    Verb::new(Word::Games, &[Function(3)]),
    Verb::new(Word::Settings, &[Function(4)]),
    Verb::new(Word::Stats, &[Function(5)]),
    Verb::new(Word::Quit, &[Char('q')]).basic().spending(),
    Verb::new(Word::Brief, &[Function(7)]).newcomer(),
    Verb::new(Word::Restore, &[Function(8)]).newcomer(),
    Verb::new(Word::Today, &[Function(9)]).newcomer(),
    Verb::new(Word::Journey, &[Function(12)]).may_take_number().newcomer(),
];

/// The rate is the game's to change only while it speaks in a voice of its own.
pub fn shared(has_own_voice: bool) -> impl Iterator<Item = Verb> {
    SHARED.into_iter().map(move |verb| match verb.word {
        Word::Faster | Word::Slower => verb.listed_if(has_own_voice),
        _ => verb,
    })
}
