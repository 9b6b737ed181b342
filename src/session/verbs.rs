//! The verbs that every game shares. The session carries them out.

use std::collections::BTreeSet;
use std::time::Duration;

use strum::VariantArray;

use self::Key::{Char, Function};
use crate::engine::tables::Tables;
use crate::games::{self, GameSpec, Setup, Standing, journey};
use crate::protocol::{Command, Key, Verb, Word};
use crate::settings::Setting;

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
    Verb::new(Word::Brief, &[Function(7)]),
    Verb::new(Word::Restore, &[Function(8)]),
    Verb::new(Word::Today, &[Function(9)]),
    Verb::new(Word::Journey, &[Function(12)]).may_take_number(),
];

/// Questions and lists take these in every game.
const IN_DIALOGS: [Word; 6] = [Word::Yes, Word::No, Word::Up, Word::Down, Word::First, Word::Last];
/// No script is longer.
const MOST_STEPS: usize = 100;

/// The rate is the game's to change only while it speaks in a voice of its own.
pub fn shared(has_own_voice: bool) -> impl Iterator<Item = Verb> {
    SHARED.into_iter().map(move |verb| match verb.word {
        Word::Faster | Word::Slower => verb.listed_if(has_own_voice),
        _ => verb,
    })
}

/// For each game, the English of every word that can ever be typed in it.
pub fn words_by_game() -> Vec<BTreeSet<&'static str>> {
    let tables = Tables::default();
    let of_game = |spec: &GameSpec| {
        let mut words: BTreeSet<_> =
            Setting::VARIANTS.iter().map(|setting| setting.word()).collect();
        words.extend(SHARED.map(|verb| verb.word).into_iter().chain(IN_DIALOGS).map(Word::english));
        let mut game = (spec.start)(Setup::seeded(spec.usual_size, &tables));
        // A script has other verbs at each step, and practice for each topic.
        let word = if spec.is_script { Word::Skip } else { Word::Next };
        for _ in 0..if spec.is_counted { 1 } else { MOST_STEPS } {
            words.extend(game.verbs().iter().map(|verb| verb.word.english()));
            if game.verbs().iter().any(|verb| verb.word == word)
                && !matches!(game.standing(), Standing::Over(_))
            {
                let _reply =
                    game.perform(&Command { word, numbers: Vec::new(), now: Duration::ZERO });
            }
        }
        words
    };
    // The others are these games again, with a set deal.
    games::ALL
        .into_iter()
        .filter(|spec| !spec.dated && spec.name != journey::SPEC.name)
        .map(of_game)
        .collect()
}
