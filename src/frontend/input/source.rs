//! Standard input, as lines or as keys.

use std::io::{self, BufReader, Stdin};

use super::Event;
use crate::frontend::has_terminal;
use crate::locale::text::{Line, LineReader};
use crate::protocol::Input;
use crate::session::LONGEST_LINE;

/// No smaller than the buffer inside `Stdin`, so that no byte waits unseen in that one.
const BUFFER_BYTES: usize = 64 * 1024;

pub struct Source {
    /// Keys are taken from its buffer too, so what is typed ahead survives a change of mode.
    lines: LineReader<BufReader<Stdin>>,
    has_ended: bool,
    #[cfg(unix)]
    decoder: super::decoder::Decoder,
    #[cfg(unix)]
    decoded: std::collections::VecDeque<Event>,
    /// When an Escape that may be the beginning of another key was passed on.
    #[cfg(unix)]
    escaped_at: Option<std::time::Instant>,
}

impl Source {
    pub fn new() -> Self {
        // A terminal cuts a long line to one byte less, and what is left must not be obeyed.
        let limit = if has_terminal() { LONGEST_LINE - 2 } else { LONGEST_LINE };
        Self {
            lines: LineReader::new(BufReader::with_capacity(BUFFER_BYTES, io::stdin()), limit),
            has_ended: false,
            #[cfg(unix)]
            decoder: Default::default(),
            #[cfg(unix)]
            decoded: Default::default(),
            #[cfg(unix)]
            escaped_at: None,
        }
    }

    pub fn next_line(&mut self) -> io::Result<Event> {
        if self.has_ended {
            return Ok(Event::End);
        }
        Ok(match self.lines.read()? {
            Some(Line::Text(line)) => {
                #[cfg(unix)]
                self.drop_second_line_end()?;
                Event::Input(Input::Line(line))
            }
            Some(Line::TooLong) => Event::Input(Input::LongLine),
            None => Event::End,
        })
    }

    #[cfg(not(unix))]
    pub fn next_key(&mut self) -> io::Result<Event> {
        loop {
            if let Some(event) = super::keys::translate(crossterm::event::read()?) {
                return Ok(event);
            }
        }
    }
}

#[cfg(unix)]
mod unix {
    use std::io::{self, BufRead, Read};
    use std::time::{Duration, Instant};

    use rustix::event::{PollFd, PollFlags, Timespec, poll};

    use super::{Event, Source, has_terminal};
    use crate::frontend::input::decoder::KEY_PATIENCE;

    /// Even a slow serial line sends the LF of a CR LF within this time.
    const LINE_END_PATIENCE: Duration = Duration::from_millis(10);

    impl Source {
        pub fn next_key(&mut self) -> io::Result<Event> {
            // If answering the Escape took long, a key that is waiting by now is one of its own.
            if self.escaped_at.take().is_some_and(|moment| moment.elapsed() > KEY_PATIENCE) {
                self.decoded.extend(self.decoder.give_up());
            }
            loop {
                if let Some(event) = self.decoded.pop_front() {
                    return Ok(event);
                }
                if !self.has_input_within(Duration::ZERO)?
                    && let Some(event) = self.decoder.pause()
                {
                    self.escaped_at = Some(Instant::now());
                    return Ok(event);
                }
                if let Some(patience) = self.decoder.patience()
                    && !self.has_input_within(patience)?
                {
                    self.decoded.extend(self.decoder.give_up());
                    continue;
                }
                match self.lines.input().by_ref().bytes().next().transpose()? {
                    Some(byte) => self.decoded.extend(self.decoder.push(byte)),
                    None => return Ok(Event::End),
                }
            }
        }

        /// A terminal turns Enter sent as CR LF into two line ends, and the empty line between
        /// them would answer a question or turn a page.
        pub(super) fn drop_second_line_end(&mut self) -> io::Result<()> {
            if has_terminal() && self.has_input_within(LINE_END_PATIENCE)? {
                match self.lines.input().fill_buf()? {
                    b"\n" => self.lines.input().consume(1),
                    // A terminal reports the end of input only once.
                    [] => self.has_ended = true,
                    _ => {}
                }
            }
            Ok(())
        }

        fn has_input_within(&mut self, patience: Duration) -> io::Result<bool> {
            let input = self.lines.input();
            if !input.buffer().is_empty() {
                return Ok(true);
            }
            let patience = Timespec::try_from(patience).map_err(io::Error::other)?;
            let wait = || poll(&mut [PollFd::new(input.get_ref(), PollFlags::IN)], Some(&patience));
            Ok(rustix::io::retry_on_intr(wait)? > 0)
        }
    }
}
