use itertools::Itertools;

use super::{Player, ROW, options};
use crate::games;
use crate::locale::{Languages, Register};
use crate::protocol::{Consequence, Key, Sound};
use crate::text::is_letter;

fn reader() -> Player {
    Player::with_row("card-sort", "mode=reader", &ROW)
}

/// The first moment of each game, and every step of the scripts.
pub fn at_each_table(choices: &str, mut check: impl FnMut(&mut Player)) {
    for spec in games::ALL {
        let mut player = Player::of(spec.name, choices);
        check(&mut player);
        while (spec.kind == games::RoundKind::Script) && player.game().name == spec.name {
            check(&mut player);
            player.type_in("skip");
        }
    }
}

#[test]
fn the_letters_of_a_russian_keyboard_work_as_keys_in_any_language() {
    for choices in ["mode=reader lang=ru", "mode=reader lang=de"] {
        let [mut own, mut latin] = [(); 2].map(|()| Player::of("card-sort", choices));
        assert_eq!(own.press("а enter Ы"), latin.press("f enter s"));
        assert_eq!(own.position(), latin.position());
    }
}

#[test]
fn an_azerty_top_row_gives_digits_where_its_keys_mean_nothing_else() {
    for (top_row, digits) in [
        ("é", "2"),
        ("(", "5"),
        ("f3 -", "f3 6"),
        ("f3 & à", "f3 1 0"),
        ("f3 §", "f3 6"),
        ("enter n &", "enter n 1"),
    ] {
        let [mut own, mut usual] = [(); 2].map(|()| Player::of("card-sort", "mode=reader lang=fr"));
        assert_eq!(own.press(top_row), usual.press(digits));
    }
    assert!(Player::of("card-sort", "mode=reader lang=fr").press("-").contains("45"));
    assert!(reader().press("é").starts_with("That key does nothing"));
}

#[test]
fn the_ideographic_space_and_full_stop_are_the_usual_keys() {
    assert_eq!(['\u{3000}', '。', '，'].map(Key::typed), [' ', '.', ','].map(Key::Char));
}

#[test]
fn words_are_read_as_people_type_them() {
    let clean = Player::with_row("card-sort", "mode=typed", &ROW).type_in("swap 2");
    for line in [
        "SWAP 2",
        "  swap\t2 ",
        "swap2",
        "swap: 2.",
        "\u{feff}Ｓｗａｐ　２",
        "swáp, 02",
        "\"swap 2\"",
        "swap #2",
    ] {
        assert_eq!(
            Player::with_row("card-sort", "mode=typed", &ROW).type_in(line),
            clean,
            "{line}"
        );
    }
}

#[test]
fn a_wrong_word_or_key_spends_nothing_and_says_what_would_work() {
    let mut player = Player::with_row("card-sort", "mode=typed", &ROW);
    let before = player.position();
    for (line, advice) in [
        ("swa", "swap"),
        ("swap two", "digits"),
        ("swap -2", "digits"),
        ("swap 1.5", "digits"),
        ("swap 1 2", "one whole number"),
        ("swap 0", "1 to 5"),
        ("swap 99999999999999999999999", "1 to 5"),
        ("undo 2", "on its own"),
        ("rate 101", "0 to 100"),
        ("level hard", "unaided"),
    ] {
        let said = player.type_in(line);
        assert!(
            said.contains(advice) && player.reply.causes(Consequence::Refused),
            "{line}: {said}"
        );
        assert_eq!(player.position(), before, "{line}");
    }
    assert!(reader().press("x").contains("For the menu, press Tab."));
}

#[test]
fn only_a_yes_abandons_a_round() {
    for answer in ["n", "enter", "space", "escape", "right", "2", "d"] {
        let mut player = reader();
        player.press("2 enter");
        let before = player.position();
        assert!(player.press("n").contains("count as lost"));
        player.press(answer);
        assert_eq!(player.position(), before, "{answer}");
        player.press("n y");
        assert_ne!(player.position(), before);
    }
}

#[test]
fn each_question_gives_its_answers_and_repeat_gives_all_of_it() {
    let mut player = Player::of("card-sort", "");
    let welcome = player.heard();
    assert!((1..=5).all(|number| welcome.contains(&format!("press {number}"))));
    assert_eq!(
        [player.press("r"), player.press("x"), player.press("down")],
        [(); 3].map(|()| welcome.clone())
    );
    for keys in ["2", "2 enter n", "escape g", "escape tab"] {
        let question = player.press(keys);
        assert!(question.contains("press") || question.contains("Enter"), "{question}");
        assert_eq!(player.press("r"), question);
    }
}

#[test]
fn key_learning_only_describes() {
    let mut player = reader();
    let before = player.position();
    player.press("f2");
    assert_eq!(player.press("enter"), "Swap the two cards at the cursor: Enter, Space.");
    assert_eq!(player.press("n q"), "Leave: Q.");
    assert!(!player.session.has_quit());
    assert_eq!(player.position(), before);
    assert!(player.press("escape right").starts_with("Queen and three"));
}

#[test]
fn the_history_walks_back_and_forth() {
    let mut player = reader();
    let replies = ["s", "o", "right"].map(|key| player.press(key));
    assert_eq!(player.press("r"), replies[2]);
    assert_eq!(player.press("comma"), replies[1]);
    assert_eq!(player.press("pageup"), replies[0]);
    assert_eq!(player.press("period pagedown"), replies[2]);
    assert_eq!(player.press("period"), "No newer message.");
}

#[test]
fn settings_change_in_the_middle_of_a_round_with_a_sample() {
    let mut player = reader();
    player.press("2 enter");
    let before = player.position();
    assert_eq!(
        player.press("f4 5 enter 2 enter"),
        "Verbosity: brief. Seven, three, queen, ten, ace, king. Need 6, have 9."
    );
    assert_eq!(player.press("f4 7 enter 8 0 enter"), "Speech rate: 80.");
    assert_eq!(player.press("plus"), "Speech rate: 85.");
    player.press("f4 1 2 enter 9 enter");
    assert_eq!(player.reply.cues, [Sound::Finished.into()]);
    assert_eq!(
        player.press("f4 1 enter 2 enter"),
        "Level: unaided. It starts with the next round."
    );
    assert_eq!(player.position(), before);
}

#[test]
fn languages_are_offered_in_their_own_names_and_voices() {
    let mut player = reader();
    player.press("tab 8 enter end");
    let offer = |_| {
        let item = player.press("down").to_lowercase();
        let locale = player.session.frame().locale_for(&player.reply);
        assert!(item.starts_with(&locale.name().to_lowercase()), "{item}");
        locale.tag().to_owned()
    };
    let offered = Languages::built_in().tags().map(offer).collect_vec();
    assert!(offered.into_iter().eq(Languages::built_in().tags()));
}

#[test]
fn a_players_keys_win_and_help_follows_them() {
    let mut options = options("card-sort", "mode=reader");
    let bindings = [
        ("help", "x"),
        ("undo", "n"),
        ("quit", "n"),
        ("where", "tab"),
        ("swap", "a"),
        ("find", "5"),
        ("dance", "z"),
    ];
    options.settings.keys =
        bindings.map(|(verb, key)| (verb.into(), vec![key.parse::<Key>().unwrap()])).into();
    let mut player = Player::new(options);
    let opening = player.heard();
    for told in [
        "N cannot be bound to quit, because undo",
        "Tab cannot be bound to where, because menu",
        "A cannot be bound to swap",
        "5 cannot be bound to find",
        "\"dance\"",
        "For help, press X",
    ] {
        assert!(opening.contains(told), "{told}: {opening}");
    }
    let help = [player.read_list("x"), player.read_list("question")].concat().concat();
    for line in ["This help: X.", "spends a move: N.", "puzzle or task: in the menu.", "Leave: Q."]
    {
        assert!(help.contains(line), "{help}");
    }
    assert!(
        player.solve().contains("For a new round, choose \"The next round, puzzle or task\" among")
    );
}

#[test]
fn brief_answers_a_cursor_move_or_a_swap_in_six_words() {
    let mut player = Player::with_row("card-sort", "mode=reader verbosity=brief", &ROW);
    for key in "left right right end right home down enter u f".split(' ') {
        let said = player.press(key);
        assert!((1..=6).contains(&said.split(' ').count()), "{said}");
    }
}

#[test]
fn brief_begins_with_the_outcome_in_every_language() {
    for locale in Languages::built_in().all() {
        let first_word = |keys| {
            let choices = format!("mode=reader verbosity=brief lang={}", locale.tag());
            let said = Player::with_row("card-sort", &choices, &[2, 1, 3, 5, 4]).press(keys);
            said.split(|letter| !is_letter(letter)).next().unwrap().to_owned()
        };
        let [fewer, more, won] = ["1", "2", "1 enter 4 enter"].map(first_word);
        assert!([&fewer, &more, &won].iter().all_unique(), "{fewer} {more} {won}");
        assert_eq!(
            ["4", "1 enter", "3", "2 enter"].map(first_word),
            [&*fewer, &fewer, &more, &more]
        );
    }
}

#[test]
fn a_slot_or_menu_number_never_stands_bare_beside_a_rank() {
    let rank = "ace|two|three|four|five|six|seven|eight|nine|ten|jack|queen|king";
    let blur = regex::Regex::new(&format!(r"(?i)\b({rank})\W+\d|\d[ ,:]+({rank})\b")).unwrap();
    for game in ["card-sort", "rank-sort", "race", "gap-logic", "stack-order", "card-ladder"] {
        for verbosity in ["full", "brief"] {
            let mut player = Player::of(game, &format!("mode=reader verbosity={verbosity}"));
            for key in "r right enter l c o w s b v f e a y f6 left enter tab down".split(' ') {
                let said = player.press(key);
                assert!(!blur.is_match(&said), "{said}");
                assert!(!player.worded(Register::Full).is_empty());
            }
        }
    }
}

#[test]
fn a_typed_menu_takes_names_and_a_typed_question_waits_for_its_answer() {
    let mut player = Player::with_row("card-sort", "mode=typed", &ROW);
    assert!(player.type_in("go to 3").ends_with("Boundary 3."));
    player.type_in("settings");
    assert!(player.type_in("loud").starts_with("The items are 1 to 16."));
    player.type_in("speech rate");
    assert!(player.type_in("fast").contains("will not do"));
    assert_eq!(player.type_in("70"), "Speech rate: 70.");
    assert!(
        player.type_in("level unaided").starts_with("Level: unaided. Seven of clubs. Queen of")
    );
    player.type_in("games");
    assert!(player.type_in("Rank-Sort").starts_with("Rank Sort."));
    assert!(Player::of("tutorial", "mode=typed").type_in("maybe").contains("yes, no"));
}

#[test]
fn space_ends_a_number_and_repeat_gives_the_question_with_it() {
    let mut player = reader();
    assert_eq!(player.press("g 4"), "Number 4.");
    assert_eq!(
        player.press("r"),
        "Which boundary? Type a number, then press Enter. Enter alone goes back. Number 4."
    );
    assert!(player.press("space").ends_with("Boundary 4."));
}

#[test]
fn every_dialog_has_a_way_out_besides_escape() {
    let ways = [
        "tab backspace",
        "tab tab",
        "f3 backspace backspace",
        "g backspace",
        "g enter",
        "f2 f2",
        "f2 backspace",
        "n x",
    ];
    for keys in ways {
        let mut player = reader();
        player.press("enter");
        assert_eq!(player.press(keys), "Back in the game.", "{keys}");
    }
}
