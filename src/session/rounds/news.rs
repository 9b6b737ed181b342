//! What is said when a round begins and ends.

use jiff::civil::Date;

use super::round::Round;
use crate::games::{self, Edition, GameSpec, daily, journey};
use crate::protocol::{Phrase, Reply, Role, Value, Word, id, say};
use crate::settings::Level;
use crate::store::{Grade, Notes, Progress, Record, Records};

/// After so many perfect rounds at one level, the game suggests something harder.
const PERFECT_ROUNDS_TO_GO_ON: usize = 3;

/// The first reply of a game. From one puzzle of the journey to the next, what the player has just
/// heard about the round `before` is left out.
pub fn greeting(round: &Round, before: Option<&Round>) -> Reply {
    // A player who gives a row or a seed means to play it, so the braille line comes at once.
    let role = if round.is_chosen() { Role::Shown } else { Role::Message };
    let start = Reply::shown(round.heading())
        .add(role, round.endangers_another().then(|| say!("replaces-saved")));
    if round.is_underway() {
        return start.add(Role::Shown, [say!("resumed")]).then(round.game.recap());
    }
    let alike = before.filter(|before| is_sequel(round, before));
    let about_journey = round.info.puzzle.filter(|number| number == journey::PUZZLES.start());
    let help = (!round.spec.is_script && alike.is_none())
        .then(|| say!("for-help").offering(&[Word::Help]));
    start
        .add(Role::Detail, about_journey.map(|_| round.spec.introduction()))
        .add(Role::Detail, alike.is_none().then(|| round.introduction()))
        .add(Role::Message, level_notice(round, alike.and_then(|before| before.info.level)))
        .then(round.game.opening())
        .add(Role::Detail, help)
}

/// Whether both are puzzles of the journey, and of one game.
pub fn is_sequel(round: &Round, before: &Round) -> bool {
    round.info.puzzle.and(before.info.puzzle).is_some() && round.rules().name == before.rules().name
}

/// What a level hides, unless the round before had the same level.
pub fn level_notice(round: &Round, before: Option<Level>) -> Option<Phrase> {
    match round.info.level.filter(|_| round.info.level != before)? {
        Level::Guided | Level::Unaided => None,
        Level::Memory if round.offers(Word::Look) => {
            Some(say!("memory-notice").offering(&[Word::Look]))
        }
        Level::Memory => Some(say!("memory-notice-piles")),
        Level::Ear => Some(say!("ear-notice").offering(&[Word::Melody])),
    }
}

pub fn what_next(round: &Round) -> Phrase {
    let offers = [Word::New, Word::Retry, Word::Review];
    let has_review = round.offers(Word::Review);
    match round.spec.followed_by.and_then(games::find) {
        _ if round.info.puzzle.is_some() => say!("what-next-puzzle").offering(&offers),
        Some(next) if has_review => say!("what-next-game", game = next.title()).offering(&offers),
        _ if has_review => say!("what-next-or-review").offering(&offers),
        _ => say!("what-next").offering(&offers),
    }
}

/// Why `new` has led to another game.
pub fn going_on(spec: &GameSpec, next: &GameSpec) -> Option<Phrase> {
    let id = if spec.dated { id!("one-deal-a-day") } else { id!("only-one-deal") };
    (!spec.is_script).then(|| say!(id, game = next.title()))
}

/// Adds a finished round to the records, and tells what that has changed.
pub fn honours(record: &Record, records: &mut Records, today: Date) -> Reply {
    if records.progress.is_second_try(record) {
        return Reply::message(say!("daily-played-before"));
    }
    let earlier = records.progress.grade(&record.game, record.info.edition());
    let best = Reply::of(Role::Message, records.add(record));
    match record.info.edition() {
        Edition::Day(date) => best.then(of_day(&records.progress, date, today)),
        Edition::Puzzle(number) if Some(Grade::of(record)) > earlier.max(Some(Grade::Lost)) => {
            of_journey(&records.progress, number)
        }
        Edition::Puzzle(_) | Edition::Any => best,
    }
}

fn of_day(progress: &Progress, date: Date, today: Date) -> Reply {
    let streak = progress.streak_ending(date);
    let has_more = date == today && !progress.is_day_done(date);
    Reply::of(Role::Message, (streak > 0).then(|| say!("daily-streak", count = streak)))
        .add(Role::Line, line_to_share(progress, date))
        .add(Role::Detail, has_more.then(|| say!("daily-more").offering(&[Word::Today])))
}

fn of_journey(progress: &Progress, number: usize) -> Reply {
    let is_won = |puzzles: std::ops::RangeInclusive<usize>| {
        progress.count(puzzles.clone(), Grade::Won) == puzzles.count()
    };
    let chapter = journey::chapter_of(number);
    let tally = progress.in_words(journey::chapter_title(chapter), journey::puzzles_of(chapter));
    let role = if is_won(journey::puzzles_of(chapter)) { Role::Message } else { Role::Detail };
    Reply::of(role, [say!("heading", names = tally)])
        .add(Role::Message, is_won(journey::PUZZLES).then(|| say!("journey-won")))
}

/// After a few perfect rounds, the next level and the journey, each once.
pub fn suggestions(round: &Round, records: &Records, notes: &mut Notes) -> Vec<Phrase> {
    let (game, level) = (round.spec.name, round.info.level);
    let has_mastered = records.perfect_rounds(game, level) >= Some(PERFECT_ROUNDS_TO_GO_ON);
    if !has_mastered || round.info.puzzle.is_some() {
        return Vec::new();
    }
    // Never the ear level, since not every player can hear it.
    let harder = match level {
        Some(Level::Guided) => Some(Level::Unaided),
        Some(Level::Unaided) => Some(Level::Memory),
        _ => None,
    };
    let harder = harder.filter(|&level| {
        records.perfect_rounds(game, Some(level)).is_none()
            && notes.suggested.insert(format!("{game} {}", level.as_ref()))
    });
    let level = harder.map(|level| {
        let name = Phrase::of("level", level);
        say!("suggest-level", about = Phrase::of("about", &name.id), level = name)
            .offering(&[Word::Settings])
    });
    let journey = journey::SPEC.name;
    let is_new = !records.has_tried(journey) && notes.suggested.insert(journey.into());
    level
        .into_iter()
        .chain(is_new.then(|| say!("suggest-journey").offering(&[Word::Journey])))
        .collect()
}

pub fn date_in_words(date: Date) -> Phrase {
    let [month, day] = [date.month(), date.day()].map(i8::unsigned_abs);
    say!("date", year = i64::from(date.year()), month = month, day = day)
}

/// It has no counts, since the minimum is a clue to one who has not played yet.
pub fn line_to_share(progress: &Progress, date: Date) -> Option<Phrase> {
    let result = |spec: &GameSpec| {
        let grade = Grade::in_words(Some(progress.grade(spec.name, Edition::Day(date))?));
        Some(say!("daily-result", game = daily::game_of(spec).title(), grade = grade))
    };
    let results: Vec<_> = daily::ALL.into_iter().filter_map(result).collect();
    (!results.is_empty())
        .then(|| say!("daily-share", date = date_in_words(date), results = Value::list(results)))
}

/// Where no history is kept, as in a script.
pub fn lone_line_to_share(record: Record) -> Option<Phrase> {
    let mut records = Records::default();
    records.add(&record);
    line_to_share(&records.progress, record.info.date?)
}
