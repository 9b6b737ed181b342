//! What is remembered between runs. docs/reference.md describes the files.

pub mod history;
pub mod notes;
pub mod records;
pub mod saves;
pub mod settings;

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;
use etcetera::BaseStrategy;
use serde::Deserialize;

use crate::protocol::{Phrase, say};

/// The format of every file. Raising it needs a migration, and a new folder of fixtures.
pub const VERSION: u32 = 1;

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

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    Unwritable(PathBuf, io::ErrorKind),
    Unreadable(PathBuf),
    Damaged {
        path: PathBuf,
        line: Option<usize>,
    },
    TornLine {
        path: PathBuf,
        line: usize,
    },
    Newer(PathBuf),
    WrongSetting {
        path: PathBuf,
        line: usize,
        cause: Phrase,
    },
    /// With the refusal that lists the known ones.
    UnknownLanguage(Phrase),
    NoHome,
    /// Another copy of the program keeps this game's unfinished round.
    Busy,
}

impl Fault {
    fn unwritable(path: &Path) -> impl FnOnce(io::Error) -> Self {
        move |error| Self::Unwritable(path.into(), error.kind())
    }

    pub fn phrase(&self) -> Phrase {
        match self {
            Self::Unwritable(path, kind) => {
                let cause = match kind {
                    io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => "full",
                    io::ErrorKind::ReadOnlyFilesystem | io::ErrorKind::PermissionDenied => "locked",
                    _ => "unknown",
                };
                say!("cannot-save", path = path.as_path(), cause = cause)
            }
            Self::Unreadable(path) => say!("file-unreadable", path = path.as_path()),
            Self::Damaged { path, line: None } => say!("file-damaged", path = path.as_path()),
            Self::Damaged { path, line: Some(line) } => {
                say!("file-damaged-at", path = path.as_path(), line = *line)
            }
            Self::TornLine { path, line } => {
                say!("history-line-skipped", path = path.as_path(), line = *line)
            }
            Self::Newer(path) => say!("file-newer", path = path.as_path()),
            Self::WrongSetting { path, line, cause } => {
                say!(
                    "file-wrong-setting",
                    path = path.as_path(),
                    line = *line,
                    cause = cause.clone()
                )
            }
            Self::UnknownLanguage(refusal) => refusal.clone(),
            Self::NoHome => say!("no-home"),
            Self::Busy => say!("another-copy"),
        }
    }
}

/// A JSON object with the format version beside its own fields.
#[derive(serde::Serialize, Deserialize)]
struct Versioned<T> {
    version: u32,
    #[serde(flatten)]
    content: T,
}

/// The version is read alone, since a newer file may have any shape.
fn is_newer(json: &str) -> bool {
    #[derive(Deserialize)]
    struct Header {
        version: u32,
    }
    serde_json::from_str(json).is_ok_and(|Header { version }| version > VERSION)
}

fn read(path: &Path) -> Result<Option<Vec<u8>>, Fault> {
    if_present(path, fs::read(path))
}

/// Returns `None` if there is no such file.
fn if_present<T>(path: &Path, attempt: io::Result<T>) -> Result<Option<T>, Fault> {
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
fn replace(path: &Path, text: &str) -> Result<(), Fault> {
    let write = || {
        // Through a link, so that a file kept elsewhere stays the one in use.
        let mut file = AtomicWriteFile::open(path.canonicalize().unwrap_or(path.into()))?;
        file.write_all(text.as_bytes())?;
        file.commit()
    };
    write().map_err(Fault::unwritable(path))
}

fn open_to_append(path: &Path) -> io::Result<File> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    File::options().read(true).append(true).create(true).open(path)
}

/// A file that is replaced cannot hold its own lock, so a companion does.
fn lock_file_for(path: &Path) -> io::Result<File> {
    open_to_append(&path.with_extension("lock"))
}
