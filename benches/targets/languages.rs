//! What the other languages cost a player who does not use them.

use std::process::Command;
use std::time::Instant;

use crate::support::PROGRAM;
use crate::support::home::Home;
use crate::{Report, medians};

pub fn measure(report: &mut Report) {
    let folder = concat!(env!("CARGO_TARGET_TMPDIR"), "/only-english");
    let mut build = Command::new(env!("CARGO"));
    build.args(["build", "--quiet", "--release", "--locked", "--target-dir", folder]);
    assert!(build.env("CARD_SORT_ONLY_ENGLISH", "yes").status().unwrap().success());
    let (home, only_english) = (Home::new(), format!("{folder}/release/card-sort"));
    let menus = "menu\nback\nsettings\nback\nback\n".repeat(20);
    for (name, words) in [("Launch", ""), ("The menu and the settings, 20 times", &menus)] {
        home.write("words", words);
        let times = medians(501, || [PROGRAM, &only_english].map(|program| run(&home, program)));
        report.ratio(&format!("{name}, against one language"), times, "ms", 1.1);
    }
}

/// In milliseconds.
fn run(home: &Home, program: &str) -> f64 {
    let mut command = Command::new(program);
    command.args(["--seed", "1"]).env_clear().envs(home.variables.clone());
    command.stdin(std::fs::File::open(home.path("words")).unwrap());
    let start = Instant::now();
    assert!(command.output().unwrap().status.success());
    1000.0 * start.elapsed().as_secs_f64()
}
