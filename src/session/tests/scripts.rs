//! The tutorials stay in step, whatever the player does in between.

use super::{Home, Player, options};
use crate::protocol::Consequence;
use crate::session::Options;

/// The keys that each task asks for, from its own scene.
const TASKS: [(&str, &[&str]); 3] = [
    (
        "stack-order-tutorial",
        &["f", "enter", "right right enter", "1", "y", "2 enter 3 enter 1 enter 3 enter"],
    ),
    ("card-ladder-tutorial", &["enter", "2", "right", "enter enter", "f", "enter enter"]),
    (
        "tutorial",
        &[
            "1",
            "right",
            "enter",
            "2",
            "2",
            "1 enter 2 enter 1 enter",
            "1",
            "u",
            "c",
            "2",
            "s",
            "f",
            "f enter f enter f enter",
        ],
    ),
];

fn task_of(player: &Player) -> Option<u64> {
    player.session.rounds.current().game().save()["task"].as_u64()
}

#[test]
fn each_task_can_be_done_as_it_says_however_it_was_reached() {
    for (script, tasks) in TASKS {
        for (index, keys) in tasks.iter().enumerate() {
            let by_doing = tasks[..index].join(" ");
            let skip = |keys: &&str| if ["1", "2"].contains(keys) { "n 1 " } else { "n " };
            let by_skipping: String = tasks[..index].iter().map(skip).collect();
            for way in [format!("{by_doing} t"), format!("{by_skipping} t"), by_skipping, by_doing]
            {
                let mut player = Player::of(script, "mode=reader");
                player.press(&way);
                for key in keys.split(' ') {
                    assert_eq!(task_of(&player), Some(index as u64), "{script}: {way}");
                    let said = player.press(key);
                    assert!(
                        !player.reply.causes(Consequence::Refused),
                        "{script}: {way} {key}: {said}"
                    );
                }
                let next = (index + 1 < tasks.len()).then_some(index as u64 + 1);
                assert_eq!(task_of(&player), next, "{script}: {way}");
            }
        }
    }
}

#[test]
fn a_stray_move_is_refused_or_taken_back() {
    let mut player = Player::of("tutorial", "mode=reader");
    assert!(player.press("1 enter").starts_with("Not yet."));
    assert!(player.press("right left enter").contains("Let us try that again."));
    assert!(player.press("left t enter").contains("You won"));
}

#[test]
fn no_key_leaves_a_script_without_asking() {
    for script in ["lab", "tutorial"] {
        let mut player = Player::of(script, "mode=reader");
        let items = player.menu_items("tab 5 enter");
        let number =
            items.iter().position(|item| item.starts_with("Leave the lesson")).unwrap() + 1;
        assert!(
            player
                .give(crate::protocol::Input::Item(number))
                .starts_with("Leave the lesson and go on")
        );
    }
}

#[test]
fn every_game_keeps_its_place_when_left_for_another_or_for_good() {
    for (game, keys) in [
        ("tutorial", "1 right"),
        ("lab", "n n n"),
        ("lab-routes", "down enter"),
        ("lab-cycles", "enter right enter"),
        ("lab-halves", "down enter"),
    ] {
        let home = Home::new();
        let start =
            || Player::new(Options { store: home.store.clone(), ..options(game, "mode=reader") });
        let mut player = start();
        player.press(keys);
        let position = player.position();
        player.press("f3 1 enter");
        assert!(player.go_to(game).contains("Resuming"), "{game}");
        assert_eq!([player.position(), start().position()].each_ref(), [&position; 2]);
    }
}
