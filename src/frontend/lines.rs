//! The displays that only ever append plain lines.

use super::display::{Display, Size};
use super::terminal::Takeover;
use crate::line::BrailleLine;
use crate::phrase::say;
use crate::play::Session;
use crate::reply::Reply;

/// For the player's own screen reader, for typed play and for scripts.
pub struct Lines(pub Takeover);

impl Lines {
    pub fn print(&self, session: &Session, reply: &Reply) -> String {
        let lines = if reply.is_board {
            vec![
                BrailleLine::new(&session.view(), session.locale(), session.settings().cells())
                    .text,
            ]
        } else {
            session.lines(reply, session.register())
        };
        // In raw mode a line feed does not return the carriage.
        let end = if self.0 == Takeover::None { "\n" } else { "\r\n" };
        lines.into_iter().map(|line| line + end).collect()
    }
}

impl Display for Lines {
    fn takeover(&self) -> Takeover {
        self.0
    }

    fn show(&mut self, session: &Session, reply: &Reply, _: Size, _: bool) -> String {
        self.print(session, reply)
    }
}

/// One opening line and then nothing, so that a running screen reader has nothing to repeat.
/// Without speech it prints what would have been said.
#[derive(Default)]
pub struct Voice {
    has_opened: bool,
    /// The last reply, if it was left to the speech alone.
    unprinted: Option<Reply>,
}

impl Display for Voice {
    fn takeover(&self) -> Takeover {
        Takeover::Keys
    }

    fn show(&mut self, session: &Session, reply: &Reply, _: Size, is_heard: bool) -> String {
        self.unprinted = is_heard.then(|| reply.clone());
        if !is_heard {
            Lines(Takeover::Keys).print(session, reply)
        } else if std::mem::replace(&mut self.has_opened, true) {
            String::new()
        } else {
            session.text(&say!("voice-opening").offering(&["help", "quit"])) + "\r\n"
        }
    }

    fn interject(&mut self, session: &Session, notice: &Reply, _: Size, is_heard: bool) -> String {
        let missed = self.unprinted.take_if(|_| !is_heard);
        let replies = [notice].into_iter().filter(|_| !is_heard).chain(&missed);
        replies.map(|reply| Lines(Takeover::Keys).print(session, reply)).collect()
    }
}

/// The first-run question, for a player whose way of reading is not yet known. It ends on a line
/// that holds the cursor, as that is all that a braille display shows.
pub struct Welcome;

impl Display for Welcome {
    fn takeover(&self) -> Takeover {
        Takeover::Keys
    }

    fn show(&mut self, session: &Session, reply: &Reply, size: Size, _: bool) -> String {
        self.leave() + &Lines(Takeover::Keys).print(session, reply) + &self.draw(session, size)
    }

    fn draw(&mut self, session: &Session, _: Size) -> String {
        if session.has_quit() { String::new() } else { session.text(&say!("welcome-line")) + "\r" }
    }

    fn leave(&mut self) -> String {
        "\r\n".into()
    }
}
