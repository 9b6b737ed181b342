//! The replies that the player can ask for again.

use std::collections::VecDeque;

use crate::protocol::{Consequence, Cue, Delivery, Reply, Role, Sound, say};

const MOST_REPLIES: usize = 200;

/// Replies are kept as data, so they come back in the language and the mode of the moment.
#[derive(Default)]
pub struct MessageLog {
    newest_first: VecDeque<Reply>,
    reached: usize,
}

impl MessageLog {
    pub fn record(&mut self, reply: &Reply) {
        if reply.causes(Consequence::Concealed) {
            self.newest_first.clear();
        }
        if reply.causes(Consequence::Unlogged) || reply.parts.is_empty() {
            return;
        }
        let cues = reply.cues.iter().copied().filter(Cue::is_tone).collect();
        let board = reply.board().map(|view| Delivery::Board(view.clone().into()));
        let kept = Reply { parts: reply.parts.clone(), cues, ..Reply::default() }
            .causing(Consequence::Unlogged)
            .delivered(board);
        // Asked for again, even what the board shows must reach a braille display.
        self.newest_first.push_front(kept.recast(Role::Shown, Role::Message));
        self.newest_first.truncate(MOST_REPLIES);
        self.reached = 0;
    }

    pub fn repeat(&self) -> Reply {
        self.newest_first.get(self.reached).cloned().unwrap_or_default()
    }

    pub fn walk(&mut self, back: isize) -> Reply {
        match self.reached.checked_add_signed(back).filter(|&index| index < self.newest_first.len())
        {
            Some(index) => {
                self.reached = index;
                self.repeat()
            }
            None => {
                let end = if back > 0 { say!("log-oldest") } else { say!("log-newest") };
                Reply::message(end).cue(Sound::Edge).causing(Consequence::Unlogged)
            }
        }
    }
}
