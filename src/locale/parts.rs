//! The parts of a language. A translation has the core, and as many of the games as it likes.

use std::path::Path;

use super::languages::Source;

pub const CORE: &str = "core";
const CORE_FILES: [&str; 6] =
    ["language", "play", "card-sort", "journey", "system", "command-line"];

/// The part that one of the English files belongs to.
pub fn part_of(path: &Path) -> &str {
    let name = path.file_stem().and_then(|name| name.to_str());
    name.filter(|name| !CORE_FILES.contains(name)).unwrap_or(CORE)
}

/// The ids in one of the English files. They are tidy, so they need no parsing.
pub fn ids(english: &Source) -> impl Iterator<Item = &str> {
    let starts = english.text.lines().filter(|line| line.starts_with(char::is_alphabetic));
    starts.filter_map(|line| Some(line.split_once(" =")?.0))
}
