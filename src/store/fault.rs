//! What can go wrong with a file, in words that say how to mend it.

use std::io;
use std::path::{Path, PathBuf};

use crate::protocol::{Phrase, say};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    Unwritable(PathBuf, io::ErrorKind),
    ReadOnly(PathBuf),
    Unreadable(PathBuf),
    Damaged {
        path: PathBuf,
        line: Option<usize>,
    },
    /// Unlike any other damaged file it stops nothing, since a new save takes another name.
    DamagedSave {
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
    /// No such language is available. Holds the message that lists the known languages.
    UnknownLanguage(Phrase),
    NoHome,
    /// Another copy of the program has the claim of this name, so a round cannot be saved. It
    /// `counts` if it will enter the history all the same.
    Busy {
        name: String,
        counts: bool,
    },
    /// Another copy has begun the daily puzzle whose save has this name.
    FirstTryElsewhere(String),
}

impl Fault {
    pub(super) fn unwritable(path: &Path) -> impl FnOnce(io::Error) -> Self {
        move |error| Self::Unwritable(path.into(), error.kind())
    }

    pub(super) fn of_save(self) -> Self {
        if let Self::Damaged { path, line } = self {
            Self::DamagedSave { path, line }
        } else {
            self
        }
    }

    fn is_unwritable(&self) -> bool {
        matches!(self, Self::Unwritable(..))
    }

    pub fn phrase(&self) -> Phrase {
        match self {
            Self::Unwritable(path, kind) => {
                let cause = match kind {
                    io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => "full",
                    io::ErrorKind::ReadOnlyFilesystem | io::ErrorKind::PermissionDenied => "locked",
                    io::ErrorKind::ResourceBusy => "held",
                    _ => "unknown",
                };
                say!("cannot-save", path = path.as_path(), cause = cause)
            }
            Self::ReadOnly(path) => say!("file-read-only", path = path.as_path()),
            Self::Unreadable(path) => say!("file-unreadable", path = path.as_path()),
            Self::Damaged { path, line: None } => say!("file-damaged", path = path.as_path()),
            Self::Damaged { path, line: Some(line) } => {
                say!("file-damaged-at", path = path.as_path(), line = *line)
            }
            Self::DamagedSave { path, line } => {
                say!("save-damaged", path = path.as_path(), line = line.unwrap_or(0))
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
            Self::Busy { counts: true, .. } => say!("another-copy"),
            Self::Busy { counts: false, .. } => say!("another-copy-uncounted"),
            Self::FirstTryElsewhere(_) => say!("daily-elsewhere"),
        }
    }
}

/// Each fault is told once.
#[derive(Default)]
pub(super) struct Notices {
    known: Vec<Fault>,
    untold: Vec<Phrase>,
}

impl Notices {
    pub fn add(&mut self, fault: Fault) {
        // A full disk fails every file, and is one fault.
        let is_same =
            |known: &Fault| *known == fault || (known.is_unwritable() && fault.is_unwritable());
        if !self.known.iter().any(is_same) {
            self.untold.push(fault.phrase());
            self.known.push(fault);
        }
    }

    /// A write has worked, so the player is told again when next the disk is full.
    pub fn forget_unwritable(&mut self) {
        self.known.retain(|fault| !fault.is_unwritable());
    }

    pub fn take(&mut self) -> Vec<Phrase> {
        std::mem::take(&mut self.untold)
    }
}
