use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use crate::saving::{reader, win};
use crate::support::home::Home;

#[test]
fn the_deal_for_a_date_never_changes_whatever_the_settings() {
    let home = Home::new().with("TZ", "Pacific/Kiritimati");
    home.write("settings.toml", "[size]\ncard-sort = 9\n");
    for date in ["2030-01-02", "2030/1/2", "20300102"] {
        assert_eq!(
            home.output(&format!("daily --date {date}"), "board\n").lines().last(),
            Some("8+10-5+9+K-Q 4/7")
        );
    }
}

#[test]
fn today_is_the_local_date() {
    // These two zones are 26 hours apart, so they never share a date.
    let [east, west] =
        ["AAA-14", "BBB+12"].map(|zone| Home::new().with("TZ", zone).output("daily", ""));
    assert_ne!(east.split('.').next(), west.split('.').next());
}

#[test]
fn a_streak_counts_days_won_at_the_first_try_and_the_result_can_be_shared() {
    let home = Home::new();
    let play =
        |date: &str| win(&mut reader(&home, &format!("daily --date {date}"))).send("z").quit();
    assert!(play("2019-12-31").contains("Days in a row: 1."));
    let second = play("2020-01-01");
    assert!(
        second.contains("Days in a row: 2. Next, Card Ring: press N.")
            && second.contains("January 1, 2020: Card Sort perfect."),
        "{second}"
    );
    assert!(play("2020-01-01").contains("January 1, 2020, practice."));
    home.write("history.jsonl", home.read("history.jsonl") + &"\n".repeat(1_000_000));
    assert!(play("2020-01-01").contains("January 1, 2020, practice."));
    reader(&home, "daily --date 2020-01-02").send("\rty").expect("for practice").quit();
    assert!(play("2020-01-03").contains("Days in a row: 1."));
    assert_eq!((home.score(), &home.stats()["best_daily_streak"]), ((4, 3), &2.into()));
}

#[test]
fn each_date_keeps_its_own_round_and_one_that_is_given_up_stays_so() {
    let home = Home::new();
    reader(&home, "daily").send("tf\r").expect("One fewer").quit();
    reader(&home, "daily --date 2010-01-01").send("f\r").expect("One fewer").quit();
    assert_eq!(home.score(), (0, 0));
    let mut today = reader(&home, "daily");
    assert!(today.output().contains("Resuming"));
    today.send("ny").expect("2010. Resuming").send("\t2\r1\r").expect(", practice.").quit();
    assert_eq!(home.score(), (1, 0));
}

#[test]
fn the_other_daily_puzzles_never_change_either() {
    let games = ["rank-sort", "gap-logic", "stack-order", "card-ladder", "fifteen", "card-ring"];
    let deal = |(game, date)| {
        let lines = if game == "gap-logic" { "ask\nswap 1\nask\nboard" } else { "board" };
        let arguments = format!("daily --game {game} --date {date} --verbosity brief");
        Home::new().output(&arguments, lines)
    };
    let deals = itertools::iproduct!(games, ["2024-01-01", "2024-02-29", "2025-06-08"]).map(deal);
    insta::assert_snapshot!(deals.collect::<String>());
}

#[test]
fn one_key_copies_the_line_to_share_to_the_terminal_and_to_the_desktop() {
    let mut desktop = Command::new("Xvfb")
        .args(["-displayfd", "1"])
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    let number = BufReader::new(desktop.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let home = Home::new().with("DISPLAY", &format!(":{number}"));
    let line = "Card Sort daily, January 2, 2020: Card Sort lost.";
    let mut terminal = crate::saving::reader(&home, "daily --date 2020-01-02");
    for _ in 0..12 {
        terminal.send("1\r");
    }
    let output = terminal.expect("You lost").send("z").expect(line).output();
    let pasted = Command::new("xsel").args(["-ob", "--display", &format!(":{number}")]).output();
    crate::support::signal(desktop.id(), "TERM");
    desktop.wait().unwrap();
    assert_eq!(pasted.unwrap().stdout, line.as_bytes());
    assert!(
        output.contains(
            "\x1b]52;c;Q2FyZCBTb3J0IGRhaWx5LCBKYW51YXJ5IDIsIDIwMjA6IENhcmQgU29ydCBsb3N0Lg=="
        ),
        "{output:?}"
    );
}
