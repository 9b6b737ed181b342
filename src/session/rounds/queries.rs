//! What the menus and the announcements may ask about the player's rounds.

use std::sync::Arc;

use jiff::civil::Date;

use super::{Round, Rounds, choosing};
use crate::games::{Destination, GameSpec, RoundKind};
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

    /// Where a new round comes from after the current one.
    pub fn sequel(&self) -> Destination {
        self.current.kind.sequel(self.current.spec, || self.records().progress.next_to_win(1))
    }

    /// Whether the player has finished a round of this game. In a pipe, nothing is remembered.
    pub fn has_finished(&self, game: &GameSpec) -> bool {
        let store = &self.saves.store;
        let is_of_game =
            |name: &str| Destination::named(name).and_then(Destination::game) == Some(game);
        // Notes from an older release lack the list, so the end of the history is asked too.
        let is_in_history = || store.latest_rounds().iter().any(|record| is_of_game(&record.game));
        store.keeps_rounds() && (store.notes().finished.contains(game.name) || is_in_history())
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
