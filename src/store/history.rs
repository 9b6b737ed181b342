//! Finished rounds, one JSON object a line, only ever appended to.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom, Write};
use std::ops::Range;
use std::path::PathBuf;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::disk::{VERSION, Versioned, if_present, is_newer, open_to_append};
use super::{Fault, Folders, Record};

/// Enough to hold a round's id.
const ENDING_BYTES: u64 = 200;

fn path(folders: &Folders) -> PathBuf {
    folders.data.join("history.jsonl")
}

pub fn append(folders: &Folders, record: &Record) -> Result<(), Fault> {
    let path = path(folders);
    let append = || -> io::Result<()> {
        let mut file = open_to_append(&path)?;
        file.lock()?;
        let (length, encoding) = (file.metadata()?.len(), encoding_of(&mut file)?);
        let json = serde_json::to_string(&Versioned { version: VERSION, content: record })?;
        let (line_end, mut bytes) = (encode("\n", encoding), Vec::new());
        // A line that a crash tore, even inside a character, must not take this one with it.
        bytes.resize(length as usize % line_end.len(), 0);
        if length > 0 && !(bytes.is_empty() && ending_at(folders, length).ends_with(&line_end)) {
            bytes.extend(&line_end);
        }
        bytes.extend(encode(&(json + "\n"), encoding));
        let written = file.write_all(&bytes).and_then(|()| file.sync_data());
        if written.is_err() {
            // A full disk may have taken half of the line, and the whole will be offered again.
            let _ = file.set_len(length);
        }
        written
    };
    append().map_err(Fault::unwritable(&path))
}

/// An editor may have saved the history again as UTF-16, and then new lines must be that too.
fn encoding_of(file: &mut File) -> io::Result<&'static Encoding> {
    let mut start = Vec::new();
    file.take(3).read_to_end(&mut start)?;
    Ok(Encoding::for_bom(&start).map_or(UTF_8, |(encoding, _)| encoding))
}

fn encode(text: &str, encoding: &'static Encoding) -> Vec<u8> {
    if encoding == UTF_16LE {
        text.encode_utf16().flat_map(u16::to_le_bytes).collect()
    } else if encoding == UTF_16BE {
        text.encode_utf16().flat_map(u16::to_be_bytes).collect()
    } else {
        text.into()
    }
}

/// In bytes, at a moment when no line is being written.
pub fn length(folders: &Folders) -> u64 {
    let length =
        |file: File| file.lock_shared().and_then(|()| file.metadata()).map(|about| about.len());
    File::open(path(folders)).and_then(length).unwrap_or(0)
}

/// The bytes just before an offset, or none if the history is not that long.
pub fn ending_at(folders: &Folders, offset: u64) -> Vec<u8> {
    let read = || -> io::Result<Vec<u8>> {
        let (mut file, count) = (File::open(path(folders))?, offset.min(ENDING_BYTES));
        let mut bytes = vec![0; count as usize];
        file.seek(SeekFrom::Start(offset - count))?;
        file.read_exact(&mut bytes).map(|()| bytes)
    };
    read().unwrap_or_default()
}

/// Hands over every sound record among these bytes, and returns the first fault among the other
/// lines.
pub fn read(
    folders: &Folders,
    bytes: Range<u64>,
    mut each: impl FnMut(Record),
) -> Result<(), Fault> {
    let path = path(folders);
    let Some(mut file) = if_present(&path, File::open(&path))? else { return Ok(()) };
    let encoding = encoding_of(&mut file)
        .and_then(|encoding| file.seek(SeekFrom::Start(bytes.start)).map(|_| encoding));
    let encoding = encoding.map_err(|_| Fault::Unreadable(path.clone()))?;
    let file = file.take(bytes.end.saturating_sub(bytes.start));
    let text =
        DecodeReaderBytesBuilder::new().encoding(Some(encoding)).bom_override(true).build(file);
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
