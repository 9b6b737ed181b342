use std::io::{BufRead, BufReader, Write};

use itertools::Itertools;

use crate::support::home::Home;
use crate::support::status_of;

#[test]
fn a_row_is_analysed_in_words_or_as_json() {
    let home = Home::new();
    assert_eq!(
        home.output("analyze 4 2 3 1", ""),
        "Inversions: 5. Cycles: 3. Free swaps: 1. Parity: odd. Flips: 4.\n"
    );
    let json = r#"{"inversions":5,"cycles":3,"free_swaps":1,"parity":"odd","flips":4}"#;
    assert_eq!(
        home.output("analyze --json", "K,2,3,A\r\n\r\n400 -2 3 -10\n").lines().collect_vec(),
        [json; 2]
    );
    assert!(!home.output("analyze --json 1 2 3 4 5 6 7 8 10 9", "").contains("flips"));
}

#[test]
fn a_file_from_windows_gives_the_same_answers() {
    let home = Home::new();
    let utf16 =
        "\u{feff}2 1 3\r\n3 2 1\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect_vec();
    assert_eq!(home.output("analyze", utf16), home.output("analyze", "2 1 3\n3 2 1"));
}

#[test]
fn a_bad_line_is_reported_by_number_and_the_others_are_answered() {
    let input = format!("2 1\n1 1\n\nx\n{}\n{}\n1 2\n", (0..1001).join(" "), "9".repeat(70_000));
    let run = Home::new().run("analyze --json", input);
    assert_eq!((run.status, run.out.lines().count()), (2, 2));
    assert_eq!(
        run.err.lines().map(|line| &line[..7]).collect_vec(),
        ["Line 2:", "Line 4:", "Line 5:", "Line 6:"]
    );
}

#[test]
fn half_of_all_small_boards_are_solvable_and_memory_stays_flat() {
    let home = Home::new();
    let mut child = home.command("analyze --json --board").spawn().unwrap();
    let (mut input, output) =
        (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()));
    let writer = std::thread::spawn(move || {
        let boards: String =
            (0..9).permutations(9).map(|tiles| tiles.iter().join(" ") + "\n").collect();
        input.write_all(boards.as_bytes()).map(|()| input)
    });
    let memory = || status_of(child.id(), "RssAnon").unwrap().parse::<u32>().unwrap();
    let mut answers =
        output.lines().map(|line| usize::from(line.unwrap().contains(r#""solvable":true"#)));
    let (first, early) = (answers.by_ref().take(1000).sum::<usize>(), memory());
    assert_eq!(first + answers.take(361_880).sum::<usize>(), 181_440);
    assert!(memory() < early + 500);
    drop(writer.join().unwrap().unwrap());
    assert!(child.wait().unwrap().success());
}
