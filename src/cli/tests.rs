use clap::Command;
use itertools::Itertools;

use super::grammar;
use crate::locale::Languages;

const MANUAL: &str = include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/docs/reference.md"));

/// Each command, with the words that lead to it.
fn commands() -> Vec<(Vec<String>, Command)> {
    let mut found = vec![(Vec::new(), grammar::command(&Languages::built_in().open_english()))];
    let mut next = 0;
    while let Some((path, command)) = found.get(next).cloned() {
        let below =
            |inner: &Command| ([&path[..], &[inner.get_name().into()]].concat(), inner.clone());
        found.extend(command.get_subcommands().map(below));
        next += 1;
    }
    found
}

pub fn message_ids() -> Vec<String> {
    let of_command = |(path, command): (Vec<String>, Command)| {
        let name = if path.is_empty() { grammar::NAME.into() } else { path.join("-") };
        let kind = |arg: &clap::Arg| if arg.is_positional() { "argument" } else { "flag" };
        let arguments =
            command.get_arguments().map(|arg| format!("{}-{}", kind(arg), arg.get_id()));
        arguments.chain([format!("command-{name}")]).collect_vec()
    };
    commands().into_iter().flat_map(of_command).collect()
}

#[test]
fn the_grammar_is_sound_in_every_language() {
    Languages::built_in().all().for_each(|locale| grammar::command(&locale).debug_assert());
}

#[test]
fn the_manual_has_every_command_and_flag_and_no_other_flag() {
    let mut flags = Vec::new();
    for (path, command) in commands() {
        assert!(path.is_empty() || MANUAL.contains(&format!("- `{}", path.join(" "))), "{path:?}");
        flags.extend(
            command.get_arguments().filter_map(|arg| Some(format!("--{}", arg.get_long()?))),
        );
    }
    let documented = regex::Regex::new("--[a-z][a-z-]+").unwrap();
    let documented = documented.find_iter(MANUAL).map(|flag| flag.as_str().to_owned());
    assert_eq!(
        documented.sorted().dedup().collect_vec(),
        flags.into_iter().sorted().dedup().collect_vec()
    );
}
