//! The settings file, which the player may edit. Our writes change one value and nothing else.

mod entries;

use std::collections::{BTreeMap, HashSet};
use std::path::{Path, PathBuf};

use itertools::Itertools;
use strum::VariantArray;
use toml_edit::{DocumentMut, Item, TableLike};

use self::entries::Entry;
use super::disk::{VERSION, lock, read, replace};
use super::{Fault, Folders};
use crate::games::{self, Destination};
use crate::protocol::{Key, Phrase, Value, say};
use crate::settings::{Choice, Scope, Setting, SettingValue, Settings};
use crate::text::lines::{LineNumbers, with_line_feeds};
use crate::text::{fold, quote};

/// The most faults to report from one file, since each is read aloud.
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
    let _lock = lock(&path)?;
    let bytes = read(&path)?.unwrap_or_default();
    let (text, _, is_garbled) = encoding_rs::UTF_8.decode(&bytes);
    if let Some(fault) = parse(&path, &text).1.into_iter().next() {
        return Err(fault);
    }
    if is_garbled {
        let line =
            text.find(char::REPLACEMENT_CHARACTER).map(|offset| LineNumbers::new(&text).at(offset));
        return Err(Fault::Damaged { path, line });
    }
    let Ok(mut document) = with_line_feeds(&text).parse::<DocumentMut>() else {
        return Err(Fault::Damaged { path, line: None });
    };
    entry(document.as_table_mut(), "version").or_insert(toml_edit::value(i64::from(VERSION)));
    let setting = choice.setting;
    let mut item = entry(document.as_table_mut(), setting.word());
    if is_scoped(setting) {
        let table = item.or_insert(toml_edit::table()).as_table_like_mut();
        item = entry(table.expect("the file has no fault, so a scoped setting is a table"), scope);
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
    let (entries, invalid) = entries::read(&with_line_feeds(text));
    let version = |entry: &Entry| match (&entry.table, usual(&entry.name).as_str()) {
        (None, "version") => entry.values.concat().parse::<u64>().ok(),
        _ => None,
    };
    if entries.iter().find_map(version) > Some(VERSION.into()) {
        return (Settings::default(), vec![Fault::Newer(path.into())]);
    }
    let mut causes: BTreeMap<_, _> =
        invalid.iter().map(|&line| (line, say!("line-dropped"))).collect();
    let (mut settings, mut seen) = (Settings::default(), HashSet::new());
    for entry in entries.iter().filter(|entry| version(entry).is_none()) {
        let line = *entry.lines.start();
        // TOML takes `Mode` and `mode` for two keys.
        let is_first = seen.insert((entry.table.as_deref().map(usual), usual(&entry.name)));
        match if is_first { apply(&mut settings, entry) } else { Err(say!("line-dropped")) } {
            Err(cause) => _ = causes.insert(line, cause),
            Ok(()) if let Some(cause) = causes.get_mut(&line) => {
                let text = format!("{} = \"{}\"", entry.name, entry.values.join(", "));
                *cause = say!("line-mended", text = text);
            }
            Ok(()) => {}
        }
    }
    let fault = |(line, cause)| Fault::WrongSetting { path: path.into(), line, cause };
    (settings, causes.into_iter().take(MOST_FAULTS).map(fault).collect())
}

fn apply(settings: &mut Settings, entry: &Entry) -> Result<(), Phrase> {
    let (name, scope) = match &entry.table {
        Some(table) => (usual(table), Some(usual(&entry.name))),
        None => (usual(&entry.name), None),
    };
    if let ("keys", Some(verb)) = (name.as_str(), &scope) {
        let key = |name: &String| {
            name.parse::<Key>().map_err(|()| say!("unknown-key-name", value = quote(name)))
        };
        settings.keys.insert(verb.clone(), entry.values.iter().map(key).try_collect()?);
        return Ok(());
    }
    let setting: Setting = name.parse().map_err(|_| {
        let known = Setting::VARIANTS.iter().map(|setting| setting.word());
        say!("unknown-setting", value = quote(&name), known = Value::list(known))
    })?;
    let limits = match (setting.definition().scope, &scope) {
        (Scope::Everything, None) | (Scope::Language, Some(_)) => games::MAIN.limits(),
        (Scope::Game, Some(game)) if let Some(game) = Destination::named(game) => game.limits(),
        (_, None) => return Err(say!("setting-needs-table", name = name)),
        // A setting that is added at the end of the file lands in the last table.
        (_, Some(scope)) => {
            return Err(say!("setting-misplaced", value = quote(scope), name = name));
        }
    };
    let choice = setting.read(&entry.values.join(" "), &limits)?;
    settings.set(&scope.unwrap_or_default(), choice);
    Ok(())
}

/// Whether it is a table in the file, with a line for each game or language.
fn is_scoped(setting: Setting) -> bool {
    setting.definition().scope != Scope::Everything
}
