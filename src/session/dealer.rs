//! Starts rounds. The seeds and the date are handed in, so a session can be replayed.

use jiff::civil::Date;

use super::keeper::Sitting;
use crate::engine::deal::seed_of;
use crate::engine::random::Random;
use crate::games::{GameSpec, Given, Setup};
use crate::settings::{Level, Settings};
use crate::store::saves::{Origin, RoundInfo};

/// What the command line asks of the first round.
#[derive(Clone, Default)]
pub struct DealRequest {
    pub given: Option<Given>,
    pub is_seeded: bool,
    pub level: Option<Level>,
    pub size: Option<usize>,
    pub date: Option<Date>,
}

impl DealRequest {
    pub(super) fn date_for(&self, spec: &GameSpec, today: fn() -> Date) -> Option<Date> {
        spec.dated.then(|| self.date.unwrap_or_else(today))
    }

    /// Whether an unfinished round is one that the player may have meant.
    pub(super) fn allows(&self, info: &RoundInfo) -> bool {
        self.given.is_none()
            && !self.is_seeded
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
}

impl Dealer {
    pub(super) fn deal(
        &mut self,
        spec: &'static GameSpec,
        request: &DealRequest,
        settings: &Settings,
        has_sound: bool,
    ) -> Sitting {
        self.entropy = self.entropy.wrapping_add(1);
        let date = request.date_for(spec, self.today);
        let chosen = self.seed.filter(|_| date.is_none());
        self.seed = self.seed.map(|seed| seed.wrapping_add(1));
        let size = match &request.given {
            Some(given) => given.size(),
            None => settings
                .size(spec.name)
                .filter(|size| spec.sizes.contains(size))
                .unwrap_or(spec.usual_size),
        };
        let level =
            spec.usual_level.map(|usual| match settings.level(spec.name).unwrap_or(usual) {
                Level::Ear if !has_sound => Level::Unaided,
                level => level,
            });
        let game = (spec.start)(Setup {
            random: Random::new(date.map(seed_of).or(chosen).unwrap_or(self.entropy)),
            size,
            level: level.unwrap_or(Level::Guided),
            given: request.given.clone(),
        });
        let origin = if chosen.is_some() || request.given.is_some() {
            Origin::Chosen
        } else {
            Origin::Dealt
        };
        let info = RoundInfo { id: format!("{:016x}", self.entropy), origin, level, size, date };
        let mut sitting = Sitting::new(spec, game, info);
        sitting.given.clone_from(&request.given);
        sitting
    }
}
