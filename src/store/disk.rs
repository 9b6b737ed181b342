//! The folders, and how any file in them is read and replaced.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

use atomic_write_file::AtomicWriteFile;
use etcetera::BaseStrategy;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::Fault;

/// The format of every file. Raising it needs a migration, and a new folder of fixtures.
pub const VERSION: u32 = 1;

/// The most symbolic links to follow, since they may form a loop.
const MOST_LINKS: usize = 40;
/// Pauses between attempts at a file that another program holds. Short, as they delay a reply.
const PAUSES_MS: [u64; 5] = [5, 10, 20, 40, 0];

#[derive(Clone, Debug)]
pub struct Folders {
    pub config: PathBuf,
    pub data: PathBuf,
}

impl Folders {
    /// Returns `None` on a system where the player has no home folder.
    pub fn find() -> Option<Self> {
        if let Some(home) = std::env::var_os("CARD_SORT_HOME").filter(|home| !home.is_empty()) {
            return Some(Self::inside(home.as_ref()));
        }
        let system = etcetera::choose_base_strategy().ok()?;
        let name = env!("CARGO_PKG_NAME");
        Some(Self { config: system.config_dir().join(name), data: system.data_dir().join(name) })
    }

    pub fn inside(home: &Path) -> Self {
        Self { config: home.into(), data: home.into() }
    }

    pub(super) fn saves(&self) -> PathBuf {
        self.data.join("saves")
    }

    pub(super) fn notes(&self) -> PathBuf {
        self.data.join("notes.json")
    }

    /// Whether a file can really be written in each folder.
    pub fn try_writing(&self) -> Result<(), Fault> {
        [&self.config, &self.data].into_iter().try_for_each(|folder| {
            let attempt = || {
                fs::create_dir_all(folder)?;
                // Never committed, so it leaves nothing behind.
                let mut file = AtomicWriteFile::open(folder.join("probe"))?;
                file.write_all(b"probe")?;
                file.sync_all()
            };
            attempt().map_err(Fault::unwritable(folder))
        })
    }
}

/// A JSON object with the format version beside its own fields.
#[derive(Serialize, Deserialize)]
pub struct Versioned<T> {
    pub version: u32,
    #[serde(flatten)]
    pub content: T,
}

/// The version is read alone, since a newer file may have any shape.
pub fn is_newer(json: &str) -> bool {
    #[derive(Deserialize)]
    struct Header {
        version: u32,
    }
    serde_json::from_str(json).is_ok_and(|Header { version }| version > VERSION)
}

pub fn read(path: &Path) -> Result<Option<Vec<u8>>, Fault> {
    if_present(path, patiently(|| fs::read(path)))
}

/// On Windows a file cannot be used while another program has it open, as virus scanners and
/// backup programs do for a moment. If that lasts, the error is `ResourceBusy`.
pub fn patiently<T>(mut attempt: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    for pause in PAUSES_MS {
        match attempt() {
            Err(error) if is_held(&error) => thread::sleep(Duration::from_millis(pause)),
            outcome => return outcome,
        }
    }
    Err(io::ErrorKind::ResourceBusy.into())
}

fn is_held(error: &io::Error) -> bool {
    const SHARING_VIOLATION: i32 = 32;
    cfg!(windows)
        && (error.raw_os_error() == Some(SHARING_VIOLATION)
            || error.kind() == io::ErrorKind::ResourceBusy)
}

/// Returns `None` if there is no such file.
pub fn if_present<T>(path: &Path, attempt: io::Result<T>) -> Result<Option<T>, Fault> {
    match attempt {
        Ok(found) => Ok(Some(found)),
        Err(error)
            if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) =>
        {
            Ok(None)
        }
        Err(_) => Err(Fault::Unreadable(path.into())),
    }
}

/// On disk when it returns. A crash leaves the old file or the new one, whole.
pub fn replace(path: &Path, text: &str) -> Result<(), Fault> {
    // Replacing needs only the folder's permission, so the file's own must be asked.
    refuse_if_read_only(path)?;
    let target = target_of(path);
    let write = || {
        let mut file = AtomicWriteFile::open(&target)?;
        file.write_all(text.as_bytes())?;
        file.commit().map_err(|error| {
            // A failed commit leaves the temporary file behind.
            target.parent().into_iter().for_each(remove_leftovers);
            // The folder was writable just now, so "permission denied" on Windows means the file is
            // in use.
            let is_in_use = cfg!(windows) && error.kind() == io::ErrorKind::PermissionDenied;
            if is_in_use { io::ErrorKind::ResourceBusy.into() } else { error }
        })
    };
    // Another copy that is just starting may take our temporary file for a leftover.
    patiently(|| write().or_else(|_| write())).map_err(Fault::unwritable(path))
}

pub fn refuse_if_read_only(path: &Path) -> Result<(), Fault> {
    match fs::metadata(path) {
        Ok(about) if about.permissions().readonly() => Err(Fault::ReadOnly(path.into())),
        _ => Ok(()),
    }
}

/// Follows symbolic links, even to a missing file, so that a write replaces the target, not the
/// link.
fn target_of(path: &Path) -> PathBuf {
    let follow = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    std::iter::successors(Some(path.into()), follow).take(MOST_LINKS).last().unwrap_or_default()
}

/// Removes the temporary files, such as `.race.json.a1B2c3`, of copies that were killed in a write.
pub fn remove_leftovers(folder: &Path) {
    let is_leftover = |name: &str| {
        let Some((file, mark)) = name.strip_prefix('.').and_then(|name| name.rsplit_once('.'))
        else {
            return false;
        };
        let is_ours = match file.strip_suffix(".json") {
            Some("notes") => true,
            Some(save) => super::saves::destination_of(save).is_some(),
            None => ["settings.toml", "history.jsonl", "probe"].contains(&file),
        };
        is_ours && mark.len() == 6 && mark.bytes().all(|byte| byte.is_ascii_alphanumeric())
    };
    for file in fs::read_dir(folder).into_iter().flatten().flatten() {
        if file.file_name().to_str().is_some_and(is_leftover) || is_old_daily_lock(&file.path()) {
            // Failure is ignored: a leftover that cannot be removed does no harm.
            let _ = fs::remove_file(file.path());
        }
    }
}

/// Each daily puzzle that is played leaves a lock file. One that is a day old and free can go.
fn is_old_daily_lock(path: &Path) -> bool {
    const DAY: Duration = Duration::from_secs(24 * 60 * 60);
    let name = path.file_name().and_then(|name| name.to_str()?.strip_suffix(".lock"));
    let is_dated = |name: &str| {
        name.ends_with(|it: char| it.is_ascii_digit())
            && super::saves::destination_of(name).is_some()
    };
    let age = || path.metadata().ok()?.modified().ok()?.elapsed().ok();
    name.is_some_and(is_dated)
        && age() > Some(DAY)
        && File::open(path).is_ok_and(|file| file.try_lock().is_ok())
}

pub fn open_to_append(path: &Path) -> io::Result<File> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    patiently(|| File::options().read(true).append(true).create(true).open(path))
}

/// A file that is replaced cannot hold its own lock, so a companion does.
pub fn lock_file_for(path: &Path) -> io::Result<File> {
    open_to_append(&path.with_extension("lock"))
}

/// Waits until no other copy of the game is changing the file, and keeps them out until dropped.
pub fn lock(path: &Path) -> Result<File, Fault> {
    lock_file_for(path).and_then(|file| file.lock().map(|()| file)).map_err(Fault::unwritable(path))
}

/// Returns `None` if there is no such file.
pub fn read_json<T: DeserializeOwned>(path: &Path) -> Result<Option<T>, Fault> {
    let Some(bytes) = read(path)? else { return Ok(None) };
    parse_json(path, &encoding_rs::UTF_8.decode(&bytes).0).map(Some)
}

pub fn parse_json<T: DeserializeOwned>(path: &Path, json: &str) -> Result<T, Fault> {
    if is_newer(json) {
        return Err(Fault::Newer(path.into()));
    }
    match serde_json::from_str::<Versioned<T>>(json) {
        Ok(file) => Ok(file.content),
        Err(error) => Err(Fault::Damaged {
            path: path.into(),
            line: (!error.is_data()).then(|| error.line()),
        }),
    }
}

pub fn write_json(path: &Path, content: &impl Serialize) -> Result<(), Fault> {
    let json = serde_json::to_string(&Versioned { version: VERSION, content });
    path.parent().map_or(Ok(()), fs::create_dir_all).map_err(Fault::unwritable(path))?;
    replace(path, &(json.expect("our files are plain data") + "\n"))
}
