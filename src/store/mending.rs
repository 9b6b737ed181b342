//! A settings file that is not valid TOML, made so line by line, so that one slip costs one line.

use itertools::Itertools;
use toml_edit::Document;

/// Each line is tried with all those before it, so the work grows with the square of the length.
const LONGEST_FILE: usize = 32 * 1024;
/// A list of keys may go on over this many lines.
const LONGEST_LIST: usize = 20;

pub enum Slip {
    /// Its meaning is plain, and is this.
    Mended(String),
    Dropped,
}

/// Valid TOML with every line in its old place, and each slip by its line's number.
pub struct Mended {
    pub text: String,
    pub slips: Vec<(usize, Slip)>,
}

/// Returns `None` for a file that is too long to be one that a player wrote.
pub fn mend(text: &str) -> Option<Mended> {
    if text.len() > LONGEST_FILE {
        return None;
    }
    let lines = text.lines().collect_vec();
    let (mut sound, mut slips, mut index) = (String::new(), Vec::new(), 0);
    while index < lines.len() {
        let fits = |addition: &String| {
            addition.trim().is_empty() || Document::parse(format!("{sound}{addition}\n")).is_ok()
        };
        let most =
            if lines[index].contains('[') { LONGEST_LIST.min(lines.len() - index) } else { 1 };
        let whole = (1..=most).map(|count| lines[index..index + count].join("\n")).find(fits);
        let addition = whole.unwrap_or_else(|| {
            let guess = guesses(lines[index]).into_iter().find(fits);
            slips.push((index + 1, guess.clone().map_or(Slip::Dropped, Slip::Mended)));
            guess.unwrap_or_default()
        });
        index += addition.split('\n').count();
        sound += &(addition + "\n");
    }
    Some(Mended { text: sound, slips })
}

/// The line with straight quotes, with its heading closed, or with quotes around its value.
fn guesses(line: &str) -> Vec<String> {
    let straight =
        line.trim().replace(['“', '”', '„', '«', '»', '‘', '’', '‚'], "\"").replace('\u{a0}', " ");
    let bare = straight.split(" #").next().unwrap_or_default().trim();
    let rewritten = match (bare.strip_prefix('['), bare.split_once(['=', ':'])) {
        (Some(heading), _) => Some(format!("[{}]", heading.trim_matches(['[', ']']))),
        (None, Some((name, value))) => {
            let value = value
                .trim_matches(|letter: char| letter.is_whitespace() || "\"';,".contains(letter));
            (!value.is_empty() && !value.starts_with('['))
                .then(|| format!("{} = \"{value}\"", name.trim()))
        }
        (None, None) => None,
    };
    [straight.clone()].into_iter().chain(rewritten).collect()
}
