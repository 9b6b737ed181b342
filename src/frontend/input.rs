//! Reading keys or lines, on a thread that may block, or spin on a closed terminal, harmlessly.

use std::io;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread;
use std::time::Duration;

use crossterm::event::{
    self, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind,
};

use crate::locale::text::{Line, LineReader};
use crate::protocol::{Input, Key};
use crate::session::LONGEST_LINE;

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
            // A terminal cuts a long line to one byte less, and what is left must not be obeyed.
            let limit = if super::has_terminal() { LONGEST_LINE - 2 } else { LONGEST_LINE };
            let mut lines = LineReader::new(io::stdin().lock(), limit);
            let mut next_line = || {
                Ok(match lines.read()? {
                    Some(Line::Text(line)) => Event::Input(Input::Line(line)),
                    Some(Line::TooLong) => Event::Input(Input::LongLine),
                    None => Event::End,
                })
            };
            requests.iter().try_for_each(|wants_keys| {
                answers.send(if wants_keys { next_key() } else { next_line() })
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

fn next_key() -> io::Result<Event> {
    loop {
        if let Some(event) = translate(event::read()?) {
            return Ok(event);
        }
    }
}

fn translate(event: event::Event) -> Option<Event> {
    match event {
        // Windows also reports releases, and one press must be one swap.
        event::Event::Key(key) if key.kind != KeyEventKind::Release => translate_key(key),
        event::Event::Mouse(mouse) if mouse.kind == MouseEventKind::Down(MouseButton::Left) => {
            Some(Event::Click { column: mouse.column.into(), row: mouse.row.into() })
        }
        event::Event::Paste(_) => Some(Event::Input(Input::Paste)),
        event::Event::Resize(..) => Some(Event::Resize),
        _ => None,
    }
}

fn translate_key(KeyEvent { code, modifiers, .. }: KeyEvent) -> Option<Event> {
    // Windows reports AltGr as Ctrl and Alt together, with the character that it typed.
    let is_alt_gr = cfg!(windows) && modifiers.contains(KeyModifiers::CONTROL | KeyModifiers::ALT);
    let held = if is_alt_gr { KeyModifiers::NONE } else { modifiers - KeyModifiers::SHIFT };
    let key = match (held, code) {
        (KeyModifiers::CONTROL, KeyCode::Char('c' | 'd')) => {
            return Some(Event::Input(Input::Interrupt));
        }
        (KeyModifiers::CONTROL, KeyCode::Char('z')) => return Some(Event::Suspend),
        // As some terminals and braille keyboards send them.
        (KeyModifiers::CONTROL, KeyCode::Char('h')) => Key::Backspace,
        (KeyModifiers::CONTROL, KeyCode::Char('j')) => Key::Enter,
        (_, KeyCode::Modifier(_) | KeyCode::CapsLock | KeyCode::NumLock) => return None,
        _ if !held.is_empty() => Key::Other,
        (_, KeyCode::Char(letter)) => Key::typed(letter),
        (_, KeyCode::Left) => Key::Left,
        (_, KeyCode::Right) => Key::Right,
        (_, KeyCode::Up) => Key::Up,
        (_, KeyCode::Down) => Key::Down,
        (_, KeyCode::Home) => Key::Home,
        (_, KeyCode::End) => Key::End,
        (_, KeyCode::PageUp) => Key::PageUp,
        (_, KeyCode::PageDown) => Key::PageDown,
        (_, KeyCode::Enter) => Key::Enter,
        (_, KeyCode::Esc) => Key::Escape,
        (_, KeyCode::Tab) => Key::Tab,
        (_, KeyCode::Backspace) => Key::Backspace,
        (_, KeyCode::F(number)) => Key::Function(number),
        _ => Key::Other,
    };
    Some(Event::Input(Input::Key(key)))
}

#[test]
fn one_press_is_one_key_whatever_its_case() {
    let event = |kind| {
        event::Event::Key(KeyEvent::new_with_kind(KeyCode::Char('U'), KeyModifiers::SHIFT, kind))
    };
    assert_eq!(
        translate(event(KeyEventKind::Press)),
        Some(Event::Input(Input::Key(Key::Char('u'))))
    );
    assert_eq!(translate(event(KeyEventKind::Release)), None);
}
