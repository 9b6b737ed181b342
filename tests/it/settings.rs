use crate::saving::reader;
use crate::support::home::Home;
use crate::support::terminal::Terminal;

const FILE: &str = "settings.toml";

#[test]
fn a_change_is_saved_with_every_comment_and_a_flag_is_not() {
    let home = Home::new();
    home.write(FILE, "# Mine\nversion = 1\nrate = 60  # brisk\n\n# Keys\n[keys]\nundo = \"z\"\n");
    reader(&home, "--pitch 10").send("+\t7\r1\r2\r").expect("Level: unaided").quit();
    let expected = "# Mine\nversion = 1\nrate = 65  # brisk\n\n# Keys\n[keys]\nundo = \"z\"\n\n[level]\ncard-sort = \"unaided\"\n";
    assert_eq!(home.read(FILE), expected);
}

#[test]
fn a_file_saved_by_a_windows_editor_works_and_keeps_its_line_ends() {
    let text = "\u{feff}# Für mich\r\nMode = \"Reader \"\r\nrate = \"70\"\r\n\r\n[Keys]\r\nFaster = [\"Page_Up\", \"X\"]\r\nolder = 'comma'\r\n";
    for bytes in
        [text.as_bytes().to_vec(), text.encode_utf16().flat_map(u16::to_le_bytes).collect()]
    {
        let home = Home::new();
        home.write(FILE, bytes);
        Terminal::start(&home, "").expect("Moves left").send("x").expect("Speech rate: 75.").quit();
        assert!(home.read(FILE).starts_with("# Für mich\r\nMode = \"Reader \"\r\nrate = 75\r\n"));
    }
}

#[test]
fn a_damaged_or_newer_file_is_named_once_and_never_overwritten() {
    for (content, told) in [
        ("rate = 60\n\nmode = reader", "Line 3 of"),
        ("version = 2\nrate = 60", "newer"),
        ("# Mine\nrate = 600", "Line 2 of"),
        ("rat = 60", "no setting \"rat\""),
        ("level = 'memory'", "[level]"),
        ("[size]\nfifteen = 3\nrate = 60", "above the first heading"),
        ("[size]\nfifteen = 9", "from 3 to 5"),
        ("[level]\nstack-order = 'ear'", "guided, unaided, memory"),
        ("[level]\ngap-logic = 'memory'", "Level cannot be changed"),
        ("[keys]\nundo = 'ctrl-z'", "no key \"ctrl-z\""),
    ] {
        let home = Home::new();
        home.write(FILE, content);
        let output = reader(&home, "").send("++").expect("Speech rate").quit();
        assert!(output.matches(FILE).count() == 1 && output.contains(told), "{output}");
        assert_eq!(home.read(FILE), content);
    }
}

#[test]
fn a_conflicting_binding_is_refused_by_name_and_the_others_hold() {
    let home = Home::new();
    home.write(FILE, "[keys]\nundo = 'tab'\nhelp = 'f9'\n");
    let mut terminal = reader(&home, "");
    assert!(terminal.text().contains("The key Tab cannot be bound to undo, because menu has it."));
    terminal.send("x").expect("press F9").send("u").expect("Nothing to undo");
}

#[test]
fn several_copies_lose_no_changed_setting() {
    let home = Home::new();
    let items =
        [("7", "rate"), ("8", "pitch"), ("9", "volume"), ("4", "cells"), ("12", "sound-volume")];
    let mut copies = items.map(|_| reader(&home, ""));
    for (copy, (item, _)) in copies.iter_mut().zip(items) {
        (20..=30).for_each(|value| _ = copy.send(format!("\t7\r{item}\r{value}\r")));
    }
    copies.iter_mut().for_each(|copy| _ = copy.quit());
    assert!(
        items.iter().all(|(_, name)| home.read(FILE).contains(&format!("\n{name} = 30\n"))),
        "{}",
        home.read(FILE)
    );
}

#[test]
fn one_slip_costs_at_most_its_own_line_which_is_named() {
    let around = |slip: &str| {
        format!(
            "Version = 1\nlang = 'en'\n{slip}\nverbosity = 'brief'\n[keys]\nstatus = [\n  'x',\n]\n"
        )
    };
    for (slip, is_applied) in [
        ("mode = braille", true),
        ("mode = “braille”  # mine", true),
        ("mode: Braille", true),
        ("mode = \"braille", true),
        ("speech = False", false),
        ("lang = 'de'", false),
        ("Lang = 'de'", false),
        ("undo = ['z'", false),
        ("what is this", false),
    ] {
        let home = Home::new();
        home.write(FILE, around(slip));
        let run = home.run("--row 2,1,3", "status");
        assert!(
            run.out.ends_with("Need 1, have 4.\n") && run.err.starts_with("Line 3 of"),
            "{slip}: {run:?}"
        );
        assert_eq!(run.err.lines().count(), 1, "{run:?}");
        if is_applied {
            Terminal::start(&home, "--row 2,1,3")
                .expect("Line 3")
                .send("x")
                .expect("need 1, have 4.");
        }
    }
    let home = Home::new();
    home.write(FILE, around("rate = 60").replace('\n', "\r"));
    reader(&home, "").send("+").expect("65").quit();
    assert_eq!(home.read(FILE), around("rate = 65"));
}
