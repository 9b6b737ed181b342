//! A private, real Speech Dispatcher and sound server.

use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};

use regex::Regex;

use super::audio::Recording;
use super::home::Home;
use super::{eventually, signal, status_of};

const RIG: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/rigs/speech-rig");
const VARIABLES: [&str; 6] = [
    "SPEECH_RIG_DIR",
    "SPEECHD_ADDRESS",
    "PULSE_SERVER",
    "PULSE_CLIENTCONFIG",
    "PULSE_COOKIE",
    "ALSA_CONFIG_PATH",
];

pub struct Rig {
    shell: Child,
    restarted: Vec<Child>,
    folder: PathBuf,
    pub home: Home,
    /// How many utterances `hear` has passed.
    passed: usize,
}

impl Rig {
    pub fn start() -> Self {
        let script = format!("printenv {}; cat", VARIABLES.join(" "));
        let mut shell = Command::new(RIG)
            .args(["sh", "-c", &script])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let values: Vec<_> = BufReader::new(shell.stdout.as_mut().unwrap())
            .lines()
            .take(VARIABLES.len())
            .map(Result::unwrap)
            .collect();
        assert_eq!(values.len(), VARIABLES.len(), "the speech rig did not start");
        let home = VARIABLES
            .iter()
            .zip(&values)
            .fold(Home::new(), |home, (name, value)| home.with(name, value));
        Self { shell, restarted: Vec::new(), folder: values[0].clone().into(), home, passed: 0 }
    }

    /// Every line between the daemon and its clients.
    pub fn log(&self) -> String {
        String::from_utf8_lossy(&std::fs::read(self.folder.join("ssip.log")).unwrap_or_default())
            .into()
    }

    /// Each text that the daemon has received.
    pub fn utterances(&self) -> Vec<String> {
        let texts = Regex::new(r"(?s)(\d+):REPLY:\|230 OK RECEIVING DATA").unwrap();
        let log = self.log();
        let text = |found: regex::Captures| {
            let (_, rest) =
                log[found.get(0)?.end()..].split_once(&format!(" {}:DATA:|", &found[1]))?;
            Some(rest.split_once("\r\n")?.0.to_owned())
        };
        // The game's one blank tries the sound device.
        texts.captures_iter(&log).filter_map(text).filter(|text| text != " ").collect()
    }

    /// After a game has ended. On a busy machine it may have left without its goodbye.
    pub fn pass_over_all(&mut self) {
        self.passed = self.utterances().len();
    }

    /// Waits for an utterance after the one last heard, and returns all of it.
    #[track_caller]
    pub fn hear(&mut self, part: &str) -> String {
        let found = eventually(|| {
            self.utterances()
                .into_iter()
                .enumerate()
                .skip(self.passed)
                .find(|(_, text)| text.contains(part))
        });
        let Some((index, text)) = found else { panic!("no {part:?} in {:#?}", self.utterances()) };
        self.passed = index + 1;
        text
    }

    #[track_caller]
    pub fn until_logged(&self, text: &str, times: usize) {
        assert!(
            eventually(|| (self.log().matches(text).count() >= times).then_some(())).is_some(),
            "{}",
            self.log()
        );
    }

    /// From now on.
    pub fn record(&self) -> Recording {
        Recording::from_now(self.folder.join("audio.raw"))
    }

    /// `speechd`, `pulse` or `parec`.
    pub fn pid(&self, helper: &str) -> u32 {
        std::fs::read_to_string(self.folder.join(helper).with_extension("pid"))
            .unwrap()
            .trim()
            .parse()
            .unwrap()
    }

    pub fn kill(&self, helper: &str) {
        let pid = self.pid(helper);
        signal(pid, "KILL");
        eventually(|| status_of(pid, "State").is_none_or(|state| state == "Z").then_some(()))
            .unwrap();
    }

    pub fn restart(&mut self, helper: &str) {
        let socket = self.folder.join(helper).with_extension("sock");
        let _ = std::fs::remove_file(&socket);
        let script = self.folder.join(helper).with_extension("sh");
        let child =
            Command::new("bash").arg(script).envs(self.home.variables.clone()).spawn().unwrap();
        std::fs::write(self.folder.join(helper).with_extension("pid"), child.id().to_string())
            .unwrap();
        self.restarted.push(child);
        eventually(|| (helper == "parec" || socket.exists()).then_some(())).unwrap();
    }

    /// Starts the daemon again with these lines at the end of its configuration.
    pub fn configure(&mut self, lines: &str) {
        let path = self.folder.join("speechd/speechd.conf");
        std::fs::write(&path, std::fs::read_to_string(&path).unwrap() + lines + "\n").unwrap();
        self.kill("speechd");
        self.restart("speechd");
    }

    /// Leaves a daemon that runs, with no sound server behind it.
    pub fn lose_sound_device(&mut self) {
        self.kill("speechd");
        self.kill("pulse");
        self.restart("speechd");
    }

    /// Another client, such as the player's screen reader.
    pub fn spd_say(&self, arguments: &[&str]) -> Child {
        Command::new("spd-say").args(arguments).envs(self.home.variables.clone()).spawn().unwrap()
    }
}

impl Drop for Rig {
    fn drop(&mut self) {
        for child in self.restarted.iter_mut().rev() {
            child.kill().unwrap();
            child.wait().unwrap();
        }
        drop(self.shell.stdin.take());
        self.shell.wait().unwrap();
    }
}
