//! Where the next round comes from: a save that suits the player, or else a new deal.

use super::dealer::{DealRequest, Dealer, level_for, size_for};
use super::round::{Phase, Round, Slot};
use super::shelf::{Saves, Shelf, Unkept};
use crate::games::{Edition, GameSpec, journey};
use crate::session::preferences::Preferences;
use crate::store::{Origin, RoundInfo};

pub struct Source<'a> {
    pub dealer: &'a mut Dealer,
    pub shelf: &'a mut Shelf,
    pub preferences: &'a Preferences,
}

impl Source<'_> {
    /// Unless the player has asked for another, today's deal or the journey's next puzzle.
    pub fn edition(&self, spec: &GameSpec, wanted: Edition) -> Edition {
        match wanted {
            Edition::Any if spec.dated => Edition::Day((self.dealer.today)()),
            Edition::Any if spec.name == journey::SPEC.name => {
                Edition::Puzzle(self.shelf.next_puzzle())
            }
            edition => edition,
        }
    }

    /// `seed` is that of a chosen deal which is to be dealt once more.
    pub fn resume_or_deal(
        mut self,
        spec: &'static GameSpec,
        request: &DealRequest,
        seed: Option<u64>,
    ) -> Round {
        let request =
            &DealRequest { edition: self.edition(spec, request.edition), ..request.clone() };
        let saves = self.shelf.open(spec, request.edition);
        let is_busy = matches!(saves, Err(Unkept::Busy));
        let kept = saves.ok().and_then(|saves| self.pick_or_deal(spec, request, seed, saves));
        let mut round =
            kept.unwrap_or_else(|| self.dealer.deal(spec, request, seed, self.preferences));
        let Some(date) = request.edition.date() else { return round };
        // Only a first try counts, and the other copy may be in the middle of that.
        if is_busy
            || date > (self.dealer.today)()
            || self.shelf.progress().grade(spec.name, request.edition).is_some()
        {
            round.info.origin = Origin::Practice;
        } else if round.info.origin == Origin::Practice {
            // It was practice because its date had not come. Now the first try is due.
            self.shelf.discard_save(&mut round);
            round = Round {
                slot: round.slot,
                ..self.dealer.deal(spec, request, None, self.preferences)
            };
        }
        round
    }

    /// Returns `None` if the save that it needs does not replay, and so must be left alone.
    fn pick_or_deal(
        &mut self,
        spec: &'static GameSpec,
        request: &DealRequest,
        seed: Option<u64>,
        saves: Saves,
    ) -> Option<Round> {
        let wanted = (size_for(spec, request, self.preferences), level_for(spec, self.preferences));
        // A date has one first try, at whatever level it was begun.
        let is_set = request.edition != Edition::Any;
        let is_same_kind = |info: &RoundInfo| is_set || (info.size, info.level) == wanted;
        let (alike, others): (Vec<_>, Vec<_>) =
            saves.unfinished.into_iter().partition(|(_, saved)| is_same_kind(&saved.info));
        let suitable =
            alike.iter().chain(&others).find(|(_, saved)| is_set || request.allows(&saved.info));
        if let Some(save) = suitable {
            return self.shelf.resume(spec, save.clone(), &self.dealer.tables);
        }
        let displaced = match alike.into_iter().next() {
            Some(save) => Some(Box::new(self.shelf.resume(spec, save, &self.dealer.tables)?)),
            None => None,
        };
        let mut round = self.dealer.deal(spec, request, seed, self.preferences);
        if let Phase::Dealt { displaces } = &mut round.phase {
            *displaces = displaced;
            round.slot = Some(Slot { name: saves.free_name, kept: None });
        }
        Some(round)
    }
}
