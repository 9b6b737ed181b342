use std::time::Duration;

use itertools::Itertools;

use super::{Player, files_in, options};
use crate::engine::card::Rank;
use crate::engine::deduction::distance;
use crate::games::{self, Given};
use crate::locale::Register;
use crate::notation::read_board;
use crate::session::{DealRequest, Options};

/// The first number in a reply.
fn number_in(said: &str) -> usize {
    said.split(|letter: char| !letter.is_ascii_digit())
        .find_map(|digits| digits.parse().ok())
        .unwrap_or(1)
}

/// Asks so as to shrink the worst case, knowing only what the game has said.
fn solve_gap_logic(player: &mut Player, orders: &[Vec<Rank>], apart: &[Vec<usize>]) -> usize {
    let (mut row, mut fitting) = (orders[0].clone(), (0..orders.len()).collect_vec());
    for asks in 1.. {
        let worst = |&ask: &usize| {
            let mut sizes = [0; 16];
            fitting.iter().for_each(|&order| sizes[apart[ask][order]] += 1);
            (sizes.into_iter().max(), !fitting.contains(&ask))
        };
        // Every first ask is as good as any other.
        let ask = if asks == 1 { 0 } else { (0..orders.len()).min_by_key(worst).unwrap() };
        for (slot, rank) in orders[ask].iter().enumerate() {
            for boundary in (slot + 1..=row.iter().position(|other| other == rank).unwrap()).rev() {
                row.swap(boundary - 1, boundary);
                player.press(&format!("{boundary} enter"));
            }
        }
        let said = player.press("i");
        if said.contains("You won") {
            return asks;
        }
        assert!(!player.is_over(), "{said}");
        let (answer, rest) = said.split_once("away").unwrap();
        fitting.retain(|&order| apart[ask][order] == number_in(answer));
        assert_eq!(fitting.len(), number_in(rest), "{said}");
    }
    unreachable!("a lost round fails above")
}

#[test]
fn a_solver_wins_gap_logic_for_every_hidden_order_with_two_asks_to_spare() {
    for length in 4..=6 {
        let orders = (1..=length).permutations(length.into()).collect_vec();
        let apart = orders
            .iter()
            .map(|one| orders.iter().map(|other| distance(one, other)).collect())
            .collect_vec();
        let asks = |hidden: &Vec<Rank>| {
            let mut player = Player::with_row("gap-logic", "mode=reader", hidden);
            assert!(player.heard().contains(&format!("Asks left: {}.", length + 2)));
            solve_gap_logic(&mut player, &orders, &apart)
        };
        assert_eq!(orders.iter().map(asks).max(), Some(length.into()));
    }
}

#[test]
fn each_ask_can_be_reviewed_on_twenty_cells_in_every_language() {
    for locale in crate::locale::Languages::built_in().all() {
        let choices = format!("mode=braille lang={}", locale.tag());
        let mut player = Player::with_row("gap-logic", &choices, &[13, 12, 11, 10, 2, 1]);
        player.press("i v");
        let line = player.worded(Register::Braille);
        assert!(
            unicode_width::UnicodeWidthStr::width(line.as_str()) <= 20 && line.contains("15"),
            "{line}"
        );
    }
}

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
    player.press("z");
    player.now += Duration::from_secs(1000);
    assert!(player.press("enter").starts_with("Paused"));
    player.press("z");
    let swaps = run_race(&mut player, Duration::from_secs(1));
    assert!(
        player
            .heard()
            .contains(&format!("Race finished in {}.5 seconds. Swaps: {swaps}.", swaps + 2)),
        "{}",
        player.heard()
    );
}

#[test]
fn race_records_are_kept_by_mode_and_an_abandoned_race_gives_no_time() {
    let home = tempfile::tempdir().unwrap();
    let start = |mode: &str, entropy| {
        let mut options =
            Options { store: files_in(home.path()), ..options("race", &format!("mode={mode}")) };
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
    assert!(stats.contains("guided, voice: won 0 of 1. Item"), "{stats}");
}

#[test]
fn every_game_can_be_finished_without_arrows_at_every_size() {
    for name in ["card-sort", "rank-sort", "race"] {
        for size in games::find(name).unwrap().sizes.clone() {
            let mut player = Player::of(name, &format!("mode=reader level=guided size={size}"));
            assert_eq!(player.session.frame().view().rows[0].len(), size);
            while !player.is_over() {
                player.press("f enter");
            }
            assert!(
                player.heard().contains("You won") || player.heard().contains("Race finished"),
                "{}",
                player.heard()
            );
        }
    }
    let request = DealRequest {
        given: Some(Given::Board(read_board("1 2 3 4 5 6 7 8 9 10 0 11 13 14 15 12").unwrap())),
        ..DealRequest::default()
    };
    let mut fifteen = Player::new(Options { request, ..options("fifteen", "mode=reader") });
    assert!(fifteen.press("1 1 enter 1 2 enter").contains("Solved! Slides: 2."));
    let mut routes = Player::of("lab-routes", "mode=reader");
    assert!(routes.press("e f").starts_with("Sorted by selection sort."));
}

#[test]
fn a_round_survives_a_visit_to_another_game() {
    let mut player = Player::of("card-sort", "mode=reader");
    let counts = player.press("f enter s");
    assert!(player.press("f3 7 enter").starts_with("Fifteen puzzle."));
    let recap = player.press("f3 1 enter");
    assert!(recap.contains("Resuming") && recap.ends_with(&counts), "{recap}");
}

#[test]
fn a_new_shuffle_clears_the_log_and_a_retry_keeps_it() {
    let mut player = Player::of("lab-routes", "mode=reader");
    assert_eq!(player.read_list("u f t e f l").len(), 2);
    assert_eq!(player.press("n l"), "No finished attempts yet.");
}

#[test]
fn a_game_chosen_from_the_menu_introduces_itself_once_in_braille_too() {
    let mut player = Player::of("card-sort", "mode=braille");
    assert_eq!(player.press("f3 6 enter").matches("hidden order. Rearrange").count(), 1);
    assert!(player.worded(Register::Braille).starts_with("These cards have a hidden order."));
}

#[test]
fn a_change_of_level_keeps_the_daily_date_and_forgets_what_is_now_hidden() {
    let request =
        DealRequest { date: Some(jiff::civil::date(2030, 1, 2)), ..DealRequest::default() };
    let mut player = Player::new(Options { request, ..options("daily", "mode=typed") });
    player.type_in("level unaided");
    assert_eq!(player.type_in("older"), "No older message.");
    assert!(player.type_in("where").starts_with("Daily deal, January 2, 2030, unaided."));
}

#[test]
fn each_games_braille_line_is_explained_the_first_time_and_in_the_help() {
    for spec in games::ALL {
        let home = tempfile::tempdir().unwrap();
        let start = || {
            Player::new(Options {
                store: files_in(home.path()),
                ..options(spec.name, "mode=braille")
            })
        };
        let explains = |player: &mut Player| {
            if spec.name == games::FIRST_STEPS.name {
                player.press("1");
            }
            player.worded(Register::Braille).contains("On the line:")
        };
        assert!(explains(&mut start()), "{}", spec.name);
        let mut again = start();
        assert!(!explains(&mut again), "{}", spec.name);
        assert!(!again.press("h").contains("On the line:"), "speech has no signs");
        assert!(again.worded(Register::Braille).contains("On the line:"));
    }
}
