//! A braille display shows the cursor's line and nothing else, so all goes on that line.

use crossterm::cursor::MoveToColumn;
use crossterm::terminal::{Clear, ClearType};
use unicode_width::UnicodeWidthStr;

use super::display::{Display, Output, Size, ansi};
use super::lines::print;
use super::pager::Pager;
use super::terminal::Takeover;
use crate::locale::Register;
use crate::locale::braille_line::{BrailleLine, NARROW_CELLS};
use crate::locale::cells::Ruler;
use crate::protocol::{Input, Reply, Role, SPACE, say};
use crate::session::{Focus, Frame, List};
use crate::settings::Setting;

/// The pages of messages that wait to be read. While there are none, the board is shown.
#[derive(Default)]
struct Window {
    pages: Vec<String>,
    pager: Pager,
}

impl Window {
    /// Puts the reply's messages after those that are waiting.
    fn queue(&mut self, frame: &Frame, reply: &Reply, cells: usize) {
        self.pages.truncate(self.pager.pages);
        let locale = frame.locale_for(reply);
        let lines = frame.braille_sentences(reply);
        let ruler = locale.ruler().for_message(&lines.concat().concat());
        let separator = locale.separator(Register::Braille);
        let room = cells.saturating_sub(ruler.cells(&more_mark(frame))).max(1);
        for (index, sentences) in lines.iter().enumerate() {
            // With nothing to follow it, a line needs no room for the mark.
            let is_last = index + 1 == lines.len() && !goes_on(frame);
            let last_room = if is_last { cells } else { room };
            self.pages.extend(pages(sentences, &separator, ruler, room, last_room));
        }
        self.pager.pages = self.pages.len();
    }

    fn page(&self, frame: &Frame) -> Option<BrailleLine> {
        let page = self.pages[..self.pager.pages].get(self.pager.page)?;
        let more =
            if self.pager.has_more() || goes_on(frame) { more_mark(frame) } else { String::new() };
        Some(BrailleLine { text: page.clone() + &more, cursor: 0 })
    }
}

/// A page breaks between sentences, and inside one only if no page could hold it. The last page
/// may be wider than the others.
fn pages(
    sentences: &[String],
    separator: &str,
    ruler: Ruler,
    room: usize,
    last_room: usize,
) -> Vec<String> {
    let mut pages: Vec<String> = Vec::new();
    for (index, sentence) in sentences.iter().enumerate() {
        let fits = |text: &str| {
            ruler.cells(text) <= if index + 1 == sentences.len() { last_room } else { room }
        };
        match pages.last_mut() {
            Some(page) if fits(&format!("{page}{separator}{sentence}")) => {
                page.extend([separator, sentence])
            }
            _ if fits(sentence) => pages.push(sentence.clone()),
            _ => pages.extend(ruler.wrap(sentence, room)),
        }
    }
    pages
}

/// Whether a list's next item follows the last page.
fn goes_on(frame: &Frame) -> bool {
    frame.list().is_some_and(List::has_more)
}

fn more_mark(frame: &Frame) -> String {
    frame.locale().text(&say!("mark-continues"))
}

fn cells(frame: &Frame, size: Size) -> usize {
    // Until the player has said how wide the display is, a narrow one must be able to answer.
    let cells =
        if frame.is_asking_for_cells() { NARROW_CELLS } else { frame.settings().display_width() };
    cells.min(size.columns)
}

/// The reply, or else the board, as one braille message for a screen reader to show and pan.
pub fn at_a_glance(frame: &Frame, reply: &Reply) -> String {
    let messages = frame.lines(reply, Register::Braille);
    if messages.is_empty() {
        BrailleLine::panned(&frame.view(), frame.locale(), frame.settings().display_width()).text
    } else {
        messages.join(" ")
    }
}

/// One line, redrawn in place in one write with the real cursor on the selection, which is what
/// routing keys steer by.
pub struct Braille {
    window: Window,
    output: Output,
    /// How wide the line that is showing is.
    width: usize,
}

impl Braille {
    pub fn new(output: Output) -> Self {
        Self { window: Window::default(), output, width: 0 }
    }
}

impl Display for Braille {
    fn takeover(&self) -> Takeover {
        Takeover::Keys
    }

    fn show(&mut self, frame: &Frame, reply: &Reply, size: Size, is_heard: bool) -> String {
        self.window = Window::default();
        self.interject(frame, reply, size, is_heard)
    }

    fn interject(&mut self, frame: &Frame, notice: &Reply, size: Size, _: bool) -> String {
        self.window.queue(frame, notice, cells(frame, size));
        self.draw(frame, size)
    }

    fn draw(&mut self, frame: &Frame, size: Size) -> String {
        let board = || BrailleLine::panned(&frame.view(), frame.locale(), cells(frame, size));
        let BrailleLine { text, cursor } = self.window.page(frame).unwrap_or_else(board);
        // A line that wrapped could not be redrawn in place.
        let visible: String = text.chars().take(size.columns).collect();
        let old_width = std::mem::replace(&mut self.width, visible.width());
        if self.output == Output::Dumb {
            // Spaces rub the old line out, and printing its start again places the cursor.
            let start: String = visible.chars().take(cursor).collect();
            return format!(
                "\r{visible}{}\r{start}",
                " ".repeat(old_width.saturating_sub(self.width))
            );
        }
        let clear = if visible.width() < size.columns {
            ansi(Clear(ClearType::UntilNewLine))
        } else {
            String::new()
        };
        format!("\r{visible}{clear}{}", ansi(MoveToColumn(cursor as u16)))
    }

    fn turn_page(&mut self, input: &Input, focus: Focus) -> bool {
        matches!(input, Input::Key(key) if self.window.pager.turn(*key, focus))
    }

    fn leave(&mut self) -> String {
        "\r\n".into()
    }
}

/// Typed play at a terminal. If a braille display's width is set, the prompt shows the board or a
/// page of a message.
#[derive(Default)]
pub struct Prompted {
    window: Window,
    is_prompting: bool,
}

impl Prompted {
    /// The cursor needs a cell after the prompt, or the display would pan away from it.
    fn room(frame: &Frame, size: Size) -> usize {
        cells(frame, size).saturating_sub(1)
    }
}

impl Display for Prompted {
    fn takeover(&self) -> Takeover {
        Takeover::None
    }

    fn show(&mut self, frame: &Frame, reply: &Reply, size: Size, _: bool) -> String {
        self.window = Window::default();
        self.is_prompting = frame.settings().is_chosen(Setting::Cells) && !frame.has_quit();
        if !self.is_prompting {
            return print(frame, reply, size, Takeover::None);
        }
        self.window.queue(frame, reply, Self::room(frame, size));
        // The prompt already holds the messages, so print only the reply's other parts.
        let mut rest = reply.clone();
        rest.parts.retain(|(role, _)| {
            reply.board().is_none() && matches!(role, Role::Shown | Role::Detail | Role::Terse)
        });
        rest.deliveries.clear();
        print(frame, &rest, size, Takeover::None) + &self.draw(frame, size)
    }

    fn interject(&mut self, frame: &Frame, notice: &Reply, size: Size, _: bool) -> String {
        if !self.is_prompting {
            return print(frame, notice, size, Takeover::None);
        }
        self.window.queue(frame, notice, Self::room(frame, size));
        self.leave() + &self.draw(frame, size)
    }

    fn draw(&mut self, frame: &Frame, size: Size) -> String {
        if !self.is_prompting {
            return String::new();
        }
        let room = Self::room(frame, size);
        let board = || BrailleLine::cut(&frame.view(), frame.locale(), room);
        let text = self.window.page(frame).unwrap_or_else(board).text;
        if frame.locale().ruler().cells(&text) < room { text + " " } else { text }
    }

    fn turn_page(&mut self, input: &Input, focus: Focus) -> bool {
        let is_empty = matches!(input, Input::Line(line) if line.trim().is_empty());
        is_empty && self.window.pager.turn(SPACE, focus)
    }

    fn leave(&mut self) -> String {
        if self.is_prompting { "\n" } else { "" }.into()
    }
}
