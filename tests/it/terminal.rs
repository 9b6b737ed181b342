//! The modes on a terminal, and the state that they leave it in.

use std::io::Read;

use portable_pty::{PtySize, native_pty_system};

use crate::support::home::Home;
use crate::support::terminal::{LEFT, RIGHT, Terminal, command};
use crate::support::{PROGRAM, ROW, eventually, signal, status_of};

const KEY_MODES: [(&str, &str); 4] = [
    ("voice", "Moves left"),
    ("reader", "Moves left"),
    ("braille", "7/10"),
    ("screen", "Moves left"),
];

fn start(home: &Home, mode: &str, shown: &str) -> Terminal {
    let mut terminal = Terminal::start(home, &format!("{ROW} --mode {mode} --no-speech"));
    terminal.expect(shown);
    assert!(!terminal.is_restored());
    terminal
}

#[test]
fn the_terminal_is_restored_after_quit_interrupt_and_sigterm() {
    let home = Home::new();
    for ((mode, shown), ending) in itertools::iproduct!(KEY_MODES, ["q", "\x03", "TERM", "INT"]) {
        let mut terminal = start(&home, mode, shown);
        if ending.len() == 1 {
            terminal.send(ending);
        } else {
            signal(terminal.pid(), ending);
        }
        assert_eq!(terminal.finish().success(), ending != "TERM", "{mode} {ending:?}");
        assert!(terminal.is_restored(), "{mode} {ending:?}: {:?}", terminal.output());
    }
}

#[test]
fn the_terminal_is_restored_while_suspended_and_taken_again_after() {
    let home = Home::new();
    for ((mode, shown), by_key) in itertools::iproduct!(KEY_MODES, [true, false]) {
        let mut terminal = start(&home, mode, shown);
        if by_key {
            terminal.send("\x1a");
        } else {
            signal(terminal.pid(), "TSTP");
        }
        let is_stopped = || status_of(terminal.pid(), "State").unwrap() == "T";
        eventually(|| (is_stopped() && terminal.is_restored()).then_some(())).unwrap();
        signal(terminal.pid(), "CONT");
        eventually(|| (!terminal.is_restored()).then_some(())).unwrap();
        assert!(terminal.send("q").finish().success() && terminal.is_restored(), "{mode}");
    }
}

#[test]
fn a_hang_up_ends_the_program_with_or_without_its_signal() {
    for (mode, gets_signal) in itertools::iproduct!(["reader", "screen", "typed"], [true, false]) {
        let (home, pty) = (Home::new(), native_pty_system().openpty(PtySize::default()).unwrap());
        let mut command = command(&home, &[PROGRAM, "--mode", mode, "--no-speech"]);
        command.set_controlling_tty(gets_signal);
        let mut child = pty.slave.spawn_command(command).unwrap();
        pty.master.try_clone_reader().unwrap().read_exact(&mut [0; 100]).unwrap();
        drop(pty);
        let status = eventually(|| child.try_wait().unwrap());
        assert!(status.is_some_and(|status| status.exit_code() != 101), "{mode} {gets_signal}");
    }
}

#[test]
fn reader_only_appends_one_line_for_each_key() {
    let home = Home::new();
    let mut terminal = Terminal::start(&home, &format!("{ROW} --mode reader"));
    terminal.resize(500, 24);
    terminal.expect("press H. ").send(format!("{RIGHT}\rS")).expect("finished. Swaps").quit();
    let output = terminal.output().replace("\x1b[999B", "");
    let lines = output.strip_prefix("\x1b[?2004h").unwrap().strip_suffix("\x1b[?2004l").unwrap();
    assert!(!lines.contains('\x1b'));
    assert_eq!(
        lines.split_once("H.\r\n").unwrap().1.lines().map(|line| &line[..9]).collect::<Vec<_>>(),
        ["Queen and", "One fewer", "Swaps nee", "Round sav"]
    );
}

#[test]
fn arrows_whole_or_in_pieces_and_pasted_text_spend_nothing() {
    let home = Home::new();
    let mut terminal = start(&home, "reader", "press H.");
    terminal.send([RIGHT, LEFT, "\x1b[A", "\x1b[B"].concat().repeat(50)).send("[A[B[C[DOAOBOCOD");
    terminal.send("\x1b[200~f\ru\rn\ry\x1b[201~").expect("Pasted text is ignored.");
    terminal.send("s").expect("Swaps needed: 7. Moves left: 10.");
}

#[test]
fn typed_mode_writes_no_control_sequence_and_can_hand_over_to_keys() {
    let home = Home::new();
    let mut terminal = Terminal::start(&home, &format!("{ROW} --mode typed"));
    terminal.expect("type help.").send("swap 2\n").expect("Moves left: 9.");
    assert!(!terminal.output().contains('\x1b') && terminal.is_restored());
    terminal.send(format!("swap{}x\n", " ".repeat(5000))).expect("too long");
    terminal
        .send("mode braille\n")
        .expect("Mode: braille.")
        .send("b")
        .expect("7-3*+Q-10*-A+K* 6/9");
    terminal.send("\t7\r3\r5\r").expect("Mode: typed.").send("status\n").expect("Moves left: 9.");
    assert!(terminal.send("\x04").finish().success());
}

#[test]
fn the_first_run_asks_once_and_offers_the_tutorial_once() {
    let home = Home::new();
    let mut terminal = Terminal::start(&home, "--no-speech");
    terminal.expect("How do you want to play?").send("x").expect("How do you want to play?");
    terminal.send("2").expect("tutorial first?").send("y").expect("Three cards lie in a row");
    terminal.send("\t4\r1\r").expect("Moves left").quit();
    assert_eq!(home.read("settings.toml"), "version = 1\nmode = \"reader\"\n");
    let again = Terminal::start(&home, "").expect("Moves left").quit();
    assert!(!again.contains("tutorial") && !again.contains("How do you"));
}

#[test]
fn a_held_page_key_never_runs_on_into_the_board() {
    for (mode, key) in itertools::iproduct!(["braille", "reader", "screen"], [" ", "\r"]) {
        let home = Home::new();
        let mut terminal = start(&home, mode, "10");
        terminal.send(format!("h{}", key.repeat(300))).quit();
        assert_eq!((home.read("saves/card-sort.json"), home.score()), (String::new(), (0, 0)));
    }
}
