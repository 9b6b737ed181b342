//! The keys of a braille display, from BrlAPI's codes.

use super::BRAILLE_ASCII;
use crate::protocol::Key;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DisplayKey {
    PanBack,
    PanOn,
    /// Back to the cursor, which here means to the board.
    Return,
    /// The routing key of this cell, counted from 0 and row by row.
    Route(usize),
    /// It acts as this key of the keyboard does.
    Typed(Key),
}

const COMMAND: u32 = 0x2000_0000;
const UNICODE: u32 = 0x0100_0000;
const ROUTE: u32 = 0x01;
const DOTS: u32 = 0x22;
const NUMBER_SIGN: u8 = 0x3c;
const DOT_7: u8 = 0x40;
const DOT_8: u8 = 0x80;

#[derive(Default)]
pub struct Keyboard {
    /// In literary braille a number sign turns the letters a to j that follow into digits.
    is_in_number: bool,
}

impl Keyboard {
    /// Returns `None` for a code that means nothing to the game.
    pub fn decode(&mut self, code: u64) -> Option<DisplayKey> {
        // The upper half holds the modifiers.
        let code = code as u32;
        let was_in_number = std::mem::take(&mut self.is_in_number);
        let Some(command) = code.checked_sub(COMMAND) else {
            return symbol(code).map(DisplayKey::Typed);
        };
        Some(match (command >> 16, command & 0xffff) {
            (0, 1) => DisplayKey::Typed(Key::Up),
            (0, 2) => DisplayKey::Typed(Key::Down),
            (0, 23 | 25) => DisplayKey::PanBack,
            (0, 24 | 26) => DisplayKey::PanOn,
            (0, 29..=31) => DisplayKey::Return,
            (ROUTE, cell) => DisplayKey::Route(cell as usize),
            (DOTS, dots) => DisplayKey::Typed(self.chord(dots as u8, was_in_number)?),
            _ => return None,
        })
    }

    fn chord(&mut self, dots: u8, is_in_number: bool) -> Option<Key> {
        let letter = BRAILLE_ASCII[usize::from(dots & !(DOT_7 | DOT_8))];
        let digit = b"JABCDEFGHI".iter().position(|&other| other == letter);
        self.is_in_number = dots == NUMBER_SIGN || (is_in_number && digit.is_some());
        match (dots, digit) {
            (NUMBER_SIGN, _) => None,
            (DOT_7, _) => Some(Key::Backspace),
            (DOT_8, _) => Some(Key::Enter),
            (_, Some(digit)) if is_in_number => char::from_digit(digit as u32, 10).map(Key::Char),
            _ => Some(Key::typed(letter.into())),
        }
    }
}

/// The codes are X11's key symbols.
fn symbol(code: u32) -> Option<Key> {
    Some(match code {
        0xff08 => Key::Backspace,
        0xff09 => Key::Tab,
        0xff0d => Key::Enter,
        0xff1b => Key::Escape,
        0xff50 => Key::Home,
        0xff51 => Key::Left,
        0xff52 => Key::Up,
        0xff53 => Key::Right,
        0xff54 => Key::Down,
        0xff55 => Key::PageUp,
        0xff56 => Key::PageDown,
        0xff57 => Key::End,
        0xffbe..=0xffc9 => Key::Function((code - 0xffbd) as u8),
        0x20..=0xff | UNICODE.. => {
            Key::typed(char::from_u32(code & !UNICODE).filter(|it| !it.is_control())?)
        }
        _ => return None,
    })
}

#[test]
fn digits_are_typed_as_in_computer_braille_or_after_a_number_sign() {
    let mut keyboard = Keyboard::default();
    let chords = [0x02, NUMBER_SIGN, 0x01, 0x1a, DOT_8, 0x01, 0]
        .map(|dots| u64::from(COMMAND | DOTS << 16) | u64::from(dots));
    let typed =
        ["1", "1", "0", "enter", "a", "space"].map(|name| DisplayKey::Typed(name.parse().unwrap()));
    assert!(chords.into_iter().filter_map(|code| keyboard.decode(code)).eq(typed));
}
