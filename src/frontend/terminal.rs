//! Taking the terminal over, and giving it back however the program ends.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;
use std::{panic, thread};

use crossterm::event::{
    DisableBracketedPaste, DisableFocusChange, DisableMouseCapture, EnableBracketedPaste,
    EnableFocusChange, EnableMouseCapture,
};
use crossterm::execute;
use crossterm::terminal::{
    EnterAlternateScreen, LeaveAlternateScreen, disable_raw_mode, enable_raw_mode,
};

/// Long enough for a screen reader to take one write in before the next comes.
pub const READERS_PAUSE: Duration = Duration::from_millis(150);

/// Rust's own exit status for a panic.
const PANICKED: i32 = 101;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Takeover {
    None,
    /// Single keys, on the usual screen.
    Keys,
    /// Keys and the mouse, on a screen of our own.
    Screen,
}

#[derive(Clone)]
pub struct Terminal {
    takeover: Arc<Mutex<Takeover>>,
    reports_focus: Arc<AtomicBool>,
}

impl Terminal {
    pub fn new() -> Self {
        let terminal =
            Self { takeover: Arc::new(Mutex::new(Takeover::None)), reports_focus: Arc::default() };
        let (shared, report) = (terminal.clone(), panic::take_hook());
        panic::set_hook(Box::new(move |details| {
            if crate::audio::is_speech_thread() {
                return;
            }
            // An error in restoring the terminal is ignored, so that the panic is still reported.
            let _ = shared.take_over(Takeover::None);
            report(details);
            // The panic may be another thread's, and the game cannot go on without its terminal.
            std::process::exit(PANICKED);
        }));
        terminal
    }

    pub fn take_over(&self, wanted: Takeover) -> io::Result<()> {
        let was = std::mem::replace(
            &mut *self.takeover.lock().unwrap_or_else(PoisonError::into_inner),
            wanted,
        );
        let mut out = io::stdout();
        if was == wanted {
            return Ok(());
        }
        if was == Takeover::None {
            enable_raw_mode()?;
            // Otherwise pasted text would run as keys.
            if marks_pastes() {
                execute!(out, EnableBracketedPaste)?;
            }
        }
        if wanted == Takeover::None {
            // A shell, or a line that is being typed, would get the reports as text.
            let _ = self.report_focus(false);
        }
        if was == Takeover::Screen {
            execute!(out, DisableMouseCapture, LeaveAlternateScreen)?;
        }
        match wanted {
            Takeover::None if !marks_pastes() => disable_raw_mode(),
            Takeover::None => disable_raw_mode().and(execute!(out, DisableBracketedPaste)),
            Takeover::Keys => Ok(()),
            Takeover::Screen => execute!(out, EnterAlternateScreen, EnableMouseCapture),
        }
    }

    pub fn report_focus(&self, is_wanted: bool) -> io::Result<()> {
        match (self.reports_focus.swap(is_wanted, Ordering::SeqCst), is_wanted) {
            (false, true) => execute!(io::stdout(), EnableFocusChange),
            (true, false) => execute!(io::stdout(), DisableFocusChange),
            _ => Ok(()),
        }
    }

    /// One write, so that a braille display never sees half of an update.
    pub fn write(&self, text: &str) -> io::Result<()> {
        let mut out = io::stdout().lock();
        out.write_all(text.as_bytes())?;
        out.flush()
    }

    /// Keeps a screen reader from reading this text as part of whatever is written next.
    pub fn write_apart(&self, text: &str) -> io::Result<()> {
        self.write(text)?;
        if !text.is_empty() {
            thread::sleep(READERS_PAUSE);
        }
        Ok(())
    }
}

fn marks_pastes() -> bool {
    cfg!(unix) && !super::is_dumb()
}
