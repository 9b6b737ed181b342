//! A screen reader sees only the window, so a text that is taller than that is written a window at
//! a time, with a pause after each. The pauses never hold up a key.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use super::terminal::READERS_PAUSE;

#[derive(Default)]
pub struct Instalments {
    waiting: VecDeque<String>,
    /// When the next instalment may be written. `None` for at once.
    due: Option<Instant>,
}

impl Instalments {
    pub fn add(&mut self, text: &str, rows: usize) {
        let lines: Vec<_> = text.split_inclusive('\n').collect();
        self.waiting.extend(lines.chunks(rows.saturating_sub(2).max(1)).map(<[_]>::concat));
    }

    /// How long until the next instalment is due, if there is one.
    pub fn wait(&self) -> Option<Duration> {
        self.due.map(|due| due.saturating_duration_since(Instant::now()))
    }

    pub fn take_due(&mut self) -> String {
        if self.wait() > Some(Duration::ZERO) {
            return String::new();
        }
        let next = self.waiting.pop_front().unwrap_or_default();
        self.due = (!self.waiting.is_empty()).then(|| Instant::now() + READERS_PAUSE);
        next
    }

    pub fn take_all(&mut self) -> String {
        std::mem::take(self).waiting.into_iter().collect()
    }
}

#[test]
fn a_tall_text_comes_a_window_at_a_time_and_the_rest_can_be_had_without_waiting() {
    let mut instalments = Instalments::default();
    instalments.add("1\n2\n3\n4\n5\n6\n7\n", 5);
    assert_eq!(instalments.take_due(), "1\n2\n3\n");
    assert!(instalments.wait().is_some());
    assert_eq!((instalments.take_all().as_str(), instalments.wait()), ("4\n5\n6\n7\n", None));
}
