//! Which English each message was translated from, so that a change to it does not go unnoticed.

use std::collections::HashMap;
use std::path::PathBuf;
use std::{fs, io};

use itertools::Itertools;

use super::languages::MessageFile;
use super::outline::Catalogue;

/// The record's file, beside a language's messages. Each line is an id and its English checksum.
pub fn path(language: &[MessageFile]) -> PathBuf {
    language[0].path.with_file_name("translated-from.txt")
}

/// The ids whose English is no longer as recorded. With no record, nothing can be known.
pub fn outdated<'a>(language: &[MessageFile], english: &'a Catalogue) -> Vec<&'a String> {
    let text = fs::read(path(language)).unwrap_or_default();
    let text = encoding_rs::UTF_8.decode(&text).0.to_lowercase();
    let recorded: HashMap<_, _> =
        text.lines().filter_map(|line| line.split_whitespace().next_tuple()).collect();
    let has_changed = |id: &&String| {
        recorded.get(id.as_str()).is_some_and(|&sum| sum != english.messages[*id].checksum)
    };
    english.messages.keys().filter(has_changed).collect()
}

/// Declares that every message of the language follows today's English.
pub fn write(language: &[MessageFile], english: &Catalogue) -> io::Result<()> {
    let own = Catalogue::new(language);
    let translated = english.messages.iter().filter(|(id, _)| own.has(id));
    let lines = translated.map(|(id, message)| format!("{id} {}\n", message.checksum));
    fs::write(path(language), lines.collect::<String>())
}
