//! Keys as terminals really send them.

use crate::support::ROW;
use crate::support::home::Home;
use crate::support::terminal::{ESCAPE, RIGHT, Terminal};

fn reader(home: &Home) -> Terminal {
    let mut terminal = Terminal::start(home, &format!("{ROW} --mode reader"));
    terminal.expect("press H.");
    terminal
}

#[test]
fn enter_is_one_swap_however_it_is_spelt() {
    for enter in ["\r\n", "\r\0", "\n", "\x1bOM"] {
        let home = Home::new();
        let output = reader(&home).send(format!("\x1bOr{enter}s")).quit();
        assert!(
            output.contains("finished. Swaps needed: 6. Moves left: 9. Round saved"),
            "{output}"
        );
    }
}

#[test]
fn a_typed_line_that_ends_in_cr_lf_is_one_line() {
    let home = Home::new();
    let mut terminal = Terminal::start(&home, "--mode typed");
    terminal.expect("type help.").send("rate\r\n").expect("Choose from 0");
    terminal.send("70\r\n").expect("Speech rate: 70.");
}

#[test]
fn a_byte_that_is_not_utf_8_swallows_no_key() {
    let home = Home::new();
    reader(&home).send(b"\xe9s").expect("does nothing").expect("Swaps needed").send(b"\xe9").quit();
}

#[test]
fn every_key_of_a_flood_is_answered_and_ctrl_c_leaves() {
    let home = Home::new();
    let output = reader(&home).send("s".repeat(3000)).quit();
    assert_eq!(output.matches("Swaps needed").count(), 3001);
}

#[test]
fn ctrl_c_leaves_an_endless_paste_and_alt_with_a_bracket_costs_no_key() {
    let home = Home::new();
    reader(&home).send("\x1b[200~u\r").expect("Pasted text is ignored").quit();
    reader(&home).send("\x1b[").expect("does nothing").send("s").expect("Swaps needed: 7");
}

#[test]
fn a_dumb_terminal_gets_no_escape_sequence() {
    for mode in
        ["", "--mode voice", "--mode reader", "--mode braille", "--mode screen", "--mode typed"]
    {
        let home = Home::new().with("TERM", "dumb");
        let mut terminal = Terminal::start(&home, &format!("{ROW} --no-speech {mode}"));
        terminal.until(|screen| !screen.contents().is_empty());
        if mode.ends_with("braille") {
            terminal.send(format!("h{ESCAPE}{RIGHT}"));
            terminal.until(|screen| {
                screen.contents().trim_end() == "7+Q-3+10*-A+K* 7/10"
                    && screen.cursor_position() == (0, 3)
            });
        }
        assert!(!terminal.quit().contains('\x1b'), "{mode}");
    }
}

#[test]
fn a_key_that_is_held_down_does_not_play_the_round_away() {
    for (game, start, key) in
        [("daily --date 2030-01-02", "", "\r"), (crate::support::ROW, "1\r3\r5\r", "u")]
    {
        let home = Home::new();
        let mut terminal = crate::saving::reader(&home, game);
        let before = terminal
            .send(start)
            .send("o")
            .expect(if start.is_empty() {
                "Eight, ten"
            } else {
                "Queen, seven, ten, three, king, ace."
            })
            .text();
        let after = terminal.send(key.repeat(40)).send("w").expect("Boundary").quit();
        assert_eq!(
            after.matches("Moves left").count() - before.matches("Moves left").count(),
            2,
            "{after}"
        );
    }
}

#[test]
fn at_a_terminal_the_board_is_words_and_in_a_pipe_it_is_the_braille_line() {
    let home = Home::new();
    let output = reader(&home).send("b").expect("Seven, queen, three").quit();
    assert!(!output.contains("7+Q"), "{output}");
    assert!(home.output(ROW, "board").ends_with("\n7+Q-3+10*-A+K* 7/10\n"));
}

#[test]
fn enter_pressed_again_after_it_has_closed_the_help_is_not_lost() {
    let home = Home::new();
    let mut terminal = reader(&home);
    terminal.send("h").expect("press Enter.").send("\r").expect("Back in the game.");
    terminal.send("\r").expect("Moves left: 9.");
}
