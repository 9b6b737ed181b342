//! Text from outside: reading it, comparing it, and making it safe to show.

use std::io::{self, BufRead, Read};

use itertools::Itertools;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

const LONGEST_QUOTE: usize = 24;

/// The zero of each script whose digits NFKD leaves alone: Arabic, Persian, Devanagari, Bengali, Thai.
const ZEROS: [u32; 5] = [0x660, 0x6f0, 0x966, 0x9e6, 0xe50];

/// The form in which texts are compared: no case, accents, width or invisible marks.
pub fn fold(text: &str) -> String {
    if text.is_ascii() {
        return text.trim().to_ascii_lowercase();
    }
    let mut folded = String::with_capacity(text.len());
    for letter in text.nfkd().flat_map(char::to_lowercase) {
        match letter {
            _ if is_combining_mark(letter) || is_invisible(letter) => {}
            'ß' => folded.push_str("ss"),
            'œ' => folded.push_str("oe"),
            'ł' => folded.push('l'),
            '−' | '‐' | '–' => folded.push('-'),
            _ => folded.push(ascii_digit(letter).unwrap_or(letter)),
        }
    }
    folded.trim().to_owned()
}

fn ascii_digit(letter: char) -> Option<char> {
    ZEROS.iter().find_map(|zero| char::from_digit(u32::from(letter).checked_sub(*zero)?, 10))
}

/// Joiners, direction marks, the soft hyphen and the byte-order mark.
fn is_invisible(letter: char) -> bool {
    matches!(letter, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}')
}

/// One line, with nothing in it that a terminal or the speech daemon would obey.
pub fn plain(text: &str) -> String {
    let spaced = text.chars().map(|letter| if letter.is_whitespace() { ' ' } else { letter });
    spaced.filter(|&letter| !letter.is_control() && !is_invisible(letter)).collect()
}

/// Enough of what a player wrote to recognise it by.
pub fn quote(text: &str) -> String {
    let text = plain(text);
    let mut letters = text.trim().chars();
    let start: String = letters.by_ref().take(LONGEST_QUOTE).collect();
    if letters.next().is_some() { start + "..." } else { start }
}

pub fn capitalized(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// The items of a list such as `swap, exchange`.
pub fn items(list: &str) -> Vec<String> {
    let items = list.split([',', '，', '、']).map(str::trim);
    items.filter(|item| !item.is_empty()).map_into().collect()
}

/// A spreadsheet or an editor on a Mac may end its lines with CR alone.
pub fn with_line_feeds(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}

/// The same for a stream.
pub struct LineFeeds<R> {
    input: R,
    follows_return: bool,
}

impl<R> LineFeeds<R> {
    pub fn new(input: R) -> Self {
        Self { input, follows_return: false }
    }
}

impl<R: Read> Read for LineFeeds<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            let (count, mut kept) = (self.input.read(buffer)?, 0);
            for index in 0..count {
                let byte = buffer[index];
                let follows_return = std::mem::replace(&mut self.follows_return, byte == b'\r');
                if !(follows_return && byte == b'\n') {
                    buffer[kept] = if byte == b'\r' { b'\n' } else { byte };
                    kept += 1;
                }
            }
            // To give nothing would mean the end.
            if kept > 0 || count == 0 {
                return Ok(kept);
            }
        }
    }
}

/// The line, counted from 1, that holds a byte.
pub fn line_at(text: &str, offset: usize) -> usize {
    text.bytes().take(offset).filter(|&byte| byte == b'\n').count() + 1
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Line {
    Text(String),
    TooLong,
}

/// Lines, without ever holding more than `limit` bytes of one.
pub struct LineReader<R> {
    input: R,
    limit: usize,
    in_long_line: bool,
}

impl<R: BufRead> LineReader<R> {
    pub fn new(input: R, limit: usize) -> Self {
        Self { input, limit, in_long_line: false }
    }

    pub fn input(&mut self) -> &mut R {
        &mut self.input
    }

    pub fn read(&mut self) -> io::Result<Option<Line>> {
        // The rest is skipped only now, so that the refusal did not wait for the line's end.
        if std::mem::take(&mut self.in_long_line) {
            self.input.skip_until(b'\n')?;
        }
        let mut bytes = Vec::new();
        let most = self.limit + "\r\n".len();
        if self.input.by_ref().take(most as u64).read_until(b'\n', &mut bytes)? == 0 {
            return Ok(None);
        }
        self.in_long_line = bytes.pop_if(|last| *last == b'\n').is_none() && bytes.len() == most;
        bytes.pop_if(|last| *last == b'\r');
        Ok(Some(if bytes.len() > self.limit {
            Line::TooLong
        } else {
            Line::Text(String::from_utf8_lossy(&bytes).into_owned())
        }))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn folding_forgets_case_accents_width_and_marks() {
        assert_eq!(fold("\u{feff} KÖNIG１٢ Ёж Straße Łoś\r"), "konig12 еж strasse los");
    }

    #[test]
    fn plain_text_holds_no_control_sequence() {
        assert_eq!(plain("a\x1b[2J\0\u{9b}b\r\n\u{202e}c"), "a[2Jb  c");
    }

    #[test]
    fn the_limit_is_exact_and_a_long_line_costs_only_itself() {
        let mut lines = LineReader::new(&b"abcd\r\nabcde\nabcdefghij\nlast"[..], 4);
        let text = |text: &str| Line::Text(text.into());
        let read = std::iter::from_fn(|| lines.read().unwrap()).collect_vec();
        assert_eq!(read, [text("abcd"), Line::TooLong, Line::TooLong, text("last")]);
    }
}
