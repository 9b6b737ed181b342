use crate::support::ROW;
use crate::support::home::Home;
use crate::support::terminal::{RIGHT, Terminal};

fn start(home: &Home, arguments: &str) -> Terminal {
    let terminal = Terminal::start(home, &format!("{arguments} --mode screen --no-speech"));
    terminal.showing("Q: quit");
    terminal
}

/// Clicks on the `nth` place where the text stands.
fn click(terminal: &mut Terminal, text: &str, nth: usize) {
    let contents = terminal.showing(text).contents();
    let places = contents.lines().enumerate().flat_map(|(row, line)| {
        line.match_indices(text).map(move |(at, _)| (line[..at].chars().count() + 1, row + 1))
    });
    let (column, row) = places.collect::<Vec<_>>()[nth];
    terminal.send(format!("\x1b[<0;{column};{row}M\x1b[<0;{column};{row}m"));
}

/// The screen once the cursor has been put back, which ends a redraw.
fn drawn(terminal: &Terminal, text: &str) -> String {
    let is_whole =
        |screen: &vt100::Screen| screen.contents().contains(text) && screen.cursor_position().0 < 9;
    terminal.until(is_whole).contents().lines().map(str::trim_end).collect::<Vec<_>>().join("\n")
}

#[test]
fn the_board_is_drawn_and_follows_the_window() {
    let home = Home::new();
    let mut terminal = start(&home, ROW);
    terminal.send(RIGHT);
    let mut pictures = vec![drawn(&terminal, "Boundary 2.")];
    for (columns, rows, sign) in [(40, 14, "╭──╮  ╔══╗  ╔══╗  ╭──╮  ╭──╮  ╭──╮"), (22, 12, "›")]
    {
        terminal.resize(columns, rows);
        pictures.push(drawn(&terminal, sign));
    }
    insta::assert_snapshot!(pictures.join("\n\n"));
}

#[test]
fn clicking_a_boundary_swaps_there_and_clicking_a_card_does_not() {
    let home = Home::new();
    let mut terminal = start(&home, ROW);
    click(&mut terminal, "♥", 0);
    click(&mut terminal, "▼", 1);
    terminal.showing("Swaps needed: 6. Moves left: 9. Now ace, then ten.");
}

#[test]
fn tiles_tokens_and_menu_items_can_be_clicked() {
    let home = Home::new();
    let mut terminal = start(&home, "fifteen --board 1,2,3,4,5,6,7,0,8");
    click(&mut terminal, "8", 0);
    terminal.showing("Solved!");
    terminal.send("\t");
    click(&mut terminal, "Games", 0);
    click(&mut terminal, "Learning", 0);
    click(&mut terminal, "cycles", 0);
    click(&mut terminal, "  1  ║", 0);
    click(&mut terminal, "  3  │", 0);
    terminal.showing("╰▶ 3 → 1 ─╯");
}

#[test]
fn nothing_depends_on_colour_and_a_card_has_its_contrast_in_any_palette() {
    let look = |home: Home| {
        let terminal = start(&home, ROW);
        let (text, screen) = (drawn(&terminal, "Q: quit"), terminal.screen());
        let cells = itertools::iproduct!(0..24, 0..80)
            .map(|(row, column)| screen.cell(row, column).unwrap());
        let colours = cells.map(|cell| [cell.fgcolor(), cell.bgcolor()]);
        (text, colours.filter(|pair| *pair != [vt100::Color::Default; 2]).collect::<Vec<_>>())
    };
    let (usual, plain) = (look(Home::new()), look(Home::new().with("NO_COLOR", "1")));
    assert_eq!((usual.0, usual.1.is_empty(), plain.1), (plain.0, false, vec![]));
    for pair in usual.1 {
        let [ink, face] = pair.map(luminance);
        assert!((face + 0.05) / (ink + 0.05) >= 4.5, "{pair:?}");
    }
}

/// WCAG's, of a colour in the cube that is the same in every palette.
fn luminance(colour: vt100::Color) -> f64 {
    let vt100::Color::Idx(index @ 16..=231) = colour else { panic!("{colour:?} varies") };
    let linear = |step: u8| {
        if step == 0 {
            0.0
        } else {
            ((f64::from(55 + 40 * step) / 255.0 + 0.055) / 1.055).powf(2.4)
        }
    };
    let [red, green, blue] = [36, 6, 1].map(|unit| linear((index - 16) / unit % 6));
    0.2126 * red + 0.7152 * green + 0.0722 * blue
}

#[test]
fn a_small_window_shows_each_question_and_each_result() {
    for (game, moves, won) in [
        ("--row 3,1,2", ["1\r", "2\r"], "You won"),
        ("stack-order --row A,2,3/4/6,5", ["1\r2\r", "1\r3\r"], "You won"),
        ("fifteen --board 1,2,3,4,0,6,7,5,8", ["i", "j"], "Solved!"),
    ] {
        let home = Home::new();
        let mut terminal = start(&home, game);
        terminal.resize(32, 9);
        terminal.send(moves[0]).send("n").showing("Give up this round?");
        terminal.showing("means no.");
        terminal.send("2").send(moves[1]).showing(won);
    }
}

#[test]
fn reading_the_help_spends_no_move() {
    let home = Home::new();
    let mut terminal = start(&home, ROW);
    terminal.send("h").showing("▶ Card Sort.");
    terminal.send(" \x1b[B").showing("▶ Take back");
    terminal.send("\x1b[F").showing("▶ For the other keys");
    terminal.send("\r").showing("Swaps needed: 7   Moves left: 10");
}

#[test]
fn piles_and_the_ladder_are_drawn_and_played_with_the_mouse() {
    let home = Home::new();
    let mut stacks = start(&home, "stack-order --level guided --row 4s,5h/As,2d/3c,6s");
    click(&mut stacks, "2♦", 0);
    let mut pictures = vec![drawn(&stacks, "Two lifted.")];
    click(&mut stacks, "5♥", 0);
    pictures.push(drawn(&stacks, "╞ A ╪ 2 ╡"));
    let mut ladder = start(&home, "card-ladder --row 3s,5h,As,2d,6c,4d,7s");
    click(&mut ladder, "7", 0);
    ladder.showing("Right end.");
    click(&mut ladder, "◆", 0);
    pictures.push(drawn(&ladder, "and four."));
    ladder.resize(30, 14);
    pictures.push(drawn(&ladder, "▶ 1"));
    insta::assert_snapshot!(pictures.join("\n\n"));
}

#[test]
fn what_a_game_keeps_is_shown_under_the_board() {
    let pictures = [
        ("gap-logic --row 7,A,Q,10", "l\rl", "2. 7, A, 10, Q"),
        ("lab routes --row 3,2,1", "\x1b[B\rs\rs\rs\x1b[B\r", "Attempt 2"),
        ("lab halves --cards 4", "\x1b[B\r", "Odd partner"),
        ("journey 11", "f\rf\r", "won 1 of 120"),
    ]
    .map(|(arguments, keys, sign)| {
        let home = Home::new();
        drawn(start(&home, arguments).send(keys), sign)
    });
    insta::assert_snapshot!(pictures.join("\n\n"));
}
