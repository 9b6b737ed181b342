//! What the menus and the announcements may ask about the player's rounds.

use std::sync::Arc;

use jiff::civil::Date;

use super::{Round, Rounds, choosing};
use crate::games::{Destination, RoundKind, daily};
use crate::store::{Origin, Records};

impl Rounds {
    pub fn current(&self) -> &Round {
        &self.current
    }

    pub fn today(&self) -> Date {
        (self.dealer.today)()
    }

    pub fn records(&self) -> Arc<Records> {
        self.saves.records()
    }

    pub fn has_waiting_records(&self) -> bool {
        self.saves.has_waiting()
    }

    pub fn next_puzzle(&self) -> usize {
        choosing::next_puzzle(&self.saves)
    }

    /// The kinds (daily date or journey number) of a destination's unfinished saves, except
    /// practice.
    pub fn unfinished(&self, destination: Destination) -> Vec<RoundKind> {
        let rounds = self.saves.unfinished(destination).into_iter().map(|file| file.saved.info);
        rounds.filter(|info| info.origin != Origin::Practice).map(|info| info.kind()).collect()
    }

    /// While a daily puzzle is open, the latest earlier one of its game that was left unfinished.
    pub fn earlier_daily(&self) -> Option<Date> {
        let before = self.current.kind.date()?.min(self.today());
        let dates =
            self.unfinished(self.current.destination()).into_iter().filter_map(RoundKind::date);
        dates.filter(|&date| date < before).max()
    }

    /// Where a new round comes from after the current one. After a daily puzzle, that is the next one
    /// of its date that has not been played.
    pub fn sequel(&self) -> Destination {
        let Round { spec, kind, .. } = self.current;
        let is_unplayed =
            |next: &Destination| self.results().progress.grade(&next.name(), kind).is_none();
        let others = kind.date().map(|_| daily::games_after(spec)).into_iter().flatten();
        let next_daily = others.map(|game| kind.destination(game)).find(is_unplayed);
        next_daily.unwrap_or_else(|| kind.sequel(spec, || self.results().progress.next_to_win(1)))
    }

    /// The records that decide what comes next. A pipe has only its own rounds, so that a script
    /// takes the same course whatever the history holds.
    pub fn results(&self) -> Arc<Records> {
        if self.saves.store.keeps_rounds() { self.records() } else { self.unkept.clone() }
    }

    #[cfg(test)]
    pub fn assert_current_replays(&self) {
        let Round { spec, kind, phase, game, .. } = &self.current;
        if *phase != super::Phase::Closed {
            let saved = self.current.to_saved();
            let again =
                Round::resume(spec, *kind, &saved, &self.dealer.tables).expect("it replays");
            assert_eq!((again.to_saved(), again.game.status()), (saved, game.status()));
        }
    }
}
