//! Undo walks back through the moves, one each time, in every game that has it.

use super::Player;
use crate::engine::tables::Tables;
use crate::games;
use crate::settings::Level;

#[test]
fn each_undo_goes_one_move_further_back_and_the_save_replays() {
    for (game, deal, moves) in [
        ("card-sort", "7 5 A 4 8 3", ["swap 1", "swap 2"]),
        ("rank-sort", "7 5 A 4 8 3", ["flip 3", "flip 5"]),
        ("stack-order", "1 5 9 / 2 6 8 / 3 4 7", ["move 1 3", "move 2 1"]),
        ("fifteen", "1 2 3 4 0 6 7 5 8", ["slide 2", "slide 3"]),
        ("fifteen", "1 2 3 4 0 6 7 5 8", ["slide 2", "exchange 7 8"]),
        ("lab-cycles", "1 2 3 4", ["swap 1 2", "swap 2 4"]),
        ("race", "", ["swap 1", "swap 2"]),
    ] {
        let mut player = match deal {
            "" => Player::of(game, "mode=typed"),
            _ => Player::with_deal(game, "mode=typed", deal),
        };
        let query = if game == "fifteen" { "tiles" } else { "order" };
        let before = moves.map(|made| (player.type_in(query), player.type_in(made)).0);
        for earlier in before.iter().rev() {
            player.type_in("undo");
            assert_eq!(&player.type_in(query), earlier, "{game}");
            player.assert_save_replays();
        }
        assert_eq!(player.type_in("undo"), "Nothing to undo.", "{game}");
    }
}

#[test]
fn an_undo_spends_a_move_and_leaves_the_cards_face_down() {
    let mut player = Player::with_deal("card-sort", "mode=typed level=memory", "7 5 A 4 8 3");
    player.type_in("swap 1");
    assert_eq!(player.type_in("undo"), "One more. Swaps needed: 9. Moves left: 10.");
    assert!(player.type_in("order").starts_with("The cards are face down."));
}

/// Release 0.2 saved an undo as the same move made again.
#[test]
fn a_save_with_an_old_undo_replays_to_the_same_position() {
    let state = serde_json::json!({ "deal": [1, 2, 3, 4, 0, 6, 7, 5, 8], "moves": [2, 3, 3, 3] });
    let resume = games::find("fifteen").unwrap().resume;
    let mut player = Player::with_deal("fifteen", "mode=reader", "1 2 3 4 0 6 7 5 8");
    player.press("2 enter 3 enter 3 enter 3 enter");
    let resumed = resume(state, Level::Guided, &Tables::default()).unwrap();
    assert_eq!(resumed.view(), player.session.frame().view());
}
