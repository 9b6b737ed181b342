//! The drawn board, with the last reply as its caption. Nothing depends on colour.

mod board;
mod piles;
mod tables;

use crossterm::cursor::MoveTo;
use crossterm::style::Stylize;
use crossterm::terminal::{Clear, ClearType};
use itertools::Itertools;
use unicode_width::UnicodeWidthStr;

use self::board::{Drawing, Target};
use super::display::{Display, Size, ansi};
use super::pager::Pager;
use super::terminal::Takeover;
use crate::locale::Register;
use crate::locale::braille_line::BrailleLine;
use crate::locale::signs::Signs;
use crate::protocol::{Input, Reply, say};
use crate::session::{Focus, Frame, List, Menu};

const MARGIN: usize = 1;
/// A longer line is hard to follow, and lost under a magnifier.
const WIDEST_TEXT: usize = 76;
/// With fewer rows than this, blank lines and key hints give way.
const ROOMY: usize = 18;
/// The height of a usual caption in lines, counting the blank line after it.
const USUAL_CAPTION: usize = 3;
/// The caption's lines in the smallest window that still has a drawn board.
const LEAST_CAPTION: usize = 3;

#[derive(Default)]
pub struct Screen {
    caption: Reply,
    pager: Pager,
    targets: Vec<Target>,
}

impl Display for Screen {
    fn takeover(&self) -> Takeover {
        Takeover::Screen
    }

    fn show(&mut self, frame: &Frame, reply: &Reply, size: Size, _: bool) -> String {
        if !reply.parts.is_empty() || self.pager.pages > 0 {
            self.caption = reply.clone();
        }
        self.pager = Pager::default();
        self.draw(frame, size)
    }

    fn interject(&mut self, frame: &Frame, notice: &Reply, size: Size, _: bool) -> String {
        self.caption = notice.clone().then(std::mem::take(&mut self.caption));
        self.draw(frame, size)
    }

    fn draw(&mut self, frame: &Frame, size: Size) -> String {
        let width = size.columns.saturating_sub(2 * MARGIN).max(1);
        let spacer = || (size.rows >= ROOMY).then(String::new);
        let mut page = Drawing::default();
        page.lines.extend(
            wrap(&[frame.text(&frame.heading())], width)
                .first()
                .map(|line| line.as_str().bold().to_string()),
        );
        page.lines.extend(spacer());
        let hints = spacer().into_iter().chain(
            pack(frame.hints(), width).into_iter().take(if size.rows >= ROOMY { 2 } else { 1 }),
        );
        let mut hints = hints.collect_vec();
        let room = |page: &Drawing, hints: &[String]| {
            size.rows.saturating_sub(page.lines.len() + hints.len()).max(1)
        };
        if let Some(menu) = frame.menu() {
            page.append(draw_menu(frame, menu, width, room(&page, &hints)));
        } else if let Some(list) = frame.list() {
            let drawing = draw_list(frame, list, width, room(&page, &hints));
            if drawing.lines.len() <= room(&page, &hints) {
                page.append(drawing);
            } else {
                // The selected entry alone is taller than the window.
                page.lines.extend(self.caption_page(frame, width, room(&page, &hints)));
            }
        } else {
            let view = frame.view();
            let counts = pack(view.counts.iter().map(|count| frame.text(count)).collect(), width);
            let rows = room(&page, &hints)
                .saturating_sub(counts.len() + spacer().iter().count() + LEAST_CAPTION);
            let draw = if view.piles.is_empty() { board::draw } else { piles::draw };
            let board = draw(&view, frame.locale(), Size { columns: width, rows });
            let height = board.lines.len();
            if height <= rows + hints.len() {
                page.append(board);
                page.lines
                    .extend(counts.into_iter().map(|line| line.bold().to_string()).chain(spacer()));
            } else {
                // A question or a result matters more than boxes, so the board shrinks to one line.
                let BrailleLine { text, cursor } =
                    BrailleLine::cut(&view, &Signs::of(frame.locale()), width);
                page.append(Drawing {
                    lines: vec![text],
                    cursor: (cursor, 0),
                    ..Drawing::default()
                });
            }
            if height > rows {
                hints.clear();
            }
            let caption_top = page.lines.len();
            page.lines.extend(self.caption_page(frame, width, room(&page, &hints)));
            // The tables stay still under any caption of the usual length.
            let top = (caption_top + USUAL_CAPTION).max(page.lines.len() + 1);
            let rows = size.rows.saturating_sub(top + hints.len());
            let tables = view.tables.into_iter().chain(frame.progress_table()).collect_vec();
            let lines = tables::draw(&tables, frame, Size { columns: width, rows });
            if !lines.is_empty() {
                page.lines.resize(top, String::new());
                page.lines.extend(lines);
            }
        }
        page.lines
            .resize(size.rows.saturating_sub(hints.len()).max(page.lines.len()), String::new());
        page.lines.extend(hints);
        self.targets = page.targets;
        let place = |column: usize, row: usize| ansi(MoveTo(column as u16, row as u16));
        let lines = page.lines.iter().take(size.rows).enumerate();
        let text = lines.map(|(row, line)| {
            place(0, row) + &ansi(Clear(ClearType::UntilNewLine)) + &" ".repeat(MARGIN) + line
        });
        // A magnifier follows the real cursor.
        text.collect::<String>() + &place(page.cursor.0 + MARGIN, page.cursor.1)
    }

    fn turn_page(&mut self, input: &Input, focus: Focus) -> bool {
        let is_used = matches!(input, Input::Key(key) if self.pager.turn(*key, focus));
        if is_used && self.pager.pages == 0 {
            self.caption = Reply::default();
        }
        is_used
    }

    fn click_at(&self, column: usize, row: usize) -> Option<Input> {
        let column = column.checked_sub(MARGIN)?;
        let is_hit =
            |target: &&Target| target.columns.contains(&column) && target.rows.contains(&row);
        self.targets.iter().find(is_hit).map(|target| target.input.clone())
    }
}

impl Screen {
    /// A caption that does not fit is first made brief, and only then paged.
    fn caption_page(&mut self, frame: &Frame, width: usize, rows: usize) -> Vec<String> {
        let worded = |register| wrap(&frame.lines(&self.caption, register), width);
        let lines = Some(worded(frame.register())).filter(|lines| lines.len() <= rows);
        let lines = lines.unwrap_or_else(|| worded(Register::Brief));
        if lines.len() <= rows {
            self.pager = Pager::default();
            return lines;
        }
        let pages = lines.chunks(rows.saturating_sub(1).max(1)).collect_vec();
        self.pager = Pager { page: self.pager.page.min(pages.len() - 1), pages: pages.len() };
        let goes_on = self.pager.has_more() || frame.list().is_some_and(List::has_more);
        let next = if goes_on { say!("screen-more") } else { say!("screen-close") };
        let next = wrap(&[frame.text(&next)], width).swap_remove(0).reverse().to_string();
        pages[self.pager.page].iter().cloned().chain([next]).collect()
    }
}

fn draw_menu(frame: &Frame, menu: &Menu, width: usize, rows: usize) -> Drawing {
    let first_line = |text: String| wrap(&[text], width).swap_remove(0);
    let mut drawing = Drawing {
        lines: vec![first_line(frame.text(&menu.title())).underlined().to_string()],
        ..Drawing::default()
    };
    let labels = menu.labels().collect_vec();
    for index in board::window(menu.selected(), labels.len(), rows.saturating_sub(1)) {
        let (row, is_selected) = (drawing.lines.len(), index == menu.selected());
        let pointer = if is_selected { '▶' } else { '·' };
        let line = first_line(format!("{pointer} {:2}  {}", index + 1, frame.text(labels[index])));
        drawing.lines.push(if is_selected { line.reverse().to_string() } else { line });
        drawing.targets.push(Target {
            columns: 0..width,
            rows: row..row + 1,
            input: Input::Item(index + 1),
        });
        if is_selected {
            drawing.cursor = (0, row);
        }
    }
    drawing
}

/// A page of whole entries, which turns when the selection leaves it.
fn draw_list(frame: &Frame, list: &List, width: usize, rows: usize) -> Drawing {
    let mut drawing = Drawing::default();
    for (index, entry) in list.entries().enumerate() {
        let lines = wrap(&frame.lines(&entry, frame.register()), width.saturating_sub(2).max(1));
        if drawing.lines.len() + lines.len() > rows {
            if index > list.selected() {
                break;
            }
            drawing = Drawing::default();
        }
        let (top, is_selected) = (drawing.lines.len(), index == list.selected());
        drawing.targets.push(Target {
            columns: 0..width,
            rows: top..top + lines.len(),
            input: Input::Item(index + 1),
        });
        let pointers =
            [if is_selected { '▶' } else { '·' }].into_iter().chain(std::iter::repeat(' '));
        drawing
            .lines
            .extend(pointers.zip(lines).map(|(pointer, line)| format!("{pointer} {line}")));
        if is_selected {
            drawing.cursor = (0, top);
        }
    }
    drawing
}

fn wrap(lines: &[String], width: usize) -> Vec<String> {
    lines.iter().flat_map(|line| textwrap::wrap(line, width.min(WIDEST_TEXT))).map_into().collect()
}

/// As many items on a line as fit.
fn pack(items: Vec<String>, width: usize) -> Vec<String> {
    let lines = items.into_iter().coalesce(|line, item| {
        let joined = format!("{line}   {item}");
        if joined.width() <= width.min(WIDEST_TEXT) { Ok(joined) } else { Err((line, item)) }
    });
    wrap(&lines.collect_vec(), width)
}
