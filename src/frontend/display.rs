//! What the modes have in common. A display only makes text, so each update is one write.

use crossterm::Command;

use super::braille::{Braille, Prompted};
use super::lines::{Pipe, ReaderMode, VoiceMode, Welcome};
use super::screen::Screen;
use super::terminal::Takeover;
use crate::protocol::{Input, Reply};
use crate::session::{Focus, Frame};
use crate::settings::Mode;

#[derive(Clone, Copy, Debug)]
pub struct Size {
    pub columns: usize,
    pub rows: usize,
}

impl Size {
    const USUAL: Self = Self { columns: 80, rows: 24 };

    /// A serial line, or a pipe, reports no size.
    pub fn now() -> Self {
        let reported = super::has_terminal().then(crossterm::terminal::size).and_then(Result::ok);
        match reported {
            Some((columns @ 1.., rows @ 1..)) => {
                Self { columns: columns.into(), rows: rows.into() }
            }
            _ => Self::USUAL,
        }
    }
}

pub trait Display {
    fn takeover(&self) -> Takeover;

    /// `is_heard` tells whether the game's own speech is giving the reply.
    fn show(&mut self, frame: &Frame, reply: &Reply, size: Size, is_heard: bool) -> String;

    /// Shows a notice that no key asked for, without taking away what the player is reading.
    fn interject(&mut self, frame: &Frame, notice: &Reply, size: Size, is_heard: bool) -> String {
        self.show(frame, notice, size, is_heard)
    }

    /// Puts back what was showing.
    fn draw(&mut self, _: &Frame, _: Size) -> String {
        String::new()
    }

    /// Returns whether the input was used for reading, and so must not reach the game.
    fn turn_page(&mut self, _: &Input, _: Focus) -> bool {
        false
    }

    /// What a click there stands for.
    fn click_at(&self, _column: usize, _row: usize) -> Option<Input> {
        None
    }

    fn leave(&mut self) -> String {
        String::new()
    }
}

/// What is at the other end of standard output.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Output {
    Pipe,
    /// A terminal that obeys no control sequence.
    Dumb,
    Terminal,
}

impl Output {
    pub fn now() -> Self {
        match (super::has_terminal(), super::is_dumb()) {
            (false, _) => Self::Pipe,
            (true, true) => Self::Dumb,
            (true, false) => Self::Terminal,
        }
    }
}

pub fn for_mode(mode: Option<Mode>, output: Output) -> Box<dyn Display> {
    match (mode, output) {
        (_, Output::Pipe) => Box::new(Pipe),
        (None, _) => Box::new(Welcome(output)),
        (Some(Mode::Voice), _) => Box::new(VoiceMode::new(output)),
        (Some(Mode::Reader), _) | (Some(Mode::Screen), Output::Dumb) => {
            Box::new(ReaderMode::new(output))
        }
        (Some(Mode::Braille), _) => Box::new(Braille::new(output)),
        (Some(Mode::Screen), Output::Terminal) => Box::new(Screen::default()),
        (Some(Mode::Typed), _) => Box::new(Prompted::default()),
    }
}

/// A terminal command as text.
pub fn ansi(command: impl Command) -> String {
    let mut text = String::new();
    command.write_ansi(&mut text).expect("a string takes any text");
    text
}
