//! What the game's launch costs the daemon's other clients, such as a screen reader.

use std::io::{BufRead, BufReader, Read, Write};
use std::os::unix::net::UnixStream;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::{self, sleep};
use std::time::{Duration, Instant};

use crate::listening::{TRIALS, heard, say};
use crate::support::ROW;
use crate::support::speech::Rig;
use crate::support::terminal::Terminal;
use crate::{Report, medians};

/// Well past the time that a listing of the voices would take.
const WATCH: Duration = Duration::from_secs(3);
/// A shorter wait than this goes unnoticed, whatever its ratio.
const UNNOTICED_MILLIS: f64 = 20.0;
const LAUNCHES: usize = 50;
/// Longer than the game waits before it takes the daemon for silent.
const NOTICE_TIME: Duration = Duration::from_secs(5);

pub fn measure(report: &mut Report) {
    let rig = Rig::start();
    let opening = rig.home.output(ROW, "");
    other_client(&rig, &opening, report);
    escape(&rig, &opening, report);
    busy_launches(&rig, report);
}

fn launch(rig: &Rig) -> Terminal {
    Terminal::start(&rig.home, &format!("{ROW} --mode voice"))
}

/// After a cut, the daemon plays a scrap of the old speech ahead of the next message.
fn clear_scrap(rig: &Rig) {
    say(rig, &["--wait", "Done."]);
}

/// Milliseconds. The client asks the daemon something trivial, again and again.
fn longest_wait<T: Send>(rig: &Rig, action: impl FnOnce() -> T + Send) -> (f64, T) {
    let (_, address) =
        rig.home.variables.iter().rfind(|(name, _)| name == "SPEECHD_ADDRESS").unwrap();
    let mut client =
        BufReader::new(UnixStream::connect(address.split_once(':').unwrap().1).unwrap());
    thread::scope(|scope| {
        let (start, acting, mut longest) = (Instant::now(), scope.spawn(action), Duration::ZERO);
        while start.elapsed() < WATCH {
            let asked = Instant::now();
            client.get_mut().write_all(b"GET RATE\r\n").unwrap();
            assert_eq!(client.by_ref().lines().take(2).count(), 2);
            longest = longest.max(asked.elapsed());
            sleep(Duration::from_millis(2));
        }
        (longest.as_secs_f64() * 1000.0, acting.join().unwrap())
    })
}

fn other_client(rig: &Rig, opening: &str, report: &mut Report) {
    let [ours, base] = medians(TRIALS, || {
        let (ours, mut game) = longest_wait(rig, || launch(rig));
        game.quit();
        clear_scrap(rig);
        let (base, ()) = longest_wait(rig, || say(rig, &["-l", "en-US", opening]));
        say(rig, &["--cancel"]);
        clear_scrap(rig);
        [ours, base]
    });
    let most = (UNNOTICED_MILLIS / base).max(1.5);
    report.ratio("Another client's longest wait during a launch", [ours, base], "ms", most);
}

fn escape(rig: &Rig, opening: &str, report: &mut Report) {
    let delays = medians(TRIALS, || {
        let (speaking, mut game) = (rig.record(), launch(rig));
        speaking.until_sound(100);
        let ours = heard(rig, || _ = game.send("\x1b")).1;
        clear_scrap(rig);
        let speaking = rig.record();
        say(rig, &["-l", "en-US", opening]);
        speaking.until_sound(100);
        let base = heard(rig, || say(rig, &["--cancel"])).1;
        clear_scrap(rig);
        [ours, base]
    });
    report.ratio("Escape to silence, just after the first word", delays, "ms", 1.2);
}

fn busy_launches(rig: &Rig, report: &mut Report) {
    let is_done = AtomicBool::new(false);
    let notices = thread::scope(|scope| {
        for _ in 0..thread::available_parallelism().unwrap().get() {
            scope.spawn(|| {
                while !is_done.load(Ordering::Relaxed) {
                    std::hint::spin_loop();
                }
            });
        }
        let has_notice = |_: &usize| {
            let mut game = launch(rig);
            sleep(NOTICE_TIME);
            game.quit().contains("No ")
        };
        let notices = (0..LAUNCHES).filter(has_notice).count();
        is_done.store(true, Ordering::Relaxed);
        notices
    });
    report.limit("False notices in 50 launches with every core busy", notices as f64, "times", 0.0);
}
