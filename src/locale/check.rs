//! Finds the mistakes in a translation that Fluent would pass over in silence.

use std::collections::HashMap;
use std::path::PathBuf;

use itertools::Itertools;
use unic_langid::LanguageIdentifier;
use unicode_width::UnicodeWidthStr;

use super::languages::{Translations, english};
use super::outline::{Catalogue, Message};
use super::{Languages, Locale, Register};
use crate::engine::card::{RANKS, Row};
use crate::engine::puzzle::Cost;
use crate::locale::braille_line::{BrailleLine, MARKS, NARROW_CELLS};
use crate::locale::text::fold;
use crate::protocol::{Cursor, Face, Mark, Phrase, Tile, View, id, say};

const PLURAL_CATEGORIES: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

#[derive(Debug, PartialEq, Eq)]
pub struct Problem {
    pub path: PathBuf,
    pub line: usize,
    pub what: Phrase,
}

/// The problems of each language in `folders`, by file and line.
pub fn problems(folders: &Translations) -> Vec<Problem> {
    let built_in = Languages::built_in();
    let model = Catalogue::new(&built_in.folders()[&english()]);
    let languages = built_in.with(folders.clone());
    let of_language = |language: &LanguageIdentifier| {
        let sources = &folders[language];
        let (own, locale) = (Catalogue::new(sources), languages.open(language));
        let mut found = Vec::new();
        for (id, wanted) in model.messages.iter().filter(|(id, _)| !own.messages.contains_key(*id))
        {
            let path = sources[0].path.with_file_name(wanted.path.file_name().unwrap_or_default());
            found.push(Problem {
                path,
                line: wanted.line,
                what: say!("check-missing", id = id.as_str()),
            });
        }
        let per_message = own.messages.iter().flat_map(|(id, message)| {
            compare(id, message, model.messages.get(id), &own)
                .into_iter()
                .map(move |what| (id.clone(), what))
        });
        for (id, what) in per_message.chain(clashes(&locale, &model)).chain(braille(&locale)) {
            let (path, line) =
                own.messages.get(&id).map_or((&sources[0].path, 1), |at| (&at.path, at.line));
            found.push(Problem { path: path.clone(), line, what });
        }
        found.into_iter().chain(own.circles()).chain(own.problems)
    };
    folders
        .keys()
        .flat_map(of_language)
        .sorted_by_key(|problem| (problem.path.clone(), problem.line))
        .collect()
}

fn compare(id: &str, message: &Message, model: Option<&Message>, own: &Catalogue) -> Vec<Phrase> {
    let Some(model) = model else { return vec![say!("check-unknown", id = id)] };
    let mut found = Vec::new();
    let mut report = |problem, name: &str| found.push(say!(problem, id = id, name = name));
    for name in message
        .variables
        .difference(&model.variables)
        .filter(|name| !model.documented.contains(*name))
    {
        report(id!("check-unknown-variable"), name);
    }
    for name in model.essential.difference(&message.in_value) {
        report(id!("check-missing-variable"), name);
    }
    let is_register = |name: &&String| Register::Braille.attributes().contains(&name.as_str());
    for name in model.attributes.difference(&message.attributes).filter(is_register) {
        report(id!("check-missing-attribute"), name);
    }
    let is_free = id.starts_with("rank-") || id.starts_with("suit-");
    for name in message.attributes.iter().filter(|name| !is_free && !is_register(name)) {
        report(id!("check-unknown-attribute"), name);
    }
    let is_plural = |key: &str| PLURAL_CATEGORIES.contains(&key);
    // A key of one letter spells out that letter's name.
    for key in message.keys.difference(&model.keys).filter(|key| !is_plural(key) && key.len() > 1) {
        report(id!("check-unknown-key"), key);
    }
    for key in model.keys.difference(&message.keys).filter(|key| !is_plural(key)) {
        report(id!("check-missing-key"), key);
    }
    let has_form = |rank, form: &String| {
        own.messages.get(&format!("rank-{rank}")).is_some_and(|it| it.attributes.contains(form))
    };
    for form in message.forms.iter().filter(|form| !RANKS.clone().all(|rank| has_form(rank, form)))
    {
        report(id!("check-missing-form"), form);
    }
    for name in message.references.iter().filter(|name| *name != "RANK" && !own.has(name)) {
        report(id!("check-unknown-reference"), name);
    }
    found
}

/// Typed words, and the names of cards, must each mean one thing.
fn clashes(locale: &Locale, model: &Catalogue) -> Vec<(String, Phrase)> {
    let mut found = Vec::new();
    for family in ["word-", "rank-"] {
        let mut owners = HashMap::new();
        for id in model.messages.keys().filter(|id| id.starts_with(family)) {
            for word in locale.spellings(id, &["braille", "typed"]) {
                let word = if family == "word-" { word.replacen(' ', "", 1) } else { word };
                let is_typable = word.chars().all(|letter| {
                    letter.is_alphabetic() || (family == "rank-" && letter.is_ascii_digit())
                });
                if !is_typable {
                    found.push((id.clone(), say!("check-not-a-word", word = word)));
                } else if let Some(other) = owners.insert(word.clone(), id) {
                    found.push((
                        id.clone(),
                        say!("check-clash", word = word, id = id.as_str(), other = other.as_str()),
                    ));
                }
            }
        }
    }
    found
}

fn braille(locale: &Locale) -> Vec<(String, Phrase)> {
    let index = |rank| locale.text_in(&say!("card-index", rank = rank), Register::Braille);
    let marks = MARKS.map(Phrase::new).map(|mark| (mark.id.to_string(), locale.text(&mark)));
    let signs = RANKS.map(|rank| (format!("rank-{rank}"), index(rank))).chain(marks);
    let repeated = signs
        .duplicates_by(|(_, sign)| fold(sign))
        .map(|(id, sign)| (id, say!("check-same-mark", mark = sign)));
    let widest = RANKS.sorted_by_key(|&rank| index(rank).width()).tail(6).collect_vec();
    let too_long = [Cost::Fewer, Cost::More].into_iter().find_map(|cost| {
        let tile = |&card| Tile {
            face: Face::Card(card),
            mark: Some(Mark::Finished),
            cost: Some(cost),
            click: None,
        };
        let rows = vec![Row::of(&widest).iter().map(tile).collect()];
        let counts = vec![say!("count-swaps", count = 0_usize)];
        let view = View::new(rows, Cursor::Before(1), counts, Vec::new());
        let text = BrailleLine::new(&view, locale, NARROW_CELLS).text;
        (text.width() > NARROW_CELLS)
            .then(|| say!("check-too-long", text = text, most = NARROW_CELLS))
    });
    repeated.chain(too_long.map(|what| ("mark-finished".into(), what))).collect()
}
