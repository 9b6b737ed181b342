//! Reading a translator's folder, and refusing what cannot safely be parsed.

use std::path::{Path, PathBuf};
use std::{fs, io};

use itertools::Itertools;
use unic_langid::LanguageIdentifier;

use super::languages::{MessageFile, Translations};
use crate::protocol::{Phrase, say};
use crate::text::lines::{LineNumbers, with_line_feeds};

/// The parser recurses into each opening bracket, and Fluent itself stops at a hundred placeables.
const MOST_BRACKETS: usize = 100;

/// Reads one language's folder, or a folder of such folders.
pub fn read(root: &Path) -> Result<Translations, Phrase> {
    let nothing_there = || say!("no-languages-there", path = root);
    // A path such as `.` has no name until it is spelt out.
    let named = if root.file_name().is_some() { Ok(root.into()) } else { root.canonicalize() };
    let named = named.map_err(|_| nothing_there())?;
    let inner =
        entries(&named).map_err(|_| nothing_there())?.into_iter().filter(|path| path.is_dir());
    let mut translations = Translations::new();
    for folder in inner.chain([named]) {
        let is_fluent =
            |path: &PathBuf| path.extension().is_some_and(|end| end.eq_ignore_ascii_case("ftl"));
        for path in entries(&folder).unwrap_or_default().into_iter().filter(is_fluent) {
            let language =
                language_of(&folder).ok_or(say!("folder-is-no-tag", path = folder.as_path()))?;
            translations.entry(language).or_default().push(read_file(path)?);
        }
    }
    if translations.is_empty() { Err(nothing_there()) } else { Ok(translations) }
}

/// The standard also allows a language of five to eight letters, but none exists, and `swedish`
/// must not pass for one.
fn language_of(folder: &Path) -> Option<LanguageIdentifier> {
    let tag: LanguageIdentifier = folder.file_name()?.to_str()?.parse().ok()?;
    (tag.language.as_str().len() <= 3 && tag.variants().len() == 0).then_some(tag)
}

/// A folder's paths, sorted, without the lock files and backups that editors and systems leave.
fn entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let entries: Vec<_> = fs::read_dir(folder)?.try_collect()?;
    let is_litter =
        |entry: &fs::DirEntry| entry.file_name().to_string_lossy().starts_with(['.', '~', '#']);
    Ok(entries.iter().filter(|entry| !is_litter(entry)).map(fs::DirEntry::path).sorted().collect())
}

fn read_file(path: PathBuf) -> Result<MessageFile, Phrase> {
    let bytes =
        fs::read(&path).map_err(|_| say!("translation-unreadable", path = path.as_path()))?;
    let text = with_line_feeds(&encoding_rs::UTF_8.decode(&bytes).0);
    let at =
        |line: usize, what| say!("check-problem", path = path.as_path(), line = line, what = what);
    if let Some(offset) = text.find([char::REPLACEMENT_CHARACTER, '\0']) {
        return Err(at(LineNumbers::new(&text).at(offset), say!("check-not-utf-8")));
    }
    if let Some(line) = overgrown_message(&text) {
        return Err(at(line, say!("check-too-many-brackets", most = MOST_BRACKETS)));
    }
    Ok(MessageFile { text: text.into(), path: path.into() })
}

/// The line on which a message with too many brackets begins. Counting them all, and not only the
/// nested ones, needs no knowledge of which stand inside strings.
fn overgrown_message(text: &str) -> Option<usize> {
    let is_name = |name: &str| {
        name.trim_end().chars().all(|it| it.is_ascii_alphanumeric() || "-_".contains(it))
    };
    let (mut start, mut brackets) = (1, 0);
    for (number, line) in (1..).zip(text.lines()) {
        if line.split_once('=').is_some_and(|(name, _)| is_name(name)) {
            (start, brackets) = (number, 0);
        }
        brackets += line.matches(['{', '(']).count();
        if brackets > MOST_BRACKETS {
            return Some(start);
        }
    }
    None
}
