//! Reading what the sound server has recorded.

use std::fs::File;
use std::io::{Read, Seek, SeekFrom};
use std::ops::Range;
use std::path::PathBuf;

use super::eventually;

pub const FRAMES_PER_MILLI: usize = 48;
/// Out of 32,767.
const AUDIBLE: f32 = 100.0;

/// Left and right.
pub type Frame = [f32; 2];

pub struct Recording {
    path: PathBuf,
    start: u64,
}

impl Recording {
    pub fn from_now(path: PathBuf) -> Self {
        Self { start: path.metadata().unwrap().len() / 4 * 4, path }
    }

    pub fn frames(&self) -> Vec<Frame> {
        let (mut file, mut bytes) = (File::open(&self.path).unwrap(), Vec::new());
        file.seek(SeekFrom::Start(self.start)).unwrap();
        file.read_to_end(&mut bytes).unwrap();
        let frame =
            |bytes: &[u8]| [0, 2].map(|at| i16::from_le_bytes([bytes[at], bytes[at + 1]]).into());
        bytes.chunks_exact(4).map(frame).collect()
    }

    /// Waits until the recording holds this much sound.
    #[track_caller]
    pub fn until_sound(&self, millis: usize) {
        let is_enough = || {
            self.frames().iter().filter(|frame| is_audible(frame)).count()
                >= millis * FRAMES_PER_MILLI
        };
        assert!(eventually(|| is_enough().then_some(())).is_some(), "nothing was heard");
    }

    /// Waits for sound and then this much silence, and returns all of it.
    #[track_caller]
    pub fn until_quiet(&self, millis: usize) -> Vec<Frame> {
        let has_ended = |frames: &Vec<Frame>| {
            frames
                .iter()
                .rev()
                .position(is_audible)
                .is_some_and(|quiet| quiet >= millis * FRAMES_PER_MILLI)
        };
        let pause = || std::thread::sleep(std::time::Duration::from_millis(20));
        eventually(|| {
            Some(self.frames()).filter(has_ended).or_else(|| {
                pause();
                None
            })
        })
        .expect("a sound, and then silence")
    }
}

fn is_audible(frame: &Frame) -> bool {
    frame[0].abs().max(frame[1].abs()) > AUDIBLE
}

/// The stretches of sound that at least this much silence keeps apart.
pub fn bursts(frames: &[Frame], gap_millis: usize) -> Vec<Range<usize>> {
    let mut bursts: Vec<Range<usize>> = Vec::new();
    for (at, _) in frames.iter().enumerate().filter(|(_, frame)| is_audible(frame)) {
        match bursts.last_mut() {
            Some(last) if at - last.end < gap_millis * FRAMES_PER_MILLI => last.end = at + 1,
            _ => bursts.push(at..at + 1),
        }
    }
    bursts
}

/// The root mean square of each side.
pub fn levels(frames: &[Frame]) -> Frame {
    [0, 1].map(|side| {
        (frames.iter().map(|frame| frame[side].powi(2)).sum::<f32>() / frames.len() as f32).sqrt()
    })
}
