//! Cuts a Unix terminal's bytes into keys.
//!
//! crossterm's own reader cannot do this job. It waits for ever for the end of a paste, of an
//! escape sequence or of a UTF-8 character, swallowing every key meanwhile, Ctrl+C included. It
//! drops the keypad's sequences unseen, and stalls after 1,024 bytes. Its parser is private, so
//! none of that can be mended from outside. Here we only decide where a key ends. What the key
//! is, `terminput` says, which is crossterm's parser as a crate of its own.

use std::time::Duration;

use super::{TerminalEvent, keys};
use crate::protocol::{Input, Key};

const ESCAPE: u8 = 0x1b;
const CTRL_C: u8 = 0x03;
const PASTE_START: &[u8] = b"\x1b[200~";
const PASTE_END: &[u8] = b"\x1b[201~";
const LONGEST_SEQUENCE: usize = 32;

/// The pieces of one key come within this time, and no two presses do.
pub const KEY_PATIENCE: Duration = Duration::from_millis(80);
/// A paste that has stalled for this long has lost its end.
const PASTE_PATIENCE: Duration = Duration::from_secs(1);

/// The last byte of each keypad key in application mode, and what it sends otherwise.
const KEYPAD: [&[u8]; 2] = [b"pqrstuvwxyMjklmnoX", b"0123456789\r*+,-./="];

#[derive(Default)]
pub struct Decoder {
    /// The beginning of a key. In a paste, as much of its end mark as has come.
    pending: Vec<u8>,
    /// The pending Escape has been passed on already.
    has_told_escape: bool,
    is_pasting: bool,
    follows_return: bool,
}

enum Cut {
    Incomplete,
    Whole,
    /// The last byte cannot belong to those before it, and begins a key of its own.
    BeforeLast,
}

impl Decoder {
    pub fn push(&mut self, byte: u8) -> Vec<TerminalEvent> {
        let follows_return = std::mem::replace(&mut self.follows_return, byte == b'\r');
        if byte == CTRL_C {
            *self = Self::default();
            return vec![TerminalEvent::Input(Input::Interrupt)];
        }
        // A serial line or telnet spells one Enter as CR LF, or as CR NUL.
        if follows_return && matches!(byte, b'\n' | 0) {
            return Vec::new();
        }
        self.pending.push(byte);
        if self.is_pasting {
            self.skip_paste();
            return Vec::new();
        }
        match cut(&self.pending) {
            Cut::Incomplete => Vec::new(),
            Cut::Whole => self.finish().into_iter().collect(),
            Cut::BeforeLast => {
                self.pending.pop();
                self.finish().into_iter().chain(self.push(byte)).collect()
            }
        }
    }

    fn skip_paste(&mut self) {
        while !PASTE_END.starts_with(&self.pending) {
            self.pending.remove(0);
        }
        if self.pending == PASTE_END {
            *self = Self::default();
        }
    }

    /// No more bytes have come just now. Escape must silence speech at once, so it cannot wait to
    /// see whether it is the beginning of another key. If it is, that key follows it.
    pub fn pause(&mut self) -> Option<TerminalEvent> {
        let is_escape = self.pending == [ESCAPE] && !self.is_pasting && !self.has_told_escape;
        self.has_told_escape |= is_escape;
        is_escape.then_some(TerminalEvent::Input(Input::Key(Key::Escape)))
    }

    /// How long to wait for the next byte before calling `give_up`, or `None` for no limit.
    pub fn patience(&self) -> Option<Duration> {
        if self.is_pasting {
            Some(PASTE_PATIENCE)
        } else {
            (!self.pending.is_empty()).then_some(KEY_PATIENCE)
        }
    }

    pub fn give_up(&mut self) -> Option<TerminalEvent> {
        if self.is_pasting {
            *self = Self::default();
        }
        self.finish()
    }

    fn finish(&mut self) -> Option<TerminalEvent> {
        let (bytes, has_told_escape) =
            (std::mem::take(&mut self.pending), std::mem::take(&mut self.has_told_escape));
        match &bytes[..] {
            [] | PASTE_END => None,
            [ESCAPE] if has_told_escape => None,
            PASTE_START => {
                self.is_pasting = true;
                Some(TerminalEvent::Input(Input::Paste))
            }
            [ESCAPE, b'O', last] => match KEYPAD[0].iter().position(|it| it == last) {
                Some(index) => parse(&KEYPAD[1][index..=index]),
                None => parse(&bytes),
            },
            bytes => parse(bytes),
        }
    }
}

fn cut(bytes: &[u8]) -> Cut {
    let last = bytes[bytes.len() - 1];
    match bytes {
        [ESCAPE] | [ESCAPE, b'[' | b'O'] => Cut::Incomplete,
        // Escape twice is two keys. So is Escape then Tab, since the desktop takes Alt+Tab.
        [ESCAPE, ESCAPE | b'\t'] => Cut::BeforeLast,
        [ESCAPE, b'[' | b'O', ..] if last.is_ascii_control() => Cut::BeforeLast,
        // An old terminal's mouse report has three bytes of any kind.
        [ESCAPE, b'[', b'M', report @ ..] if report.len() < 3 => Cut::Incomplete,
        [ESCAPE, b'[', b'M', _, _, _] => Cut::Whole,
        // The Linux console's function keys go on with a letter.
        [ESCAPE, b'[', b'['] => Cut::Incomplete,
        [ESCAPE, b'[' | b'O', ..] if last < b'@' && bytes.len() < LONGEST_SEQUENCE => {
            Cut::Incomplete
        }
        [ESCAPE, b'[' | b'O', ..] => Cut::Whole,
        [ESCAPE, character @ ..] | character => match std::str::from_utf8(character) {
            Err(error) if error.error_len().is_none() => Cut::Incomplete,
            Err(_) if character.len() > 1 => Cut::BeforeLast,
            _ => Cut::Whole,
        },
    }
}

/// Whatever is not understood is still a key, and so still cuts off speech.
fn parse(bytes: &[u8]) -> Option<TerminalEvent> {
    let parsed = if has_no_position(bytes) {
        None
    } else {
        terminput::Event::parse_from(bytes).ok().flatten()
    };
    match parsed.and_then(|event| terminput_crossterm::to_crossterm(event).ok()) {
        Some(event) => keys::translate(event),
        None => Some(TerminalEvent::Input(Input::Key(Key::Other))),
    }
}

/// Whether this is a report that could overflow the parser, which counts positions from 1: a mouse
/// report with a 0 in it, or any cursor report, since we never ask for one.
fn has_no_position(bytes: &[u8]) -> bool {
    let is_zero = |number: &[u8]| !number.iter().any(|digit| (b'1'..=b'9').contains(digit));
    match bytes {
        [ESCAPE, b'[', b'M', _, position @ ..] => position.iter().any(|&byte| byte <= b' '),
        [ESCAPE, b'[', numbers @ .., b'M' | b'm'] => {
            numbers.split(|&byte| byte == b';').skip(1).any(is_zero)
        }
        [ESCAPE, b'[', .., b'R'] => true,
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A space stands for a moment's pause, and a bar for a long one.
    fn decoded(script: &[u8]) -> String {
        let mut decoder = Decoder::default();
        let events = script.iter().chain(b" ").flat_map(|&byte| match byte {
            b' ' => Vec::from_iter(decoder.pause()),
            b'|' => decoder.pause().into_iter().chain(decoder.give_up()).collect(),
            byte => decoder.push(byte),
        });
        let name = |event| match event {
            TerminalEvent::Input(Input::Key(Key::Char(letter))) => letter.to_string(),
            TerminalEvent::Input(Input::Key(key)) => format!("{key:?}"),
            TerminalEvent::Input(input) => format!("{input:?}"),
            event => format!("{event:?}"),
        };
        events.map(name).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn one_press_is_one_key_however_the_terminal_spells_it() {
        for (script, keys) in [
            (&b"\r\n\r \n\r\0\r\r"[..], "Enter Enter Enter Enter Enter"),
            (b"\n\n", "Enter Enter"),
            (b"\x1bOq\x1bOy\x1bOM\x1bOk\x1bOm\x1bOE", "1 9 Enter + - Other"),
            (
                b"\x1b[C\x1bOD\x1b[1~\x1b[19~\x1bOP\x1b[[B",
                "Right Left Home Function(8) Function(1) Function(2)",
            ),
            (b"\x1bu\x1b u\x1b \r", "Other Escape Other Escape Other"),
            (b"\x1b|u\x1b\x1b|", "Escape u Escape Escape"),
            (b"\x1b [ C", "Escape Right"),
            (b"\xc3 \xa9\xd1\x8b", "é ы"),
            (b"\x1b[<0;3;2M\x1b[<0;3;2m", "Click { column: 2, row: 1 }"),
        ] {
            assert_eq!(decoded(script), keys, "{}", script.escape_ascii());
        }
    }

    #[test]
    fn nothing_swallows_the_next_key() {
        for (script, keys) in [
            (&b"\xe9s\xe9|s\xff\x80s\xe9\x1b[C"[..], "Other s Other s Other Other s Other Right"),
            (b"\x1b[<0;3;0Ms\x1b[0;0Rs", "Other s Other s"),
            (b"\x1b[|s\x1b[12;\rs", "Other s Other Enter s"),
            (b"\x1b[200~u\x1b\x1b[201~s", "Paste s"),
            (b"\x1b[200~u\x1b u|s\x1b[201~", "Paste s"),
        ] {
            assert_eq!(decoded(script), keys, "{}", script.escape_ascii());
        }
        for start in [&b"\xe9"[..], b"\x1b", b"\x1b[", b"\x1b[M", b"\x1b[200~"] {
            assert!(decoded(&[start, b"\x03"].concat()).ends_with("Interrupt"));
        }
    }
}
