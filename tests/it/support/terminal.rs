//! The program on a pseudo-terminal, seen through a terminal emulator.

use std::io::{Read, Write};
use std::sync::{Arc, Mutex};

use portable_pty::{Child, CommandBuilder, ExitStatus, MasterPty, PtySize, native_pty_system};
use regex::Regex;

use super::home::Home;
use super::{PROGRAM, eventually};

pub const LEFT: &str = "\x1b[D";
/// Spelt so that the next key, however soon it comes, is not taken for one with Alt.
pub const ESCAPE: &str = "\x1b[27u";
pub const RIGHT: &str = "\x1b[C";

struct Seen {
    bytes: Vec<u8>,
    emulator: vt100::Parser,
    is_closed: bool,
}

pub struct Terminal {
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    child: Box<dyn Child + Send + Sync>,
    seen: Arc<Mutex<Seen>>,
    /// How much of the output `expect` has passed.
    passed: usize,
    modes_before: String,
}

pub fn command(home: &Home, words: &[&str]) -> CommandBuilder {
    let mut command = CommandBuilder::from_argv(words.iter().map(Into::into).collect());
    command.env_clear();
    home.variables.iter().for_each(|(name, value)| command.env(name, value));
    command
}

impl Terminal {
    pub fn start(home: &Home, arguments: &str) -> Self {
        let words: Vec<_> = [PROGRAM].into_iter().chain(arguments.split_whitespace()).collect();
        Self::spawn(command(home, &words))
    }

    pub fn spawn(command: CommandBuilder) -> Self {
        let size = PtySize::default();
        let pty = native_pty_system().openpty(size).unwrap();
        let modes_before = format!("{:?}", pty.master.get_termios());
        let child = pty.slave.spawn_command(command).unwrap();
        let emulator =
            vt100::Parser::new(size.rows.try_into().unwrap(), size.cols.try_into().unwrap(), 0);
        let seen = Arc::new(Mutex::new(Seen { bytes: Vec::new(), emulator, is_closed: false }));
        let (mut output, shared) = (pty.master.try_clone_reader().unwrap(), seen.clone());
        std::thread::spawn(move || {
            let mut buffer = [0; 65536];
            // An error need not mean that all the output has been read, so try once more.
            for _ in 0..2 {
                while let Ok(count @ 1..) = output.read(&mut buffer) {
                    let mut seen = shared.lock().unwrap();
                    seen.bytes.extend(&buffer[..count]);
                    seen.emulator.process(&buffer[..count]);
                }
            }
            shared.lock().unwrap().is_closed = true;
        });
        Self {
            keyboard: pty.master.take_writer().unwrap(),
            master: pty.master,
            child,
            seen,
            passed: 0,
            modes_before,
        }
    }

    pub fn pid(&self) -> u32 {
        self.child.process_id().unwrap()
    }

    pub fn send(&mut self, keys: impl AsRef<[u8]>) -> &mut Self {
        self.keyboard.write_all(keys.as_ref()).unwrap();
        self
    }

    /// Everything written so far.
    pub fn output(&self) -> String {
        String::from_utf8_lossy(&self.seen.lock().unwrap().bytes).into()
    }

    /// The same as one line, so that it does not matter where lines were wrapped.
    pub fn text(&self) -> String {
        self.output().replace("\r\n", " ")
    }

    /// Waits for text after whatever was last expected.
    #[track_caller]
    pub fn expect(&mut self, text: &str) -> &mut Self {
        // A line may be wrapped at any space.
        let pattern = Regex::new(&regex::escape(text).replace(' ', "(?: |\r\n)")).unwrap();
        let found = eventually(|| {
            let is_closed = self.seen.lock().unwrap().is_closed;
            let end = pattern.find_at(&self.output(), self.passed).map(|found| found.end());
            (end.is_some() || is_closed).then_some(end)
        });
        let Some(end) = found.flatten() else {
            panic!("no {text:?} in:\n{}", &self.output()[self.passed..])
        };
        self.passed = end;
        self
    }

    pub fn screen(&self) -> vt100::Screen {
        self.seen.lock().unwrap().emulator.screen().clone()
    }

    #[track_caller]
    pub fn until(&self, holds: impl Fn(&vt100::Screen) -> bool) -> vt100::Screen {
        let Some(screen) = eventually(|| Some(self.screen()).filter(&holds)) else {
            panic!("{}", self.screen().contents())
        };
        screen
    }

    #[track_caller]
    pub fn showing(&self, text: &str) -> vt100::Screen {
        self.until(|screen| screen.contents().contains(text))
    }

    pub fn resize(&mut self, cols: u16, rows: u16) {
        self.seen
            .lock()
            .unwrap()
            .emulator
            .screen_mut()
            .set_size(rows.try_into().unwrap(), cols.try_into().unwrap());
        self.master.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
    }

    pub fn is_restored(&self) -> bool {
        let screen = self.screen();
        let has_modes = screen.alternate_screen()
            || screen.bracketed_paste()
            || screen.mouse_protocol_mode() != vt100::MouseProtocolMode::None;
        !has_modes && format!("{:?}", self.master.get_termios()) == self.modes_before
    }

    /// Waits for the program to end, and for the last of its output.
    #[track_caller]
    pub fn finish(&mut self) -> ExitStatus {
        let status = eventually(|| self.child.try_wait().unwrap()).expect("the program ends");
        eventually(|| self.seen.lock().unwrap().is_closed.then_some(()))
            .expect("the terminal closes");
        status
    }

    #[track_caller]
    pub fn quit(&mut self) -> String {
        assert!(self.send("\x03").finish().success(), "{}", self.output());
        self.text()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if self.child.try_wait().unwrap().is_none() {
            super::signal(self.pid(), "KILL");
            self.child.wait().unwrap();
        }
    }
}
