//! What the worker needs of a speech engine. Any call may block for ever.

use std::sync::mpsc::Sender;

use super::{Request, Style, Survey};
use crate::settings::Prosody;

/// The engine is of no more use, and a new one must be made.
#[derive(Debug)]
pub struct Broken;

/// How much an engine tells of a message, and how carefully it must be treated.
#[derive(Clone, Copy, PartialEq, Eq)]
#[cfg_attr(not(test), allow(dead_code, reason = "each system has only some of these"))]
pub enum Progress {
    /// It reports the beginning and the end, and a message must not be cancelled before it begins.
    MustBegin,
    /// It reports the end of a message that is not cancelled, and takes a cancel at any time.
    Reported,
    /// It reports nothing, so it never counts as still speaking.
    Unreported,
}

pub trait Engine {
    fn progress(&self) -> Progress;
    fn speak(&mut self, text: &str, style: &Style) -> Result<(), Broken>;
    fn stop(&mut self) -> Result<(), Broken>;
    /// Fails, or blocks, if the engine has gone.
    fn check(&self) -> Result<(), Broken>;
    /// The system's own values, as percentages.
    fn system_prosody(&self) -> Prosody<usize>;
    /// What can be known of the voices without holding up the engine's other clients.
    fn survey(&self) -> Result<Survey, Broken>;
    /// Every voice. `deliver` may be called later, from another thread.
    fn list_voices(&self, deliver: Box<dyn FnOnce(Option<Survey>) + Send>);
}

/// The system's engine. It sends `Began` and `Ended` to `callbacks`.
#[cfg(feature = "speech")]
pub fn connect(callbacks: &Sender<Request>) -> Result<Box<dyn Engine>, Broken> {
    #[cfg(target_os = "linux")]
    let engine = super::dispatcher::Dispatcher::connect(callbacks)?;
    #[cfg(not(target_os = "linux"))]
    let engine = super::native::Native::connect(callbacks)?;
    Ok(Box::new(engine))
}

#[cfg(not(feature = "speech"))]
pub fn connect(_: &Sender<Request>) -> Result<Box<dyn Engine>, Broken> {
    Err(Broken)
}
