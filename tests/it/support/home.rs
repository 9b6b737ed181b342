//! A player's own folder and environment, and the program at the end of a pipe.

use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use tempfile::TempDir;

use super::PROGRAM;

pub struct Home {
    folder: TempDir,
    pub variables: Vec<(String, String)>,
}

#[derive(Debug)]
pub struct Run {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Home {
    /// With no way to reach the machine's own speech, sound or braille display.
    pub fn new() -> Self {
        let folder = TempDir::new().unwrap();
        let path = folder.path().display().to_string();
        let variables = [
            ("CARD_SORT_HOME", path.clone()),
            ("HOME", path.clone()),
            ("PATH", std::env::var("PATH").unwrap()),
            ("LANG", "C.UTF-8".into()),
            ("TERM", "xterm".into()),
            ("SPEECHD_ADDRESS", format!("unix_socket:{path}/no-daemon")),
            ("BRLAPI_HOST", "127.0.0.1:60000".into()),
            ("SPEECHD_CMD", "false".into()),
            ("ALSA_CONFIG_PATH", "/dev/null".into()),
        ];
        Self { folder, variables: variables.map(|(name, value)| (name.into(), value)).into() }
    }

    pub fn with(mut self, name: &str, value: &str) -> Self {
        self.variables.push((name.into(), value.into()));
        self
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), content).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap_or_default()
    }

    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(PROGRAM);
        command.args(arguments.split_whitespace()).env_clear().envs(self.variables.clone());
        command
            .current_dir(self.folder.path())
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        command
    }

    pub fn run(&self, arguments: &str, input: impl AsRef<[u8]>) -> Run {
        let mut child = self.command(arguments).spawn().unwrap();
        let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref().to_vec());
        // The program may end before it has read everything.
        std::thread::spawn(move || stdin.write_all(&input));
        let output = child.wait_with_output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Run {
            status: output.status.code().unwrap(),
            out: text(output.stdout),
            err: text(output.stderr),
        }
    }

    /// The output of a run that must go well.
    pub fn output(&self, arguments: &str, input: impl AsRef<[u8]>) -> String {
        let run = self.run(arguments, input);
        assert!(run.status == 0 && run.err.is_empty(), "{arguments}: {run:?}");
        run.out
    }

    pub fn stats(&self) -> serde_json::Value {
        serde_json::from_str(&self.run("stats --json", "").out).unwrap()
    }

    /// Rounds played, and rounds won.
    pub fn score(&self) -> (u64, u64) {
        let stats = self.stats();
        (stats["played"].as_u64().unwrap(), stats["won"].as_u64().unwrap())
    }
}
