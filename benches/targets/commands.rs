//! What grows with the history, the row or the input.

use std::io::Read;
use std::time::Instant;

use itertools::Itertools;
use portable_pty::{PtySize, native_pty_system};

use crate::support::home::Home;
use crate::support::terminal::{Terminal, command};
use crate::support::{PROGRAM, eventually, status_of};
use crate::{Report, medians};

pub fn measure(report: &mut Report) {
    let [none, long, longer] = [0, 50_000, 200_000].map(with_history);
    let starts = medians(101, || [&long, &none].map(|home| opening(home, &[]).0));
    report.ratio("Start with 50,000 rounds against none", starts, "ms", 1.2);
    let million = with_history(1_000_000);
    let ends = medians(21, || [&million, &with_history(0)].map(end_of_round));
    report.ratio("End of a round with a million rounds against none", ends, "ms", 1.5);
    let stats = medians(11, || [&longer, &long].map(|home| 1000.0 * seconds(home, "stats", "")));
    report.ratio("stats on 200,000 rounds against 50,000", stats, "ms", 4.0);
    let [millis, megabytes] =
        medians(11, || opening(&none, &["rank-sort", "--cards", "9", "--seed", "1"]).into());
    report.limit("Rank Sort with nine cards, ready in", millis, "ms", 500.0);
    report.limit("Rank Sort with nine cards, memory", megabytes, "MB", 50.0);
    let boards: String =
        (0..9).permutations(9).map(|tiles| tiles.iter().join(" ") + "\n").collect();
    let [verify, words, json] = medians(5, || {
        [("verify", ""), ("analyze --board", &boards), ("analyze --board --json", &boards)]
            .map(|(arguments, input)| seconds(&none, arguments, input))
    });
    report.limit("verify", verify, "s", 2.0);
    report.limit("analyze, 362,880 boards in words", words, "s", 5.0);
    report.limit("analyze, 362,880 boards as JSON", json, "s", 5.0);
}

fn with_history(rounds: usize) -> Home {
    let home = Home::new();
    let sample =
        include_str!("../../tests/fixtures/version-1/history.jsonl").lines().next().unwrap();
    let line = |number: usize| sample.replace(r#""id":""#, &format!(r#""id":"{number}"#)) + "\n";
    home.write("history.jsonl", (0..rounds).map(line).collect::<String>());
    assert_eq!(home.score().0, rounds as u64);
    home
}

/// Milliseconds from the winning key to its reply, once a long history has been summed up.
fn end_of_round(home: &Home) -> f64 {
    let mut game = Terminal::start(home, "--mode reader --row 2,1,3");
    game.expect("press H.");
    let is_long = home.path("history.jsonl").metadata().is_ok_and(|file| file.len() > 1_000_000);
    eventually(|| (!is_long || home.path("summary.json").exists()).then_some(())).unwrap();
    let start = Instant::now();
    game.send("\r").expect("You won");
    1000.0 * start.elapsed().as_secs_f64()
}

fn seconds(home: &Home, arguments: &str, input: &str) -> f64 {
    let start = Instant::now();
    home.output(arguments, input);
    start.elapsed().as_secs_f64()
}

/// Milliseconds until the opening is on a terminal, and the most memory used by then.
fn opening(home: &Home, arguments: &[&str]) -> (f64, f64) {
    let pty = native_pty_system().openpty(PtySize::default()).unwrap();
    let (mut output, start) = (pty.master.try_clone_reader().unwrap(), Instant::now());
    let mut child = pty
        .slave
        .spawn_command(command(home, &[&[PROGRAM, "--mode", "reader"], arguments].concat()))
        .unwrap();
    output.read_exact(&mut [0; 100]).unwrap();
    let millis = 1000.0 * start.elapsed().as_secs_f64();
    let kilobytes: f64 = status_of(child.process_id().unwrap(), "VmHWM").unwrap().parse().unwrap();
    child.kill().unwrap();
    child.wait().unwrap();
    (millis, kilobytes / 1000.0)
}
