//! Cues and tones, as the sound server recorded them.

use itertools::Itertools;

use crate::support::audio::{FRAMES_PER_MILLI, Frame, bursts, levels};
use crate::support::home::Home;
use crate::support::speech::Rig;
use crate::support::terminal::Terminal;
use crate::support::{ROW, eventually};

fn with_sounds(rig: &Rig, arguments: &str) -> Terminal {
    let mut terminal = Terminal::start(&rig.home, &format!("--mode reader --sounds {arguments}"));
    terminal.expect("press H.");
    terminal
}

fn sound_of(rig: &Rig, terminal: &mut Terminal, key: &str) -> Vec<Frame> {
    let recording = rig.record();
    terminal.send(key);
    recording.until_quiet(400)
}

/// In hertz, from the middle period, which a dropout on a busy machine does not move.
fn pitch(frames: &[Frame]) -> f32 {
    let rises = frames
        .iter()
        .map(|frame| frame[0] + frame[1])
        .tuple_windows()
        .positions(|(one, next)| one < 0.0 && next >= 0.0);
    let periods = rises.tuple_windows().map(|(one, next)| next - one).sorted().collect_vec();
    (1000 * FRAMES_PER_MILLI) as f32 / periods[periods.len() / 2] as f32
}

/// From -1, left, to 1, right.
fn pan(frames: &[Frame]) -> f32 {
    let [left, right] = levels(frames);
    (right - left) / (right + left)
}

/// The pitch and the pan of each tone. Two pieces with one pitch are one tone.
fn tones(frames: &[Frame]) -> Vec<(f32, f32)> {
    let pieces = bursts(frames, 20).into_iter().filter(|burst| burst.len() > 15 * FRAMES_PER_MILLI);
    let measured = pieces.map(|burst| (pitch(&frames[burst.clone()]), pan(&frames[burst])));
    measured.dedup_by(|one, next| (one.0 / next.0 - 1.0).abs() < 0.03).collect()
}

#[test]
fn the_melody_rises_with_rank_and_moves_from_left_to_right() {
    let rig = Rig::start();
    let heard =
        tones(&sound_of(&rig, &mut with_sounds(&rig, "--row A,3,7,10,K,Q --level ear"), "o"));
    assert_eq!(heard.len(), 6, "{heard:?}");
    assert!([0, 1, 2, 3, 5, 4].map(|slot| heard[slot].0).is_sorted(), "{heard:?}");
    assert!(
        heard.iter().map(|tone| tone.1).is_sorted() && heard[0].1 < -0.5 && heard[5].1 > 0.5,
        "{heard:?}"
    );
}

#[test]
fn a_boundarys_cue_is_panned_to_its_place_and_tells_its_cost() {
    let rig = Rig::start();
    let mut terminal = with_sounds(&rig, ROW);
    let cues = ["1", "2", "3", "4", "5"].map(|key| sound_of(&rig, &mut terminal, key));
    assert!(cues.each_ref().map(|cue| pan(cue)).windows(2).all(|pair| pair[0] + 0.2 < pair[1]));
    assert_eq!(cues.each_ref().map(|cue| pitch(cue) > 800.0), [false, true, false, true, false]);
}

#[test]
fn in_mono_both_ears_get_the_same() {
    let rig = Rig::start();
    let mut terminal = with_sounds(&rig, &format!("{ROW} --mono"));
    assert!(["1", "5"].iter().all(|key| pan(&sound_of(&rig, &mut terminal, key)).abs() < 0.01));
}

#[test]
fn a_cue_is_well_below_the_first_word_and_has_its_own_volume() {
    let rig = Rig::start();
    let loudest = |arguments: &str| {
        let mut terminal = with_sounds(&rig, &format!("{ROW} {arguments}"));
        let frames = sound_of(&rig, &mut terminal, "3");
        let start = bursts(&frames, 20)[0].start;
        frames[start..]
            .chunks(20 * FRAMES_PER_MILLI)
            .take(15)
            .map(|window| levels(window)[0])
            .fold(0.0, f32::max)
    };
    let (cue, doubled, word) = (
        loudest("--volume 0"),
        loudest("--sound-volume 100"),
        loudest("--speech --sound-volume 0"),
    );
    assert!((1.7..2.3).contains(&(doubled / cue)) && word > 2.0 * cue, "{cue} {doubled} {word}");
}

#[test]
fn at_the_ear_level_the_tones_are_the_cards() {
    let rig = Rig::start();
    let recording = rig.record();
    let mut terminal = with_sounds(&rig, "--level ear --row 9,2,K");
    let row = tones(&recording.until_quiet(400));
    assert!(row.len() == 3 && row[1].0 < row[0].0 && row[0].0 < row[2].0, "{row:?}");
    let pair = tones(&sound_of(&rig, &mut terminal, "1"));
    assert!(pair.len() == 2 && pair[0].0 > pair[1].0, "{pair:?}");
    assert!(!terminal.send("\r").expect("You won").quit().to_lowercase().contains("nine"));
}

#[test]
fn with_no_device_the_ear_level_is_refused_and_the_others_play_on() {
    let run = Home::new().run("--level ear --sounds", "");
    assert!(run.status == 1 && run.err.contains("sound device cannot be opened"), "{run:?}");
    assert!(Home::new().output("--row 2,1,3 --sounds", "swap\n").contains("No sounds"));
}

#[test]
fn when_the_sound_server_dies_there_is_no_spin_and_no_noise_and_sound_comes_back() {
    let mut rig = Rig::start();
    let mut terminal = with_sounds(&rig, ROW);
    sound_of(&rig, &mut terminal, "2");
    let tasks = format!("/proc/{}/task", terminal.pid());
    let has_stream = || {
        let mut tasks = std::fs::read_dir(&tasks).unwrap().flatten();
        tasks.any(|task| {
            std::fs::read_to_string(task.path().join("comm"))
                .is_ok_and(|name| name.starts_with("cpal"))
        })
    };
    assert!(has_stream());
    rig.kill("pulse");
    terminal.send("3").expect("No sounds").send("s").expect("Moves left: 10.\r\n");
    // A dead stream fails in a tight loop, so its thread must end.
    assert!(eventually(|| (!has_stream()).then_some(())).is_some());
    let replies = rig.home.output(ROW, "2\n3\nstatus\n");
    let notice = regex::Regex::new("No sounds.*speaker-test -l 1 ").unwrap();
    let text = notice.replace(&terminal.text(), "").into_owned();
    assert_eq!(
        text.split_once("press H. ").unwrap().1,
        replies.split_once('\n').unwrap().1.replace('\n', " ")
    );
    rig.restart("pulse");
    rig.restart("parec");
    eventually(|| {
        let recording = rig.record();
        terminal.send("2").expect("Boundary 2");
        eventually(|| (recording.frames().len() > 200 * FRAMES_PER_MILLI).then_some(()));
        bursts(&recording.frames(), 20).first().cloned()
    })
    .expect("a cue is heard again");
}
