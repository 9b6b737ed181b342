//! Reading a long message a page at a time. Reading never spends a move.

use std::time::Duration;

use crate::protocol::{Input, Key, SPACE};
use crate::session::Focus;

/// Longer than a keyboard waits before a held key begins to repeat.
const REPEAT_DELAY: Duration = Duration::from_millis(700);

#[derive(Default)]
pub struct Pager {
    pub page: usize,
    /// Zero when no message is waiting.
    pub pages: usize,
}

impl Pager {
    pub fn has_more(&self) -> bool {
        self.page + 1 < self.pages
    }

    /// Returns whether the key was used for reading.
    pub fn turn(&mut self, key: Key, focus: Focus) -> bool {
        match (key, focus) {
            _ if self.pages == 0 => return false,
            (Key::Enter, Focus::Choice) => return false,
            (Key::Enter | SPACE, _) if self.has_more() => self.page += 1,
            (Key::Enter | SPACE, Focus::Board) => *self = Self::default(),
            (SPACE, Focus::Choice) => self.page = 0,
            (Key::Backspace, _) if self.page > 0 => self.page -= 1,
            (Key::Backspace, Focus::Board | Focus::List) => {}
            _ => return false,
        }
        true
    }
}

/// Space and Enter both turn pages and make moves. One that is held down to read must not run on
/// into the board, and a terminal does not tell when a key goes up. So after reading with a key,
/// that key acts again only after a pause, or after another key.
#[derive(Default)]
pub struct PageKey(Option<(Key, Duration)>);

impl PageKey {
    pub fn used_for_reading(&mut self, input: &Input, now: Duration) {
        self.0 = match input {
            Input::Key(key @ (Key::Enter | SPACE)) => Some((*key, now)),
            _ => None,
        };
    }

    pub fn is_still_held(&mut self, input: &Input, now: Duration) -> bool {
        self.0.take_if(|(key, last)| *input != Input::Key(*key) || now > *last + REPEAT_DELAY);
        if let Some((_, last)) = &mut self.0 {
            *last = now;
        }
        self.0.is_some()
    }
}
