//! Play under a real Orca, by someone who has only its speech.

use crate::support::ROW;
use crate::support::orca::Orca;

fn reader(arguments: &str) -> Orca {
    let mut orca = Orca::start("80x24", &format!("{arguments} --mode reader"));
    orca.hear("");
    orca
}

#[test]
fn each_sorting_game_is_won_by_what_orca_says() {
    for (arguments, end) in [
        ("--seed 1 --cards 4", "You won"),
        ("daily --date 2020-01-02", "You won"),
        ("rank-sort --seed 1 --cards 4 --level guided", "You won"),
        ("card-ring --seed 1 --cards 5 --level guided", "You won"),
        ("race --seed 1 --cards 3", "Race finished"),
    ] {
        let mut orca = reader(arguments);
        loop {
            let mut focus = orca.press("Left");
            for jump in ["Down", "Up"] {
                if !focus.contains("one fewer") {
                    focus = orca.press(jump);
                }
            }
            if orca.press("Return").contains(end) {
                break;
            }
        }
        assert_eq!(orca.home.score(), (1, 1), "{arguments}");
    }
}

#[test]
fn both_pile_games_are_won_by_what_orca_says() {
    let mut orca = reader("stack-order --seed 1 --cards 6 --level guided");
    for pile in ["1", "2", "3"].into_iter().cycle() {
        let lifted = orca.press(&format!("{pile} Return"));
        if let Some((before, _)) = lifted.split_once(": one fewer") {
            orca.press(&before[before.len() - 1..]);
        }
        if lifted.contains("lifted") && orca.press("Return").contains("You won") {
            break;
        }
    }
    assert_eq!(orca.home.score(), (1, 1));
    drop(orca);
    let mut orca = reader("card-ladder --seed 1 --cards 7 --level guided");
    loop {
        if !orca.press("Left").contains("a best move") {
            orca.press("Right");
        }
        if orca.press("Return").contains("fewest piles possible") {
            break;
        }
    }
}

#[test]
fn each_other_game_is_finished() {
    for (arguments, keys, end) in [
        ("gap-logic --row 2,1,3,4", "Right Left Return l", "You won"),
        ("fifteen --board 1,2,3,4,0,6,7,5,8", "Down Down Right Return Down Right Return", "Solved"),
        ("fifteen quiz --board 1,2,3,4,0,6,7,5,8", "Down Right 1", "Correct. Solvable."),
        ("fifteen loyd", "Down d", "Not solvable"),
        ("lab routes --row 2,1,3", "Return Right Return", "Sorted by hand"),
        ("lab cycles --row 2,1,3", "Return Right Return", "Cycles: 3."),
        ("lab halves --cards 3", "Down Down Return Down", "End of the pile"),
        (
            "tutorial",
            "1 Right Return 2 2 Return Right Return Left Return 1 u c 2 s f Return Left Return Right Right Return",
            "your first real round",
        ),
        (
            "lab --chapter 6 --seed 0",
            "Return Return 3 Return Return 3 Return Return Return 1 Return 0 Return",
            "1,000 dollars",
        ),
        ("lab practice --topic boards", "1 d Down Down", "Item 3 of"),
        ("journey 1", "Return Right Return Left Return n", "puzzle 2"),
    ] {
        let last = reader(arguments).press(keys);
        assert!(last.contains(end), "{arguments}: {last}");
    }
}

#[test]
fn every_kind_of_key_is_read_whole_in_a_large_window_and_in_a_small_one() {
    for size in ["120x50", "24x5"] {
        let mut orca = Orca::start(size, &format!("{ROW} --mode reader"));
        orca.hear("For help, press H.");
        for (key, end) in [
            ("Right", "Boundary 2."),
            ("End", "Boundary 5."),
            ("Home", "Boundary 1."),
            ("Prior", "Boundary 5."),
            ("Next", "Boundary 1."),
            ("F3", "into order. Item 1 of"),
            ("Escape", "press Tab."),
            ("Tab", "Back in the game."),
            ("h", "press Enter."),
            ("Down", "Item 1 of"),
            ("Return", "Back in the game."),
            ("c", "King of clubs, finished."),
        ] {
            orca.send(key).hear(end);
        }
    }
}

#[test]
fn the_first_run_is_left_to_orca_which_reads_it_once() {
    let mut orca = Orca::start("80x24", "");
    let question = orca.hear("Braille: press 3.");
    assert!(
        question.contains("suit you best. With your own screen reader: press 2."),
        "{question}"
    );
    assert!(orca.send("2").hear("tutorial first?").starts_with("To take this back, press F8."));
    assert!(orca.press("2").contains("Moves left"));
    let daemon = orca.home.read("rig/ssip.log");
    assert!(daemon.contains("Welcome") && !daemon.contains("card-sort"));
}
