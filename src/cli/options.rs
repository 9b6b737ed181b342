//! Flags and saved settings become one checked set of options, and a game is played with them.

use std::ops::RangeInclusive;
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
use crate::protocol::{Phrase, say};
use crate::session::{DealRequest, Dealer, Options, Session};
use crate::settings::{Choice, Domain, Level, Mode, Setting, read_number, wrong_value};
use crate::store::{Fault, Files};
use crate::text::fold;

/// A flag holds for this run, and is not saved.
pub fn apply_flags(context: &mut Context, game: &GameSpec, flags: &ArgMatches) -> Done {
    let (settings, is_live) = (&mut context.settings, frontend::has_terminal());
    if !is_live {
        // What suits the player at a terminal must not make a script speak.
        for setting in [Setting::Speech, Setting::Sounds] {
            settings.set("", Choice { setting, value: None });
        }
    }
    for &setting in Setting::VARIANTS {
        if let Some(choice) = choice(setting, game, flags)? {
            settings.set(setting.scope(game.name, context.locale.tag()), choice);
        }
    }
    if !is_live {
        settings.set("", Setting::Mode.with(Mode::Typed));
    }
    Ok(())
}

/// What a setting's flag says, if it was given.
fn choice(setting: Setting, game: &GameSpec, flags: &ArgMatches) -> Result<Option<Choice>, Phrase> {
    if matches!(setting.domain(&game.limits()), Domain::Switch) {
        let [on, off] = ["", "no-"].map(|no| flags.get_flag(&format!("{no}{}", setting.word())));
        return Ok((on || off).then(|| setting.with(on)));
    }
    let read = |flag| match read_flag(flags, flag, |text| setting.read(text, &game.limits())) {
        Err(_) if setting.is_fixed(&game.limits()) => Err(not_here(flag, game)),
        read => read,
    };
    Ok(setting.flags().map(read).collect::<Result<Vec<_>, _>>()?.into_iter().flatten().next())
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
    let names: Vec<_> = games.iter().map(|game| game.name).collect();
    Ok(named_flag(flags, "game", &names)?.and_then(games::find))
}

/// The size that a flag gives, and never the saved one.
pub fn size(sizes: RangeInclusive<usize>, flags: &ArgMatches) -> Result<Option<usize>, Phrase> {
    Setting::Size
        .flags()
        .find_map(|flag| number_flag(flags, flag, sizes.clone()).transpose())
        .transpose()
}

fn not_here(flag: &str, game: &GameSpec) -> Phrase {
    say!("flag-not-here", flag = format!("--{flag}"), game = game.title())
}

pub fn seed(flags: &ArgMatches) -> Result<Option<u64>, Phrase> {
    let wanted = || say!("wants-number", low = 0_usize, high = u64::MAX.to_string());
    read_flag(flags, "seed", |text| fold(text).parse().map_err(|_| wrong_value(text, wanted())))
}

pub fn play(context: &mut Context, game: &'static GameSpec, flags: &ArgMatches) -> Done {
    let useless = [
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
        context.settings.set(game.name, Setting::Size.with(given.size()));
    }
    let level = if flags.contains_id("level") { context.settings.level(game.name) } else { None };
    let request = DealRequest {
        given,
        is_seeded: seed.is_some(),
        level,
        size: size(game.sizes.clone(), flags)?,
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
    date.ok_or_else(|| wrong_value(text, say!("wants-date")))
}
