//! Each game's unfinished round.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::PathBuf;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{Fault, Folders, VERSION, Versioned, is_newer, lock_file_for, read, replace};
use crate::settings::Level;

/// Where a round came from, which decides what it counts for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Origin {
    Dealt,
    /// From a row or a seed that the player gave: counted, but no record.
    Chosen,
    /// A retry: not counted at all.
    Practice,
}

/// What is known of a round apart from its game's own state.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoundInfo {
    /// Lets a round that a crash made the history hear of twice be counted once.
    pub id: String,
    pub origin: Origin,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub level: Option<Level>,
    pub size: usize,
    /// The date of a daily deal.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub date: Option<Date>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Saved {
    #[serde(flatten)]
    pub info: RoundInfo,
    pub state: serde_json::Value,
}

impl Saved {
    /// The error is the line at fault, where there is one.
    pub fn parse(json: &str) -> Result<Self, Option<usize>> {
        let saved = serde_json::from_str::<Versioned<Self>>(json);
        saved.map(|saved| saved.content).map_err(|error| (!error.is_data()).then(|| error.line()))
    }
}

/// The right to keep one game's unfinished round, held until it is dropped or the program ends.
pub struct Slot {
    path: PathBuf,
    /// On a read-only disk there is no lock, and the round can still be read.
    lock: Result<File, Fault>,
}

impl Slot {
    /// Each date has a file of its own, so catching up on one day does not give up another.
    pub fn claim(folders: &Folders, game: &str, date: Option<Date>) -> Result<Self, Fault> {
        let folder = folders.data.join("saves");
        let path =
            folder.join(date.map_or(format!("{game}.json"), |date| format!("{game}-{date}.json")));
        let lock = match lock_file_for(&folder.join(game)).map(|file| (file.try_lock(), file)) {
            Ok((Ok(()), file)) => Ok(file),
            Ok((Err(TryLockError::WouldBlock), _)) => return Err(Fault::Busy),
            Ok((Err(TryLockError::Error(error)), _)) | Err(error) => {
                Err(Fault::unwritable(&path)(error))
            }
        };
        Ok(Self { path, lock })
    }

    pub fn read(&self) -> Result<Option<Saved>, Fault> {
        let Some(bytes) = read(&self.path)? else { return Ok(None) };
        let json = encoding_rs::UTF_8.decode(&bytes).0;
        if is_newer(&json) {
            return Err(Fault::Newer(self.path.clone()));
        }
        Saved::parse(&json).map(Some).map_err(|line| self.damaged(line))
    }

    pub fn damaged(&self, line: Option<usize>) -> Fault {
        Fault::Damaged { path: self.path.clone(), line }
    }

    pub fn write(&self, saved: &Saved) -> Result<(), Fault> {
        self.lock.as_ref().map_err(Fault::clone)?;
        let json = serde_json::to_string(&Versioned { version: VERSION, content: saved });
        replace(&self.path, &(json.expect("a save is plain data") + "\n"))
    }

    pub fn clear(&self) -> Result<(), Fault> {
        self.lock.as_ref().map_err(Fault::clone)?;
        match fs::remove_file(&self.path) {
            Err(error) if error.kind() != io::ErrorKind::NotFound => {
                Err(Fault::unwritable(&self.path)(error))
            }
            _ => Ok(()),
        }
    }
}
