//! Nothing that was announced is lost, or counted twice, whenever the store fails.

use super::{Home, Player, options};
use crate::locale::Register;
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

#[test]
fn no_save_is_replaced_without_a_word() {
    for (game, size, keys) in [
        ("lab", "", "n"),
        ("lab-routes", "", "down enter"),
        ("lab-cycles", "", "enter right enter"),
        ("lab-practice", "", "n"),
        ("card-sort", "", "enter"),
        ("card-sort", "size=5", "enter"),
    ] {
        let home = Home::new();
        let start = |choices: &str, seed: Option<u64>| {
            let mut options = Options {
                store: home.store.clone(),
                ..options(game, &format!("mode=braille {choices}"))
            };
            (options.dealer.seed, options.request.is_seeded) = (seed, seed.is_some());
            Player::new(options)
        };
        start(size, None).press(keys);
        let mut seeded = start("", Some(3));
        if !size.is_empty() {
            seeded.type_in("size 5");
        }
        let read = seeded.worded(Register::Braille);
        assert!(
            read.contains("replaces your saved place")
                || read.contains("gives up your saved round"),
            "{game}: {read}"
        );
    }
}
