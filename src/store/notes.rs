//! What the game remembers about the player, apart from settings and rounds.

use std::collections::BTreeSet;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::{Fault, Folders, VERSION, Versioned, is_newer, read, replace};
use crate::settings::Access;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Notes {
    /// As it was before its last change. A player who is stranded may well quit and start again.
    pub way_back: Option<Access>,
    /// The message ids of those parts of the braille line that have been explained.
    pub explained: BTreeSet<String>,
}

fn path(folders: &Folders) -> PathBuf {
    folders.data.join("notes.json")
}

pub fn load(folders: &Folders) -> Result<Notes, Fault> {
    let path = path(folders);
    let Some(bytes) = read(&path)? else { return Ok(Notes::default()) };
    let json = encoding_rs::UTF_8.decode(&bytes).0;
    if is_newer(&json) {
        return Err(Fault::Newer(path));
    }
    let notes = serde_json::from_str::<Versioned<Notes>>(&json);
    notes.map(|notes| notes.content).map_err(|_| Fault::Damaged { path, line: None })
}

pub fn save(folders: &Folders, notes: &Notes) -> Result<(), Fault> {
    // A file that cannot be understood is never written over.
    load(folders)?;
    std::fs::create_dir_all(&folders.data).map_err(Fault::unwritable(&folders.data))?;
    let json = serde_json::to_string(&Versioned { version: VERSION, content: notes });
    replace(&path(folders), &(json.expect("notes are plain data") + "\n"))
}
