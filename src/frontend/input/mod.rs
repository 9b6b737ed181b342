//! Reading keys or lines, on a thread that may block harmlessly.

#[cfg(unix)]
pub mod decoder;
mod keys;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

use std::io::{self, BufReader, Stdin};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread;
use std::time::Duration;

#[cfg(unix)]
use self::unix::{Keyboard, drop_second_line_end};
#[cfg(windows)]
use self::windows::{Keyboard, drop_second_line_end};
use super::has_terminal;
use crate::braille::connection::Report;
use crate::protocol::Input;
use crate::session::LONGEST_LINE;
use crate::text::lines::{Line, LineReader};

/// No smaller than the buffer inside `Stdin`, so that no byte waits unseen in that one.
const BUFFER_BYTES: usize = 64 * 1024;

#[derive(Debug, PartialEq, Eq)]
pub enum TerminalEvent {
    Input(Input),
    Click {
        column: usize,
        row: usize,
    },
    Resize,
    Suspend,
    End,
    /// Whether the terminal now has the focus.
    Focus(bool),
    /// Not from the terminal, but it comes in turn with the keys.
    Braille(Report),
}

pub type Arrival = io::Result<TerminalEvent>;

/// Reads one event at a time and only when asked, since any event may change how the next is read.
pub struct InputThread {
    wants_keys: Sender<bool>,
    events: Receiver<Arrival>,
    /// For other sources of events.
    pub sender: Sender<Arrival>,
    has_asked: bool,
}

impl InputThread {
    pub fn spawn() -> Self {
        let ((wants_keys, requests), (answers, events)) = (channel(), channel());
        let sender = answers.clone();
        thread::spawn(move || {
            let mut source = Feed::new();
            requests.iter().try_for_each(|wants_keys| {
                answers.send(if wants_keys { source.next_key() } else { source.next_line() })
            })
        });
        Self { wants_keys, events, sender, has_asked: false }
    }

    pub fn next(
        &mut self,
        wants_keys: bool,
        patience: Duration,
    ) -> Option<io::Result<TerminalEvent>> {
        if !self.has_asked {
            self.wants_keys.send(wants_keys).expect("the reader outlives the game");
        }
        let event = self.events.recv_timeout(patience).ok();
        self.has_asked = matches!(event, None | Some(Ok(TerminalEvent::Braille(_))));
        event
    }
}

/// Lines and keys share one buffer, so what is typed ahead survives a change of mode.
struct Feed {
    lines: LineReader<BufReader<Stdin>>,
    keyboard: Keyboard,
    is_terminal: bool,
    has_ended: bool,
}

impl Feed {
    fn new() -> Self {
        let is_terminal = has_terminal();
        // A terminal cuts a long line to `LONGEST_LINE - 1` bytes. A lower limit refuses the stump.
        let limit = if is_terminal { LONGEST_LINE - 2 } else { LONGEST_LINE };
        let lines = LineReader::new(BufReader::with_capacity(BUFFER_BYTES, io::stdin()), limit);
        Self { lines, keyboard: Keyboard::default(), is_terminal, has_ended: false }
    }

    fn next_key(&mut self) -> io::Result<TerminalEvent> {
        self.keyboard.next_key(self.lines.input())
    }

    fn next_line(&mut self) -> io::Result<TerminalEvent> {
        if self.has_ended {
            return Ok(TerminalEvent::End);
        }
        Ok(match self.lines.read()? {
            Some(Line::Text(line)) => {
                self.has_ended = self.is_terminal && drop_second_line_end(self.lines.input())?;
                TerminalEvent::Input(Input::Line(line))
            }
            Some(Line::TooLong) => TerminalEvent::Input(Input::LongLine),
            None => TerminalEvent::End,
        })
    }
}
