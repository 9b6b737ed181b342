//! Keeps the key reference in the manual true.

use itertools::Itertools;

use super::Player;
use crate::games;
use crate::protocol::{Key, Phrase, Verb};

const MANUAL: &str = include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/docs/reference.md"));

fn row(player: &Player, verb: &Verb) -> String {
    let text = |phrase: &Phrase| player.session.frame().locale().text(phrase);
    let keys = verb.keys.iter().copied().map(Key::name).map(|name| text(&name));
    let keys = keys.chain(verb.digits.map(|_| "digits".into())).join(", ");
    let numbers = match (verb.numbers.start(), verb.numbers.end()) {
        (0, 1) => " [N]".into(),
        (_, &count) => " N".repeat(count),
    };
    format!("- {}: {keys}, or `{}{numbers}`.\n", text(&verb.description()), verb.word.english())
}

#[test]
fn the_manual_lists_every_key_and_word_as_it_is() {
    let main = Player::of(games::MAIN.name, "mode=reader");
    let rows = |player: &Player, verbs: Vec<Verb>| {
        verbs.iter().map(|verb| row(player, verb)).collect_vec()
    };
    let mut expected = format!(
        "### In every game\n\n{}\n",
        rows(&main, crate::session::verbs::SHARED.into()).concat()
    );
    let mut listed: Vec<(String, Vec<String>)> = Vec::new();
    for spec in games::ALL {
        let player = Player::of(spec.name, "mode=reader");
        let (title, own) = (
            main.session.frame().locale().text(&spec.title()),
            rows(&player, player.session.rounds.current().game().verbs()),
        );
        // A game with all the keys of an earlier one lists only what it adds.
        let base = listed.iter().find(|(_, earlier)| earlier.iter().all(|row| own.contains(row)));
        let added = own
            .iter()
            .filter(|row| base.is_none_or(|(_, earlier)| !earlier.contains(row)))
            .join("");
        let body = match base {
            Some((name, _)) if added.is_empty() => format!("The keys of {name}.\n"),
            Some((name, _)) => format!("The keys of {name}, and:\n\n{added}"),
            None if spec.is_script() => {
                let is_own = |row: &&String| {
                    ["yes", "no", "task", "skip"]
                        .iter()
                        .any(|word| row.contains(&format!("`{word}`")))
                };
                format!(
                    "The keys of each game that it visits, and:

{}",
                    own.iter().filter(is_own).join("")
                )
            }
            None => added,
        };
        expected += &format!("### {title}\n\n{body}\n");
        listed.push((title, own));
    }
    assert!(
        MANUAL.contains(&format!("{expected}## ")),
        "docs/reference.md should have:\n{expected}END"
    );
}
