//! Reading a long message a page at a time. Reading never spends a move.

use crate::protocol::{Key, SPACE};
use crate::session::Focus;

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
