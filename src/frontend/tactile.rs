//! What the game puts on a braille display that it writes to itself, and what that display's own
//! keys do. With several rows the board stays above the message.

use super::display::Size;
use super::pager::Pager;
use super::pages::Pages;
use crate::braille::connection::Cells;
use crate::braille::keys::DisplayKey;
use crate::locale::strips::{self, Strip};
use crate::protocol::{Input, Key, Reply, SPACE};
use crate::session::{Focus, Frame};

pub struct Tactile {
    size: Size,
    pages: Pages,
    /// How far the player has panned a board that is wider than the display, in cells.
    panned: isize,
}

impl Tactile {
    pub fn new(size: Size) -> Self {
        Self { size, pages: Pages::default(), panned: 0 }
    }

    /// The rows that the board keeps while a message is shown.
    fn rows_of_board(&self, frame: &Frame) -> usize {
        let height = strips::height(&frame.view());
        if height < self.size.rows { height } else { usize::from(self.size.rows > 1) }
    }

    pub fn show(&mut self, frame: &Frame, reply: &Reply) {
        *self = Self::new(self.size);
        self.pages.extra_lines = self.size.rows - self.rows_of_board(frame) - 1;
        self.interject(frame, reply);
    }

    pub fn interject(&mut self, frame: &Frame, notice: &Reply) {
        self.pages.queue(frame, notice, self.size.columns);
    }

    fn is_reading(&self) -> bool {
        self.pages.pager.pages > 0
    }

    fn strips(&self, frame: &Frame) -> Vec<Strip> {
        match if self.is_reading() { self.rows_of_board(frame) } else { self.size.rows } {
            0 => Vec::new(),
            rows => strips::lay_out(&frame.view(), self.size.columns, rows),
        }
    }

    fn first_cell(&self, strip: &Strip) -> usize {
        strip.start.saturating_add_signed(self.panned)
    }

    pub fn cells(&self, frame: &Frame) -> Cells {
        let (Size { columns, rows }, strips) = (self.size, self.strips(frame));
        let cursor = strips.iter().enumerate().find_map(|(row, strip)| {
            let column = strip.cursor?.checked_sub(self.first_cell(strip))?;
            (column < columns).then_some(row * columns + column)
        });
        let board =
            strips.iter().map(|strip| strip.text.chars().skip(self.first_cell(strip)).collect());
        let lines =
            board.chain(self.pages.translated(frame)).chain(std::iter::repeat(String::new()));
        Cells {
            text: lines
                .take(rows)
                .map(|line: String| format!("{line:columns$.columns$}"))
                .collect(),
            cursor,
        }
    }

    /// For braille mode, in which Space and Enter read on. Returns whether the key was used for that.
    pub fn turn_page(&mut self, key: Key, focus: Focus) -> bool {
        self.pages.pager.turn(key, focus)
    }

    /// Returns what the key asks of the game, if it does more than read.
    pub fn press(&mut self, key: DisplayKey, frame: &Frame) -> Option<Input> {
        let (focus, pager) = (frame.focus(), &mut self.pages.pager);
        match key {
            DisplayKey::Typed(key) => return Some(Input::Key(key)),
            DisplayKey::PanOn if pager.has_more() => pager.page += 1,
            DisplayKey::PanBack if pager.page > 0 => pager.page -= 1,
            DisplayKey::PanOn if focus == Focus::List => return Some(Input::Key(SPACE)),
            DisplayKey::PanOn if frame.menu().is_some() => return Some(Input::Key(Key::Down)),
            DisplayKey::PanBack if focus == Focus::List || frame.menu().is_some() => {
                return Some(Input::Key(Key::Up));
            }
            DisplayKey::Route(_) if frame.menu().is_some() => return Some(Input::Route(None)),
            // A question stays until it is answered.
            _ if focus != Focus::Board => {}
            DisplayKey::Route(cell) => return self.route(cell, frame),
            DisplayKey::PanBack if pager.pages > 0 => {}
            DisplayKey::PanOn | DisplayKey::Return if pager.pages > 0 => *pager = Pager::default(),
            DisplayKey::Return => self.panned = 0,
            DisplayKey::PanOn | DisplayKey::PanBack => self.pan(key == DisplayKey::PanOn, frame),
        }
        None
    }

    /// Along the board. Before its start come the messages again.
    fn pan(&mut self, is_onward: bool, frame: &Frame) {
        let (strips, columns) = (self.strips(frame), self.size.columns);
        let has_more =
            |strip: &Strip| self.first_cell(strip) + columns < strip.text.chars().count();
        match is_onward {
            true if strips.iter().any(has_more) => self.panned += columns.cast_signed(),
            true => {}
            false if strips.iter().any(|strip| self.first_cell(strip) > 0) => {
                self.panned -= columns.cast_signed()
            }
            false => self.pages.reopen(),
        }
    }

    /// On the board it moves the cursor. On a message it puts that away.
    fn route(&mut self, cell: usize, frame: &Frame) -> Option<Input> {
        let (row, column) = (cell / self.size.columns, cell % self.size.columns);
        let strips = self.strips(frame);
        let Some(strip) = strips.get(row) else {
            self.pages.pager = Pager::default();
            return None;
        };
        Some(Input::Route(Some(strip.clicks.get(self.first_cell(strip) + column)?.clone()?)))
    }
}
