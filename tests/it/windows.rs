//! The Windows program under Wine, from the unpacked zip. scripts/test-windows prepares and runs
//! these. NVDA cannot run there, so `tests/rigs/nvda-client.c` stands in for its library.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};

use crate::support::home::Home;
use crate::support::languages::LANGUAGES;
use crate::support::terminal::{self, Terminal};
use crate::support::{ROW, eventually};

const RIG: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/rigs/wine-rig");
const CLIENT: &str = "nvdaControllerClient64.dll";
/// The boundaries that sort `ROW`, each with the swaps that are then needed.
const ROUTE: [(usize, usize); 7] = [(2, 6), (1, 5), (3, 4), (4, 3), (3, 2), (2, 1), (1, 0)];

fn built(name: &str) -> PathBuf {
    std::env::temp_dir().join("work").join(name)
}

/// A player who has unpacked the zip.
struct Player(Home);

impl Player {
    fn new() -> Self {
        let home = Home::new().with("WINDOWS_RIG_DIR", &std::env::var("WINDOWS_RIG_DIR").unwrap());
        let log = home.path("nvda.log").display().to_string();
        for name in ["card-sort.exe", CLIENT] {
            home.write(&format!("game/{name}"), fs::read(built("game").join(name)).unwrap());
        }
        Self(home.with("NVDA_LOG", &log))
    }

    fn with_stand_in_at(self, path: &str) -> Self {
        fs::remove_file(self.0.path("game").join(CLIENT)).unwrap();
        fs::copy(built("stand-in.dll"), self.0.path(path).join(CLIENT)).unwrap();
        self
    }

    fn command(&self, program: PathBuf) -> Command {
        let mut command = Command::new(RIG);
        command.arg(program).env_clear().envs(self.0.variables.clone());
        command.current_dir(self.0.path("")).stdin(Stdio::piped()).stdout(Stdio::piped());
        command
    }

    fn piped(&self, arguments: &str, input: &str) -> String {
        self.0.write("input", input);
        let mut command = self.command(self.0.path("game/card-sort.exe"));
        command.args(arguments.split(' ')).stdin(fs::File::open(self.0.path("input")).unwrap());
        String::from_utf8(command.output().unwrap().stdout).unwrap()
    }

    fn play(&self, arguments: &str) -> Terminal {
        let words = [RIG, "game/card-sort.exe"].into_iter().chain(arguments.split_whitespace());
        let mut command = terminal::command(&self.0, &words.collect::<Vec<_>>());
        command.cwd(self.0.path(""));
        let terminal = Terminal::spawn(command);
        // Wine takes the terminal over only at the program's first read.
        eventually(|| (!terminal.is_restored()).then_some(())).unwrap();
        terminal
    }

    fn beside(&self, arguments: &[&str]) -> Bystander {
        let mut child = self.command(built("bystander.exe")).args(arguments).spawn().unwrap();
        let first = BufReader::new(child.stdout.take().unwrap()).lines().next();
        assert_eq!(first.unwrap().unwrap(), "ready");
        Bystander(child)
    }

    /// Waits for NVDA to be sent this, and returns all that it has been sent since the last time.
    #[track_caller]
    fn sent(&self, text: &str) -> String {
        let log = eventually(|| Some(self.0.read("nvda.log")).filter(|log| log.contains(text)));
        let log = log.unwrap_or_else(|| panic!("no {text} in {}", self.0.read("nvda.log")));
        self.0.write("nvda.log", "");
        log
    }
}

struct Bystander(Child);

impl Drop for Bystander {
    fn drop(&mut self) {
        self.0.wait().unwrap();
    }
}

/// Wine redraws the window in its own way, so only the window's text can be trusted.
#[track_caller]
fn shows(terminal: &Terminal, text: &str) {
    let squeezed = |text: &str| text.split_whitespace().collect::<String>();
    terminal.until(|screen| squeezed(&screen.contents()).contains(&squeezed(text)));
}

#[track_caller]
fn press(terminal: &mut Terminal, keys: &str, answer: &str) {
    shows(terminal.send(keys), answer);
}

#[test]
#[ignore = "needs scripts/test-windows"]
fn the_zip_is_whole() {
    let mut check = Command::new("sha256sum");
    assert!(
        check
            .args(["--check", "--quiet", "SHA256SUMS"])
            .current_dir(built("game"))
            .status()
            .unwrap()
            .success()
    );
    let read = |name| fs::read_to_string(built("game").join(name)).unwrap();
    assert!(read("README.html").contains(r#"href="docs/playing.html""#));
    assert!(read("docs/playing.html").contains("<h1"));
    assert!(read("licences/crates.txt").contains("tolk-sys"));
}

#[test]
#[ignore = "needs scripts/test-windows"]
fn piped_transcripts_equal_those_of_linux() {
    let player = Player::new();
    let games = ["stack-order", "card-ladder", "fifteen", "gap-logic", "lab", "lab practice"];
    let games = games.map(|game| format!("{game} --seed 1 --lang en"));
    let languages = LANGUAGES.map(|language| format!("--seed 2 --lang {}", language.tag));
    for arguments in games.into_iter().chain(languages) {
        let input = "help\r\nright\r\nswap 2\r\nstatus\r\nhint\r\nnext\r\nnew\r\nyes\r\nquit\r\n";
        assert_eq!(player.piped(&arguments, input), player.0.output(&arguments, input));
    }
}

#[test]
#[ignore = "needs scripts/test-windows"]
fn a_round_is_won_in_reader_braille_and_typed_modes() {
    for mode in ["reader", "braille", "typed"] {
        let player = Player::new();
        let mut terminal = player.play(&format!("{ROW} --mode {mode}"));
        let counts = |needed: usize| match (mode, needed) {
            ("braille", 0) => "Won in".into(),
            ("braille", _) => format!("{needed}/{}", needed + 3),
            (_, 0) => "You won".into(),
            _ => format!("Swaps needed: {needed}"),
        };
        shows(&terminal, &counts(7));
        for (boundary, needed) in ROUTE {
            if mode == "typed" {
                terminal.send(format!("swap {boundary}"));
            } else {
                // A key that came with the next one would be a paste.
                let before = terminal.output().len();
                terminal.send(boundary.to_string());
                eventually(|| (terminal.output().len() > before).then_some(())).unwrap();
            }
            press(&mut terminal, "\r", &counts(needed));
        }
        assert_eq!(player.0.score(), (1, 1), "{mode}");
    }
}

#[test]
#[ignore = "needs scripts/test-windows"]
fn a_paste_and_a_screen_readers_chords_spend_nothing_and_a_save_is_resumed() {
    let player = Player::new();
    let mut terminal = player.play(&format!("{ROW} --mode reader"));
    shows(&terminal, "Moves left: 10");
    press(&mut terminal, "\r", "Moves left: 9");
    press(&mut terminal, "see you soon", "Pasted text is ignored");
    // Ctrl+Alt+Enter, Ctrl+Alt+U, and an arrow to show that they have been read.
    press(&mut terminal, "\x1b\n\x1b\x15\x1b[C", "Boundary 2");
    press(&mut terminal, "\x1a", "Boundary 2");
    assert!(terminal.send("q").finish().success());
    let terminal = player.play("--mode reader");
    shows(&terminal, "Swaps needed: 8. Moves left: 9");
}

#[test]
#[ignore = "needs scripts/test-windows"]
fn a_file_that_another_program_holds_is_named_so_and_saved_later() {
    let player = Player::new();
    let mut terminal = player.play(&format!("{ROW} --mode reader"));
    shows(&terminal, "Moves left: 10");
    press(&mut terminal, "\r", "Moves left: 9");
    let (scanner, saved) =
        (player.beside(&["hold", "saves/card-sort.json"]), player.0.read("saves/card-sort.json"));
    press(&mut terminal, "u", "another program has the file open");
    let files = fs::read_dir(player.0.path("saves")).unwrap();
    assert!(files.flatten().all(|file| !file.file_name().to_string_lossy().starts_with('.')));
    drop(scanner);
    press(&mut terminal, "\r", "Moves left: 7");
    assert_ne!(player.0.read("saves/card-sort.json"), saved);
}

#[test]
#[ignore = "needs scripts/test-windows"]
fn the_doctor_gives_advice_for_windows() {
    let player = Player::new();
    player.0.write("blocked", "");
    let blocked = player.0.path("blocked/home").display().to_string();
    let findings = Player(player.0.with("CARD_SORT_HOME", &blocked)).piped("doctor", "");
    assert!(findings.contains("Windows Settings") && findings.contains("setx"), "{findings}");
}

#[test]
#[ignore = "needs scripts/test-windows"]
fn a_double_clicked_window_has_a_title_and_stays_open_on_an_error() {
    let player = Player::new();
    let mut explorer = player.command(built("bystander.exe"));
    let status = explorer.args(["open", r"game\card-sort.exe --cards 99"]).status().unwrap();
    let window = player.0.read("window.txt");
    assert_eq!(status.code(), Some(2), "{window}");
    assert!(window.starts_with("Card Sort\n") && window.contains("will not do"), "{window}");
}

#[test]
#[ignore = "needs scripts/test-windows"]
fn voice_mode_speaks_and_brailles_through_nvda_as_it_comes_and_goes() {
    let player = Player::new().with_stand_in_at("game");
    let nvda = player.beside(&["nvda"]);
    assert!(player.piped("doctor", "").contains("through your screen reader, NVDA"));
    player.sent("Speech test");
    let mut terminal = player.play(&format!("{ROW} --mode voice --no-sounds"));
    assert!(player.sent("braille: ").contains("Seven of clubs"));
    terminal.send("2");
    assert_eq!(
        player.sent("braille: "),
        "cancel: \nspeak: Queen and three: one fewer. Boundary 2.\nbraille: 7+Q-3+10*-A+K* 7/10\n"
    );
    terminal.send("+");
    player.sent("speak: NVDA is speaking for the game");
    // Wine has no voice of its own to take over, so the game falls back on text.
    drop(nvda);
    press(&mut terminal, "\r", "Moves left: 9");
    let _nvda = player.beside(&["nvda"]);
    player.sent("speak: Speech is back. One fewer.");
}

#[test]
#[ignore = "needs scripts/test-windows"]
fn nvda_is_sent_nothing_unless_the_game_is_to_speak_through_it() {
    for (folder, arguments, first) in [
        ("game", "--mode reader", "Moves left"),
        ("game", "--mode braille", "7/10"),
        ("game", "--mode voice --no-screen-reader", "No speech"),
        ("game", "", "With answer 1 the game speaks through it"),
        // The current folder is no place to take a library from.
        ("", "--mode voice", "No speech"),
    ] {
        let player = Player::new().with_stand_in_at(folder);
        let _nvda = player.beside(&["nvda"]);
        let mut terminal = player.play(&format!("{ROW} {arguments}"));
        shows(&terminal, first);
        assert!(terminal.send("q").finish().success());
        assert_eq!(player.0.read("nvda.log"), "", "{arguments}");
    }
}
