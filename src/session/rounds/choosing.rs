//! Which round a player gets: a saved one that suits them, or else a new deal.

use super::dealer::{DealRequest, Dealer, size_and_level};
use super::first_try;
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
    // Resume the last puzzle if it is unfinished. Piped play, which keeps no rounds, also ignores
    // the history.
    if !saves.store.keeps_rounds()
        || saves.unfinished(Destination::Journey(None)).iter().any(is_last)
    {
        return last;
    }
    let records = saves.with_waiting(saves.store.records_mentioning("\"puzzle\""));
    records.progress.next_to_win(last).unwrap_or(last)
}

pub fn resume_or_deal(
    wanted @ (spec, kind): (&'static GameSpec, RoundKind),
    request: &DealRequest,
    dealer: &mut Dealer,
    saves: &Saves,
    preferences: &Preferences,
) -> Round {
    let destination = kind.destination(spec);

    let unfinished = || {
        let mut files = saves.unfinished(destination);
        files.retain(|file| {
            (file.saved.info.date, file.saved.info.puzzle) == (kind.date(), kind.puzzle())
        });
        files
    };
    let mut is_elsewhere = false;
    if let Some(date) = kind.date()
        && !first_try::is_played(spec, date, saves)
    {
        let (practice, tries): (Vec<_>, Vec<_>) =
            unfinished().into_iter().partition(|file| file.saved.info.origin == Origin::Practice);
        // A first try that has been begun stays one, even if the clock has been set back since.
        if date <= (dealer.today)() || !tries.is_empty() {
            let mut round = pick(wanted, tries, request, dealer, saves, preferences);
            is_elsewhere =
                round.is_underway() && matches!(saves.claim(&mut round), Err(Fault::Busy { .. }));
            if !is_elsewhere {
                // Drop the practice saves of this puzzle, which were made before its date came.
                practice.iter().for_each(|file| saves.store.remove_save(file));
                return round;
            }
            first_try::report_elsewhere(&round, saves);
        }
    }
    // On a disk that cannot be written there is no claim, and the saves can still be read.
    let claim = saves.store.claim(&destination.name());
    let mut files =
        if matches!(claim, Err(Fault::Busy { .. })) { Vec::new() } else { unfinished() };
    files.retain(|file| !is_elsewhere || file.saved.info.origin == Origin::Practice);
    let mut round = pick(wanted, files, request, dealer, saves, preferences);
    if kind.date().is_some() {
        round.info.origin = Origin::Practice;
    }
    match claim {
        Err(Fault::Busy { name, .. }) => saves.stop_saving(&mut round, name),
        claim => round.claim = claim.ok(),
    }
    round
}

/// Resumes one of `files`, preferring the size and level in the settings, or else deals. A game
/// keeps one save per size and level, so a new deal replaces the save that matches it.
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
    // A daily or journey puzzle has one round, resumed at whatever level it was begun.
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
        Some(Round { file: Some(file.clone()), can_be_saved: true, ..round })
    };
    let (fitting, others): (Vec<_>, Vec<_>) =
        files.iter().partition(|it| fits_settings(&it.saved.info));
    let mut resumable = fitting.iter().chain(&others).filter(|file| may_resume(&file.saved.info));
    if let Some(mut round) = resumable.find_map(|file| resume(file)) {
        // Two saves share this id. Take a new one, or the other save would be deleted as already
        // finished once this round is recorded.
        if files.iter().filter(|file| file.saved.info.id == round.info.id).count() > 1 {
            round.info.id = dealer.new_id();
        }
        return round;
    }
    let replaced = fitting.into_iter().find_map(resume);
    let mut round = dealer.deal(spec, kind, request, preferences);
    // Giving the same row or seed again does not wipe out a hint at it.
    round.info.aided =
        replaced.as_ref().is_some_and(|old| old.info.aided && old.game.save() == round.game.save());
    let replaces = if round.is_untouched() { replaced.map(Box::new) } else { None };
    Round { replaces, can_be_saved: saves.store.keeps_rounds(), ..round }
}
