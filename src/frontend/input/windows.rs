//! Keys from a Windows console, which gives whole events and not bytes.

use std::io::{self, BufReader, Stdin};

use super::{Event, keys};

#[derive(Default)]
pub struct Keyboard {}

impl Keyboard {
    pub fn next_key(&mut self, _: &mut BufReader<Stdin>) -> io::Result<Event> {
        loop {
            if let Some(event) = keys::translate(crossterm::event::read()?) {
                return Ok(event);
            }
        }
    }
}

/// The console ends each line once.
pub fn drop_second_line_end(_: &mut BufReader<Stdin>) -> io::Result<bool> {
    Ok(false)
}
