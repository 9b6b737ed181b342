//! A braille display, driven by a real BRLTTY.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::{Arc, Mutex};

use serde::Deserialize;

use super::home::Home;
use super::languages::Language;
use super::{PROGRAM, eventually};

const RIG: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/rigs/braille-rig");
const TOO_NEW: i32 = 4;
/// Dots 7 and 8.
pub const CURSOR_DOTS: u32 = 0xc0;

#[derive(Clone, Debug, Default, Deserialize)]
pub struct Cells {
    pub text: String,
    dots: String,
}

impl Cells {
    /// Counted from 0.
    pub fn cursor(&self) -> Option<usize> {
        self.dots.chars().position(|cell| u32::from(cell) & CURSOR_DOTS == CURSOR_DOTS)
    }
}

pub struct Display {
    rig: Child,
    cells: Arc<Mutex<Cells>>,
}

impl Display {
    /// Returns `None`, having said so, where BRLTTY is too new for the rig. In CI that fails.
    pub fn start(home: &Home, language: &Language, cells: usize, arguments: &str) -> Option<Self> {
        let mut rig = Command::new(RIG)
            .args([
                "--follow",
                "--cells",
                &cells.to_string(),
                "--table",
                language.text_table,
                "--charset",
                language.charset,
            ])
            .args(["--", "env"])
            .args(home.variables.iter().map(|(name, value)| format!("{name}={value}")))
            .args([PROGRAM, "--lang", language.tag])
            .args(arguments.split_whitespace())
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let mut lines = BufReader::new(rig.stdout.take().unwrap())
            .lines()
            .map(|line| serde_json::from_str(&line.unwrap()).unwrap());
        let Some(first) = lines.next() else {
            assert_eq!(rig.wait().unwrap().code(), Some(TOO_NEW), "the braille rig failed");
            assert!(std::env::var_os("CI").is_none(), "BRLTTY is too new for the braille rig");
            // Past the test harness, which would hide it.
            let test = std::thread::current().name().unwrap().to_owned();
            let notice = format!("{test}: not run, as BRLTTY is too new for the braille rig\n");
            std::io::stderr().write_all(notice.as_bytes()).unwrap();
            return None;
        };
        let cells = Arc::new(Mutex::new(first));
        let shared = cells.clone();
        std::thread::spawn(move || lines.for_each(|now| *shared.lock().unwrap() = now));
        Some(Self { rig, cells })
    }

    /// Keys by the rig's names.
    pub fn press(&mut self, keys: &str) -> &mut Self {
        keys.split(' ')
            .for_each(|key| writeln!(self.rig.stdin.as_ref().unwrap(), "{key}").unwrap());
        self
    }

    #[track_caller]
    pub fn until(&self, holds: impl Fn(&Cells) -> bool) -> Cells {
        let now = || self.cells.lock().unwrap().clone();
        let Some(cells) = eventually(|| Some(now()).filter(&holds)) else {
            panic!("the display has {:?}", now())
        };
        cells
    }

    #[track_caller]
    pub fn showing(&self, start: &str) -> Cells {
        self.until(|cells| cells.text.starts_with(start))
    }
}

impl Drop for Display {
    fn drop(&mut self) {
        drop(self.rig.stdin.take());
        self.rig.wait().unwrap();
    }
}
