//! A file of rows or boards, a line at a time: its headings, and boards that take several lines.

use std::borrow::Cow;

use itertools::Itertools;

use super::CardReader;
use super::board::{board_of, size_in, tiles, with_doubtful_gaps};
use super::words::is_whole;
use crate::engine::sliding::{Board, GAP};
use crate::protocol::{Phrase, say};
use crate::text::fold;

const CELL_SEPARATORS: [char; 3] = [',', ';', '\t'];
/// A first column under one of these headings numbers or names the lines, and holds no item.
const LABEL_HEADINGS: [&str; 8] = ["", "#", "id", "index", "no", "no.", "nr", "name"];

/// The title and the header that may stand above the first row.
#[derive(Default)]
pub struct Headings {
    has_label_column: bool,
    /// The header, or an earlier row, has something in the first cell.
    uses_first_column: bool,
}

impl Headings {
    /// Returns whether an unreadable line above the first row is a heading, and notes its columns.
    /// A heading, unlike a mistyped row, has at least as many other words as numbers and cards.
    pub fn take(&mut self, line: &str, cards: &CardReader) -> bool {
        let line = fold(line);
        let words = line.split(|letter: char| letter.is_whitespace() || ",;\"".contains(letter));
        let (items, others): (Vec<_>, Vec<_>) = words
            .filter(|word| !word.is_empty())
            .partition(|word| is_whole(word) || cards.is_card(word));
        let is_heading = others.iter().any(|word| word.contains(char::is_alphabetic))
            && others.len() >= items.len();
        if is_heading {
            let cells = cells(&line);
            let is_header = cells.iter().filter(|cell| !cell.is_empty()).count() > 1;
            self.has_label_column = is_header && LABEL_HEADINGS.contains(&cells[0].as_str());
            self.uses_first_column = is_header && !self.has_label_column;
        }
        is_heading
    }

    /// An empty first cell is only padding if the whole column is empty.
    pub fn check_first_cell(&mut self, line: &str) -> Result<(), Phrase> {
        let is_empty = line.trim_start_matches([' ', '"']).starts_with([',', ';']);
        self.uses_first_column |= !is_empty && !self.has_label_column;
        if is_empty && self.uses_first_column { Err(say!("empty-cell")) } else { Ok(()) }
    }

    /// The line without its label.
    pub fn items_of<'a>(&self, line: &'a str) -> Cow<'a, str> {
        match self.has_label_column.then(|| cells(line)).as_deref() {
            Some([_label, items @ ..]) if !items.is_empty() => {
                // Quoted again, so that a comma inside a cell is not taken for one between cells.
                let quoted = items.iter().map(|item| format!("\"{item}\""));
                quoted.format(&separator_of(line).to_string()).to_string().into()
            }
            _ => line.into(),
        }
    }
}

/// The first comma, semicolon or tab that is not between quotes.
fn separator_of(line: &str) -> char {
    let mut unquoted = line.split('"').step_by(2).flat_map(str::chars);
    unquoted.find(|letter| CELL_SEPARATORS.contains(letter)).unwrap_or(',')
}

fn cells(line: &str) -> Vec<String> {
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(separator_of(line) as u8)
        .has_headers(false)
        .from_reader(line.trim_matches(' ').as_bytes());
    let record = reader.records().flatten().next().unwrap_or_default();
    record.iter().map(|cell| cell.trim().to_owned()).collect()
}

/// A board or a refusal, with the number of the line where it begins.
pub type Passage = (usize, Result<Board, Phrase>);

/// Gathers boards, each of which may be on one line, or a grid with a line for each row.
///
/// `0 1 2 3` is a small board, and also the first row of a large one, so it waits for the next
/// line. The rows of a grid share no tile, while any two boards of one size do.
#[derive(Default)]
pub struct Grids {
    /// A size that stood on a line of its own, and that line's number.
    size: Option<(usize, usize)>,
    rows: Vec<(usize, Vec<usize>)>,
}

impl Grids {
    pub fn push(&mut self, number: usize, line: &str) -> Vec<Passage> {
        if let Some(width) = size_in(line) {
            let earlier = self.finish();
            self.size = Some((number, width));
            return earlier;
        }
        let row = match self.row_in(line) {
            Ok(row) => row,
            Err(refusal) => {
                return self.finish().into_iter().chain([(number, Err(refusal))]).collect();
            }
        };
        let mut passages = if self.is_continued_by(&row) { Vec::new() } else { self.finish_rows() };
        let width = self.size.map_or(row.len(), |(_, width)| width);
        // A line as long as a 3 by 3 board, or a larger one, is answered at once.
        let is_whole =
            row.len() >= 9 && row.len().isqrt().pow(2) == row.len() && self.size.is_none();
        if is_whole || row.len() != width || row.len() > 31 {
            let board = board_of(row);
            self.size
                .take_if(|(_, width)| board.as_ref().is_ok_and(|board| board.width() == *width));
            passages.extend(self.finish());
            passages.push((number, board));
            return passages;
        }
        self.rows.push((number, row));
        if self.rows.len() == width {
            passages.extend(self.finish_rows());
        }
        passages
    }

    fn row_in(&self, line: &str) -> Result<Vec<usize>, Phrase> {
        let row = tiles(line)?;
        let is_complete = row.contains(&GAP)
            || self.rows.first().is_some_and(|(_, first)| first.len() == row.len());
        if is_complete || board_of(row.clone()).is_ok() {
            return Ok(row);
        }
        Ok(tiles(&with_doubtful_gaps(line))
            .ok()
            .filter(|with_gap| with_gap.len() == row.len() + 1)
            .unwrap_or(row))
    }

    fn is_continued_by(&self, row: &[usize]) -> bool {
        let Some((_, first)) = self.rows.first() else { return true };
        let is_new =
            || self.rows.iter().all(|(_, earlier)| earlier.iter().all(|tile| !row.contains(tile)));
        first.len() == row.len() && (is_new() || board_of(row.into()).is_err())
    }

    /// Whatever is still waiting, at the end of the input.
    pub fn finish(&mut self) -> Vec<Passage> {
        let mut passages = self.finish_rows();
        let unused = self
            .size
            .take()
            .map(|(number, width)| (number, Err(say!("size-without-board", width = width))));
        passages.splice(0..0, unused);
        passages
    }

    fn finish_rows(&mut self) -> Vec<Passage> {
        let rows = std::mem::take(&mut self.rows);
        let Some((number, first)) = rows.first() else { return Vec::new() };
        let all = rows.iter().flat_map(|(_, row)| row).copied().collect_vec();
        let is_grid = self.size.take().is_some() || (rows.len() > 1 && all.iter().all_unique());
        if rows.len() == first.len() {
            vec![(*number, board_of(all))]
        } else if is_grid {
            vec![(*number, Err(say!("grid-incomplete", width = first.len(), count = rows.len())))]
        } else {
            rows.into_iter().map(|(number, row)| (number, board_of(row))).collect()
        }
    }
}
