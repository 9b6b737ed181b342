//! Going back to just before the first detour.

use super::{Home, Player, ROW, options};
use crate::games::{self, Destination};
use crate::session::Options;
use crate::store::Grade;

/// Plays on from a best move until a detour. Returns the board just before that, or `None` if the
/// keys happened to win.
fn stray(player: &mut Player) -> Option<String> {
    let route = player.session.rounds.current().game().solution().unwrap().lines;
    let lines_a_move = if player.game().name == "card-ladder" { 2 } else { 1 };
    route[..lines_a_move].iter().for_each(|line| _ = player.type_in(line));
    ["enter", "right", "enter", "down", "enter", "i", "j", "m"].repeat(5).into_iter().find_map(
        |key| {
            let before = player.press("b");
            player.press(key);
            player
                .session
                .rounds
                .current()
                .game()
                .can_rewind()
                .then(|| before.split(" needed").next().unwrap().into())
        },
    )
}

#[test]
fn in_every_game_with_a_solver_it_goes_back_and_is_practice() {
    for game in games::ALL.into_iter().filter(|game| game.needed.is_some()) {
        let size = if game.name == "fifteen" { 3 } else { game.usual_size };
        let strayed = |entropy| {
            let home = Home::new();
            let mut options = Options {
                store: home.store.clone(),
                ..options(game.name, &format!("mode=reader size={size}"))
            };
            options.dealer.entropy = entropy;
            let mut player = Player::new(options);
            assert_eq!(player.press("slash"), "There is no detour to go back to.");
            let before = stray(&mut player)?;
            (!player.is_over()).then_some((home, player, before))
        };
        let (home, mut player, before) = (0..20).find_map(strayed).unwrap();
        let said = player.type_in("rewind");
        assert!(
            said.contains("your first detour. This is what you played there.")
                && said.contains(&before),
            "{said}"
        );
        player.assert_save_replays();
        assert!(player.press("w").contains("practice"));
        player.press("t 1");
        player.solve();
        assert!(matches!(&home.history()[..], [only] if !only.outcome.won), "{}", game.name);
    }
}

#[test]
fn it_asks_first_only_while_the_round_can_still_be_won() {
    let mut player = Player::with_row("card-sort", "mode=reader", &ROW);
    assert!(player.press("2 enter 3 enter enter slash").starts_with("Give up this round?"));
    assert!(player.press("2 5 enter").contains("To rewind to your first detour, press slash."));
    let said = player.press("slash");
    assert!(said.starts_with("Back to just before move 3, your first detour. This is what you played there. Swap at boundary 3."), "{said}");
}

#[test]
fn after_a_loss_in_the_journey_a_rewound_win_is_aided_and_the_cards_are_shown_again() {
    let home = Home::new();
    let destination = Destination::Journey(Some(71));
    let mut player = Player::new(Options {
        destination,
        store: home.store.clone(),
        ..options("journey", "mode=reader")
    });
    while !player.is_over() {
        player.press("1 enter");
    }
    assert!(player.press("slash").contains("Ace, six, jack, five, eight."), "{}", player.heard());
    assert!(player.press("3 enter 2 enter 4 enter").contains("You won"));
    assert_eq!((home.records().progress.best_at(71), home.history().len()), (Some(Grade::Won), 2));
}
