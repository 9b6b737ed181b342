//! BRLTTY and liblouis. Both are loaded at run time, so that the game starts without them.

mod brlapi;
pub mod connection;
pub mod keys;
pub mod louis;

use libloading::Library;

const BLANK: char = '⠀';
/// The North American code, for each six-dot pattern in Unicode's order. Embossers expect it, and
/// it is the usual computer braille for Latin letters.
pub const BRAILLE_ASCII: &[u8; 64] =
    br#" A1B'K2L@CIF/MSP"E3H9O6R^DJG>NTQ,*5<-U8V.%[$+X!&;:4\0Z7(_?W]#Y)="#;

/// The Unicode pattern that has these dots, with dot 1 as the lowest bit.
pub fn pattern(dots: u8) -> char {
    char::from_u32(u32::from(BLANK) + u32::from(dots)).expect("there are 256 patterns")
}

pub fn is_pattern(letter: char) -> bool {
    (BLANK..=pattern(u8::MAX)).contains(&letter)
}

/// The first of these that the system has. Windows would look in the current folder too, and its
/// screen readers drive the display themselves, so nothing is loaded there.
#[expect(unsafe_code, reason = "loading a library runs its code")]
fn load(names: &[&str]) -> Option<&'static Library> {
    // SAFETY: these are the system's own libraries, and neither does anything when it is loaded.
    let open = |name: &&str| unsafe { Library::new(name) }.ok();
    let library = if cfg!(unix) { names.iter().find_map(open)? } else { return None };
    // It is never unloaded, since libbrlapi leaves code behind that runs when a thread ends.
    Some(Box::leak(Box::new(library)))
}
