//! A braille display shows the cursor's line and nothing else, so all goes on that line.

use crossterm::cursor::MoveToColumn;
use crossterm::terminal::{Clear, ClearType};
use unicode_width::UnicodeWidthStr;

use super::display::{Display, Size, ansi};
use super::lines::print;
use super::pager::Pager;
use super::terminal::Takeover;
use crate::locale::Register;
use crate::locale::braille_line::{BrailleLine, NARROW_CELLS};
use crate::locale::text::Line;
use crate::protocol::{Reply, Role, SPACE, say};
use crate::session::{Focus, Input, List, Session};
use crate::settings::Setting;

/// The board, or else the page of a message that waits to be read.
#[derive(Default)]
struct Window {
    pages: Vec<String>,
    pager: Pager,
}

impl Window {
    /// Puts the reply's messages after those that are waiting.
    fn queue(&mut self, session: &Session, reply: &Reply, cells: usize) {
        self.pages.truncate(self.pager.pages);
        let room = cells.saturating_sub(more_mark(session).width()).max(1);
        let separator = session.locale().separator(Register::Braille);
        let lines = session.braille_sentences(reply);
        for (index, sentences) in lines.iter().enumerate() {
            // With nothing to follow it, a line needs no room for the mark.
            let is_last = index + 1 == lines.len() && !goes_on(session);
            self.pages.extend(pages(
                sentences,
                &separator,
                room,
                if is_last { cells } else { room },
            ));
        }
        self.pager.pages = self.pages.len();
    }

    fn page(&self, session: &Session) -> Option<BrailleLine> {
        let page = self.pages[..self.pager.pages].get(self.pager.page)?;
        let more = if self.pager.has_more() || goes_on(session) {
            more_mark(session)
        } else {
            String::new()
        };
        Some(BrailleLine { text: page.clone() + &more, cursor: 0 })
    }
}

/// A page breaks between sentences, and inside one only if no page could hold it. The last page
/// may be wider than the others.
fn pages(sentences: &[String], separator: &str, room: usize, last_room: usize) -> Vec<String> {
    let mut pages: Vec<String> = Vec::new();
    for (index, sentence) in sentences.iter().enumerate() {
        let fits = |text: &str| {
            text.width() <= if index + 1 == sentences.len() { last_room } else { room }
        };
        match pages.last_mut() {
            Some(page) if fits(&format!("{page}{separator}{sentence}")) => {
                page.extend([separator, sentence])
            }
            _ if fits(sentence) => pages.push(sentence.clone()),
            _ => pages.extend(textwrap::wrap(sentence, room).into_iter().map(String::from)),
        }
    }
    pages
}

/// Whether a list's next item follows the last page.
fn goes_on(session: &Session) -> bool {
    session.list().is_some_and(List::has_more)
}

fn more_mark(session: &Session) -> String {
    session.locale().text(&say!("mark-continues"))
}

fn cells(session: &Session, size: Size) -> usize {
    // Until the player has said how wide the display is, a narrow one must be able to answer.
    let cells =
        if session.is_asking_for_cells() { NARROW_CELLS } else { session.settings().cells() };
    cells.min(size.columns)
}

/// One line, redrawn in place in one write with the real cursor on the selection, which is what
/// routing keys steer by.
#[derive(Default)]
pub struct Braille(Window);

impl Display for Braille {
    fn takeover(&self) -> Takeover {
        Takeover::Keys
    }

    fn show(&mut self, session: &Session, reply: &Reply, size: Size, is_heard: bool) -> String {
        self.0 = Window::default();
        self.interject(session, reply, size, is_heard)
    }

    fn interject(&mut self, session: &Session, notice: &Reply, size: Size, _: bool) -> String {
        self.0.queue(session, notice, cells(session, size));
        self.draw(session, size)
    }

    fn draw(&mut self, session: &Session, size: Size) -> String {
        let board = || BrailleLine::panned(&session.view(), session.locale(), cells(session, size));
        let BrailleLine { text, cursor } = self.0.page(session).unwrap_or_else(board);
        // A line that wrapped could not be redrawn in place.
        let visible: String = text.chars().take(size.columns).collect();
        let clear = if visible.width() < size.columns {
            ansi(Clear(ClearType::UntilNewLine))
        } else {
            String::new()
        };
        format!("\r{visible}{clear}{}", ansi(MoveToColumn(cursor as u16)))
    }

    fn turn_page(&mut self, input: &Input, focus: Focus) -> bool {
        matches!(input, Input::Key(key) if self.0.pager.turn(*key, focus))
    }

    fn leave(&mut self) -> String {
        "\r\n".into()
    }
}

/// Typed play at a terminal. Once a display's width is known, the line is the prompt.
#[derive(Default)]
pub struct Prompted {
    window: Window,
    is_prompting: bool,
}

impl Prompted {
    /// The cursor needs a cell after the prompt, or the display would pan away from it.
    fn room(session: &Session, size: Size) -> usize {
        cells(session, size).saturating_sub(1)
    }
}

impl Display for Prompted {
    fn takeover(&self) -> Takeover {
        Takeover::None
    }

    fn show(&mut self, session: &Session, reply: &Reply, size: Size, _: bool) -> String {
        self.window = Window::default();
        self.is_prompting = session.settings().is_set(Setting::Cells) && !session.has_quit();
        if !self.is_prompting {
            return print(session, reply, size, Takeover::None);
        }
        self.window.queue(session, reply, Self::room(session, size));
        // Messages are in the prompt, and each event comes once.
        let mut rest = reply.clone();
        rest.parts.retain(|(role, _)| {
            !reply.is_board && matches!(role, Role::Shown | Role::Detail | Role::Terse)
        });
        rest.is_board = false;
        print(session, &rest, size, Takeover::None) + &self.draw(session, size)
    }

    fn interject(&mut self, session: &Session, notice: &Reply, size: Size, _: bool) -> String {
        if !self.is_prompting {
            return print(session, notice, size, Takeover::None);
        }
        self.window.queue(session, notice, Self::room(session, size));
        self.leave() + &self.draw(session, size)
    }

    fn draw(&mut self, session: &Session, size: Size) -> String {
        if !self.is_prompting {
            return String::new();
        }
        let room = Self::room(session, size);
        let board = || BrailleLine::cut(&session.view(), session.locale(), room);
        let text = self.window.page(session).unwrap_or_else(board).text;
        if text.width() < room { text + " " } else { text }
    }

    fn turn_page(&mut self, input: &Input, focus: Focus) -> bool {
        let is_empty = matches!(input, Input::Line(Line::Text(line)) if line.trim().is_empty());
        is_empty && self.window.pager.turn(SPACE, focus)
    }

    fn leave(&mut self) -> String {
        if self.is_prompting { "\n" } else { "" }.into()
    }
}
