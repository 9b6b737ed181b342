//! Cycle notation, such as `(1 3)(2 4)`.

use itertools::Itertools;

use super::MOST_ITEMS;
use super::words::{unlabelled, words};
use crate::protocol::{Phrase, say};
use crate::text::{fold, quote};

/// What is in each pair of round brackets, if nothing but separators stands outside them.
fn groups(text: &str) -> Option<Vec<String>> {
    if !text.contains(['(', '（']) {
        return None;
    }
    let text = fold(text);
    // In `(1) (2 3)` the first group is a cycle, and no label.
    let text = if text.starts_with('(') { &text } else { unlabelled(&text) };
    let is_outside = |part: &str| !part.contains(char::is_alphanumeric);
    let (groups, after) = text.rsplit_once(')')?;
    let groups = groups.split(')').filter(|part| part.contains('(') || !is_outside(part));
    let inside = |part: &str| {
        part.rsplit_once('(')
            .filter(|(before, _)| is_outside(before))
            .map(|(_, inside)| inside.into())
    };
    if is_outside(after) { groups.map(inside).collect() } else { None }
}

/// Several groups cannot be one row, unless each is a single item.
pub fn are_cycles(text: &str) -> bool {
    let has_several =
        |group: &String| group.trim().len() > 1 && !group.contains(char::is_alphabetic);
    groups(text).is_some_and(|groups| groups.len() > 1 && groups.iter().any(has_several))
}

/// One group is read as a row, but may be meant as a cycle.
pub fn may_be_a_cycle(text: &str) -> bool {
    groups(text).is_some_and(|groups| groups.len() == 1 && read_cycles(text).is_ok())
}

/// The row in which slot N holds the number that follows N in its cycle. It runs from 1, or from
/// 0 if that is named, up to the highest number. Text with no brackets is one cycle.
pub fn read_cycles(text: &str) -> Result<Vec<i64>, Phrase> {
    let groups = groups(text).unwrap_or_else(|| vec![text.into()]);
    let mut cycles: Vec<Vec<String>> = groups.iter().map(|group| words(group)).try_collect()?;
    if cycles.iter().all(|cycle| cycle.len() <= 1) {
        // As in `(132)(45)`.
        cycles = cycles.iter().map(|cycle| cycle.concat().chars().map_into().collect()).collect();
    }
    let number = |word: &String| {
        word.parse::<usize>().map_err(|_| say!("not-in-a-cycle", value = quote(word)))
    };
    let cycles: Vec<Vec<usize>> =
        cycles.iter().map(|cycle| cycle.iter().map(number).try_collect()).try_collect()?;
    if let Some(&number) = cycles.iter().flatten().duplicates().next() {
        return Err(say!("cycles-overlap", number = number));
    }
    let (&lowest, &highest) =
        cycles.iter().flatten().minmax().into_option().ok_or(say!("empty-row"))?;
    let first = lowest.min(1);
    if highest - first >= MOST_ITEMS {
        return Err(say!("too-many-items", most = MOST_ITEMS));
    }
    let mut row = (first..=highest).collect_vec();
    for (&from, &to) in cycles.iter().flat_map(|cycle| cycle.iter().circular_tuple_windows()) {
        row[from - first] = to;
    }
    Ok(row.into_iter().map(|number| number as i64).collect())
}
