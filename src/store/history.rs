//! Finished rounds, one JSON object a line, only ever appended to.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom, Write};
use std::path::PathBuf;

use encoding_rs::UTF_8;
use encoding_rs_io::DecodeReaderBytesBuilder;
use jiff::civil::Date;

use super::disk::{VERSION, Versioned, if_present, is_newer, open_to_append};
use super::{Fault, Folders, Record};

const RECENT_BYTES: u64 = 64 * 1024;

fn path(folders: &Folders) -> PathBuf {
    folders.data.join("history.jsonl")
}

pub fn append(folders: &Folders, record: &Record) -> Result<(), Fault> {
    let path = path(folders);
    let append = || -> io::Result<()> {
        let mut file = open_to_append(&path)?;
        file.lock()?;
        let mut last = [b'\n'];
        if file.metadata()?.len() > 0 {
            file.seek(SeekFrom::End(-1))?;
            file.read_exact(&mut last)?;
        }
        // A line that a crash tore must not take this one with it.
        let start = if last == [b'\n'] { "" } else { "\n" };
        let json = serde_json::to_string(&Versioned { version: VERSION, content: record })?;
        file.write_all(format!("{start}{json}\n").as_bytes())?;
        file.sync_data()
    };
    append().map_err(Fault::unwritable(&path))
}

/// Whether this date's daily deal is among the last few hundred rounds.
pub fn has_lately(folders: &Folders, date: Date) -> bool {
    let tail = || -> io::Result<Vec<u8>> {
        let (mut file, mut bytes) = (File::open(path(folders))?, Vec::new());
        file.seek(SeekFrom::Start(file.metadata()?.len().saturating_sub(RECENT_BYTES)))?;
        file.read_to_end(&mut bytes).map(|_| bytes)
    };
    let (tail, written) = (tail().unwrap_or_default(), date.to_string());
    let is_of_date =
        |line| serde_json::from_str::<Record>(line).is_ok_and(|it| it.info.date == Some(date));
    String::from_utf8_lossy(&tail).lines().filter(|line| line.contains(&written)).any(is_of_date)
}

/// Hands over every sound record, and returns the first fault among the other lines.
pub fn read(folders: &Folders, mut each: impl FnMut(Record)) -> Result<(), Fault> {
    let path = path(folders);
    let Some(file) = if_present(&path, File::open(&path))? else { return Ok(()) };
    let text = DecodeReaderBytesBuilder::new().encoding(Some(UTF_8)).bom_override(true).build(file);
    let mut result = Ok(());
    for (line, json) in (1..).zip(BufReader::new(text).lines()) {
        let json = json.map_err(|_| Fault::Unreadable(path.clone()))?;
        match serde_json::from_str::<Versioned<Record>>(&json) {
            Ok(record) if record.version <= VERSION => each(record.content),
            _ if result.is_err() || json.trim().is_empty() => {}
            _ if is_newer(&json) => result = Err(Fault::Newer(path.clone())),
            _ => result = Err(Fault::TornLine { path: path.clone(), line }),
        }
    }
    result
}
