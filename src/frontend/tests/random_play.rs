//! Random play in every game, mode and language, with each reply put through its display.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use strum::VariantArray;

use super::Watcher;
use crate::frontend::display::Size;
use crate::games;
use crate::locale::{Languages, Register};
use crate::protocol::{Input, Key, NAMED_KEYS};
use crate::session::tests::{Player, options};
use crate::session::{Options, words_by_game};
use crate::settings::{Level, Mode, Setting};
use crate::text::is_letter;

#[derive(Clone, Debug)]
enum Stroke {
    Key(Key),
    /// One of the verbs on offer, with these numbers.
    Verb(Index, Vec<usize>),
    Text(String),
    Click(usize, usize),
}

fn stroke() -> impl Strategy<Value = Stroke> {
    prop_oneof![
        4 => select(NAMED_KEYS.map(|(_, key)| key).to_vec()).prop_map(Stroke::Key),
        4 => select(vec![Key::Enter, Key::Right, Key::Down, Key::Char('f'), Key::Char('1')]).prop_map(Stroke::Key),
        3 => "[a-pr-z0-9й]".prop_map(|letter| Stroke::Key(letter.parse().unwrap())),
        1 => (1..=8_u8).prop_map(|number| Stroke::Key(Key::Function(number))),
        4 => (any::<Index>(), prop::collection::vec(0..10_usize, 0..3)).prop_map(|(verb, numbers)| Stroke::Verb(verb, numbers)),
        1 => "[a-z0-9 .\\x00\\x1b\\x07\u{9b}é-]{0,8}".prop_map(Stroke::Text),
        1 => (0..60_usize, 0..12_usize).prop_map(|(column, row)| Stroke::Click(column, row)),
    ]
}

fn input_for(stroke: Stroke, player: &Player, watcher: &Watcher) -> Option<Input> {
    let line = |text| Some(Input::Line(text));
    match stroke {
        Stroke::Key(key) => Some(Input::Key(key)),
        Stroke::Text(text) => line(text),
        Stroke::Click(column, row) => watcher.display.click_at(column, row),
        Stroke::Verb(index, numbers) => {
            let verbs = player.verbs();
            let words: Vec<_> = verbs
                .iter()
                .map(|verb| verb.word.english())
                .chain(Setting::VARIANTS.iter().map(|it| it.word()))
                .collect();
            let own = player
                .session
                .frame()
                .locale()
                .list(&crate::protocol::Phrase::of("word", index.get(&words)));
            line(numbers.iter().fold(own[0].clone(), |line, number| format!("{line} {number}")))
        }
    }
}

fn play_at_random(
    mut player: Player,
    size: Size,
    strokes: Vec<Stroke>,
    goes_on: impl Fn(&Player) -> bool,
) {
    let mut watcher = Watcher { size, ..Watcher::new(&player) };
    watcher.show(&player);
    for stroke in strokes {
        let Some(input) = input_for(stroke, &player, &watcher) else { continue };
        let (before, is_accident) =
            (player.position(), matches!(input, Input::Key(key) if key.may_be_accidental()));
        // An unresolved message panics in here.
        let output = watcher.give(&mut player, input);
        player.worded(Register::Braille);
        let said = player.worded(Register::Full) + &player.worded(Register::Brief);
        let is_sign = |letter: char| {
            (letter.is_control() && letter != '\n')
                || "{}*+=<>|_/".contains(letter)
                || ('\u{2190}'..='\u{27ff}').contains(&letter)
        };
        assert!(!said.contains(is_sign), "{said}");
        let is_word =
            |line: &str| line.contains(is_letter) && line.trim_end_matches('.').chars().count() > 1;
        assert!(player.heard().lines().all(is_word), "{}", player.heard());
        assert!(
            player.reply.cues.is_empty() || !said.is_empty(),
            "a cue with no text: {:?}",
            player.reply
        );
        assert!(
            watcher.mode == Some(Mode::Screen)
                || !output.contains(|letter| ('\u{2190}'..='\u{27ff}').contains(&letter))
        );
        // An arrow may complete a task of a script, or turn to another arrangement.
        let is_browsing = player.is_in_script() || player.game().name == "lab-halves";
        assert!(!is_accident || is_browsing || player.position() == before);
        player.assert_save_replays();
        if !goes_on(&player) {
            return;
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1, max_shrink_iters: 0, failure_persistence: None, rng_seed: RngSeed::Fixed(7), ..Default::default() })]

    #[test]
    fn random_play_holds_in_every_game_mode_and_language(
        rounds in prop::collection::vec((prop::collection::vec(stroke(), 60), select(Level::VARIANTS), 3..=8_usize, 1..100_usize, 1..30_usize), 997)
    ) {
        let tags: Vec<_> = Languages::built_in().tags().collect();
        // Each game has every other language in one mode, and the rest in the next.
        let settings = itertools::iproduct!(games::Destination::every().collect::<Vec<_>>(), Mode::VARIANTS).enumerate().flat_map(|(index, (game, mode))| {
            tags.iter().skip(index % 2).step_by(2).map(move |tag| (game, mode, tag))
        });
        for ((game, mode, tag), (strokes, level, size, columns, rows)) in settings.zip(rounds.into_iter().cycle()) {
            let choices = format!("mode={} lang={tag} level={} size={size} sounds=on cells=20", mode.as_ref(), level.as_ref());
            play_at_random(Player::of(&game.name(), &choices), Size { columns, rows }, strokes, |_| true);
        }
    }

    #[test]
    fn a_game_needs_only_the_parts_and_the_words_that_it_declares(
        rounds in prop::collection::vec((prop::collection::vec(stroke(), 150), select(Level::VARIANTS), select(Mode::VARIANTS)), 12)
    ) {
        let words = words_by_game();
        for (game, (strokes, level, mode)) in itertools::iproduct!(games::ALL, rounds) {
            let choices = format!("mode={} level={} sounds=on", mode.as_ref(), level.as_ref());
            let locale = Languages::built_in().only(game.parts);
            let player = Player::new(Options { locale, ..options(game.name, &choices) });
            play_at_random(player, Size { columns: 80, rows: 30 }, strokes, |player| {
                let verbs = player.verbs();
                assert!(words.iter().any(|all| verbs.iter().all(|verb| all.contains(verb.word.english()))), "{}", game.name);
                player.game().name == game.name
            });
        }
    }
}
