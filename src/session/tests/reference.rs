//! Keeps the key reference in the manual true.

use itertools::Itertools;

use super::Player;
use crate::games::{self, GameSpec};
use crate::protocol::{Parameter, Phrase, Verb, Word};

const MANUAL: &str = include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/docs/reference.md"));

/// The manual says that these have the keys of another game.
const TWINS: [&str; 2] = ["fifteen-loyd", "fifteen-short"];

fn lines_of(game: &GameSpec) -> Vec<String> {
    let player = Player::of(game.name, "mode=reader");
    let text = |phrase: Phrase| player.session.frame().locale().text(&phrase);
    let line = |verb: Verb| {
        let keys = verb.keys.iter().map(|key| text(key.name()));
        let keys = keys.chain(verb.digits.map(|_| "digits".into()));
        let keys = keys.pad_using(1, |_| "the menu".into()).join(", ");
        let numbers = match verb.parameter {
            Parameter::None => "",
            Parameter::OptionalNumber => " [N]",
            Parameter::Number(_) => " N",
            Parameter::TwoNumbers(_) => " N N",
            Parameter::OptionalCards => " [ROW]",
            Parameter::Cards => " ROW",
        };
        format!("- {}: {keys}, or `{}{numbers}`.\n", text(verb.description()), verb.word.english())
    };
    let is_own = |verb: &Verb| {
        !(game.kind == games::RoundKind::Script)
            || matches!(verb.word, Word::Yes | Word::No | Word::Task | Word::Skip)
    };
    player.verbs().into_iter().filter(is_own).map(line).collect()
}

#[test]
fn the_manual_lists_each_key_once_under_the_games_that_have_it() {
    for (twin, game) in TWINS.into_iter().zip(["fifteen"; 2]) {
        assert_eq!(lines_of(games::find(twin).unwrap()), lines_of(games::find(game).unwrap()));
    }
    let english = crate::locale::Languages::built_in().open_english();
    let games = games::ALL.into_iter().filter(|game| {
        !(game.kind == games::RoundKind::Script)
            && !TWINS.contains(&game.name)
            && game.name != games::lab::PRACTICE.name
    });
    let tables = games.map(|game| (english.text(&game.title()), lines_of(game))).collect_vec();
    let heading = |line: &String| {
        let titles = tables
            .iter()
            .filter(|(_, lines)| lines.contains(line))
            .map(|(title, _)| title)
            .collect_vec();
        let heading = if titles.len() == tables.len() {
            "Every game".into()
        } else {
            titles.iter().join("; ")
        };
        (std::cmp::Reverse(titles.len()), heading)
    };
    let lines =
        tables.iter().flat_map(|(_, lines)| lines).unique().sorted_by_key(|line| heading(line));
    let mut expected = String::new();
    for ((_, heading), mut lines) in &lines.chunk_by(|line| heading(line)) {
        expected += &format!("### {heading}\n\n{}\n", lines.join(""));
    }
    let of_scripts =
        lines_of(games::FIRST_STEPS).into_iter().filter(|line| !expected.contains(line)).join("");
    expected += &format!("### The tutorials\n\n{of_scripts}\n");
    assert!(
        MANUAL.contains(&format!("{expected}## ")),
        "docs/reference.md should have:\n{expected}END"
    );
}
