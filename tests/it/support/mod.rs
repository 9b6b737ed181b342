//! Ways to run the program. Each waits for what it expects, and gives up only after a long time.

#[cfg(all(feature = "speech", feature = "sounds"))]
pub mod audio;
pub mod braille;
pub mod brltty;
pub mod home;
pub mod languages;
pub mod orca;
#[cfg(all(feature = "speech", feature = "sounds"))]
pub mod speech;
pub mod terminal;

use std::process::Command;
use std::time::{Duration, Instant};

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_card-sort");
pub const ROW: &str = "--row 7,Q,3,10,A,K";

/// Only a test that has failed waits this long. `TEST_PATIENCE` gives other seconds.
fn patience() -> Duration {
    Duration::from_secs(std::env::var("TEST_PATIENCE").map_or(60, |text| text.parse().unwrap()))
}

/// Returns `None` if the thing never happens.
pub fn eventually<T>(mut check: impl FnMut() -> Option<T>) -> Option<T> {
    let deadline = Instant::now() + patience();
    while Instant::now() < deadline {
        if let Some(found) = check() {
            return Some(found);
        }
        std::thread::sleep(Duration::from_millis(2));
    }
    None
}

pub fn signal(pid: u32, name: &str) {
    assert!(
        Command::new("sh").args(["-c", &format!("kill -{name} {pid}")]).status().unwrap().success()
    );
}

/// A line of a process's status, such as `State` or `VmHWM`.
pub fn status_of(pid: u32, field: &str) -> Option<String> {
    let status = std::fs::read_to_string(format!("/proc/{pid}/status")).ok()?;
    let value = status.lines().find_map(|line| line.strip_prefix(field)?.strip_prefix(':'))?;
    value.split_whitespace().next().map(String::from)
}
