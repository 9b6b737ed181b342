//! Flags and saved settings become one checked set of options, and a game is played with them.

use std::rc::Rc;

use clap::ArgMatches;
use jiff::civil::Date;
use strum::VariantArray;

use super::{Context, Done, Failure, named_flag, number_flag, read_flag, text_of, today};
use crate::audio::sounds::{self, Chimes};
use crate::frontend;
use crate::games::lab::exercise::Topic;
use crate::games::{self, Edition, GameSpec, Given, Notation, daily, journey, lab};
use crate::notation::{CardReader, read_deal};
use crate::protocol::{Phrase, Value, say};
use crate::session::{DealRequest, Dealer, Options, Session};
use crate::settings::{Choice, Level, Mode, Setting, read_number};
use crate::store::{Fault, Files};
use crate::text::{fold, quote};

/// Two names for one thing: the first suits cards and tokens, the second a board.
const SIZE_FLAGS: [&str; 2] = ["cards", "size"];

/// A flag holds for this run, and is not saved.
pub fn apply_flags(context: &mut Context, game: &GameSpec, flags: &ArgMatches) -> Done {
    let (settings, is_live) = (&mut context.settings, frontend::has_terminal());
    if !is_live {
        // What suits the player at a terminal must not make a script speak.
        (settings.speech, settings.sounds) = (None, None);
    }
    for &setting in Setting::VARIANTS {
        let name = setting.word();
        let choice = match setting {
            Setting::Size => size(game, flags)?.map(Choice::Size),
            Setting::Speech => switch(flags, name).map(|on| Choice::Speech(Some(on))),
            Setting::Sounds => switch(flags, name).map(Choice::Sounds),
            Setting::ScreenReader => switch(flags, name).map(Choice::ScreenReader),
            _ => read_flag(flags, name, |text| setting.read(text, &game.sizes))?,
        };
        if let Some(choice) = choice {
            settings.set(setting.scope(game.name, context.locale.tag()), choice);
        }
    }
    if !is_live {
        settings.mode = Some(Mode::Typed);
    }
    Ok(())
}

/// On for `--NAME`, and off for `--no-NAME`.
fn switch(flags: &ArgMatches, name: &str) -> Option<bool> {
    if flags.get_flag(name) {
        Some(true)
    } else {
        flags.get_flag(&format!("no-{name}")).then_some(false)
    }
}

/// The game that a command plays. A tool takes Card Sort's sizes.
pub fn game(command: &str, flags: &ArgMatches) -> Result<&'static GameSpec, Phrase> {
    let game = games::find(command).unwrap_or(games::MAIN);
    if !game.dated {
        return Ok(game);
    }
    let named = game_among(flags, &daily::ALL.map(daily::game_of))?.unwrap_or(games::MAIN);
    Ok(daily::ALL.into_iter().find(|spec| daily::game_of(spec).name == named.name).unwrap_or(game))
}

/// The one of these games that `--game` names.
pub fn game_among(
    flags: &ArgMatches,
    games: &[&'static GameSpec],
) -> Result<Option<&'static GameSpec>, Phrase> {
    read_flag(flags, "game", |text| {
        let bare = |name: &str| fold(name).replace([' ', '-', '_'], "");
        let wanted =
            say!("wants-one-of", choices = Value::list(games.iter().map(|game| game.name)));
        let game = games.iter().find(|game| bare(game.name) == bare(text));
        game.copied().ok_or(say!("wrong-value", value = quote(text), wanted = wanted))
    })
}

pub fn size(game: &GameSpec, flags: &ArgMatches) -> Result<Option<usize>, Phrase> {
    let read = |name| match number_flag(flags, name, game.sizes.clone()) {
        Err(_) if !game.has_sizes() => Err(not_here(name, game)),
        read => read,
    };
    let [cards, size] = SIZE_FLAGS.map(read);
    Ok(cards?.or(size?))
}

fn not_here(flag: &str, game: &GameSpec) -> Phrase {
    say!("flag-not-here", flag = format!("--{flag}"), game = game.title())
}

pub fn seed(flags: &ArgMatches) -> Result<Option<u64>, Phrase> {
    let wanted = || say!("wants-number", low = 0_usize, high = u64::MAX.to_string());
    read_flag(flags, "seed", |text| {
        fold(text).parse().map_err(|_| say!("wrong-value", value = quote(text), wanted = wanted()))
    })
}

pub fn play(context: &mut Context, game: &'static GameSpec, flags: &ArgMatches) -> Done {
    let useless = [
        ("level", game.usual_level.is_none()),
        ("row", game.notation == Notation::None),
        ("seed", game.dated || game.name == journey::SPEC.name),
    ];
    if let Some((name, _)) =
        useless.iter().find(|&&(name, is_useless)| is_useless && flags.contains_id(name))
    {
        return Err(not_here(name, game).into());
    }
    let (given, seed) = (given(context, game, flags)?, seed(flags)?);
    if let Some(given) = &given {
        context.settings.set(game.name, Choice::Size(given.size()));
    }
    let level = context.settings.level(game.name).filter(|_| flags.contains_id("level"));
    if let Some(level) = level.filter(|level| !game.levels.contains(level)) {
        let choices = Value::list(game.levels.iter().map(AsRef::<str>::as_ref));
        return Err(say!(
            "level-not-here",
            game = game.title(),
            level = level.as_ref(),
            choices = choices
        )
        .into());
    }
    let request = DealRequest {
        given,
        is_seeded: seed.is_some(),
        level,
        size: size(game, flags)?,
        edition: edition(flags)?,
        part: part(flags)?,
    };
    if level == Some(Level::Ear) && !context.settings.are_sounds_on() {
        return Err(say!("ear-needs-sounds").into());
    }
    if level == Some(Level::Ear) && !Chimes::can_open() {
        context.complain(&say!("ear-needs-sounds"));
        return Err(Failure::System(sounds::trouble()));
    }
    let has_terminal = frontend::has_terminal();
    let mut faults = std::mem::take(&mut context.faults);
    if has_terminal {
        faults.extend(context.folders.is_none().then_some(Fault::NoHome));
    } else {
        // A script gets one line for each reply, and nothing else, on standard output.
        faults.drain(..).for_each(|fault| context.complain(&fault.phrase()));
    }
    let folders = context.folders.clone().filter(|_| has_terminal);
    let (session, opening) = Session::open(Options {
        game,
        request,
        dealer: Dealer::new(seed, rand::random(), today),
        settings: context.settings.clone(),
        faults,
        languages: context.languages.clone(),
        locale: context.locale.clone(),
        store: folders.map(|folders| Rc::new(Files::new(folders)) as _),
        has_terminal,
        find_screen_reader: frontend::screen_reader::is_running,
    });
    Ok(frontend::play(session, opening)?)
}

/// The deal that the player wrote out, if any.
fn given(context: &Context, game: &GameSpec, flags: &ArgMatches) -> Result<Option<Given>, Phrase> {
    let read = |text: &str| read_deal(text, game, &CardReader::new(&context.locale));
    read_flag(flags, if text_of(flags, "board").is_some() { "board" } else { "row" }, read)
}

pub fn edition(flags: &ArgMatches) -> Result<Edition, Phrase> {
    let puzzle = text_of(flags, "puzzle").map(|text| read_number(&text, &journey::PUZZLES));
    let day = read_flag(flags, "date", date)?.map(Edition::Day);
    Ok(day.or(puzzle.transpose()?.map(Edition::Puzzle)).unwrap_or_default())
}

/// A chapter of the lesson or a topic of practice, counted from 1.
fn part(flags: &ArgMatches) -> Result<Option<usize>, Phrase> {
    let topic = named_flag(flags, "topic", Topic::VARIANTS)?.map(|topic| topic as usize + 1);
    Ok(number_flag(flags, "chapter", lab::CHAPTERS)?.or(topic))
}

/// The year comes first, so that no date is read with its day and month exchanged.
fn date(text: &str) -> Result<Date, Phrase> {
    let folded = fold(text);
    let parts: Vec<_> =
        folded.split(['-', '/', '.', ' ']).filter(|part| !part.is_empty()).collect();
    let date = match parts[..] {
        [year, month, day] if year.len() == 4 => format!("{year}{month:0>2}{day:0>2}").parse().ok(),
        [digits] if digits.len() == 8 => digits.parse().ok(),
        _ => None,
    };
    date.ok_or_else(|| say!("wrong-value", value = quote(text), wanted = say!("wants-date")))
}
