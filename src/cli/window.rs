//! The window that a double click opens on Windows. It would be named by the program's path, and
//! would close before an error could be read.

use std::{io, panic};

use crate::frontend::has_terminal;
use crate::locale::Locale;
use crate::protocol::say;
use crate::{audio, games, windows};

fn is_ours() -> bool {
    windows::has_own_window() && has_terminal()
}

pub fn prepare(locale: &Locale) {
    if !is_ours() {
        return;
    }
    windows::set_title(&locale.text(&games::MAIN.title()));
    let (request, report) = (locale.text(&say!("window-stays")), panic::take_hook());
    panic::set_hook(Box::new(move |details| {
        report(details);
        if !audio::is_speech_thread() {
            wait(&request);
        }
    }));
}

pub fn keep_open(locale: &Locale) {
    if is_ours() {
        wait(&locale.text(&say!("window-stays")));
    }
}

fn wait(request: &str) {
    eprintln!("{request}");
    // The read only holds the window open until Enter, so an error from it does not matter.
    let _ = io::stdin().read_line(&mut String::new());
}
