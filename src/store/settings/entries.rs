//! The lines of a settings file as names and values, whether or not the file is valid TOML.

use std::ops::RangeInclusive;

use itertools::Itertools;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use crate::text::lines::LineNumbers;

/// The most bad lines to work around, one per pass. A file with more is hardly a settings file.
const MOST_PASSES: usize = 20;

pub struct Entry {
    /// The heading above it, if any.
    pub table: Option<String>,
    pub name: String,
    /// One value or, for a list, any number, each without its quotes.
    pub values: Vec<String>,
    pub lines: RangeInclusive<usize>,
}

/// Every entry that can be made out, and the number of each line that is not valid TOML.
///
/// The parser recovers from a bad value by itself. But it loses whatever follows a line that has no
/// equals sign or leaves a list open, so such a line is taken out and the rest is parsed again.
pub fn read(text: &str) -> (Vec<Entry>, Vec<usize>) {
    let (mut lines, mut faulty) = (text.split('\n').map(String::from).collect_vec(), Vec::new());
    for _ in 0..MOST_PASSES {
        let (entries, errors) = parse(&lines.join("\n"));
        let is_recovered = |&line: &usize| entries.iter().any(|entry| entry.lines == (line..=line));
        let Some(&stuck) = errors.iter().find(|line| !is_recovered(line)) else {
            return (entries, [faulty, errors].concat());
        };
        let unclosed = entries.iter().find(|entry| entry.lines.contains(&stuck));
        let number = unclosed.map_or(stuck, |entry| *entry.lines.start());
        let line = &mut lines[number - 1];
        *line = if line.contains('=') || !line.contains(':') {
            String::new()
        } else {
            line.replacen(':', "=", 1)
        };
        faulty.push(number);
    }
    (parse(&lines.join("\n")).0, faulty)
}

fn parse(text: &str) -> (Vec<Entry>, Vec<usize>) {
    let (root, errors) = DeTable::parse_recoverable(text);
    let numbers = LineNumbers::new(text);
    let entry = |table: Option<&str>, name: &Spanned<_>, value: &Spanned<DeValue>| Entry {
        table: table.map(String::from),
        name: ToString::to_string(name.get_ref()),
        values: match value.get_ref() {
            DeValue::Array(items) => items.iter().map(|item| as_meant(item, text)).collect(),
            _ => vec![as_meant(value, text)],
        },
        lines: numbers.at(name.span().start)..=numbers.at(value.span().end.max(name.span().start)),
    };
    let entries = root.get_ref().iter().flat_map(|(name, value)| match value.get_ref() {
        DeValue::Table(table) => {
            table.iter().map(|(inner, value)| entry(Some(name.get_ref()), inner, value)).collect()
        }
        _ => vec![entry(None, name, value)],
    });
    let lines = errors.iter().map(|error| numbers.at(error.span().unwrap_or_default().start));
    (entries.collect(), lines.collect())
}

/// A value's text, without a word processor's curly quotes or a stray semicolon or comma.
fn as_meant(value: &Spanned<DeValue>, text: &str) -> String {
    let written = text.get(value.span()).unwrap_or_default();
    match value.get_ref() {
        DeValue::String(string) if written.starts_with(['"', '\'']) => string.to_string(),
        DeValue::Float(_) if let Ok(number) = written.parse::<f64>() => number.to_string(),
        _ => written
            .trim_matches(['“', '”', '„', '«', '»', '‘', '’', '‚', '"', ';', ',', '\u{a0}'])
            .into(),
    }
}
