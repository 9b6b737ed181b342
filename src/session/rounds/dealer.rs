//! Deals rounds. The seeds and the date are handed in, so a session can be replayed.

use jiff::civil::Date;

use super::round::Round;
use crate::engine::deal::seed_of;
use crate::engine::tables::Tables;
use crate::games::{Edition, GameSpec, Given, Setup, journey};
use crate::session::preferences::Preferences;
use crate::settings::Level;
use crate::store::{Origin, RoundInfo};

/// What the command line asks of the first round.
#[derive(Clone, Default)]
pub struct DealRequest {
    pub given: Option<Given>,
    /// The player has chosen the deal by a seed.
    pub is_seeded: bool,
    pub level: Option<Level>,
    pub size: Option<usize>,
    pub edition: Edition,
    /// A chapter of the lesson, or a topic of practice.
    pub part: Option<usize>,
}

impl DealRequest {
    pub fn of(edition: Edition) -> Self {
        Self { edition, ..Self::default() }
    }

    /// Whether an unfinished round is one that the player may have meant.
    pub(super) fn allows(&self, info: &RoundInfo) -> bool {
        self.given.is_none()
            && !self.is_seeded
            && self.part.is_none()
            && self.level.is_none_or(|level| info.level == Some(level))
            && self.size.is_none_or(|size| info.size == size)
    }
}

pub struct Dealer {
    /// The player's seed. Later deals count up from it.
    pub seed: Option<u64>,
    /// Unpredictable, and different in each copy of the program.
    pub entropy: u64,
    pub today: fn() -> Date,
    pub(super) tables: Tables,
}

impl Dealer {
    pub fn new(seed: Option<u64>, entropy: u64, today: fn() -> Date) -> Self {
        Self { seed, entropy, today, tables: Tables::default() }
    }

    /// `again` is the seed of a chosen deal that is to be dealt once more.
    pub(super) fn deal(
        &mut self,
        spec: &'static GameSpec,
        request: &DealRequest,
        again: Option<u64>,
        preferences: &Preferences,
    ) -> Round {
        self.entropy = self.entropy.wrapping_add(1);
        let (edition, date) = (request.edition, request.edition.date());
        let seed = again.or_else(|| self.next_seed()).filter(|_| edition == Edition::Any);
        let given = request.given.clone().or_else(|| (spec.set_deal)(edition, &self.tables));
        let size = given.as_ref().map_or_else(|| size_for(spec, request, preferences), Given::size);
        let level = match edition.puzzle().and_then(journey::puzzle) {
            Some(puzzle) => puzzle.level,
            None => level_for(spec, preferences),
        };
        let source = date.map(seed_of).or(seed).unwrap_or(self.entropy);
        let game = (spec.start)(Setup {
            seed: source,
            is_seeded: seed.is_some(),
            part: request.part,
            size,
            level: level.unwrap_or(Level::Guided),
            given,
            edition,
            tables: self.tables.clone(),
        });
        let origin =
            if seed.is_some() || request.given.is_some() { Origin::Chosen } else { Origin::Dealt };
        let info = RoundInfo {
            id: format!("{:016x}", self.entropy),
            origin,
            level,
            size,
            date,
            puzzle: edition.puzzle(),
            aided: false,
        };
        Round {
            given: request.given.clone(),
            seed,
            part: request.part,
            ..Round::new(spec, game, info)
        }
    }

    fn next_seed(&mut self) -> Option<u64> {
        let seed = self.seed?;
        self.seed.replace(seed.wrapping_add(1))
    }
}

pub fn size_for(spec: &GameSpec, request: &DealRequest, preferences: &Preferences) -> usize {
    let chosen = preferences.settings().size(spec.name);
    request.given.as_ref().map(Given::size).or(chosen).unwrap_or(spec.usual_size)
}

pub fn level_for(spec: &GameSpec, preferences: &Preferences) -> Option<Level> {
    let usual = spec.usual_level?;
    Some(match preferences.level(spec).unwrap_or(usual) {
        Level::Ear if !preferences.has_sound() => Level::Unaided,
        level => level,
    })
}
