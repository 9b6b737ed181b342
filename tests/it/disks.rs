//! Full disks, links, read-only files, leftovers and long histories.

use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};

use crate::saving::{reader, win};
use crate::support::PROGRAM;
use crate::support::home::Home;
use crate::support::terminal::{Terminal, command};

#[test]
fn with_a_full_or_read_only_disk_the_game_says_so_once_and_plays_on() {
    // No file may grow, as on a full disk; and not even root may make a folder under /sys.
    let full = format!("trap '' XFSZ; ulimit -f 0; exec {PROGRAM} --mode reader");
    let locked = format!("CARD_SORT_HOME=/sys/card-sort exec {PROGRAM} --mode reader");
    for script in [full, locked] {
        let home = Home::new();
        let mut terminal = Terminal::spawn(command(&home, &["sh", "-c", &script]));
        let output = win(terminal.expect("Moves left").send("+")).send("n\r").quit();
        assert!(
            output.matches("Nothing can be saved").count() == 1
                && output.contains("could not be saved, and is lost"),
            "{output}"
        );
    }
}

/// On a small file system of its own, mounted in a namespace that ends with the game.
#[test]
fn a_round_that_is_won_on_a_full_disk_is_kept_until_it_is_recorded() {
    let home = Home::new();
    let folder = home.path("").display().to_string();
    let script = format!(
        "mount -t tmpfs -o size=64k none {folder} && exec {PROGRAM} --mode reader --row 2,1,4,3"
    );
    let mut terminal = Terminal::spawn(command(
        &home,
        &["unshare", "--map-root-user", "--mount", "sh", "-c", &script],
    ));
    terminal.expect("press H.").send("\r").expect("One fewer");
    let disk = std::path::PathBuf::from(format!("/proc/{}/root{folder}", terminal.pid()));
    let fill = || assert!(fs::write(disk.join("filler"), [0; 100_000]).is_err());
    fill();
    terminal.send("3\r").expect("the disk is full").expect("You won").expect("not recorded yet");
    terminal
        .expect("only until you leave")
        .send("q")
        .expect("Leave now, and lose it?")
        .send("q")
        .expect("lose it?")
        .send("n");
    terminal.expect("Back in the game.");
    assert!(disk.join("saves/card-sort.json").exists());
    fs::remove_file(disk.join("filler")).unwrap();
    terminal.send("s").expect("now recorded");
    assert!(!disk.join("saves/card-sort.json").exists());
    let history = fs::read_to_string(disk.join("history.jsonl")).unwrap();
    assert!(history.lines().count() == 1 && history.contains(r#""won":true"#), "{history}");
    fill();
    terminal.send("n").expect("the disk is full").send("f\rq").expect("lose it?");
    fs::remove_file(disk.join("filler")).unwrap();
    assert!(terminal.send("q").expect("Round saved.").finish().success());
}

#[test]
fn a_record_that_the_history_cannot_take_waits_in_the_save_for_the_next_run() {
    let home = Home::new();
    symlink("/dev/full", home.path("history.jsonl")).unwrap();
    let output = win(&mut reader(&home, "daily")).quit();
    assert!(
        output.contains("still cannot be recorded") && !output.contains("Days in a row"),
        "{output}"
    );
    fs::remove_file(home.path("history.jsonl")).unwrap();
    assert_eq!((home.score(), &home.stats()["daily_streak"]), ((1, 1), &1.into()));
    assert!(reader(&home, "rank-sort").quit().contains("now recorded"));
    assert_eq!(home.read("history.jsonl").lines().count(), 1);
    assert!(reader(&home, "daily").quit().contains("practice"));
}

#[test]
fn a_read_only_history_is_named_as_the_cause() {
    let home = Home::new();
    home.write("history.jsonl", "");
    fs::set_permissions(home.path("history.jsonl"), fs::Permissions::from_mode(0o444)).unwrap();
    win(&mut reader(&home, "")).expect("not recorded yet");
    let output = win(&mut reader(&home, "")).quit();
    assert!(
        output.contains("history.jsonl is read-only") && !output.contains("folder"),
        "{output}"
    );
}

#[test]
fn a_settings_link_stays_a_link_and_a_read_only_file_stays_as_it_is() {
    let home = Home::new();
    home.write("dotfiles/other", "");
    symlink("dotfiles/card-sort.toml", home.path("settings.toml")).unwrap();
    reader(&home, "").send("+").expect("55").quit();
    assert!(
        home.path("settings.toml").is_symlink()
            && home.read("dotfiles/card-sort.toml").contains("rate = 55")
    );
    fs::set_permissions(home.path("settings.toml"), fs::Permissions::from_mode(0o444)).unwrap();
    let output = reader(&home, "").send("++").expect("65").quit();
    assert!(
        output.matches("is read-only").count() == 1
            && home.read("settings.toml").contains("rate = 55")
    );
}

#[test]
fn temporary_files_of_killed_copies_are_removed_and_no_others() {
    let home = Home::new();
    let leftovers =
        [".settings.toml.a1B2c3", "saves/.daily-2020-01-02.json.XyZ123", ".notes.json.000000"];
    let others = [".settings.toml.swp", ".diary.json.a1B2c3"];
    leftovers.iter().chain(&others).for_each(|name| home.write(name, ""));
    reader(&home, "").quit();
    assert!(
        !leftovers.iter().any(|name| home.path(name).exists())
            && others.iter().all(|name| home.path(name).exists())
    );
}

#[test]
fn the_end_of_a_round_reads_only_what_is_new_in_a_long_history() {
    let home = Home::new();
    let sample = include_str!("../fixtures/version-1/history.jsonl").lines().next().unwrap();
    let line = |number: usize| sample.replace(r#""id":""#, &format!(r#""id":"{number}"#)) + "\n";
    home.write("history.jsonl", (0..20_000).map(line).collect::<String>());
    home.write("summary.json", "left by release 0.2");
    let mut terminal = reader(&home, "");
    terminal
        .send("\x1b[15~")
        .expect("Rounds played: 20000.")
        .send("\r")
        .expect("Back in the game.");
    let bytes_read = |terminal: &Terminal| -> usize {
        let counts = fs::read_to_string(format!("/proc/{}/io", terminal.pid())).unwrap();
        counts.split_whitespace().nth(1).unwrap().parse().unwrap()
    };
    let before = bytes_read(&terminal);
    win(&mut terminal).expect("20001 wins in a row");
    assert!(bytes_read(&terminal) - before < 20_000);
    // An edit is noticed while the game runs, even one that leaves the length as it was.
    let history = home.read("history.jsonl");
    let (start, end) = history.rsplit_once(r#""won":true,"#).unwrap();
    home.write(
        "history.jsonl",
        format!(r#"{}"won":false,{end}"#, start.replacen(r#""id":"19999"#, r#""id":"xxxx"#, 1)),
    );
    assert_eq!(home.read("history.jsonl").len(), history.len());
    terminal.send("\x1b[15~").expect("Rounds played: 20001. Won: 20000.");
}

#[test]
fn a_history_that_is_joined_to_a_copy_of_itself_counts_each_round_once() {
    let home = Home::new();
    let sample = include_str!("../fixtures/version-1/history.jsonl").lines().next().unwrap();
    let line = |number: usize| sample.replace(r#""id":""#, &format!(r#""id":"{number}"#)) + "\n";
    home.write("history.jsonl", (0..300).map(line).collect::<String>());
    let mut terminal = reader(&home, "");
    win(&mut terminal).expect("301 wins in a row");
    home.write("history.jsonl", home.read("history.jsonl").repeat(2));
    win(terminal.send("n")).expect("302 wins in a row");
    assert_eq!(home.score(), (302, 302));
    let typed = home.output("", "stats\n");
    assert!(typed.contains("Rounds played: 302. Won: 302."), "{typed}");
}
