//! clap's errors, in the player's language.

use clap::error::{ContextKind, Error, ErrorKind};

use super::grammar;
use crate::locale::Locale;
use crate::protocol::{Phrase, Value, say};
use crate::text::quote;

pub fn explain(error: &Error, locale: &Locale) -> Phrase {
    let detail = |kind| error.get(kind).map(ToString::to_string).unwrap_or_default();
    let argument = detail(ContextKind::InvalidArg);
    let flag = quote(argument.split(' ').next().unwrap_or_default());
    match error.kind() {
        ErrorKind::InvalidSubcommand => {
            unknown_command(&detail(ContextKind::InvalidSubcommand), locale)
        }
        ErrorKind::UnknownArgument if flag.starts_with('-') => say!("unknown-flag", flag = flag),
        ErrorKind::UnknownArgument => say!("stray-word", value = quote(&argument)),
        ErrorKind::InvalidValue | ErrorKind::TooFewValues => say!("flag-needs-value", flag = flag),
        ErrorKind::TooManyValues => say!("flag-takes-no-value", flag = flag),
        _ => say!("wrong-command-line"),
    }
}

pub fn unknown_command(word: &str, locale: &Locale) -> Phrase {
    let command = grammar::command(locale);
    let known = command.get_subcommands().flat_map(|outer| {
        let inner = outer
            .get_subcommands()
            .map(move |inner| format!("{} {}", outer.get_name(), inner.get_name()));
        [outer.get_name().to_owned()].into_iter().chain(inner)
    });
    say!("unknown-command", value = quote(word), known = Value::list(known))
}
