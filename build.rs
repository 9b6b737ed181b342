//! Embeds the languages, and makes a misspelt message id a compile error.

use std::error::Error;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

use fluent_syntax::ast::Entry;
use fluent_syntax::parser;

type Fallible<T> = Result<T, Box<dyn Error>>;

/// The benchmark sets it, to compare the usual program with one that has no other language.
const ONLY_ENGLISH: &str = "CARD_SORT_ONLY_ENGLISH";

fn main() -> Fallible<()> {
    println!("cargo::rerun-if-changed=locales");
    println!("cargo::rerun-if-env-changed={ONLY_ENGLISH}");
    let locales = Path::new(&env::var("CARGO_MANIFEST_DIR")?).join("locales");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let english = english_ids(&locales.join("en"))?;
    fs::write(out.join("id.rs"), id_macro(&english)?)?;
    fs::write(out.join("english_ids.rs"), format!("{english:?}").replace('[', "&["))?;
    Ok(fs::write(out.join("locales.rs"), embedded(&locales)?)?)
}

/// The name of each English file, with the ids of its messages.
fn english_ids(english: &Path) -> Fallible<Vec<(String, Vec<String>)>> {
    let of_file = |path: PathBuf| {
        let resource = parser::parse(fs::read_to_string(&path)?)
            .map_err(|(_, errors)| format!("{path:?}: {errors:?}"))?;
        let ids = resource.body.into_iter().filter_map(|entry| match entry {
            Entry::Message(message) => Some(message.id.name),
            _ => None,
        });
        Ok((path.strip_prefix(english)?.display().to_string(), ids.collect()))
    };
    fluent_files(english)?.into_iter().map(of_file).collect()
}

fn id_macro(english: &[(String, Vec<String>)]) -> Fallible<String> {
    let mut rules = String::new();
    for id in english.iter().flat_map(|(_, ids)| ids) {
        writeln!(rules, "({id:?}) => {{ $crate::protocol::MessageId::unchecked({id:?}) }};")?;
    }
    Ok(format!("macro_rules! id {{\n{rules}}}\n"))
}

/// As strings and not as bytes, so that a launch need not check megabytes of UTF-8.
fn embedded(locales: &Path) -> Fallible<String> {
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

fn fluent_files(folder: &Path) -> Fallible<Vec<PathBuf>> {
    let mut files = entries(folder)?;
    files.retain(|path| path.extension().is_some_and(|extension| extension == "ftl"));
    Ok(files)
}

fn entries(folder: &Path) -> Fallible<Vec<PathBuf>> {
    let mut paths =
        fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<Fallible<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}
