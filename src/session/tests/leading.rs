//! Leading the player on.

use super::{Home, Player, ROW, options};
use crate::locale::Register;
use crate::session::Options;

fn start(home: &Home, choices: &str) -> Player {
    let mut options = Options { store: home.store.clone(), ..options("card-sort", choices) };
    options.dealer.entropy = rand::random();
    Player::new(options)
}

#[test]
fn the_next_level_and_the_journey_are_each_suggested_once() {
    let home = Home::new();
    let suggestions = |choices: &str| {
        let said = start(&home, choices).solve();
        [said.contains("You are ready for the"), said.contains("For a journey of puzzles")]
    };
    let none = [false; 2];
    assert_eq!([(); 5].map(|()| suggestions("mode=reader")), [none, none, [true; 2], none, none]);
    let unaided = [(); 4].map(|()| suggestions("mode=reader level=unaided"));
    assert_eq!(unaided, [none, none, [true, false], none]);
    assert_eq!([(); 3].map(|()| suggestions("mode=reader level=memory")), [none; 3]);
}

#[test]
fn the_records_say_how_close_recent_rounds_came_and_which_way_that_goes() {
    let home = Home::new();
    let mut player = start(&home, "mode=reader");
    player.press(&"f enter n y ".repeat(2));
    player.solve();
    assert!(player.read_list("f5")[1].contains("Closeness: 33 percent."));
    for _ in 0..3 {
        player.press("n");
        player.solve();
    }
    assert!(player.read_list("f5")[1].contains("Closeness: 100 percent, up from 33."));
    let facts = &home.records().json(Default::default())["games"][0];
    assert_eq!((&facts["closeness"], &facts["earlier_closeness"]), (&100.into(), &33.into()));
}

#[test]
fn a_level_that_hides_cards_says_so_before_the_first_move_in_every_register() {
    for (game, level, full, brief) in [
        ("card-sort", "memory", "turn face down at your first move", "Face down after"),
        ("race", "memory", "turn face down at your first move", "Face down after"),
        ("stack-order", "memory", "only the cards that can be reached", "Face down after"),
        ("rank-sort", "ear", "Each card is a tone", "Higher tone"),
    ] {
        let mut changed = Player::of(game, "mode=reader sounds=on");
        changed.type_in(&format!("level {level}"));
        for player in [Player::of(game, &format!("mode=reader sounds=on level={level}")), changed] {
            assert!(player.heard().contains(full), "{}", player.heard());
            assert!(player.worded(Register::Brief).contains(brief));
            assert!(
                ["hides them", "are tones"]
                    .iter()
                    .any(|it| player.worded(Register::Braille).contains(it))
            );
        }
    }
    let mut player = Player::with_row("card-sort", "mode=reader level=memory", &ROW);
    assert!(!player.press("n").contains("face down"));
}
