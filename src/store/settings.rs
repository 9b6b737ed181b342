//! The settings file, which the player may edit. Our writes change one value and nothing else.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use itertools::Itertools;
use strum::VariantArray;
use toml_edit::{Document, DocumentMut, Item, TableLike};

use super::disk::{VERSION, lock_file_for, read, replace};
use super::mending::{Mended, Slip, mend};
use super::{Fault, Folders};
use crate::games;
use crate::protocol::{Key, Phrase, Value, say};
use crate::settings::{Choice, Scope, Setting, SettingValue, Settings};
use crate::text::lines::{line_at, with_line_feeds};
use crate::text::{fold, quote};

/// Each is said aloud, and a file with more is no settings file at all.
const MOST_FAULTS: usize = 5;

fn path(folders: &Folders) -> PathBuf {
    folders.config.join("settings.toml")
}

/// Every setting that can be understood, and a fault for each that cannot.
pub fn load(folders: &Folders) -> (Settings, Vec<Fault>) {
    let path = path(folders);
    match read(&path) {
        Ok(bytes) => parse(&path, &encoding_rs::UTF_8.decode(&bytes.unwrap_or_default()).0),
        Err(fault) => (Settings::default(), vec![fault]),
    }
}

/// Changes the file as it is now, not as it was at start, since another copy may have written it.
pub fn save(folders: &Folders, scope: &str, choice: &Choice) -> Result<(), Fault> {
    let path = path(folders);
    let lock = lock_file_for(&path).map_err(Fault::unwritable(&path))?;
    lock.lock().map_err(Fault::unwritable(&path))?;
    let bytes = read(&path)?.unwrap_or_default();
    let (text, _, is_garbled) = encoding_rs::UTF_8.decode(&bytes);
    if let Some(fault) = parse(&path, &text).1.into_iter().next() {
        return Err(fault);
    }
    if is_garbled {
        let line = text.find(char::REPLACEMENT_CHARACTER).map(|offset| line_at(&text, offset));
        return Err(Fault::Damaged { path, line });
    }
    let mut document: DocumentMut =
        with_line_feeds(&text).parse().expect("it has just been parsed");
    entry(document.as_table_mut(), "version").or_insert(toml_edit::value(i64::from(VERSION)));
    let setting = choice.setting;
    let mut item = entry(document.as_table_mut(), setting.word());
    if is_scoped(setting) {
        let table = item.or_insert(toml_edit::table()).as_table_like_mut();
        item = entry(table.expect("anything else is a fault"), scope);
    }
    *item = value_of(choice).map_or(Item::None, |mut value| {
        if let Some(old) = item.as_value() {
            value.decor_mut().clone_from(old.decor());
        }
        value.into()
    });
    let line_end = if text.contains("\r\n") { "\r\n" } else { "\n" };
    replace(&path, &(document.to_string().lines().join(line_end) + line_end))
}

/// `None` for a setting whose line is to go.
fn value_of(choice: &Choice) -> Option<toml_edit::Value> {
    Some(match choice.value.clone()? {
        SettingValue::Word(word) => word.into(),
        SettingValue::Switch(on) => on.into(),
        SettingValue::Number(number) => (number as i64).into(),
        SettingValue::Name(name) => name.into(),
    })
}

/// The item under a name, however the player spelt it.
fn entry<'a>(table: &'a mut dyn TableLike, name: &str) -> &'a mut Item {
    let spelt = table.iter().map(|(key, _)| key).find(|key| usual(key) == usual(name));
    let key = spelt.unwrap_or(name).to_owned();
    table.entry(&key).or_insert(Item::None)
}

fn usual(name: &str) -> String {
    fold(name).replace('_', "-")
}

pub fn parse(path: &Path, text: &str) -> (Settings, Vec<Fault>) {
    let text = &with_line_feeds(text);
    let error = match Document::parse(text.as_str()) {
        Ok(document) => return understand(path, &document),
        Err(error) => error,
    };
    let Some(Mended { text: sound, slips }) = mend(text) else {
        let line = error.span().map(|span| line_at(text, span.start));
        return (Settings::default(), vec![Fault::Damaged { path: path.into(), line }]);
    };
    let (settings, mut faults) =
        understand(path, &Document::parse(sound.as_str()).expect("it has been mended"));
    for (line, slip) in slips {
        let cause = match slip {
            Slip::Mended(text) => say!("line-mended", text = text),
            Slip::Dropped => say!("line-dropped"),
        };
        if faults.iter().all(|fault| fault.line().is_some_and(|other| other != line)) {
            faults.push(Fault::WrongSetting { path: path.into(), line, cause });
        }
    }
    if faults.is_empty() {
        // No single line is at fault, and the file must still not be written over.
        faults.push(Fault::Damaged {
            path: path.into(),
            line: error.span().map(|span| line_at(text, span.start)),
        });
    }
    faults.sort_by_key(Fault::line);
    faults.truncate(MOST_FAULTS);
    (settings, faults)
}

fn understand(path: &Path, document: &Document<&str>) -> (Settings, Vec<Fault>) {
    let version = document.iter().find(|(key, _)| usual(key) == "version");
    let version = version.and_then(|(_, item)| scalar(item).parse::<u64>().ok());
    if version.is_some_and(|version| version > VERSION.into()) {
        return (Settings::default(), vec![Fault::Newer(path.into())]);
    }
    let (mut settings, mut faults, mut seen) = (Settings::default(), Vec::new(), HashSet::new());
    let mut take =
        |table: &dyn TableLike, key: &str, name: &str, scope: Option<&str>, item: &Item| {
            // TOML takes `Mode` and `mode` for two keys.
            let is_first = seen.insert((name.to_owned(), scope.map(String::from)));
            let result = if is_first {
                apply(&mut settings, name, scope, item)
            } else {
                Err(say!("line-dropped"))
            };
            if let Err(cause) = result
                && faults.len() < MOST_FAULTS
            {
                let span = table.key(key).and_then(toml_edit::Key::span);
                let line = span.map_or(1, |span| line_at(document.raw(), span.start));
                faults.push(Fault::WrongSetting { path: path.into(), line, cause });
            }
        };
    for (key, item) in document.iter() {
        let name = usual(key);
        match item.as_table_like() {
            Some(table) if name == "keys" || name.parse().is_ok_and(is_scoped) => {
                for (scope, item) in table.iter() {
                    take(table, scope, &name, Some(&usual(scope)), item);
                }
            }
            _ if name == "version" && version.is_some() => {}
            _ => take(document.as_table(), key, &name, None, item),
        }
    }
    (settings, faults)
}

fn apply(
    settings: &mut Settings,
    name: &str,
    scope: Option<&str>,
    item: &Item,
) -> Result<(), Phrase> {
    if let ("keys", Some(verb)) = (name, scope) {
        let names = match item.as_array() {
            Some(array) => array.iter().map(|value| scalar(&value.clone().into())).collect(),
            None => vec![scalar(item)],
        };
        let key = |name: &String| {
            name.parse::<Key>().map_err(|()| say!("unknown-key-name", value = quote(name)))
        };
        settings.keys.insert(verb.into(), names.iter().map(key).try_collect()?);
        return Ok(());
    }
    let setting: Setting = name.parse().map_err(|_| {
        let known = Setting::VARIANTS.iter().map(|setting| setting.word());
        say!("unknown-setting", value = quote(name), known = Value::list(known))
    })?;
    let game = match scope {
        None if is_scoped(setting) => return Err(say!("setting-needs-table", name = name)),
        Some(game) if setting.definition().scope == Scope::Game => {
            // A setting added at the end of the file lands in the last table.
            let misplaced = || say!("setting-misplaced", value = quote(game), name = name);
            games::find(game).ok_or_else(misplaced)?
        }
        _ => games::MAIN,
    };
    settings.set(scope.unwrap_or_default(), setting.read(&scalar(item), &game.limits())?);
    Ok(())
}

/// A value as the player meant it, with or without quotes.
fn scalar(item: &Item) -> String {
    match item.as_value() {
        Some(toml_edit::Value::String(text)) => text.value().clone(),
        Some(toml_edit::Value::Integer(number)) => number.value().to_string(),
        Some(toml_edit::Value::Float(number)) => number.value().to_string(),
        Some(toml_edit::Value::Boolean(on)) => on.value().to_string(),
        _ => item.type_name().into(),
    }
}

/// Whether it is a table in the file, with a line for each game or language.
fn is_scoped(setting: Setting) -> bool {
    setting.definition().scope != Scope::Everything
}
