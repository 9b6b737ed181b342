//! Speech and sounds. Each has a thread of its own, so that input never waits for either.

pub mod sounds;
pub mod speech;

use std::thread;
use std::time::{Duration, Instant};

/// The speech thread's name, by which the panic hooks know to let the game go on.
const SPEECH_THREAD: &str = "speech";

/// Whether a panic here costs only the speech, and the game goes on.
pub fn is_speech_thread() -> bool {
    thread::current().name() == Some(SPEECH_THREAD)
}

/// Lets the system deliver its audio callbacks. macOS does so only on the main thread's run loop.
pub fn pump() {
    #[cfg(all(target_os = "macos", feature = "speech"))]
    {
        use core_foundation::base::TCFType;
        use core_foundation::runloop::CFRunLoop;
        use core_foundation::string::CFString;
        let mode = CFString::from_static_string("kCFRunLoopDefaultMode");
        CFRunLoop::run_in_mode(mode.as_concrete_TypeRef(), Duration::from_millis(1), false);
    }
}

/// Waits for an audio thread to have an answer, but never past the deadline.
pub fn wait_for<T>(patience: Duration, mut answer: impl FnMut() -> Option<T>) -> Option<T> {
    let start = Instant::now();
    loop {
        match answer() {
            None if start.elapsed() < patience => {
                pump();
                thread::sleep(Duration::from_millis(2));
            }
            answer => return answer,
        }
    }
}
