//! A private BRLTTY that only a BrlAPI client can write to, and the far end of its virtual display.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;
use std::os::unix::fs::MetadataExt;
use std::os::unix::net::{UnixListener, UnixStream};
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};
use std::sync::{Arc, Mutex};

use tempfile::TempDir;

use super::eventually;
use super::home::Home;

/// The host `ADDRESS:N` of BrlAPI is this port plus N.
const FIRST_PORT: u16 = 4101;
const NOBODY: u32 = 65534;

pub struct Brltty {
    folder: TempDir,
    host: String,
    size: String,
    server: Child,
    display: UnixStream,
    text: Arc<Mutex<String>>,
}

impl Brltty {
    /// `size` is the display's columns and rows, as in `20 1`.
    pub fn start(size: &str) -> Self {
        let folder = TempDir::new().unwrap();
        fs::write(folder.path().join("key"), rand::random::<u64>().to_string()).unwrap();
        let port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
        let (host, text) = (format!("127.0.0.1:{}", port - FIRST_PORT), Arc::default());
        let (server, display) = serve(&folder, &host, size, &text);
        Self { folder, host, size: size.into(), server, display, text }
    }

    pub fn variables(&self) -> [(&str, String); 2] {
        [("BRLAPI_HOST", self.host.clone()), ("BRLAPI_AUTH", key_of(&self.folder))]
    }

    /// A home whose player has this display.
    pub fn home(&self) -> Home {
        self.variables().iter().fold(Home::new(), |home, (name, value)| home.with(name, value))
    }

    pub fn pid(&self) -> u32 {
        self.server.id()
    }

    pub fn kill(&mut self) {
        self.server.kill().unwrap();
        self.server.wait().unwrap();
    }

    pub fn restart(&mut self) {
        (self.server, self.display) = serve(&self.folder, &self.host, &self.size, &self.text);
    }

    /// One key, by BRLTTY's name for its command. Cells are counted from 0, and dots are bits. The
    /// virtual display takes one line at a time, so wait for the key's effect before the next.
    pub fn press(&mut self, key: &str) -> &mut Self {
        self.display.write_all(format!("{key}\n").as_bytes()).unwrap();
        self
    }

    /// Keys that each change the display, separated by commas.
    #[track_caller]
    pub fn change(&mut self, keys: &str) -> &mut Self {
        for key in keys.split(", ") {
            let before = self.text();
            self.press(key).until(|text| text != before);
        }
        self
    }

    /// All the rows, joined.
    pub fn text(&self) -> String {
        self.text.lock().unwrap().clone()
    }

    #[track_caller]
    pub fn until(&mut self, holds: impl Fn(&str) -> bool) -> &mut Self {
        assert!(
            eventually(|| holds(&self.text()).then_some(())).is_some(),
            "the display has {:?}",
            self.text()
        );
        self
    }

    #[track_caller]
    pub fn showing(&mut self, start: &str) -> &mut Self {
        self.until(|text| text.starts_with(start))
    }
}

fn key_of(folder: &TempDir) -> String {
    format!("keyfile:{}/key", folder.path().display())
}

fn serve(
    folder: &TempDir,
    host: &str,
    size: &str,
    text: &Arc<Mutex<String>>,
) -> (Child, UnixStream) {
    let (path, socket) = (folder.path().display(), folder.path().join("display"));
    let _ = fs::remove_file(&socket);
    let listener = UnixListener::bind(&socket).unwrap();
    let mut command = Command::new("brltty");
    command
        .args(["--no-daemon", "--quiet", "--standard-error", "--configuration-file=/dev/null"])
        .args([
            "--speech-driver=no",
            "--screen-driver=no",
            "--braille-driver=vr",
            "--text-table=en_US",
        ])
        .args(["updatable", "writable"].map(|kind| format!("--{kind}-directory={path}")))
        .arg(format!("--braille-device=client:{path}/display"))
        .arg(format!("--api-parameters=host={host},auth={}", key_of(folder)))
        .arg("--override-preferences=alert-tunes=no")
        .env_clear()
        .envs([("PATH", "/usr/bin:/bin:/usr/sbin:/sbin"), ("LC_ALL", "C.UTF-8")])
        .env("HOME", folder.path())
        .stderr(Stdio::null());
    // As root BRLTTY would load kernel modules and make system folders.
    if fs::metadata("/proc/self").unwrap().uid() == 0 {
        for path in [folder.path(), &socket] {
            std::os::unix::fs::chown(path, Some(NOBODY), None).unwrap();
        }
        command.uid(NOBODY).gid(NOBODY);
    }
    let server = command.spawn().unwrap();
    listener.set_nonblocking(true).unwrap();
    let (mut display, _) = eventually(|| listener.accept().ok())
        .expect("BRLTTY 6.9 and later have no virtual display");
    text.lock().unwrap().clear();
    writeln!(display, "Cells {size}").unwrap();
    let (lines, shared) = (BufReader::new(display.try_clone().unwrap()).lines(), text.clone());
    std::thread::spawn(move || {
        for line in lines.map_while(Result::ok) {
            if let Some(quoted) = line.strip_prefix("Visual \"") {
                *shared.lock().unwrap() = quoted.strip_suffix('"').unwrap_or(quoted).into();
            }
        }
    });
    // Its API opens only after it has greeted the display.
    let address =
        ("127.0.0.1", FIRST_PORT + host.split_once(':').unwrap().1.parse::<u16>().unwrap());
    eventually(|| (!text.lock().unwrap().is_empty()).then_some(())).unwrap();
    eventually(|| std::net::TcpStream::connect(address).ok()).unwrap();
    (server, display)
}

impl Drop for Brltty {
    fn drop(&mut self) {
        let _ = self.server.kill();
        self.server.wait().unwrap();
    }
}
