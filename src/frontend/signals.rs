//! Signals, turned into flags that the play loop looks at, so that it can restore the terminal.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use signal_hook::consts;
use signal_hook::low_level::emulate_default_handler;

#[derive(Clone, Copy)]
#[cfg_attr(not(unix), expect(dead_code, reason = "only Unix has these"))]
pub enum Signal {
    End(i32),
    Interrupt,
    Suspend,
    Continue,
    Resize,
}

const CAUGHT: &[(i32, Signal)] = &[
    (consts::SIGTERM, Signal::End(consts::SIGTERM)),
    #[cfg(unix)]
    (consts::SIGHUP, Signal::End(consts::SIGHUP)),
    #[cfg(unix)]
    (consts::SIGQUIT, Signal::End(consts::SIGQUIT)),
    (consts::SIGINT, Signal::Interrupt),
    #[cfg(unix)]
    (consts::SIGTSTP, Signal::Suspend),
    #[cfg(unix)]
    (consts::SIGCONT, Signal::Continue),
    #[cfg(unix)]
    (consts::SIGWINCH, Signal::Resize),
];

#[derive(Default)]
pub struct Signals(Vec<(Arc<AtomicBool>, Signal)>);

impl Signals {
    pub fn catch() -> io::Result<Self> {
        let register = |&(number, signal)| {
            let flag = Arc::default();
            signal_hook::flag::register(number, Arc::clone(&flag)).map(|_| (flag, signal))
        };
        CAUGHT.iter().map(register).collect::<io::Result<_>>().map(Self)
    }

    pub fn take(&self) -> Option<Signal> {
        self.0
            .iter()
            .find(|(flag, _)| flag.swap(false, Ordering::Relaxed))
            .map(|&(_, signal)| signal)
    }
}

/// Ends as the signal would have ended us, so that the parent sees why.
pub fn die_by(signal: i32) -> io::Result<()> {
    emulate_default_handler(signal)
}

/// Returns when the program is continued.
pub fn suspend() -> io::Result<()> {
    #[cfg(unix)]
    emulate_default_handler(consts::SIGTSTP)?;
    Ok(())
}
