use super::{Player, ROW, options};
use crate::games;
use crate::session::Options;

#[test]
fn help_opens_with_the_goal_and_a_few_keys_and_the_rest_is_browsed() {
    for entry in games::ALL {
        let mut player = Player::of(entry.name, "mode=reader");
        let (position, view) = (player.position(), player.session.frame().view());
        let entries = player.read_list("h");
        assert!(entries[0].contains(&player.session.frame().text(&entry.introduction())));
        assert!(entries[0].split(' ').count() < 90, "{}", entries[0]);
        let all = entries.concat()
            + &Player::of(entry.name, "mode=reader").read_list("question").concat();
        for verb in player.verbs().iter().filter(|verb| verb.listed) {
            let line = player.session.frame().text(&verb.description());
            assert!(all.contains(&line), "{line}");
        }
        assert!(player.press("down").starts_with("End of the list."));
        assert_eq!(player.press("up"), entries[entries.len() - 2]);
        assert_eq!(player.press("home r"), entries[0]);
        assert_eq!(player.press("enter"), "Back in the game.");
        assert_eq!((player.position(), player.session.frame().view()), (position, view));
    }
}

#[test]
fn a_key_that_a_list_has_no_use_for_goes_to_the_game() {
    let mut player = Player::with_row("card-sort", "mode=reader", &ROW);
    assert!(player.press("h down right").starts_with("Queen and three"));
    assert!(player.press("enter").starts_with("One fewer"));
}

#[test]
fn reviews_logs_and_tables_are_lists_too() {
    let mut lost = Player::with_row("card-sort", "mode=reader", &[2, 1, 3]);
    lost.press("2 enter enter enter enter");
    let review = lost.read_list("v");
    assert!(review.len() == 4 && review[1].starts_with("Move 3 was a detour"), "{review:?}");
    let mut lab = Player::of("lab-routes", "mode=reader");
    for line in ["bubble", "finish", "selection", "finish"] {
        lab.type_in(line);
    }
    assert!(lab.read_list("v")[1].starts_with("Attempt 2"));
    assert_eq!(Player::of("lab-halves", "mode=reader").read_list("s").len(), 5);
}

#[test]
fn a_typed_list_goes_on_with_an_empty_line_and_a_pipe_gets_it_whole() {
    let mut typed = Player::of("gap-logic", "mode=typed");
    assert!(typed.type_in("help").contains("press Enter alone"));
    let first = typed.type_in("");
    assert!(typed.type_in("Down").contains("Item 2 of") && typed.type_in("up") == first);
    assert!(typed.type_in("status").starts_with("Orders that fit"));
    let mut piped =
        Player::new(Options { has_terminal: false, ..options("gap-logic", "mode=typed") });
    assert!(piped.type_in("keys").lines().count() > 20 && piped.session.frame().list().is_none());
}
