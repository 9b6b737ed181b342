//! What each cue sounds like.
//!
//! Meaning is in pitch and shape, never in pan alone, so every cue is clear in mono. Cues are
//! narrow, quiet tones that start with the first word, and leave nearly all of its spectrum free.

use std::f32::consts::{FRAC_PI_4, PI, TAU};
use std::time::Duration;

use crate::engine::card::Rank;
use crate::engine::puzzle::Cost;
use crate::protocol::{Cue, Sound};

pub const SAMPLE_RATE: u32 = 48_000;
/// A rise and a fall this long keep a note free of clicks.
pub const RAMP_FRAMES: usize = 240;

/// Peak levels of a cue and of a tone at the default volume, which is 50.
const CUE_LEVEL: f32 = 0.07;
const TONE_LEVEL: f32 = 0.25;
/// How far cues are panned. Below 1, so that a player with one earphone hears every slot.
const WIDTH: f32 = 0.75;

const MIDDLE_C: f32 = 261.63;
const MAJOR_SCALE: [u8; 7] = [0, 2, 4, 5, 7, 9, 11];

/// A note glides from one pitch to another, in hertz. A pitch of zero is a rest.
struct Note {
    from: f32,
    to: f32,
    millis: u32,
}

fn notes(sound: Sound) -> Vec<Note> {
    let glide = |from, to, millis| Note { from, to, millis };
    let steady = |pitch, millis| glide(pitch, pitch, millis);
    match sound {
        Sound::Cost(Cost::Fewer) => vec![glide(1100.0, 1500.0, 45)],
        Sound::Cost(Cost::Same) => vec![steady(740.0, 35)],
        Sound::Cost(Cost::More) => vec![glide(520.0, 380.0, 45)],
        Sound::Finished => vec![steady(1568.0, 40), steady(2093.0, 60)],
        Sound::Place => vec![steady(988.0, 15)],
        Sound::Join => vec![glide(600.0, 900.0, 35), glide(900.0, 600.0, 35)],
        Sound::Edge => vec![steady(220.0, 45)],
        Sound::Refused => vec![steady(294.0, 35), steady(0.0, 20), steady(294.0, 35)],
        Sound::Won => [1047.0, 1319.0, 1568.0, 2093.0].map(|pitch| steady(pitch, 75)).into(),
        Sound::Lost => [466.0, 392.0, 311.0].map(|pitch| steady(pitch, 100)).into(),
        Sound::Tone(rank) => vec![steady(pitch_of(rank), 170), steady(0.0, 50)],
        // An octave up, clear of the voice that names the cards meanwhile.
        Sound::Leaving(rank) => vec![steady(2.0 * pitch_of(rank), 70)],
    }
}

fn pitch_of(rank: Rank) -> f32 {
    let degree = rank - 1;
    let semitones = 12 * (degree / 7) + MAJOR_SCALE[usize::from(degree % 7)];
    MIDDLE_C * (f32::from(semitones) / 12.0).exp2()
}

pub fn duration(cues: &[Cue]) -> Duration {
    cues.iter()
        .flat_map(|cue| notes(cue.sound))
        .map(|note| Duration::from_millis(note.millis.into()))
        .sum()
}

/// Stereo samples, left first. `volume` runs from 0 to 100.
pub fn render(cues: &[Cue], volume: usize) -> Vec<f32> {
    let mut samples = Vec::new();
    for cue in cues {
        let level = if cue.is_tone() { TONE_LEVEL } else { CUE_LEVEL } * volume as f32 / 50.0;
        // Equal power, so that no slot is louder than another.
        let (right, left) = (FRAC_PI_4 * (1.0 + WIDTH * cue.pan)).sin_cos();
        let wave = notes(cue.sound).into_iter().flat_map(wave);
        samples.extend(wave.flat_map(|sample| [left, right].map(|side| sample * level * side)));
    }
    samples
}

fn wave(Note { from, to, millis }: Note) -> impl Iterator<Item = f32> {
    let frames = (SAMPLE_RATE / 1000 * millis) as usize;
    let mut phase = 0.0;
    (0..frames).map(move |frame| {
        let pitch = from + (to - from) * frame as f32 / frames as f32;
        phase = (phase + TAU * pitch / SAMPLE_RATE as f32) % TAU;
        phase.sin() * ramp(frame.min(frames - 1 - frame))
    })
}

/// From 0 to 1, smoothly, over [`RAMP_FRAMES`].
pub fn ramp(frame: usize) -> f32 {
    (1.0 - (PI * frame.min(RAMP_FRAMES) as f32 / RAMP_FRAMES as f32).cos()) / 2.0
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;

    const CUES: [Sound; 10] = [
        Sound::Cost(Cost::Fewer),
        Sound::Cost(Cost::Same),
        Sound::Cost(Cost::More),
        Sound::Finished,
        Sound::Place,
        Sound::Edge,
        Sound::Join,
        Sound::Refused,
        Sound::Won,
        Sound::Lost,
    ];

    fn mono(sound: Sound, pan: f32) -> Vec<f32> {
        render(&[Cue { sound, pan }], 100).chunks(2).map(|frame| frame[0] + frame[1]).collect()
    }

    #[test]
    fn every_sound_is_short_unclipped_and_free_of_clicks() {
        for sound in CUES
            .into_iter()
            .chain((1..=13).flat_map(|rank| [Sound::Tone(rank), Sound::Leaving(rank)]))
        {
            assert!(duration(&[sound.into()]) <= Duration::from_millis(300));
            let wave = mono(sound, 0.0);
            assert!(wave.iter().all(|sample| sample.abs() < 1.0));
            let first_and_last = wave[..12].iter().chain(&wave[wave.len() - 12..]);
            assert!(first_and_last.into_iter().all(|sample| sample.abs() < 0.005), "{sound:?}");
            assert!(
                wave.iter().tuple_windows().all(|(one, next)| (one - next).abs() < 0.1),
                "{sound:?}"
            );
        }
    }

    #[test]
    fn in_mono_a_cue_is_as_loud_at_the_edge_and_unlike_every_other() {
        let peak = |wave: Vec<f32>| wave.into_iter().fold(0.0, f32::max);
        for sound in CUES {
            assert!(peak(mono(sound, -1.0)) > 0.8 * peak(mono(sound, 0.0)));
        }
        let shape = |sound| {
            let wave = mono(sound, 0.0);
            let rises =
                wave.iter().tuple_windows().filter(|(one, next)| **one < 0.0 && **next >= 0.0);
            (rises.count(), wave.len())
        };
        assert!(CUES.map(shape).iter().all_unique());
    }
}
