//! The parts of a language. A translation has the core, and as many of the games as it likes.

use std::path::Path;

/// Each English file, with the ids of its messages.
static ENGLISH_IDS: &[(&str, &[&str])] = include!(concat!(env!("OUT_DIR"), "/english_ids.rs"));

pub const CORE: &str = "core";
const CORE_FILES: [&str; 6] =
    ["language", "play", "card-sort", "journey", "system", "command-line"];

/// The part that one of the English files belongs to.
pub fn part_of(path: &Path) -> &str {
    let name = path.file_stem().and_then(|name| name.to_str());
    name.filter(|name| !CORE_FILES.contains(name)).unwrap_or(CORE)
}

/// The ids of the English messages in these parts.
pub fn ids_in(parts: &[&str]) -> impl Iterator<Item = &'static str> {
    let files = ENGLISH_IDS.iter().filter(|(file, _)| parts.contains(&part_of(Path::new(file))));
    files.flat_map(|(_, ids)| ids.iter().copied())
}
