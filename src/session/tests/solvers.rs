//! Hints and solutions, in every game that has a solver.

use itertools::Itertools;
use regex::Regex;

use super::{Home, Player, options};
use crate::engine::card::Row;
use crate::games::{self, GameSpec, Given};
use crate::protocol::Consequence;
use crate::session::Options;

fn games_with_solvers() -> impl Iterator<Item = (&'static GameSpec, usize)> {
    let games = games::ALL.into_iter().filter(|game| game.needed.is_some());
    games.map(|game| (game, if game.name == "fifteen" { 3 } else { game.usual_size }))
}

fn start(game: &GameSpec, size: usize, entropy: u64, home: &Home) -> Player {
    let mut options = options(game.name, &format!("mode=typed size={size}"));
    options.dealer.entropy = entropy;
    Player::new(Options { store: home.store.clone(), ..options })
}

/// Does what a hint, or a step of a solution, says in words.
fn obey(player: &mut Player, said: &str) -> String {
    let steps = [
        (r"^Swap at boundary (\d+)", "swap $1"),
        (r"^Flip at slot (\d+)", "flip $1"),
        (r"^Slide tile (\d+)", "slide $1"),
        (r"^The \w+ from pile (\d) to pile (\d)", "move $1 $2"),
        (r"^The \w+ from the (\w+) end to pile (\d)", "$1;lay $2"),
    ];
    let mut lines = String::new();
    for (pattern, typed) in steps {
        Regex::new(pattern)
            .unwrap()
            .captures(said)
            .inspect(|found| found.expand(typed, &mut lines));
    }
    assert!(!lines.is_empty(), "{said}");
    lines.split(';').fold(String::new(), |_, line| player.type_in(line))
}

#[test]
fn hints_play_nothing_and_lead_to_the_minimum_which_is_then_no_record() {
    for (game, size) in games_with_solvers() {
        let home = Home::new();
        let mut player = start(game, size, 1, &home);
        let route = player.session.rounds.current().game().solution().unwrap();
        let mut warnings = 0;
        while !player.is_over() {
            let view = player.session.frame().view();
            let hint = player.type_in("hint");
            assert_eq!(player.session.frame().view(), view);
            warnings += hint.matches("sets no record").count();
            obey(&mut player, &hint);
        }
        let record = home.history()[0].clone();
        assert_eq!(
            (record.outcome.moves, record.info.aided, warnings),
            (Some(route.needed), true, 1)
        );
        let tally = &home.records().json(Default::default())["games"][0];
        assert_eq!([&tally["won"], &tally["perfect"], &tally["best_streak"]], [1, 0, 0]);
        assert!(tally["fewest_moves"].is_null());
    }
}

#[test]
fn a_hint_is_not_forgotten_by_quitting_retrying_or_changing_the_level() {
    for game in ["card-sort", "daily"] {
        let home = Home::new();
        let start = |entropy| {
            let mut options = Options { store: home.store.clone(), ..options(game, "mode=typed") };
            options.dealer.entropy = entropy;
            Player::new(options)
        };
        start(100).type_in("hint");
        let mut player = start(200);
        player.type_in("retry");
        if game == "daily" {
            player.type_in("level unaided");
        }
        player.solve();
        assert!(home.history()[0].info.aided, "{game}");
    }
}

#[test]
fn the_solution_comes_after_the_round_and_wins_when_followed() {
    for ((game, size), entropy) in
        games_with_solvers().flat_map(|it| (0..4).map(move |seed| (it, seed)))
    {
        let home = Home::new();
        let mut player = start(game, size, entropy, &home);
        assert!(player.type_in("solution").contains("when the round is over"));
        player.solve();
        assert!(home.history()[0].outcome.won);
        let steps = player.read_list("d").split_off(1);
        player.type_in("retry");
        let replies = steps.iter().map(|step| obey(&mut player, step)).collect_vec();
        assert!(player.is_over() && !replies.concat().contains("etour"), "{replies:?}");
    }
}

#[test]
fn a_hint_names_no_hidden_card() {
    let rank = Regex::new(r"(?i)\b(ace|three|seven|ten|queen|king)\b").unwrap();
    for (game, level) in itertools::iproduct!(["card-sort", "rank-sort"], ["memory", "ear"]) {
        let mut player =
            Player::with_row(game, &format!("mode=reader level={level} sounds=on"), &super::ROW);
        let hint = player.press("enter f6");
        assert!(player.reply.causes(Consequence::Aided) && !rank.is_match(&hint), "{hint}");
    }
}

#[test]
fn a_hint_marks_its_own_deal_and_no_other() {
    let row = Given::Cards(Row::of(&super::ROW));
    for (change, is_aided) in
        [("size 7", false), ("new", false), ("level unaided", true), ("", true)]
    {
        let home = Home::new();
        let start = || {
            let mut options =
                Options { store: home.store.clone(), ..options("card-sort", "mode=typed") };
            (options.request.given, options.dealer.entropy) = (Some(row.clone()), rand::random());
            Player::new(options)
        };
        let mut player = start();
        player.type_in("hint");
        match change {
            "" => player = start(),
            _ => _ = player.type_in(change),
        }
        player.solve();
        assert_eq!(home.history()[0].info.aided, is_aided, "{change}");
    }
}

#[test]
fn an_exchange_in_the_daily_board_is_no_way_to_a_second_first_try() {
    for ending in ["retry", "new", "solve"] {
        let home = Home::new();
        let start = || {
            Player::new(Options {
                store: home.store.clone(),
                ..options("daily-fifteen", "mode=typed")
            })
        };
        let mut player = start();
        player.type_in("hint");
        assert!(player.type_in("exchange 1 2").ends_with("can no longer count as a win."));
        player.type_in("undo");
        _ = if ending == "solve" { player.solve() } else { player.type_in(ending) };
        let [record] = &home.history()[..] else { panic!("{ending}") };
        assert!(record.info.aided && !record.outcome.won && start().heard().contains("practice"));
    }
}
