use std::time::Duration;

use super::{Home, Player, options};
use crate::session::Options;

/// Each row takes a minute to hear, and a second for each swap.
fn run_race(player: &mut Player, per_swap: Duration) -> usize {
    let mut swaps = 0;
    while !player.is_over() {
        if player.heard().contains("Row ") {
            player.now += Duration::from_secs(60);
        }
        player.press("f");
        player.now += per_swap;
        player.press("enter");
        swaps += 1;
    }
    swaps
}

#[test]
fn the_race_clock_waits_for_the_listener_and_for_a_pause() {
    let mut player = Player::of("race", "mode=reader");
    player.press("r right");
    player.now += Duration::from_millis(2500);
    player.press("p");
    player.now += Duration::from_secs(1000);
    assert!(player.press("enter").starts_with("Paused"));
    player.press("p");
    // The row is in sight again, so this counts.
    player.now += Duration::from_secs(10);
    player.press("right");
    let swaps = run_race(&mut player, Duration::from_secs(1));
    assert!(
        player
            .heard()
            .contains(&format!("Race finished in {}.5 seconds. Swaps: {swaps}.", swaps + 12)),
        "{}",
        player.heard()
    );
}

#[test]
fn race_records_are_kept_by_mode_and_an_abandoned_race_gives_no_time() {
    let home = Home::new();
    let start = |mode: &str, entropy| {
        let mut options =
            Options { store: home.another_copy(), ..options("race", &format!("mode={mode}")) };
        options.dealer.entropy = entropy;
        Player::new(options)
    };
    let is_record = |mode, entropy, millis| {
        let mut player = start(mode, entropy);
        run_race(&mut player, Duration::from_millis(millis));
        player.heard().contains("New best time")
    };
    assert!(!is_record("screen", 10, 100));
    assert!(!is_record("reader", 20, 5000));
    assert!(is_record("reader", 30, 1000));
    assert!(!is_record("screen", 40, 500));
    let stats = start("voice", 50).read_list("enter n y f5").concat();
    assert!(stats.contains("Race, voice: won 0 of 1. Item"), "{stats}");
}

fn racer(home: &Home) -> Player {
    Player::new(Options { store: home.store.clone(), ..options("race", "mode=reader") })
}

#[test]
fn no_way_of_leaving_loses_time_and_the_clock_runs_from_the_return() {
    for way in ["q", "f3 1 enter", "signal"] {
        let home = Home::new();
        let mut player = racer(&home);
        player.press("f");
        player.now += Duration::from_secs(7);
        if way == "signal" {
            player.session.close(player.now)
        } else {
            drop(player.press(way))
        }
        if way.starts_with("f3") {
            player.now += Duration::from_secs(100);
            player.go_to("race");
        } else {
            player = racer(&home);
        }
        assert!(player.heard().contains("The clock is running."), "{way}");
        player.now += Duration::from_secs(2);
        assert!(player.press("t s").ends_with("Time: 9.0 seconds."), "{way}: {}", player.heard());
    }
}

#[test]
fn a_paused_row_stays_hidden_whichever_way_the_player_comes_back() {
    for before in ["p", "f enter p"] {
        let home = Home::new();
        let mut player = racer(&home);
        player.press(before);
        let is_hidden = |said: String| said.contains("Paused") && !said.contains("needed");
        assert!(is_hidden(player.go_to("race")));
        player.go_to("card-sort");
        assert!(is_hidden(player.go_to("race")));
        player.press("q");
        assert!(is_hidden(racer(&home).heard()));
    }
}

#[test]
fn a_race_in_two_modes_sets_no_time() {
    let home = Home::new();
    let mut player = racer(&home);
    player.press("f enter");
    player.type_in("mode screen");
    run_race(&mut player, Duration::from_secs(1));
    assert!(player.heard().contains("more than one mode"));
    let record = &home.history()[0];
    assert_eq!((record.outcome.won, record.outcome.millis), (true, None));
}
