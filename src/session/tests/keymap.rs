//! A key has one meaning, and every action has a word and a place in the menu.

use std::collections::HashMap;

use itertools::Itertools;
use strum::VariantArray;

use super::Player;
use super::controls::at_each_table;
use crate::games;
use crate::protocol::{Input, Purpose, Word};

#[test]
fn no_key_or_word_is_claimed_twice_and_no_accident_reaches_a_move() {
    assert!(Purpose::VARIANTS.iter().flat_map(|purpose| purpose.keys()).all_unique());
    at_each_table("mode=reader", |player| {
        let verbs = player.verbs();
        assert!(verbs.iter().map(|verb| verb.word).all_unique());
        assert!(verbs.iter().filter(|verb| verb.digits.is_some()).count() <= 1);
        for verb in verbs {
            let is_exposed = verb.purpose.keys().iter().any(|key| key.may_be_accidental());
            assert!(!(verb.spends && is_exposed), "{verb:?}");
            let word = verb.word.english();
            assert!(player.session.frame().locale().is_word_for(word, word), "{verb:?}");
        }
    });
}

#[test]
fn key_learning_opens_with_the_same_sentence_for_a_key_in_every_game() {
    let mut sentences = HashMap::new();
    at_each_table("mode=reader", |player| {
        let purposes = player.verbs().into_iter().map(|verb| verb.purpose);
        let purposes = purposes
            .filter(|it| !it.is_of_board() && ![Purpose::Hush, Purpose::Learn].contains(it));
        player.press("f2");
        for &key in purposes.flat_map(Purpose::keys) {
            let said = player.give(Input::Key(key));
            let sentence = said.split(':').next().unwrap().to_owned();
            assert_eq!(*sentences.entry(key).or_insert(sentence.clone()), sentence, "{key:?}");
        }
        player.press("f2");
    });
    assert!(sentences.len() > 40);
}

#[test]
fn a_second_sentence_says_what_a_key_comes_to_here() {
    assert_eq!(
        Player::of("stack-order", "mode=reader").press("f2 f"),
        "Find a lead for your next move: F. Where the next card lies."
    );
}

#[test]
fn every_action_can_be_reached_without_a_latin_letter_or_an_arrow() {
    let digits = |number: usize| format!("{} enter", number.to_string().chars().join(" "));
    for game in games::ALL {
        let fresh = || Player::of(game.name, "mode=reader");
        let mut routes = HashMap::new();
        let more = fresh().menu_items("tab 5 enter").len() - 1;
        for page in ["tab 5 enter".to_owned(), format!("tab 5 enter {}", digits(more))] {
            let items = (1..).zip(fresh().menu_items(&page));
            routes
                .extend(items.map(|(number, label)| (label, format!("{page} {}", digits(number)))));
        }
        for verb in fresh()
            .verbs()
            .into_iter()
            .filter(|verb| verb.listed && !verb.purpose.is_in_main_menu())
        {
            let label = fresh().session.frame().text(&verb.description());
            let (mut by_menu, mut by_key) = (fresh(), fresh());
            let chosen = by_menu.press(&routes[&label]);
            // A key may ask for a number or a yes, as the menu does and a word does not.
            if let Some(&key) = verb.purpose.keys().first() {
                assert_eq!(chosen, by_key.give(Input::Key(key)), "{} {label}", game.name);
            }
            assert!(!chosen.is_empty() || verb.word == Word::Hush, "{} {label}", game.name);
        }
    }
}

#[test]
fn the_main_menu_begins_with_what_a_returning_player_wants() {
    let mut player = Player::of("rank-sort", "mode=reader");
    assert_eq!(
        player.menu_items("tab")[..4],
        ["Go on with Rank Sort", "Today's puzzles", "Journey", "Games"]
    );
    assert!(player.press("enter").starts_with("Rank Sort."));
    player.solve();
    assert!(player.press("tab enter").contains("Flips needed"));
}

#[test]
fn every_game_is_in_the_menu_of_games_or_one_level_under_it() {
    let mut reached = Vec::new();
    for (outer, inner) in (1..=9).cartesian_product(1..=9) {
        let mut player = Player::of("lab-halves", "mode=reader");
        player.press(&format!("f3 {outer} enter"));
        if player.session.frame().menu().is_some() {
            player.give(Input::Item(inner));
        }
        reached.push(player.game().name);
    }
    assert!(games::ALL.iter().all(|game| reached.contains(&game.name)));
}

#[test]
fn n_pressed_for_no_skips_no_question() {
    let mut player = Player::of("tutorial", "mode=reader");
    let before = player.position();
    assert!(player.press("n").starts_with("Skip this question?"));
    player.press("n");
    assert_eq!(player.position(), before);
}
