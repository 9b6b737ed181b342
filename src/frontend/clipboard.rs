//! Copying text, in two ways at once. The terminal's own way, OSC 52, works over SSH. The terminals
//! that Orca reads ignore it, so the system's clipboard is written too.

use crossterm::clipboard::CopyToClipboard;

use super::display::{Output, ansi};

/// Under X11 the text can be pasted only while the program that copied it keeps its connection.
#[derive(Default)]
pub struct Clipboard(Option<arboard::Clipboard>);

impl Clipboard {
    /// Returns what to write to the terminal. Nothing is copied for a script at a pipe.
    pub fn copy(&mut self, text: &str, output: Output) -> String {
        if output != Output::Pipe {
            // A bare console has no clipboard, and the text is still there to read.
            self.0 = self.0.take().or_else(|| arboard::Clipboard::new().ok());
            let _ = self.0.as_mut().map(|system| system.set_text(text));
        }
        if output == Output::Terminal {
            ansi(CopyToClipboard::to_clipboard_from(text))
        } else {
            String::new()
        }
    }
}
