//! Card Ring's join, in every mode.

use super::Player;
use crate::frontend::tests::Watcher;
use crate::protocol::Sound;

fn ring(choices: &str) -> Player {
    Player::with_deal("card-ring", choices, "K 2 3 4 7")
}

#[test]
fn the_cursor_wraps_and_the_join_is_plain_by_ear() {
    let mut player = ring("mode=reader level=guided");
    assert_eq!(player.press("left"), "Seven, round to king: one fewer. Boundary 5.");
    assert!(player.reply.cues.iter().any(|cue| cue.sound == Sound::Join));
    assert_eq!(player.type_in("neighbour").split(' ').next(), Some("King"));
    assert!(player.press("enter").contains("Now seven is first, and king is last."));
    assert!(player.press("right").ends_with("Boundary 1."));
    assert_eq!(ring("mode=reader level=memory").press("enter end"), "The join. Boundary 5.");
}

#[test]
fn the_join_is_on_the_braille_line_and_on_the_drawn_board() {
    let mut player = ring("mode=braille");
    player.press("left");
    assert_eq!(Watcher::new(&player).show(&player), "\rK:2:3:4:7: 4/7\x1b[K\x1b[10G");
    let player = ring("mode=screen");
    assert!(Watcher::new(&player).show(&player).contains("◀╯"));
}

#[test]
fn a_rotation_of_the_sorted_row_is_not_sorted() {
    assert!(
        Player::with_deal("card-ring", "mode=reader", "2 3 4 5 6 A")
            .heard()
            .contains("Swaps needed: 5.")
    );
}
