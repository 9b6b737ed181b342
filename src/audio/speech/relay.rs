//! Speech through the player's own screen reader, which brings their voice, rate and braille.
//! Only Windows has a way in: Tolk, for NVDA and JAWS.

use std::sync::Arc;

use tolk::Tolk;

use super::engine::{Broken, Engine, Reporting};
use super::{Survey, Utterance};
use crate::settings::Prosody;

pub struct Relay(Arc<Tolk>);

impl Relay {
    pub fn connect() -> Result<Self, Broken> {
        if crate::windows::load_only_our_libraries() { Ok(Self(Tolk::new())) } else { Err(Broken) }
    }

    /// The name of the screen reader that is running.
    pub fn name(&self) -> Option<String> {
        self.0.detect_screen_reader()
    }
}

impl Engine for Relay {
    fn reporting(&self) -> Reporting {
        Reporting::Unreported
    }

    fn speak(&mut self, utterance: &Utterance) -> Result<(), Broken> {
        if !self.0.speak(&utterance.text, false) {
            return Err(Broken);
        }
        // A player with no display loses nothing if this fails.
        utterance.braille.iter().for_each(|text| _ = self.0.braille(text));
        Ok(())
    }

    fn stop(&mut self) -> Result<(), Broken> {
        self.0.silence();
        Ok(())
    }

    /// The worker itself notices a screen reader that has gone.
    fn check(&self) -> Result<(), Broken> {
        Ok(())
    }

    fn system_prosody(&self) -> Prosody<usize> {
        Prosody::USUAL
    }

    fn survey(&self) -> Result<Survey, Broken> {
        Ok(Survey::unknown())
    }

    fn list_voices(&self, deliver: Box<dyn FnOnce(Option<Survey>) + Send>) {
        deliver(Some(Survey::unknown()));
    }
}
