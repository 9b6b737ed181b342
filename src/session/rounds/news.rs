//! What is said when a round begins and ends.

use jiff::civil::Date;

use super::round::Round;
use crate::games::{self, GameSpec, Outcome};
use crate::protocol::{Phrase, Reply, Role, Word, id, say};
use crate::settings::Level;
use crate::store::{Record, Records};

/// The first reply of a game.
pub fn greeting(round: &Round) -> Reply {
    // A player who gives a row or a seed means to play it, so the braille line comes at once.
    let role = if round.is_chosen() { Role::Shown } else { Role::Message };
    let start = Reply::shown(round.heading())
        .add(role, round.endangers_another().then(|| say!("replaces-saved")));
    if round.is_underway() {
        return start.add(Role::Shown, [say!("resumed")]).then(round.game.recap());
    }
    let help = (!round.spec.is_script).then(|| say!("for-help").offering(&[Word::Help]));
    start
        .add(Role::Detail, [round.spec.introduction()])
        .then(round.game.opening())
        .add(Role::Detail, help)
}

pub fn what_next(round: &Round) -> Phrase {
    let offers = [Word::New, Word::Retry, Word::Review];
    let has_review = round.offers(Word::Review);
    match round.spec.followed_by.and_then(games::find) {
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

/// What a finished round adds to the records as they were before it, if those are known.
pub fn honours(record: &Record, mut records: Option<Records>) -> Reply {
    let date = record.info.date;
    if date.zip(records.as_ref()).is_some_and(|(date, records)| records.has_played(date)) {
        return Reply::message(say!("daily-played-before"));
    }
    let best = records.as_mut().and_then(|records| records.add(record));
    let streak = date.zip(records).map_or(0, |(date, records)| records.streak_ending(date));
    Reply::of(Role::Message, best)
        .add(Role::Message, (streak > 0).then(|| say!("daily-streak", count = streak)))
        .add(Role::Line, date.map(|date| line_to_share(date, record)))
}

pub fn date_in_words(date: Date) -> Phrase {
    let [month, day] = [date.month(), date.day()].map(i8::unsigned_abs);
    say!("date", year = i64::from(date.year()), month = month, day = day)
}

fn line_to_share(date: Date, record: &Record) -> Phrase {
    let Outcome { won, moves, minimum, .. } = record.outcome;
    say!(
        "daily-share",
        date = date_in_words(date),
        level = Phrase::of("level", record.info.level.unwrap_or(Level::Guided)),
        won = won,
        moves = moves.unwrap_or(0),
        minimum = minimum.unwrap_or(0)
    )
}
