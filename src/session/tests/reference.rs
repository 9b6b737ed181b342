//! Keeps the manual's table of keys, and each game's own list, true.

use itertools::Itertools;
use strum::VariantArray;

use super::Player;
use crate::games;
use crate::locale::Languages;
use crate::protocol::{Parameter, Phrase, Purpose, Verb};

const REFERENCE: &str = include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/docs/reference.md"));
const PLAYING: &str = include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/docs/playing.md"));

/// Each game that has a list in the manual, and the game whose keys the manual says it also has.
const LISTS: [(&str, Option<&str>); 12] = [
    ("card-sort", None),
    ("rank-sort", Some("card-sort")),
    ("race", Some("card-sort")),
    ("gap-logic", None),
    ("stack-order", None),
    ("card-ladder", None),
    ("fifteen", None),
    ("fifteen-quiz", Some("fifteen")),
    ("tutorial", Some("card-sort")),
    ("lab-routes", None),
    ("lab-cycles", Some("lab-routes")),
    ("lab-halves", None),
];

fn text(phrase: Phrase) -> String {
    thread_local!(static ENGLISH: crate::locale::Locale = Languages::built_in().open_english());
    ENGLISH.with(|english| english.text(&phrase))
}

fn verbs_of(game: &str) -> Vec<Verb> {
    Player::of(game, "mode=reader").verbs()
}

fn keys(purpose: Purpose) -> impl Iterator<Item = String> {
    purpose.keys().iter().map(|key| text(key.name()))
}

fn usage(verb: &Verb) -> String {
    let after = match verb.parameter {
        Parameter::None => "",
        Parameter::OptionalNumber => " [N]",
        Parameter::Number(_) => " N",
        Parameter::TwoNumbers(_) => " N N",
        Parameter::OptionalCards => " [ROW]",
        Parameter::Cards => " ROW",
    };
    format!("`{}{after}`", verb.word.english())
}

/// Whether the table says all that there is to say of a verb.
fn is_in_table(verb: &Verb) -> bool {
    let is_games_own = matches!(verb.purpose, Purpose::Up | Purpose::Down | Purpose::Act)
        || verb.purpose.keys().is_empty();
    !is_games_own && verb.purpose.sentence().is_none_or(|it| Phrase::new(it) == verb.description())
}

#[test]
fn the_reference_has_the_table_of_keys() {
    let mut daily = Player::of("daily", "mode=reader");
    daily.solve();
    let verbs =
        games::ALL.iter().flat_map(|game| verbs_of(game.name)).chain(daily.verbs()).collect_vec();
    let row = |&purpose: &Purpose| {
        let verb = verbs.iter().find(|verb| verb.purpose == purpose && is_in_table(verb));
        let what = verb.map(Verb::description).or(purpose.sentence().map(Phrase::new));
        let what = what.map_or("Acts on the game's own board".into(), text);
        format!(
            "| {} | {what} | {} |\n",
            keys(purpose).join(", "),
            verb.map_or("The game's own".into(), usage)
        )
    };
    let table = Purpose::VARIANTS.iter().filter(|it| !it.keys().is_empty()).map(row).join("");
    assert!(
        REFERENCE.contains(&format!("|---|\n{table}\n")),
        "docs/reference.md should have:\n{table}END"
    );
}

#[test]
fn the_manual_gives_each_game_its_own_keys_and_words_in_one_place() {
    let line = |verb: &Verb| {
        let ways =
            keys(verb.purpose).chain(verb.digits.map(|_| "digits".into())).chain([usage(verb)]);
        format!("- {}: {}.\n", text(verb.description()), { ways }.join(", "))
    };
    let of_card_sort = verbs_of("card-sort");
    let lines_of = |game| {
        let is_everywhere = |verb: &Verb| {
            of_card_sort.iter().any(|it| it.word == verb.word)
                && (is_in_table(verb) || verb.word == crate::protocol::Word::Share)
        };
        verbs_of(game).iter().filter(|verb| !is_everywhere(verb)).map(line).collect_vec()
    };
    let list = |(game, like): (&'static str, Option<&'static str>)| {
        let known = like.map(lines_of).unwrap_or_default();
        (game, lines_of(game).into_iter().filter(|line| !known.contains(line)).join(""))
    };
    let missing =
        LISTS.map(list).into_iter().filter(|(_, list)| !PLAYING.contains(&format!("\n\n{list}\n")));
    let missing = missing.map(|(game, list)| format!("@{game}\n{list}")).join("");
    assert!(missing.is_empty(), "docs/playing.md should have:\n{missing}END");
}
