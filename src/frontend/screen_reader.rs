//! Finding out whether a screen reader is running. The answer only ever suggests a mode.

use std::env;
use std::path::Path;
use std::process::{Command, Stdio};

/// The screen readers of the Linux console, by their process names.
const ON_THE_CONSOLE: &str = "fenrir|fenrir-daemon|espeakup|speechd-up";

pub fn is_running() -> bool {
    if !cfg!(target_os = "linux") {
        return crate::audio::speech::screen_reader().is_some();
    }
    if env::var_os("TERM").is_some_and(|name| name == "linux") {
        return has_process(ON_THE_CONSOLE);
    }
    // A desktop sets `ScreenReaderEnabled`. Orca, started by hand, sets only `IsEnabled` and never
    // clears it, so its process is looked for too.
    has_session_bus()
        && (status("ScreenReaderEnabled") || (status("IsEnabled") && has_process("orca")))
}

/// Asking a bus that is not there could start one.
fn has_session_bus() -> bool {
    env::var_os("DBUS_SESSION_BUS_ADDRESS").is_some()
        || env::var_os("XDG_RUNTIME_DIR")
            .is_some_and(|folder| Path::new(&folder).join("bus").exists())
}

fn status(property: &str) -> bool {
    let answer = Command::new("dbus-send")
        .args(["--session", "--print-reply=literal", "--reply-timeout=1000", "--dest=org.a11y.Bus"])
        .args(["/org/a11y/bus", "org.freedesktop.DBus.Properties.Get", "string:org.a11y.Status"])
        .arg(format!("string:{property}"))
        .stdin(Stdio::null())
        .output();
    answer.is_ok_and(|answer| answer.stdout.trim_ascii_end().ends_with(b"true"))
}

fn has_process(names: &str) -> bool {
    let found = Command::new("pgrep").args(["-x", names]).stdin(Stdio::null()).output();
    found.is_ok_and(|found| found.status.success())
}
