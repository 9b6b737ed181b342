//! A fresh terminal window, read by a real Orca.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use itertools::Itertools;
use regex::Regex;

use super::home::Home;
use super::{PROGRAM, eventually};

const RIG: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/rigs/orca-rig");

/// Orca will not start while this user runs it already.
static TURN: Mutex<()> = Mutex::new(());

pub struct Orca {
    rig: Child,
    pub home: Home,
    spoken: Arc<Mutex<Vec<String>>>,
    /// All that had been printed, and spoken, when the last wait ended.
    passed: String,
    _turn: MutexGuard<'static, ()>,
}

fn in_one_line(text: &str) -> String {
    text.split_whitespace().join(" ")
}

impl Orca {
    /// `size` is the window's, as in `80x24`.
    pub fn start(size: &str, arguments: &str) -> Self {
        Self::with(&[], size, arguments)
    }

    /// With more variables for both Orca and the game, such as those of a braille display.
    pub fn with(variables: &[(&str, String)], size: &str, arguments: &str) -> Self {
        let (turn, home) = (TURN.lock().unwrap_or_else(PoisonError::into_inner), Home::new());
        let game = format!("ln -s $SPEECH_RIG_DIR $CARD_SORT_HOME/rig; exec {PROGRAM} {arguments}");
        let mut rig = Command::new(RIG)
            .args(["--follow", "--", "script", "--quiet", "--flush", "--command", &game])
            .arg(home.path("printed"))
            .envs([("ORCA_RIG_SIZE", size), ("SHELL", "/bin/sh"), ("LANGUAGE", "")])
            .env("CARD_SORT_HOME", home.path(""))
            .env_remove("BRLAPI_HOST")
            .envs(variables.iter().cloned())
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let spoken = Arc::<Mutex<Vec<String>>>::default();
        let (output, shared) = (BufReader::new(rig.stdout.take().unwrap()), spoken.clone());
        std::thread::spawn(move || {
            for line in output.lines() {
                shared.lock().unwrap().push(serde_json::from_str(&line.unwrap()).unwrap());
            }
        });
        Self { rig, home, spoken, passed: String::new(), _turn: turn }
    }

    fn printed(&self) -> String {
        let recorded = self.home.read("printed");
        let output = recorded.split_once('\n').map_or("", |(_heading, output)| output);
        in_one_line(&Regex::new(r"\x1b\[[?\d]*[a-zA-Z]").unwrap().replace_all(output, ""))
    }

    /// Without the names of keys, which alone end in a space.
    fn spoken(&self) -> String {
        in_one_line(
            &self.spoken.lock().unwrap().iter().filter(|text| !text.ends_with(' ')).join(" "),
        )
    }

    /// Waits for a new reply that holds `part`, and returns it. By then Orca must have spoken all
    /// that was printed, once, and nothing else.
    #[track_caller]
    pub fn hear(&mut self, part: &str) -> String {
        let is_new =
            |all: &String| all.len() > self.passed.len() && all[self.passed.len()..].contains(part);
        let Some(all) =
            eventually(|| Some(self.spoken()).filter(|all| is_new(all) && *all == self.printed()))
        else {
            panic!("waiting for {part:?}\nprinted: {}\nspoken:  {}", self.printed(), self.spoken())
        };
        let reply = all[self.passed.len()..].trim().to_owned();
        self.passed = all;
        reply
    }

    /// A key by xdotool's name for it.
    pub fn send(&mut self, key: &str) -> &mut Self {
        writeln!(self.rig.stdin.as_ref().unwrap(), "{key}").unwrap();
        self
    }

    /// Hears each key's reply, and returns the last.
    #[track_caller]
    pub fn press(&mut self, keys: &str) -> String {
        let mut reply = String::new();
        for key in keys.split(' ') {
            reply = self.send(key).hear("");
        }
        reply
    }
}

impl Drop for Orca {
    fn drop(&mut self) {
        drop(self.rig.stdin.take());
        self.rig.wait().unwrap();
    }
}
