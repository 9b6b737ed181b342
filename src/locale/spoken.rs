//! What only speech gets: words that are spelt for an engine's sake.

use std::cmp::Reverse;

use itertools::Itertools;

use crate::text::{capitalized, is_letter_or_digit, is_wide, plain};

/// Each written form with its spoken one, the longest first.
pub struct Respellings(Vec<(String, String)>);

impl Respellings {
    /// From lines such as `Pik = Piek`. Each also holds at the start of a sentence.
    pub fn new(lines: &str, language: &str) -> Self {
        let pairs = lines.lines().filter_map(|line| line.split_once('='));
        let pairs = pairs.flat_map(|(written, spoken)| {
            let (written, spoken) = (plain(written.trim()), plain(spoken.trim()));
            [(capitalized(&written, language), spoken.clone()), (written, spoken)]
        });
        let pairs = pairs.filter(|(written, _)| !written.is_empty());
        Self(pairs.sorted_by_key(|(written, _)| Reverse(written.len())).collect())
    }

    pub fn apply(&self, text: &str) -> String {
        let (mut spoken, mut at) = (String::new(), 0);
        while let Some(letter) = text[at..].chars().next() {
            let is_here = |(written, _): &&(String, String)| {
                text[at..].starts_with(written)
                    && is_word_end(text, at)
                    && is_word_end(text, at + written.len())
            };
            let unchanged = &text[at..at + letter.len_utf8()];
            let (old, new) =
                self.0.iter().find(is_here).map_or((unchanged, unchanged), |(old, new)| (old, new));
            spoken += new;
            at += old.len();
        }
        spoken
    }
}

/// Chinese has no spaces, so there a word may end anywhere.
fn is_word_end(text: &str, at: usize) -> bool {
    let is_in_word = |letter: char| is_letter_or_digit(letter) && !is_wide(letter);
    !(text[..at].ends_with(is_in_word) && text[at..].starts_with(is_in_word))
}

#[test]
fn only_whole_words_are_respelt_and_only_once() {
    let list = Respellings::new("six de = si de\nsi = no\n1 = один\n间隔 = 见隔", "fr");
    assert_eq!(
        list.apply("Six de pique, six, dixsix de, 1, 10, 21."),
        "si de pique, six, dixsix de, один, 10, 21."
    );
    assert_eq!(list.apply("第1个间隔里"), "第один个见隔里");
}
