//! Worksheets and `analyze --explain`. Each answer is checked by a method that the program does
//! not use for it.

use std::collections::{HashMap, VecDeque};

use itertools::Itertools;
use serde_json::Value;

use crate::braille::filtered;
use crate::support::home::Home;
use crate::support::languages::LANGUAGES;

const TOPICS: [&str; 5] = ["inversions", "cycles", "parity", "routes", "boards"];

fn numbers(list: &Value) -> Vec<usize> {
    serde_json::from_value(list.clone()).unwrap()
}

/// The fewest swaps that sort each row of six, among swaps that reach no further than this.
fn searched(reach: usize) -> HashMap<Vec<usize>, usize> {
    let (mut found, mut queue) = (HashMap::new(), VecDeque::from([((1..=6).collect_vec(), 0)]));
    while let Some((row, swaps)) = queue.pop_front() {
        if *found.entry(row.clone()).or_insert(usize::MAX) == usize::MAX {
            for (one, other) in
                (0..6).tuple_combinations().filter(|(one, other)| other - one <= reach)
            {
                let mut next = row.clone();
                next.swap(one, other);
                queue.push_back((next, swaps + 1));
            }
            found.insert(row, swaps);
        }
    }
    found
}

/// The textbook rule: inversions among the tiles and, at an even width, the gap's row.
fn is_solvable(board: &[usize]) -> bool {
    let (width, tiles) = (board.len().isqrt(), board.iter().filter(|&&tile| tile != 0));
    let inversions = tiles.tuple_combinations().filter(|(one, other)| one > other).count();
    let rows_below = width - 1 - board.iter().position(|&tile| tile == 0).unwrap() / width;
    (inversions + if width % 2 == 0 { rows_below } else { 0 }) % 2 == 0
}

#[test]
fn every_answer_holds_in_json_and_in_the_printed_key() {
    let (home, by_neighbours, by_any) = (Home::new(), searched(1), searched(5));
    for topic in TOPICS.into_iter().chain(["boards --size 4"]) {
        let sheet = |flags: &str| {
            home.output(&format!("worksheet --topic {topic} --seed 3 --count 150 {flags}"), "")
        };
        let (json, key) = (sheet("--format JSON"), sheet("--answers"));
        assert_eq!(json, sheet("--format json --lang zh"));
        assert!(!sheet("").contains("The ") && json.lines().count() == 150);
        for (line, printed) in json.lines().zip_eq(key.split("\n\n").skip(1)) {
            let facts: Value = serde_json::from_str(line).unwrap();
            let row = numbers(facts.get("row").unwrap_or(&facts["board"]));
            let (answer, words): (Value, _) = match topic {
                "inversions" => (
                    by_neighbours[&row].into(),
                    format!("Inversions in all: {}.", by_neighbours[&row]),
                ),
                "cycles" => {
                    ((6 - by_any[&row]).into(), format!("Cycles in all: {}.", 6 - by_any[&row]))
                }
                "routes" => (by_any[&row].into(), format!("Swaps: {}.", by_any[&row])),
                "parity" if by_any[&row] % 2 == 0 => ("even".into(), "is even.".into()),
                "parity" => ("odd".into(), "is odd.".into()),
                _ if is_solvable(&row) => (true.into(), "is solvable.".into()),
                _ => (false.into(), "is not solvable.".into()),
            };
            assert!(facts["answer"] == answer && printed.contains(&words), "{line}\n{printed}");
            assert!(!answer.is_number() || printed.contains(&format!("The answer is {answer}.")));
            assert!(!answer.is_boolean() || printed.contains("parities agree") == answer);
            assert!(topic.starts_with("boards") || printed.contains(&row.iter().join(", ")));
        }
    }
}

#[test]
fn the_working_of_analyze_holds() {
    let (home, by_neighbours, by_any) = (Home::new(), searched(1), searched(5));
    let rows = by_any.keys().map(|row| row.iter().join(" ")).join("\n");
    for line in home.output("analyze --explain --json", rows).lines() {
        let facts: Value = serde_json::from_str(line).unwrap();
        let lists = |name: &str| facts[name].as_array().unwrap().iter().map(numbers).collect_vec();
        let mut row = numbers(&facts["row"]);
        assert_eq!(
            (lists("inverted_pairs").len(), lists("route").len()),
            (by_neighbours[&row], by_any[&row])
        );
        for cycle in lists("cycle_slots") {
            assert!(cycle.iter().circular_tuple_windows().all(|(from, to)| row[from - 1] == *to));
        }
        lists("route").iter().for_each(|swap| row.swap(swap[0] - 1, swap[1] - 1));
        assert!(row.is_sorted());
    }
    let answers = ["4 2 5 1 3", "--board 1 2 3 0 5 6 4 8 7", "--board --goal gap-first 1 0 2 3"]
        .map(|arguments| home.output(&format!("analyze --explain {arguments}"), ""));
    insta::assert_snapshot!(answers.join("\n"));
}

#[test]
fn the_sheet_for_a_seed_never_changes() {
    let sheet = |topic| {
        Home::new().output(&format!("worksheet --topic {topic} --seed 1 --count 2 --answers"), "")
    };
    insta::assert_snapshot!(TOPICS.map(sheet).join("\n"));
}

/// The pages' lines without their numbers, once their form has been checked.
fn pages(brf: &str) -> Vec<Vec<&str>> {
    let pages = brf.strip_suffix('\x0c').unwrap().split('\x0c');
    let pages = pages.map(|page| page.strip_suffix("\r\n").unwrap().split("\r\n").collect_vec());
    let check = |mut lines: Vec<_>| {
        let fits = |line: &&str| {
            line.len() <= 40 && line.bytes().all(|cell| (b' '..=b'_').contains(&cell))
        };
        assert!(lines.len() == 25 && lines.iter().all(fits), "{lines:#?}");
        assert_eq!(lines.pop().unwrap().len(), 40);
        lines
    };
    pages.map(check).collect()
}

#[test]
fn the_brf_reads_back_to_the_text_sheet() {
    let home = Home::new();
    for (topic, flags) in itertools::iproduct!(TOPICS, ["", "--answers"]) {
        let sheet = |format: &str| {
            home.output(
                &format!("worksheet --topic {topic} --seed 2 --count 12 {flags} --format {format}"),
                "",
            )
        };
        let brf = sheet("brf");
        let read = |text: &str| {
            filtered(
                "lou_translate",
                &["--backward", "en-us-brf.dis,en-ueb-g1.ctb"],
                &(text.to_owned() + "\n"),
            )
        };
        // Braille has one apostrophe, and liblouis reads it as the curly one.
        let back = read(&pages(&brf).concat().join("\n")).replace('’', "'");
        assert_eq!(back.split_whitespace().join(" "), sheet("text").split_whitespace().join(" "));
        let last_number = brf.lines().rev().nth(1).unwrap();
        assert_eq!(read(last_number).trim(), pages(&brf).len().to_string());
    }
}

#[test]
fn no_problem_is_split_across_pages_in_any_language() {
    let home = Home::new();
    for (language, topic) in itertools::iproduct!(
        &LANGUAGES,
        ["inversions --cards 9", "cycles", "parity", "routes", "boards"]
    ) {
        let arguments = format!(
            "worksheet --lang {} --topic {topic} --seed 1 --count 9 --answers --format brf",
            language.tag
        );
        if language.literary_table().is_none() {
            assert!(home.run(&arguments, "").err.contains("ro-g0.utb"));
            continue;
        }
        let brf = home.output(&arguments, "");
        let blocks = |page: &Vec<&str>| {
            page.split(|line| line.is_empty()).filter(|block| !block.is_empty()).count()
        };
        assert_eq!(pages(&brf).iter().map(blocks).sum::<usize>(), 10, "{arguments}");
    }
}

#[test]
fn what_is_missing_is_named_and_only_braille_needs_it() {
    let empty = Home::new();
    let nowhere = empty.path("").display().to_string();
    for (variable, cure) in [("PATH", "liblouis-bin"), ("LOUIS_TABLEPATH", "liblouis-data")] {
        let home = Home::new().with(variable, &nowhere);
        let run = home.run("worksheet --topic cycles --format brf", "");
        assert!(run.status == 1 && run.out.is_empty() && run.err.contains(cure), "{run:?}");
        assert!(home.output("worksheet --topic cycles", "").contains("Problem 10."));
    }
    for flags in [
        "",
        "--topic frogs",
        "--topic cycles --count 1001",
        "--topic boards --size 9",
        "--topic parity --format pdf",
    ] {
        assert_eq!(empty.run(&format!("worksheet {flags}"), "").status, 2, "{flags}");
    }
}

#[test]
fn practice_asks_the_problems_of_the_sheet() {
    let home = Home::new();
    let sheet = home.output("worksheet --topic cycles --seed 8 --format json", "");
    let answer =
        |line| format!("{}\nnext\n", serde_json::from_str::<Value>(line).unwrap()["answer"]);
    let played =
        home.output("lab practice --topic Cycles --seed 8", sheet.lines().map(answer).join(""));
    assert_eq!(played.matches("Correct.").count(), 10);
}

#[test]
fn bubble_and_selection_sort_differ_on_a_shuffle_that_no_seed_fixes() {
    let played = Home::new()
        .output("lab routes --cards 4", "bubble\nfinish\nselection\nfinish\nnew\n".repeat(40));
    let counts = regex::Regex::new(r"so far are (\d), (\d)").unwrap();
    assert_eq!(counts.captures_iter(&played).filter(|it| it[1] != it[2]).count(), 40);
}
