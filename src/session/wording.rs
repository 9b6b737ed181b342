//! Replies that speak of the player's own keys and words.

use itertools::Itertools;

use super::announcements::heading;
use super::bindings::Binding;
use super::legend;
use super::preferences::Preferences;
use super::request::Context;
use crate::locale::{Locale, Register, by_word};
use crate::protocol::{
    Consequence, Delivery, Digits, Key, Parameter, Phrase, Reply, Role, Value, Word, id, say,
};
use crate::text::quote;

/// A listener cannot skim, so the help stops here, with its offer of the rest as the last item.
const MOST_HELP_ITEMS: usize = 12;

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
    let line = |what| say!("help-line", how = how, what = what);
    match verb.purpose.sentence().map(Phrase::new) {
        Some(shared) if !context.is_typed() && shared != verb.description() => {
            let here = say!("heading", names = verb.description());
            line(shared).then(here)
        }
        _ => line(verb.description()),
    }
}

/// The keys that the help gives, and then the others.
fn playing_and_other<'a>(context: &'a Context) -> (Vec<&'a Binding>, Vec<&'a Binding>) {
    let room = MOST_HELP_ITEMS - 1 - usize::from(context.rounds.current().kind.idea().is_some());
    let mut playing = context.bindings.listed().collect_vec();
    let count = playing.partition_point(|binding| binding.verb.purpose.is_for_playing());
    let other = playing.split_off(count.min(room));
    (playing, other)
}

/// The goal and the board's keys, then a list of the other keys that play, which ends by offering
/// the rest.
pub fn help(context: &Context) -> Reply {
    let round = context.rounds.current();
    let (of_board, further): (Vec<_>, Vec<_>) =
        playing_and_other(context).0.into_iter().partition(|it| it.verb.purpose.is_of_board());
    let explain = |binding| explain(binding, context);
    let legend = legend::in_full(&round.game().view(), context.preferences.reads_dots());
    let idea = round.kind.idea().map(|[title, idea]| title.then(idea));
    Reply::of(
        Role::Message,
        [heading(round), say!("name", name = Value::InFull(round.spec.introduction()))],
    )
    .add(Role::Message, of_board.into_iter().map(explain))
    .add(Role::Braille, (!legend.is_empty()).then(|| say!("legend")))
    .add(Role::Braille, legend)
    .add(Role::Item, idea)
    .add(Role::Item, further.into_iter().map(explain))
    .add(Role::Item, [say!("help-rest").offering(&[Word::Keys, Word::Menu, Word::Quit])])
}

/// A list of the keys that the help leaves out.
pub fn other_keys(context: &Context) -> Reply {
    let other = playing_and_other(context).1.into_iter();
    Reply::of(Role::Item, other.map(|binding| explain(binding, context)))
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
