//! When the game holds a braille display. Holding it covers the screen reader's braille in every
//! window, so it does that only while it is known to have the focus, or if the player asks.

use std::sync::mpsc::Sender;
use std::time::Instant;

use super::display::Size;
use super::input::{Arrival, TerminalEvent};
use super::tactile::Tactile;
use crate::braille::connection::{Connection, PATIENCE, Report};
use crate::protocol::{Phrase, say};
use crate::session::Frame;
use crate::settings::{Setting, Settings};

pub struct BrailleLink {
    /// Its reports go among the terminal's events, so that they wake the game as a key does.
    events: Sender<Arrival>,
    connection: Option<Connection>,
    /// The display that has been found.
    pub tactile: Option<Tactile>,
    /// The player has turned it on, and not left that to the mode.
    is_asked_for: bool,
    /// `None` until the terminal has reported it, which some never do.
    has_focus: Option<bool>,
    /// Since when a display that the player expects has been missing.
    missed_since: Option<Instant>,
    has_complained: bool,
}

impl BrailleLink {
    pub fn new(events: Sender<Arrival>) -> Self {
        Self {
            events,
            connection: None,
            tactile: None,
            is_asked_for: false,
            has_focus: None,
            missed_since: None,
            has_complained: false,
        }
    }

    pub fn follow(&mut self, settings: &Settings) {
        let is_asked_for = settings.switch(Setting::Display) == Some(true);
        if !settings.wants_display()
            || (is_asked_for && !self.is_asked_for && self.tactile.is_none())
        {
            (self.connection, self.tactile, self.missed_since) = (None, None, None);
        }
        self.is_asked_for = is_asked_for;
        if settings.wants_display() && self.connection.is_none() {
            let events = self.events.clone();
            let report = move |report| _ = events.send(Ok(TerminalEvent::Braille(report)));
            self.connection = Some(Connection::open(is_asked_for, report));
            self.missed_since = is_asked_for.then(Instant::now);
        }
    }

    /// Takes note of a display that has come or gone.
    pub fn take(&mut self, report: &Report) {
        match *report {
            Report::Found { columns, rows } if self.connection.is_some() => {
                (self.tactile, self.missed_since) =
                    (Some(Tactile::new(Size { columns, rows })), None);
            }
            Report::Absent if self.tactile.take().is_some() => {
                self.missed_since = Some(Instant::now())
            }
            _ => {}
        }
    }

    pub fn set_focus(&mut self, has_focus: bool) {
        self.has_focus = Some(has_focus);
    }

    /// A key from the terminal proves the focus, which counts only if its loss would be reported.
    pub fn note_key(&mut self) {
        self.has_focus = self.has_focus.map(|_| true);
    }

    pub fn is_holding(&self) -> bool {
        self.tactile.is_some() && self.has_focus.unwrap_or(self.is_asked_for)
    }

    pub fn held(&mut self) -> Option<&mut Tactile> {
        if self.is_holding() { self.tactile.as_mut() } else { None }
    }

    /// Once in a run, that the display has been missing for longer than a restart takes.
    pub fn complaint(&mut self) -> Option<Phrase> {
        let is_due = !self.has_complained && self.missed_since?.elapsed() > PATIENCE;
        self.has_complained |= is_due;
        is_due.then(|| say!("display-absent"))
    }

    pub fn draw(&mut self, frame: &Frame) {
        let cells = self.held().map(|tactile| tactile.cells(frame));
        if let (Some(connection), Some(_)) = (&self.connection, &self.tactile) {
            connection.show(cells);
        }
    }

    /// Before the program is stopped or ends.
    pub fn give_back(&self) {
        self.connection.iter().for_each(Connection::give_back_now);
    }
}
