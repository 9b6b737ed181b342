//! Nothing that was announced is lost, or counted twice, whenever the store fails.

use super::{Home, Player, options};
use crate::session::Options;

#[test]
fn each_size_and_level_keeps_a_round_of_its_own() {
    let home = Home::new();
    let kinds = ["size=6", "size=5", "size=6 level=memory"];
    let open = |launch: u64, choices: &str| {
        let mut options = Options {
            store: home.store.clone(),
            ..options("card-sort", &format!("mode=typed {choices}"))
        };
        options.dealer.entropy = launch * 1000;
        (options.request.size, options.request.level) =
            (options.settings.size("card-sort"), options.settings.level("card-sort"));
        Player::new(options)
    };
    let mut positions = Vec::new();
    for (launch, choices) in (0..).zip(kinds) {
        let mut player = open(launch, choices);
        assert!(!player.heard().contains("gives up"));
        player.type_in("swap 1");
        positions.push(player.position());
    }
    assert_eq!(Vec::from(kinds.map(|choices| open(9, choices).position())), positions);
    assert_eq!(open(9, "").position(), positions[0]);
    assert!(home.history().is_empty());
}
