//! How soon the player is told that speech has failed, and can leave.

use std::time::Instant;

use crate::support::signal;
use crate::support::speech::Rig;
use crate::support::terminal::Terminal;
use crate::{Report, medians};

type Fault = fn(&mut Rig);

pub fn measure(report: &mut Report) {
    let faults: [(&str, bool, Fault); 4] = [
        ("absent", false, |rig| rig.kill("speechd")),
        ("killed", true, |rig| rig.kill("speechd")),
        ("frozen", true, |rig| signal(rig.pid("speechd"), "STOP")),
        ("with no sound device", false, Rig::lose_sound_device),
    ];
    for (name, comes_in_play, fault) in faults {
        let [told, left] = medians(3, || {
            let mut rig = Rig::start();
            if !comes_in_play {
                fault(&mut rig);
            }
            let (start, mut game) = (Instant::now(), Terminal::start(&rig.home, "--mode voice"));
            if comes_in_play {
                rig.hear("Moves left");
                fault(&mut rig);
            }
            game.expect("No speech");
            let told = start.elapsed();
            game.quit();
            [told, start.elapsed() - told].map(|time| time.as_secs_f64())
        });
        report.limit(&format!("Daemon {name}, told after"), told, "s", 5.0);
        report.limit(&format!("Daemon {name}, quit takes"), left, "s", 1.0);
    }
}
