//! Embeds the languages, and makes a misspelt message id a compile error.

use std::error::Error;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

type Outcome<T> = Result<T, Box<dyn Error>>;

/// The benchmark sets it, to compare the usual program with one that has no other language.
const ONLY_ENGLISH: &str = "CARD_SORT_ONLY_ENGLISH";

fn main() -> Outcome<()> {
    println!("cargo::rerun-if-changed=locales");
    println!("cargo::rerun-if-env-changed={ONLY_ENGLISH}");
    let locales = Path::new(&env::var("CARGO_MANIFEST_DIR")?).join("locales");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(out.join("id.rs"), id_macro(&locales.join("en"))?)?;
    Ok(fs::write(out.join("locales.rs"), embedded(&locales)?)?)
}

fn id_macro(english: &Path) -> Outcome<String> {
    let mut rules = String::new();
    for path in fluent_files(english)? {
        let text = fs::read_to_string(path)?;
        let messages = text.lines().filter(|line| line.starts_with(char::is_alphabetic));
        for (id, _) in messages.filter_map(|line| line.split_once(" =")) {
            writeln!(rules, "({id:?}) => {{ $crate::protocol::MessageId::unchecked({id:?}) }};")?;
        }
    }
    Ok(format!("macro_rules! id {{\n{rules}}}\n"))
}

/// As strings and not as bytes, so that a launch need not check megabytes of UTF-8.
fn embedded(locales: &Path) -> Outcome<String> {
    let is_wanted =
        |folder: &PathBuf| env::var_os(ONLY_ENGLISH).is_none() || folder.ends_with("en");
    let mut rows = String::new();
    for folder in entries(locales)?.into_iter().filter(|path| path.is_dir() && is_wanted(path)) {
        write!(rows, "({:?}, &[", folder.strip_prefix(locales)?)?;
        for path in fluent_files(&folder)? {
            write!(rows, "({:?}, include_str!({path:?})),", path.strip_prefix(locales)?)?;
        }
        writeln!(rows, "]),")?;
    }
    Ok(format!("&[{rows}]"))
}

fn fluent_files(folder: &Path) -> Outcome<Vec<PathBuf>> {
    let mut files = entries(folder)?;
    files.retain(|path| path.extension().is_some_and(|extension| extension == "ftl"));
    Ok(files)
}

fn entries(folder: &Path) -> Outcome<Vec<PathBuf>> {
    let mut paths =
        fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<Outcome<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}
