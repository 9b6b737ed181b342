//! Which round a player gets: a saved one that suits them, or else a new deal.

use super::dealer::{DealRequest, Dealer, size_and_level};
use super::round::Round;
use super::saves::Saves;
use crate::games::{Destination, GameSpec, RoundKind, journey};
use crate::session::preferences::Preferences;
use crate::store::{Fault, Origin, RoundInfo, SaveFile};

/// The game and the kind of round that a destination stands for just now.
pub fn resolve(
    destination: Destination,
    dealer: &Dealer,
    saves: &Saves,
) -> (&'static GameSpec, RoundKind) {
    match destination {
        Destination::Game(game) => (game, game.kind),
        Destination::Daily(game, date) => {
            (game, RoundKind::Daily(date.unwrap_or_else(dealer.today)))
        }
        Destination::Journey(number) => {
            let number = number.unwrap_or_else(|| next_puzzle(saves));
            let puzzle = journey::puzzle(number).expect("the number has been checked");
            (puzzle.game, RoundKind::Journey(number))
        }
    }
}

/// The journey's puzzle that was last opened or, once that is won, the next that is not.
pub fn next_puzzle(saves: &Saves) -> usize {
    let last = saves.store.notes().puzzle.filter(|last| journey::PUZZLES.contains(last));
    let last = last.unwrap_or(*journey::PUZZLES.start());
    let is_last = |file: &SaveFile| file.saved.info.puzzle == Some(last);
    // A script begins at the same puzzle whatever the history holds.
    if !saves.store.keeps_rounds()
        || saves.unfinished(Destination::Journey(None)).iter().any(is_last)
    {
        return last;
    }
    let records = saves.with_waiting(saves.store.records_mentioning("\"puzzle\""));
    records.progress.next_to_win(last).unwrap_or(last)
}

pub fn resume_or_deal(
    (spec, kind): (&'static GameSpec, RoundKind),
    request: &DealRequest,
    dealer: &mut Dealer,
    saves: &mut Saves,
    preferences: &Preferences,
) -> Round {
    let destination = kind.destination(spec);
    // On a disk that cannot be written there is no claim, and the saves can still be read.
    let claim = saves.store.claim(&destination.name());
    let is_busy = matches!(claim, Err(Fault::Busy(_)));
    let mut files = Vec::new();
    match &claim {
        Err(busy @ Fault::Busy(_)) => saves.store.report(busy.clone()),
        _ => {
            saves.collect_waiting(destination);
            files = saves.unfinished(destination);
        }
    }
    files.retain(|file| {
        (file.saved.info.date, file.saved.info.puzzle) == (kind.date(), kind.puzzle())
    });
    let mut round = pick((spec, kind), files, request, dealer, saves, preferences);
    if let Some(date) = kind.date()
        && saves.store.keeps_rounds()
    {
        let records = saves.with_waiting(saves.store.records_mentioning(&date.to_string()));
        // Only a first try counts, and the other copy may be in the middle of that.
        if is_busy || records.progress.grade(&destination.name(), kind).is_some() {
            round.info.origin = Origin::Practice;
        } else if round.info.origin == Origin::Practice && date <= (dealer.today)() {
            // It was practice because its date had not come. Now the first try is due.
            saves.discard(&mut round);
            round = dealer.deal(spec, kind, request, preferences);
        }
    }
    if kind.date() > Some((dealer.today)()) {
        round.info.origin = Origin::Practice;
    }
    Round { can_be_saved: saves.store.keeps_rounds() && !is_busy, claim: claim.ok(), ..round }
}

/// A game keeps one round for each size and level. The one that fits the settings is preferred,
/// and a new deal replaces it.
fn pick(
    (spec, kind): (&'static GameSpec, RoundKind),
    files: Vec<SaveFile>,
    request: &DealRequest,
    dealer: &mut Dealer,
    saves: &Saves,
    preferences: &Preferences,
) -> Round {
    let wanted = size_and_level(kind.destination(spec), request, preferences);
    let fits_settings = |info: &RoundInfo| (info.size, info.level) == wanted;
    let names_deal = request.given.is_some() || request.part.is_some() || request.is_seeded;
    // A date or a number has one round, at whatever level it was begun.
    let may_resume = |info: &RoundInfo| {
        kind.is_set()
            || (!names_deal
                && request.level.is_none_or(|level| info.level == Some(level))
                && request.size.is_none_or(|size| info.size == size))
    };
    let resume = |file: &SaveFile| {
        let Some(round) = Round::resume(spec, kind, &file.saved, &dealer.tables) else {
            saves.store.report_damaged(file);
            return None;
        };
        Some(Round { file: Some(file.clone()), ..round })
    };
    let (fitting, others): (Vec<_>, Vec<_>) =
        files.iter().partition(|it| fits_settings(&it.saved.info));
    let mut resumable = fitting.iter().chain(&others).filter(|file| may_resume(&file.saved.info));
    if let Some(round) = resumable.find_map(|file| resume(file)) {
        return round;
    }
    let replaced = fitting.into_iter().find_map(resume);
    let round = dealer.deal(spec, kind, request, preferences);
    Round { replaces: if round.is_untouched() { replaced.map(Box::new) } else { None }, ..round }
}
