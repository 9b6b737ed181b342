//! Deals rounds. The seeds and the date are handed in, so a session can be replayed.

use jiff::civil::Date;

use super::round::Round;
use crate::engine::tables::Tables;
use crate::games::{Destination, GameSpec, Given, RoundKind, Setup};
use crate::session::preferences::Preferences;
use crate::settings::Level;
use crate::store::{Origin, RoundInfo};

/// What the player has asked of a round, beyond its game.
#[derive(Clone, Default)]
pub struct DealRequest {
    /// A deal that the player wrote out.
    pub given: Option<Given>,
    /// The player chose the deal by giving a seed.
    pub is_seeded: bool,
    /// The seed of an earlier deal, which is to be used again.
    pub seed: Option<u64>,
    /// A chapter of the lesson, or a topic of practice.
    pub part: Option<usize>,
    /// If neither `level` nor `size` is set, a saved round of any level and size may be resumed.
    pub level: Option<Level>,
    pub size: Option<usize>,
}

pub struct Dealer {
    /// The seed that the player gave. Later deals count up from it.
    pub seed: Option<u64>,
    /// Unpredictable, and different in each copy of the program. Ids and other seeds count up from it.
    pub entropy: u64,
    pub today: fn() -> Date,
    pub(super) tables: Tables,
}

impl Dealer {
    pub fn new(seed: Option<u64>, entropy: u64, today: fn() -> Date) -> Self {
        Self { seed, entropy, today, tables: Tables::default() }
    }

    pub(super) fn new_id(&mut self) -> String {
        self.entropy = self.entropy.wrapping_add(1);
        format!("{:016x}", self.entropy)
    }

    pub(super) fn deal(
        &mut self,
        spec: &'static GameSpec,
        kind: RoundKind,
        request: &DealRequest,
        preferences: &Preferences,
    ) -> Round {
        let seed = if kind.is_set() { None } else { request.seed.or_else(|| self.next_seed()) };
        let is_chosen = seed.is_some() || request.given.is_some();
        let (size, level) = size_and_level(kind.destination(spec), request, preferences);
        let (given, level) = kind
            .set_deal(spec, level, &self.tables)
            .map_or((request.given.clone(), level), |(deal, level)| (Some(deal), level));
        let size = given.as_ref().map_or(size, Given::size);
        loop {
            let id = self.new_id();
            let game = (spec.start)(Setup {
                seed: seed.unwrap_or(self.entropy),
                part: request.part,
                size,
                level: level.unwrap_or(Level::Guided),
                given: given.clone(),
                tables: self.tables.clone(),
            });
            if is_chosen || game.is_good_deal() {
                let origin = if is_chosen { Origin::Chosen } else { Origin::Dealt };
                let (date, puzzle) = (kind.date(), kind.puzzle());
                let info = RoundInfo { id, origin, level, size, date, puzzle, aided: false };
                return Round {
                    request: DealRequest { seed, ..request.clone() },
                    ..Round::new(spec, kind, game, info)
                };
            }
        }
    }

    fn next_seed(&mut self) -> Option<u64> {
        let seed = self.seed?;
        self.seed.replace(seed.wrapping_add(1))
    }
}

/// What the player's settings come to for a new round.
pub fn size_and_level(
    destination: Destination,
    request: &DealRequest,
    preferences: &Preferences,
) -> (usize, Option<Level>) {
    let (settings, name) = (preferences.settings(), destination.name());
    let size = request.given.as_ref().map(Given::size).or(settings.size(&name));
    let level = match settings.level(&name).or(destination.usual_level()) {
        Some(Level::Ear) if !preferences.has_sound() => Some(Level::Unaided),
        level => level,
    };
    (size.unwrap_or(destination.usual_size()), level)
}
