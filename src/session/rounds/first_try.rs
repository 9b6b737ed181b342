//! Only the first try at a daily puzzle counts, even with several copies of the program running.
//!
//! Opening a puzzle takes nothing. The first move takes a claim on that game and date, and whoever
//! comes to it afterwards, while it is under way elsewhere or once it is over, gets practice.

use jiff::civil::Date;

use super::dealer::Dealer;
use super::round::Round;
use super::saves::Saves;
use crate::games::{Destination, GameSpec, RoundKind};
use crate::store::{Fault, Origin};

/// Whether this daily puzzle's first try is over. Always false in a pipe, which keeps no rounds.
pub fn is_played(spec: &'static GameSpec, date: Date, saves: &Saves) -> bool {
    let name = Destination::Daily(spec, None).name();
    let records = || saves.with_waiting(saves.store.records_mentioning(&date.to_string()));
    saves.store.keeps_rounds() && records().progress.grade(&name, RoundKind::Daily(date)).is_some()
}

/// Called when an untouched first try gets its first move or hint. Since it was opened, another
/// copy may have had a hint at it, which then counts here too, or have begun or finished it, which
/// makes this round practice.
pub fn secure(round: &mut Round, date: Date, dealer: &mut Dealer, saves: &Saves) {
    let is_busy = matches!(saves.claim(round), Err(Fault::Busy { .. }));
    let mut files = saves.unfinished(round.destination()).into_iter();
    let file = files.find(|file| {
        file.saved.info.date == Some(date) && file.saved.info.origin != Origin::Practice
    });
    let other = file
        .as_ref()
        .and_then(|file| Round::resume(round.spec, round.kind, &file.saved, &dealer.tables));
    if is_busy
        || is_played(round.spec, date, saves)
        || other.as_ref().is_some_and(Round::is_underway)
    {
        report_elsewhere(round, saves);
        round.file = None;
        round.become_practice(dealer.new_id());
    } else if let Some(other) = other {
        round.info.aided |= other.info.aided;
        round.file = file;
    }
}

pub fn report_elsewhere(round: &Round, saves: &Saves) {
    saves.store.report(Fault::FirstTryElsewhere(round.kind.save_name(round.spec)));
}
