//! Finds the mistakes in a translation that Fluent would pass over in silence.

use std::collections::{BTreeSet, HashMap};
use std::io;
use std::path::PathBuf;

use itertools::Itertools;
use unic_langid::LanguageIdentifier;

use super::languages::{Translations, english};
use super::outline::{Catalogue, Message};
use super::parts::{CORE, part_of};
use super::{Languages, Locale, Register, record};
use crate::engine::card::{RANKS, Row};
use crate::engine::puzzle::Cost;
use crate::locale::braille_line::{BrailleLine, MARKS, NARROW_CELLS};
use crate::locale::signs::Signs;
use crate::protocol::{Cursor, Face, Mark, Phrase, Tile, Value, View, id, say};
use crate::text::direction::is_right_to_left;
use crate::text::{fold, is_letter, is_letter_or_digit};

const PLURAL_CATEGORIES: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

#[derive(Debug, PartialEq, Eq)]
pub struct Mistake {
    pub path: PathBuf,
    pub line: usize,
    pub what: Phrase,
}

/// Which words must differ: for each game, the English of all that can be typed in it.
pub type WordsByGame = [BTreeSet<&'static str>];

/// Compares translations with English.
pub struct Checker<'a> {
    folders: &'a Translations,
    languages: Languages,
    model: Catalogue,
}

impl<'a> Checker<'a> {
    pub fn new(folders: &'a Translations) -> Self {
        let built_in = Languages::built_in();
        let model = Catalogue::new(&built_in.folders()[&english()]);
        Self { folders, languages: built_in.with(folders.clone()), model }
    }

    /// The English in the folder being checked, which may be newer, or else the built-in English.
    fn newest_english(&self) -> Catalogue {
        Catalogue::new(&self.languages.folders()[&english()])
    }

    /// Records that each translation follows today's English.
    pub fn record(&self) -> io::Result<()> {
        let newest = self.newest_english();
        let mut translations = self.folders.iter().filter(|(language, _)| **language != english());
        translations.try_for_each(|(_, sources)| record::write(sources, &newest))
    }

    /// For each language, a line that tells how much of each part it has.
    pub fn coverage(&self) -> impl Iterator<Item = Phrase> {
        self.folders.iter().map(|(language, sources)| {
            let own = Catalogue::new(sources);
            let share = |(part, ids): (&str, Vec<&String>)| {
                let count = ids.iter().filter(|id| own.has(id)).count();
                say!("check-part", part = part, count = count, total = ids.len())
            };
            let parts = Value::list(self.parts().map(share));
            say!("check-coverage", language = language.to_string(), parts = parts)
        })
    }

    /// Each part of English (the core, then the games) with the ids of its messages.
    fn parts(&self) -> impl Iterator<Item = (&str, Vec<&String>)> {
        let messages = self.model.messages.iter().map(|(id, it)| (part_of(&it.path), id));
        messages.into_group_map().into_iter().sorted_by_key(|&(part, _)| (part != CORE, part))
    }

    /// The mistakes in every translation, sorted by file and line.
    pub fn mistakes(&self, words: &WordsByGame) -> Vec<Mistake> {
        let newest = self.newest_english();
        let all =
            self.folders.keys().flat_map(|language| self.mistakes_of(language, words, &newest));
        all.sorted_by_key(|mistake| (mistake.path.clone(), mistake.line)).collect()
    }

    fn mistakes_of(
        &self,
        language: &LanguageIdentifier,
        words: &WordsByGame,
        newest: &Catalogue,
    ) -> Vec<Mistake> {
        let sources = &self.folders[language];
        let (own, locale) = (Catalogue::new(sources), self.languages.open(language));
        // A game may be left out, but not half of one.
        let begun =
            self.parts().filter(|(part, ids)| *part == CORE || ids.iter().any(|id| own.has(id)));
        let missing = begun.flat_map(|(_, ids)| ids).filter(|id| !own.has(id)).map(|id| {
            let wanted = &self.model.messages[id];
            let path = sources[0].path.with_file_name(wanted.path.file_name().unwrap_or_default());
            Mistake { path, line: wanted.line, what: say!("check-missing", id = id.as_str()) }
        });
        let per_message = own.messages.iter().flat_map(|(id, message)| {
            let found = compare(id, message, self.model.messages.get(id), &own);
            found.into_iter().map(move |what| (id.clone(), what))
        });
        let outdated = record::outdated(sources, newest).into_iter().filter(|id| own.has(id));
        let outdated = outdated.map(|id| (id.clone(), say!("check-outdated", id = id.as_str())));
        let place = |(id, what): (String, Phrase)| {
            let (path, line) =
                own.messages.get(&id).map_or((&*sources[0].path, 1), |at| (&at.path, at.line));
            Mistake { path: path.into(), line, what }
        };
        let others = itertools::chain!(
            per_message,
            outdated,
            clashes(&locale, &self.model, words),
            braille(&locale)
        );
        let found = missing.chain(others.map(place)).chain(own.circles()).collect_vec();
        found.into_iter().chain(own.mistakes).collect()
    }
}

fn compare(id: &str, message: &Message, model: Option<&Message>, own: &Catalogue) -> Vec<Phrase> {
    let Some(model) = model else { return vec![say!("check-unknown", id = id)] };
    let mut found = Vec::new();
    let mut report = |mistake, name: &str| found.push(say!(mistake, id = id, name = name));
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
    let is_register = |name: &&String| Register::Braille.attributes(false).contains(&name.as_str());
    let is_spoken = |name: &&String| Register::Brief.attributes(true).contains(&name.as_str());
    for name in model.attributes.difference(&message.attributes).filter(is_register) {
        report(id!("check-missing-attribute"), name);
    }
    let is_free = id.starts_with("rank-") || id.starts_with("suit-");
    for name in
        message.attributes.iter().filter(|name| !is_free && !is_register(name) && !is_spoken(name))
    {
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

/// The name of a card must mean one thing, and so must a typed word within any one game.
fn clashes(locale: &Locale, model: &Catalogue, words: &WordsByGame) -> Vec<(String, Phrase)> {
    let spellings = |id: &String| match id.strip_prefix("word-") {
        Some(english) => locale
            .words_for(english)
            .iter()
            .map(|word| (locale.word_key(word), is_command(word)))
            .unique()
            .collect_vec(),
        None if id.starts_with("rank-") => {
            let names = locale.spellings(id, &["braille", "typed"]).into_iter();
            names.map(|name| (name.clone(), name.chars().all(is_letter_or_digit))).collect()
        }
        None => Vec::new(),
    };
    let can_meet = |one: &str, other: &str| match [one, other].map(|id| id.strip_prefix("word-")) {
        [Some(one), Some(other)] => {
            words.iter().any(|game| game.contains(one) && game.contains(other))
        }
        [one, other] => one == other,
    };
    let (mut found, mut owners) = (Vec::new(), HashMap::<_, Vec<&String>>::new());
    for id in model.messages.keys() {
        for (word, is_typable) in spellings(id) {
            let others = owners.entry(word.clone()).or_default();
            if !is_typable {
                found.push((id.clone(), say!("check-not-a-word", word = word)));
            } else if let Some(other) = others.iter().find(|other| can_meet(id, other)) {
                let clash =
                    say!("check-clash", word = word, id = id.as_str(), other = other.as_str());
                found.push((id.clone(), clash));
            }
            others.push(id);
        }
    }
    found
}

fn is_command(words: &str) -> bool {
    fold(words).replacen(' ', "", 1).chars().all(is_letter)
}

fn braille(locale: &Locale) -> Vec<(String, Phrase)> {
    let index = |rank| locale.text_in(&say!("card-index", rank = rank), Register::Braille);
    let marks = MARKS.map(Phrase::new).map(|mark| (mark.id.to_string(), locale.text(&mark)));
    let signs = RANKS.map(|rank| (format!("rank-{rank}"), index(rank))).chain(marks);
    let signs = signs.collect_vec();
    // A terminal that reorders text would shuffle a row that has such a letter.
    let reordered = signs.iter().filter(|(_, sign)| sign.contains(is_right_to_left));
    let reordered =
        reordered.map(|(id, sign)| (id.clone(), say!("check-right-to-left", mark = sign.as_str())));
    let repeated = signs
        .iter()
        .cloned()
        .duplicates_by(|(_, sign)| fold(sign))
        .map(|(id, sign)| (id, say!("check-same-mark", mark = sign)));
    let widest =
        RANKS.sorted_by_key(|&rank| locale.ruler().cells(&index(rank))).tail(6).collect_vec();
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
        let text = BrailleLine::new(&view, &Signs::of(locale), NARROW_CELLS).text;
        (locale.ruler().cells(&text) > NARROW_CELLS)
            .then(|| say!("check-too-long", text = text, most = NARROW_CELLS))
    });
    repeated.chain(reordered).chain(too_long.map(|what| ("mark-finished".into(), what))).collect()
}
