use std::io::{BufRead, BufReader, Write};

use crate::support::home::Home;
use crate::support::{ROW, status_of};

#[test]
fn the_deal_for_a_seed_never_changes() {
    let home = Home::new();
    assert_eq!(home.output("deal --seed 1 --count 2", ""), "10 8 4 5 K J\n6 5 2 8 J 9\n");
    assert_eq!(home.output("deal --seed 2 --lang ru", ""), "6 5 2 8 J 9\n");
    let games = [
        "deal --cards 3",
        "deal --cards 13",
        "deal",
        "",
        "rank-sort",
        "race",
        "gap-logic",
        "fifteen",
        "fifteen quiz",
        "lab routes",
    ];
    let deals = itertools::iproduct!(games, [0, 42, u64::MAX]).map(|(game, seed)| {
        let output =
            home.run(&format!("{game} --seed {seed} --verbosity brief"), "ask\nboard\n").out;
        let lines: Vec<_> = output.lines().filter(|line| !line.starts_with("Unknown")).collect();
        format!("{game} --seed {seed}\n{}\n", lines.join("\n"))
    });
    insta::assert_snapshot!(deals.collect::<Vec<_>>().join("\n"));
}

#[test]
fn a_seed_and_its_printed_row_are_the_same_round() {
    let home = Home::new();
    assert_eq!(home.output("--seed 1", "cards\n"), home.output("--row 10 8 4 5 K J", "cards\n"));
}

#[test]
fn a_wrong_flag_row_or_board_exits_2_and_names_the_cause() {
    let home = Home::new();
    for (arguments, named) in [
        ("--row 7,Q,q,3", "queen"),
        ("--row 7,X,3", "\"x\""),
        ("--row 7,3", "3 to 13"),
        ("rank-sort --row 1,2,3,4,5,6,7,8,9,10", "9 cards"),
        ("--cards 14", "3 to 13"),
        ("gap-logic --cards 3", "4 to 6"),
        ("--mode loud", "braille"),
        ("--rate 101", "0 to 100"),
        ("--cells 11", "12"),
        ("--seed 1e3", "whole number"),
        ("--lang tlh", "de (Deutsch)"),
        ("--level ear", "needs sounds"),
        ("--colour", "--colour"),
        ("--seed", "needs a value"),
        ("--speech=yes", "takes no value"),
        ("poker", "rank-sort"),
        ("daily --seed 1", "--seed"),
        ("daily --date 2030-02-30", "year first"),
        ("daily --date 01/02/2030", "year first"),
        ("fifteen --size 6", "3 to 5"),
        ("fifteen --board 1,2,3,0", "3 by 3"),
        ("fifteen --board 1,1,2,3,4,5,6,7,0", "twice"),
        ("lab routes --row 1,2", "3 tokens"),
        ("completions dos", "bash"),
        ("--locales nowhere", "nowhere"),
    ] {
        let run = home.run(arguments, "");
        assert!(
            run.status == 2 && run.out.is_empty() && run.err.contains(named),
            "{arguments}: {run:?}"
        );
    }
}

#[test]
fn flag_values_take_any_case_and_the_last_one_wins() {
    let home = Home::new();
    let clean = home.output("--seed 1 --level unaided --lang de", "");
    assert_eq!(
        home.output(
            "--seed=2 --seed ０1 --level UNAIDED --lang=DE_at.utf8 --speech --no-speech",
            ""
        ),
        clean
    );
}

#[test]
fn a_pipe_gets_one_line_for_each_reply_and_nothing_is_saved() {
    let home = Home::new();
    let clean = home.output(&format!("{ROW} --mode screen"), "swap 2\nboard\nhush\nrate 70\n");
    assert_eq!(clean.lines().nth(2), Some("7-3*+Q-10*-A+K* 6/9"));
    assert_eq!(clean.lines().count(), 5);
    assert_eq!(home.output(ROW, "\u{feff} SWAP 2 \r\n\r\n\t\r\nBoard\r\nhush\r\nrate: 70"), clean);
    assert_eq!(std::fs::read_dir(home.path("")).unwrap().count(), 0);
}

#[test]
fn a_players_text_stays_text() {
    let home = Home::new();
    let typed = home.output(ROW, b"\x1b[2Jx\x07\xc2\x9b\xff\0\nlanguage \x1b]0;x\x07\n");
    let flagged = [
        "--row a\x1b[2J",
        "--lang \x1b[2J",
        "--\x1b[2J",
        "\x1b[2J",
        "--locales \x1b[2J",
        "analyze 1\x1bc",
    ]
    .map(|it| home.run(it, "").err);
    for text in flagged.iter().chain([&typed]) {
        assert!(
            !text.is_empty()
                && !text.contains(|letter: char| letter.is_control() && letter != '\n'),
            "{text:?}"
        );
    }
}

#[test]
fn an_endless_line_is_refused_at_once_and_is_not_held_in_memory() {
    let home = Home::new();
    let mut child = home.command(ROW).spawn().unwrap();
    let (mut input, mut output) =
        (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
    input.write_all(&[b'x'; 5000]).unwrap();
    assert!(output.nth(1).unwrap().unwrap().contains("4096"));
    (0..100).for_each(|_| input.write_all(&vec![b'x'; 1 << 20]).unwrap());
    input.write_all(b"\nstatus\n").unwrap();
    assert_eq!(output.next().unwrap().unwrap(), "Swaps needed: 7. Moves left: 10.");
    assert!(status_of(child.id(), "VmHWM").unwrap().parse::<u32>().unwrap() < 50_000);
    drop(input);
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_closed_output_pipe_ends_quietly() {
    let home = Home::new();
    for arguments in [
        "",
        "deal --count 1000000",
        "languages",
        "--help",
        "completions zsh",
        "manual",
        "analyze 2 1",
        "stats",
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = home.command(arguments).stdout(writer).output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{arguments}: {output:?}");
    }
}

#[test]
fn without_a_speech_engine_the_game_says_why_once_and_plays_on() {
    let output = Home::new().output("--row 2,1,3 --speech --no-sounds", "status\nswap\n");
    assert_eq!(output.matches("No speech").count(), 1, "{output}");
    assert!(output.contains("You won"));
}

#[test]
fn verify_checks_as_many_shuffles_as_it_is_asked() {
    assert!(Home::new().output("verify", "").starts_with("Parity held. Shuffles checked: 320000"));
    assert!(Home::new().output("verify --shuffles 9 --cards 13", "").contains("9, each of 13"));
}

#[test]
fn completions_and_the_manual_page_know_the_commands() {
    let home = Home::new();
    assert!(home.output("completions Bash", "").contains("guided unaided memory ear"));
    assert!(home.output("manual", "").contains("gap\\-logic"));
    assert_eq!(home.output("help lab cycles", ""), home.output("lab cycles --help", ""));
}
