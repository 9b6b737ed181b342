//! Flags that a command accepts and has no use for. Each gets a warning, and changes nothing.

use clap::ArgMatches;
use clap::parser::ValueSource;

/// These choose the language, which every command speaks.
const ALWAYS_USED: [&str; 2] = ["lang", "locales"];

/// `matches` is the whole command line, and `flags` the part of its innermost command.
pub fn flags(command: &str, matches: &ArgMatches, flags: &ArgMatches) -> Vec<String> {
    let given = |matches: &ArgMatches| -> Vec<String> {
        let ids = matches.ids().map(ToString::to_string);
        ids.filter(|id| matches.value_source(id) == Some(ValueSource::CommandLine)).collect()
    };
    let own = given(flags);
    let is_given = |name: &str| own.iter().any(|id| id == name);
    // Such as `--board` in `fifteen --board TILES quiz`.
    let levels = std::iter::successors(Some(matches), |outer| Some(outer.subcommand()?.1));
    let of_outer_commands = levels.flat_map(given).filter(|id| !is_given(id));
    let unused = own
        .iter()
        .filter(|id| !ALWAYS_USED.contains(&id.as_str()) && !is_used(command, id, &is_given));
    unused.cloned().chain(of_outer_commands).map(|id| format!("--{id}")).collect()
}

fn is_used(command: &str, flag: &str, is_given: &dyn Fn(&str) -> bool) -> bool {
    let is_size = flag == "cards" || (flag == "size" && !is_given("cards"));
    match (command, flag) {
        ("deal" | "verify", _) => is_size || matches!(flag, "seed" | "count" | "shuffles"),
        ("worksheet", _) => {
            is_size || matches!(flag, "seed" | "count" | "topic" | "answers" | "format")
        }
        ("analyze", "explain") => !is_given("game"),
        ("analyze", "row") => !is_given("items"),
        ("analyze", "goal") => is_given("board") && !is_given("game"),
        ("analyze", "cycles") => !is_given("board") && !is_given("game"),
        ("analyze", _) => matches!(flag, "json" | "board" | "items" | "game"),
        ("doctor", _) => matches!(
            flag,
            "rate" | "pitch" | "volume" | "voice" | "screen-reader" | "no-screen-reader"
        ),
        ("languages", "record") => is_given("check"),
        ("stats" | "voices" | "languages" | "completions" | "manual" | "help", _) => {
            matches!(flag, "json" | "check" | "shell" | "topic")
        }
        ("journey", _) if is_given("list") => matches!(flag, "list" | "json" | "puzzle"),
        ("journey", "json") => false,
        // The rest are games, in which a deal that is written out has its own size.
        (_, "row") => !is_given("board"),
        (_, "cards" | "size") => is_size && !is_given("row") && !is_given("board"),
        _ => true,
    }
}
