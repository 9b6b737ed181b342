//! Cutting a list into its items, whatever separates them.

use std::borrow::Cow;

use itertools::Itertools;

use super::MOST_ITEMS;
use crate::protocol::{Phrase, say};
use crate::text::{fold, is_letter_or_digit, is_punctuation, quote};

pub fn is_whole(word: &str) -> bool {
    let digits = word.strip_prefix('-').unwrap_or(word);
    !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
}

/// The items of a row. Where the text could mean two rows, it is refused.
pub fn row_words(text: &str) -> Result<Vec<String>, Phrase> {
    let text = unnumbered(text);
    let text = fold(&text);
    let text = unlabelled(&text);
    refuse_fractions(text)?;
    if text.contains([')', ']', '}']) && has_groups(text) {
        return Err(say!("row-in-groups"));
    }
    spelt_out(words(text)?)
}

/// Whether a bracket opens after another has closed, with several items in one of them.
fn has_groups(text: &str) -> bool {
    let groups =
        text.split([')', ']', '}']).filter_map(|part| Some(part.rsplit_once(['(', '[', '{'])?.1));
    let sizes = groups.map(|group| words(group).map_or(2, |words| words.len())).collect_vec();
    sizes.len() > 1 && sizes.iter().any(|&size| size > 1)
}

/// `31425` is the row 3 1 4 2 5, since a row of one item is of no use to anyone.
pub fn spelt_out(words: Vec<String>) -> Result<Vec<String>, Phrase> {
    let [only] = &words[..] else { return Ok(words) };
    let is_run = only.len() > 2 || only == "12" || only == "21";
    if !is_run || !only.bytes().all(|byte| byte.is_ascii_digit()) {
        Ok(words)
    } else if only.chars().all_unique() {
        Ok(only.chars().map_into().collect())
    } else {
        Err(say!("digits-run-together", value = quote(only)))
    }
}

/// The folded words of a list.
pub fn words(text: &str) -> Result<Vec<String>, Phrase> {
    let folded = fold(text);
    refuse_empty_cells(&folded)?;
    let letters = folded.chars().collect_vec();
    let mut words = vec![String::new()];
    for (at, &letter) in letters.iter().enumerate() {
        let word = words.last_mut().expect("it starts with one");
        let before_digit = letters.get(at + 1).is_some_and(char::is_ascii_digit);
        let belongs = match letter {
            // A sign only where a number starts: in `3-1-2` it separates.
            '-' => word.is_empty() && before_digit,
            // A fraction stays whole, to be refused and not read as two numbers.
            '.' => word.ends_with(|last: char| last.is_ascii_digit()) && before_digit,
            '_' => word.is_empty() && !before_digit,
            _ => is_letter_or_digit(letter),
        };
        if belongs {
            word.push(letter);
        } else if is_separator(letter) {
            words.push(String::new());
        } else {
            words.extend([letter.to_string(), String::new()]);
        }
    }
    words.retain(|word| !word.is_empty());
    if let [only] = &words[..]
        && only.matches('.').count() > 1
    {
        words = only.split('.').map_into().collect();
    }
    if words.len() > MOST_ITEMS {
        return Err(say!("too-many-items", most = MOST_ITEMS));
    }
    words.iter_mut().for_each(drop_zero_fraction);
    Ok(words)
}

/// A spreadsheet may write 3 as 3.0.
fn drop_zero_fraction(word: &mut String) {
    if let Some((whole, fraction)) = word.split_once('.')
        && fraction.bytes().all(|byte| byte == b'0')
    {
        word.truncate(whole.len());
    }
}

/// Spaces, punctuation, brackets, quotes, bullets and arrows. Any other sign may be meant as an
/// item, so it is kept, to be understood or named.
fn is_separator(letter: char) -> bool {
    letter.is_whitespace()
        || letter == '→'
        || (!letter.is_ascii() && is_punctuation(letter))
        || (letter.is_ascii_punctuation() && !"?!@$%".contains(letter))
}

/// An empty cell between two others is an item that is missing. Those at the ends are padding.
fn refuse_empty_cells(text: &str) -> Result<(), Phrase> {
    if !text.contains([',', ';']) {
        return Ok(());
    }
    let is_blank = |letter: char| letter.is_whitespace() || "\"'".contains(letter);
    for line in text.lines() {
        let inner = line.trim_matches(|letter| is_blank(letter) || ",;".contains(letter));
        let signs = inner.chars().filter(|&letter| !is_blank(letter));
        if signs.tuple_windows().any(|(one, next)| one == next && ",;".contains(one)) {
            return Err(say!("empty-cell"));
        }
    }
    Ok(())
}

/// Where something else stands between the items, a comma between digits is part of a number.
fn refuse_fractions(text: &str) -> Result<(), Phrase> {
    if !text.contains(',') {
        return Ok(());
    }
    for line in text.lines() {
        // In `3,1, 2` the space belongs to the comma.
        let line = line.split(',').map(str::trim).join(",");
        let fields = line.split(|letter: char| letter.is_whitespace() || ";\"".contains(letter));
        let fields = fields
            .filter(|field| field.contains(|letter: char| letter.is_ascii_digit()))
            .collect_vec();
        let has_comma = |field: &&&str| {
            field.as_bytes().windows(3).any(|it| matches!(it, [b'0'..=b'9', b',', b'0'..=b'9']))
        };
        if fields.len() > 1
            && let Some(field) = fields.iter().find(has_comma)
        {
            return Err(say!("comma-in-number", value = quote(field)));
        }
    }
    Ok(())
}

/// Drops the number or the letter of an exercise, as in `1. 7 Q 3`, `a) 7 Q 3` or `#1 7 Q 3`.
/// If the same sign stands between the other items too, it is no label.
pub fn unlabelled(text: &str) -> &str {
    let Some((label, rest)) = text.split_once(char::is_whitespace) else { return text };
    let name = label.trim_matches(['#', '(', ')', '.', ':']);
    if name.len() == label.len() {
        return text;
    }
    let signs = label.replacen(name, "", 1);
    let is_name = name.chars().count() == 1
        || name.trim_start_matches(char::is_alphabetic).parse::<u16>().is_ok();
    let is_marked = ["#", ".", ")", ":", "()", ".)", "#:", "#."].contains(&signs.as_str());
    let is_repeated = rest.split_whitespace().dropping_back(1).any(|word| {
        word.trim_matches(['#', '(', ')', '.', ':']).len() + signs.len() == word.len()
            && signs.chars().all(|sign| word.contains(sign))
    });
    if is_name && is_marked && !is_repeated && rest.trim().len() > 2 {
        rest.trim_start()
    } else {
        text
    }
}

/// Drops the numbering of a copied list whose lines begin `1.`, `2.` and so on.
pub fn unnumbered(text: &str) -> Cow<'_, str> {
    let lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
    let item = |(number, line): (usize, &'_ str)| {
        Some(line.strip_prefix(&number.to_string())?.strip_prefix(['.', ')'])?.to_owned())
    };
    match (1..).zip(lines).map(item).collect::<Option<Vec<_>>>() {
        Some(items) if items.len() > 1 => items.join(" ").into(),
        _ => text.into(),
    }
}
