//! A game's tables of text, drawn in the rows that the board and the caption leave free.

use crossterm::style::Stylize;
use itertools::Itertools;
use unicode_width::UnicodeWidthStr;

use super::board::window;
use crate::frontend::display::Size;
use crate::protocol::Table;
use crate::session::Frame;

const GAP: usize = 3;

/// Draws as many of the tables as fit side by side.
pub fn draw(tables: &[Table], frame: &Frame, room: Size) -> Vec<String> {
    let mut lines = vec![String::new(); room.rows];
    let mut used = 0;
    for table in tables.iter().filter(|table| !table.rows.is_empty() && room.rows > 1) {
        // A table with no selection scrolls with one of the same length, so their rows line up.
        let level = tables.iter().filter(|other| other.rows.len() == table.rows.len());
        let focus = table.selected.or(level.filter_map(|other| other.selected).next());
        let shown = window(focus.unwrap_or(table.rows.len() - 1), table.rows.len(), room.rows - 1);
        let row = |index| {
            let pointer = if table.selected == Some(index) { '▶' } else { ' ' };
            format!("{pointer} {}", frame.text(&table.rows[index]))
        };
        let texts = [frame.text(&table.title)].into_iter().chain(shown.map(row)).collect_vec();
        let width = texts.iter().map(|text| text.width()).max().unwrap_or(0);
        if used + width > room.columns {
            break;
        }
        for (index, line) in lines.iter_mut().enumerate() {
            let text = texts.get(index).map_or("", String::as_str);
            *line += &if index == 0 { text.underlined().to_string() } else { text.into() };
            *line += &" ".repeat((width + GAP).min(room.columns - used) - text.width());
        }
        used += width + GAP;
    }
    lines
        .into_iter()
        .map(|line| line.trim_end().to_owned())
        .take_while(|line| !line.is_empty())
        .collect()
}
