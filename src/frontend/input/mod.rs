//! Reading keys or lines, on a thread that may block harmlessly.

#[cfg(unix)]
pub mod decoder;
mod keys;
mod source;

use std::io;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread;
use std::time::Duration;

use self::source::Source;
use crate::protocol::Input;

#[derive(Debug, PartialEq, Eq)]
pub enum Event {
    Input(Input),
    Click { column: usize, row: usize },
    Resize,
    Suspend,
    End,
}

/// Reads one event at a time and only when asked, since any event may change how the next is read.
pub struct InputThread {
    wants_keys: Sender<bool>,
    events: Receiver<io::Result<Event>>,
    has_asked: bool,
}

impl InputThread {
    pub fn spawn() -> Self {
        let ((wants_keys, requests), (answers, events)) = (channel(), channel());
        thread::spawn(move || {
            let mut source = Source::new();
            requests.iter().try_for_each(|wants_keys| {
                answers.send(if wants_keys { source.next_key() } else { source.next_line() })
            })
        });
        Self { wants_keys, events, has_asked: false }
    }

    pub fn next(&mut self, wants_keys: bool, patience: Duration) -> Option<io::Result<Event>> {
        if !self.has_asked {
            self.wants_keys.send(wants_keys).expect("the reader outlives the game");
        }
        let event = self.events.recv_timeout(patience).ok();
        self.has_asked = event.is_none();
        event
    }
}
