use itertools::Itertools;
use serde_json::Value;

use crate::saving::{reader, win};
use crate::support::home::Home;
use crate::support::signal;

fn list(home: &Home) -> Vec<Value> {
    let lines = home.output("journey --list --json", "");
    lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn each_listed_deal_is_the_one_that_its_puzzle_opens() {
    let home = Home::new();
    let puzzles = list(&home);
    assert_eq!(
        puzzles.iter().map(|it| it["number"].as_u64().unwrap()).collect_vec(),
        (1..=120).collect_vec()
    );
    for facts in puzzles.iter().step_by(7) {
        let (game, deal) = (facts["game"].as_str().unwrap(), facts["deal"].as_str().unwrap());
        let flag = if game == "fifteen" { "board" } else { "row" };
        let level =
            facts["level"].as_str().map(|level| format!("--level {level}")).unwrap_or_default();
        let lines = if game == "gap-logic" { "ask\nboard" } else { "board" };
        let [listed, opened] =
            [format!("{game} {level} --{flag} {deal}"), format!("journey {}", facts["number"])]
                .map(|arguments| home.output(&arguments, lines).lines().last().unwrap().to_owned());
        assert_eq!(listed, opened);
    }
    assert_eq!(home.output("journey --list", "").lines().count(), 120);
    for arguments in [
        "journey 0",
        "journey 121",
        "journey -1",
        "journey x",
        "journey --seed 1",
        "daily --game race",
    ] {
        assert_eq!(home.run(arguments, "").status, 2, "{arguments}");
    }
}

#[test]
fn progress_survives_kill_9_and_two_copies_at_once() {
    let home = Home::new();
    let [mut first, mut second] =
        ["journey 1", "journey 2"].map(|arguments| reader(&home, arguments));
    win(&mut second);
    win(&mut first)
        .send("n")
        .expect("puzzle 2")
        .send("n")
        .expect("puzzle 3")
        .send("f\r")
        .expect("One fewer");
    for terminal in [&mut first, &mut second] {
        signal(terminal.pid(), "KILL");
        terminal.finish();
    }
    let best = list(&home).iter().take(3).map(|facts| facts["best"].clone()).collect_vec();
    assert_eq!(best, ["perfect".into(), "perfect".into(), Value::Null]);
    assert!(reader(&home, "journey").quit().contains("puzzle 3, Card Sort, guided. Resuming"));
}
