//! The calls to `tts`. Any of them may block for ever, so only the worker makes them.
//!
//! The getters are never called: they crash once the daemon has died.

use std::sync::mpsc::Sender;

use tts::{Error, Tts};

use super::platform::Voices;
use super::{Request, Style, Voice};

pub struct Engine {
    tts: Tts,
    voices: Voices,
    style: Option<Style>,
}

impl Engine {
    pub fn connect(callbacks: &Sender<Request>) -> Result<Self, Error> {
        let (tts, voices) = Voices::connect()?;
        if tts.supported_features().utterance_callbacks {
            let send = |request: fn() -> Request| {
                let callbacks = callbacks.clone();
                Some(Box::new(move |_| drop(callbacks.send(request()))) as Box<dyn FnMut(_)>)
            };
            tts.on_utterance_begin(send(|| Request::Began))?;
            tts.on_utterance_end(send(|| Request::Ended))?;
            tts.on_utterance_stop(send(|| Request::Ended))?;
        }
        Ok(Self { tts, voices, style: None })
    }

    pub fn speak(&mut self, text: &str, style: &Style) -> Result<(), Error> {
        if self.style.as_ref() != Some(style) {
            self.voices.choose(&mut self.tts, style)?;
            self.set_prosody(style)?;
            self.style = Some(style.clone());
        }
        self.tts.speak(text, false).map(drop)
    }

    /// Back ends differ in their ranges, and panic when asked for one that they lack.
    fn set_prosody(&mut self, style: &Style) -> Result<(), Error> {
        let (features, tts) = (self.tts.supported_features(), &mut self.tts);
        if features.rate {
            tts.set_rate(scale(style.rate, tts.min_rate(), tts.normal_rate(), tts.max_rate()))?;
        }
        if features.pitch {
            tts.set_pitch(scale(
                style.pitch,
                tts.min_pitch(),
                tts.normal_pitch(),
                tts.max_pitch(),
            ))?;
        }
        if features.volume {
            let (low, high) = (tts.min_volume(), tts.max_volume());
            tts.set_volume(scale(style.volume, low, low.midpoint(high), high))?;
        }
        Ok(())
    }

    pub fn stop(&mut self) -> Result<(), Error> {
        if self.tts.supported_features().stop { self.tts.stop().map(drop) } else { Ok(()) }
    }

    /// Fails, or blocks, if the engine has gone.
    pub fn check(&self) -> Result<(), Error> {
        self.voices.check()
    }

    pub fn list_voices(&self, deliver: impl FnOnce(Vec<Voice>) + Send + 'static) {
        self.voices.list(deliver);
    }
}

/// 50 is the engine's normal value, wherever in its range that lies.
fn scale(percent: usize, low: f32, normal: f32, high: f32) -> f32 {
    let way = (percent as f32 - 50.0) / 50.0;
    let span = if way < 0.0 { normal - low } else { high - normal };
    (normal + way * span).clamp(low, high)
}

#[test]
fn a_percentage_spans_a_lopsided_range_with_normal_in_the_middle() {
    assert_eq!(
        [0, 25, 50, 75, 100].map(|percent| scale(percent, 0.5, 1.0, 6.0)),
        [0.5, 0.75, 1.0, 3.5, 6.0]
    );
}
