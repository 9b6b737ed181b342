//! Cutting text from outside into lines.

use std::io::{self, BufRead, Read};

/// A spreadsheet or an editor on a Mac may end its lines with CR alone.
pub fn with_line_feeds(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}

/// A reader that turns each CR LF, and each CR alone, into LF.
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
            // Returning 0 would mean the end of input, so read again if the only byte was dropped.
            if kept > 0 || count == 0 {
                return Ok(kept);
            }
        }
    }
}

/// Where each line of a text ends.
pub struct LineNumbers(Vec<usize>);

impl LineNumbers {
    pub fn new(text: &str) -> Self {
        Self(text.match_indices('\n').map(|(offset, _)| offset).collect())
    }

    /// The line, counted from 1, that holds a byte.
    pub fn at(&self, offset: usize) -> usize {
        self.0.partition_point(|&end| end < offset) + 1
    }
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
        // The rest of a too long line is skipped only now, so that `TooLong` was returned at once.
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

#[test]
fn the_limit_is_exact_and_a_long_line_costs_only_itself() {
    let mut lines = LineReader::new(&b"abcd\r\nabcde\nabcdefghij\nlast"[..], 4);
    let text = |text: &str| Line::Text(text.into());
    let read = std::iter::from_fn(|| lines.read().unwrap()).collect::<Vec<_>>();
    assert_eq!(read, [text("abcd"), Line::TooLong, Line::TooLong, text("last")]);
}
