//! Replies that speak of the player's own keys and words.

use itertools::Itertools;

use super::announcements::{heading, introduction};
use super::bindings::Binding;
use super::preferences::Preferences;
use super::request::Context;
use crate::locale::{Locale, Register, by_word};
use crate::protocol::{
    Consequence, Delivery, Digits, Key, Parameter, Phrase, Reply, Role, Value, Word, id, say,
};
use crate::text::quote;

/// "press N", "type new", or for a verb with no key its item of the menu. A verb that is no longer
/// on offer, such as `yes` after a question, is named by its word.
pub fn prompt_for(word: Word, context: &Context) -> Phrase {
    match context.bindings.named(word) {
        Some(Binding { verb, keys }) if !context.is_typed() => match keys.first() {
            Some(key) => say!("press-key", key = key.name()),
            None => say!("choose-action", action = verb.description()),
        },
        _ => by_word(word),
    }
}

/// A verb's line in the help.
pub fn explain(Binding { verb, keys }: &Binding, context: &Context) -> Phrase {
    let how = if context.is_typed() {
        let id = match verb.parameter {
            Parameter::None => id!("usage-alone"),
            Parameter::OptionalNumber => id!("usage-optional-number"),
            Parameter::Number(_) => id!("usage-number"),
            Parameter::TwoNumbers(_) => id!("usage-two-numbers"),
            Parameter::OptionalCards => id!("usage-optional-cards"),
            Parameter::Cards => id!("usage-cards"),
        };
        say!(id, word = Value::Word(verb.word)).into()
    } else {
        let digits = verb.digits.map(|digits| match digits {
            Digits::Act => say!("keys-digits"),
            Digits::Begin(_) => say!("keys-number"),
        });
        Value::list(
            keys.iter().copied().map(Key::name).chain(digits).pad_using(1, |_| say!("keys-none")),
        )
    };
    say!("help-line", how = how, what = verb.description())
}

/// The goal and the few keys that play, then the other keys as a list.
pub fn help(context: &Context) -> Reply {
    let round = context.rounds.current();
    let (basic, rest): (Vec<_>, Vec<_>) =
        context.bindings.listed().partition(|binding| binding.verb.is_basic);
    let explain = |binding| explain(binding, context);
    let idea =
        round.kind.idea().map(|[title, idea]| say!("two-sentences", first = title, second = idea));
    Reply::of(Role::Message, [heading(round), introduction(round)])
        .add(Role::Message, basic.into_iter().map(explain))
        .then(legend(round.game().view().legend))
        .add(Role::Item, idea)
        .add(Role::Item, rest.into_iter().map(explain))
}

/// Explains these parts of the braille line.
pub fn legend(parts: Vec<Phrase>) -> Reply {
    Reply::of(Role::Braille, (!parts.is_empty()).then(|| say!("legend"))).add(Role::Braille, parts)
}

/// Why any of the player's own bindings do not hold in this game.
pub fn binding_faults(context: &Context) -> Reply {
    let words = context.preferences.settings().keys.keys();
    let unknown = words.filter(|word| word.parse::<Word>().is_err());
    Reply::of(Role::Message, context.bindings.refusals.clone())
        .add(Role::Message, unknown.map(|word| say!("binding-unknown", verb = quote(word))))
}

/// Tells how to undo a change of setting: in the old language, with the key or word that works now.
/// Returns `None` without a terminal.
pub fn way_back(old_locale: &Locale, context: &Context) -> Option<Delivery> {
    let hint = if context.is_typed() { say!("way-back-typed") } else { say!("way-back") };
    let hint = hint.offering(&[Word::Restore]);
    let word =
        |locale: &Locale| locale.sentence(&hint, Register::Full, &|word| prompt_for(word, context));
    let (printed, spoken) = (word(old_locale), old_locale.spoken(word));
    context.preferences.has_terminal.then_some(Delivery::WayBack { printed, spoken })
}

/// Stops speech. Typed mode also prints a line, since a program that pipes in words expects one for
/// each. After a key press, a screen reader would only read that line aloud.
pub fn hush(preferences: &Preferences) -> Reply {
    Reply::of(Role::Shown, preferences.is_typed().then(|| say!("hushed")))
        .delivered(Delivery::Silent)
        .causing(Consequence::Unlogged)
}
