//! Telling a key that is held down from one that is pressed again, so that it does not go on
//! spending moves.
//!
//! A terminal does not say when a key goes up. A held key repeats once after a long delay, which
//! looks like a second press, and then many times in quick succession, which no finger can match.

use std::time::Duration;

use crate::protocol::{Key, SPACE};

/// Longer than a keyboard waits before a held key begins to repeat.
const REPEAT_DELAY: Duration = Duration::from_millis(700);
/// Longer than the time between repeats, which is 92 ms on the Linux console and less elsewhere.
pub const REPEAT_INTERVAL: Duration = Duration::from_millis(120);

#[derive(Default)]
pub struct HeldKey {
    last: Option<Key>,
    /// How many times in a row the `last` key has come.
    count: usize,
    /// The last key is Space or Enter, and has been turning pages. Both keys also make moves, so
    /// their repeats must not reach the board after the last page.
    is_reading: bool,
    is_repeat: bool,
    /// The last input came too late to be a quick repeat.
    is_slow: bool,
}

impl HeldKey {
    /// Takes note of every input, with `None` for one that is no key. `idle` is how long the game
    /// had been waiting for it: repeats that queue up behind a slow reply must still seem quick.
    pub fn note(&mut self, key: Option<Key>, idle: Duration) {
        if key != self.last {
            *self = Self { last: key, ..Self::default() };
        }
        self.count += 1;
        self.is_reading &= idle <= REPEAT_DELAY;
        self.is_slow = idle > REPEAT_INTERVAL;
        self.is_repeat = key.is_some() && self.count > 2 && !self.is_slow;
    }

    /// Of a key that `is_held`, whether it may be a second press after all. It is one if no repeat
    /// follows it within `REPEAT_INTERVAL`.
    pub fn is_doubtful(&self) -> bool {
        self.is_slow || self.count == 2
    }

    /// The last input has turned a page, or moved through a list.
    pub fn used_for_reading(&mut self) {
        self.is_reading = matches!(self.last, Some(Key::Enter | SPACE));
    }

    /// Whether the last input is to be dropped. `spends` tells whether it would spend a move.
    pub fn is_held(&self, spends: bool) -> bool {
        self.is_reading || (self.is_repeat && spends)
    }
}

#[test]
fn a_held_key_spends_two_moves_at_most_and_one_that_is_pressed_again_spends_each_time() {
    let moves = |gaps: &[u64]| {
        let mut held = HeldKey::default();
        let acts = |&&millis: &&u64| {
            held.note(Some(Key::Enter), Duration::from_millis(millis));
            !held.is_held(true)
        };
        gaps.iter().filter(acts).count()
    };
    for interval in [0, 30, 92] {
        assert_eq!(moves(&[&[2000, 500][..], &[interval; 30]].concat()), 2);
    }
    assert_eq!(moves(&[2000, 500, 30, 30, 400]), 3);
    assert_eq!(moves(&[200; 6]), 6);
}

#[test]
fn a_key_that_has_turned_a_page_acts_again_only_after_a_pause_or_another_key() {
    let mut held = HeldKey::default();
    let mut after_reading = |inputs: &[(Key, u64)]| {
        held.note(Some(SPACE), Duration::ZERO);
        held.used_for_reading();
        let is_held = |&(key, millis): &(Key, u64)| {
            held.note(Some(key), Duration::from_millis(millis));
            held.is_held(false)
        };
        inputs.iter().map(is_held).collect::<Vec<_>>()
    };
    assert_eq!(after_reading(&[(SPACE, 500), (SPACE, 30), (SPACE, 1000)]), [true, true, false]);
    assert_eq!(after_reading(&[(Key::Enter, 10)]), [false]);
}
