//! What the player knows already. Rules, legends and offers of help are given until a round that
//! has them has been finished, and after that only on request. A pipe remembers nothing, and so
//! always gets them.

use itertools::Itertools;

use super::Rounds;
use crate::games::{Destination, GameSpec, RoundKind, journey};
use crate::settings::Level;
use crate::store::{Record, RoundInfo};

/// Something that the game explains at first.
#[derive(Clone, Copy)]
pub enum Subject {
    Game(&'static GameSpec),
    Level(&'static GameSpec, Level),
    Daily,
    Journey,
}

impl Subject {
    /// As the notes list it.
    fn name(self) -> String {
        match self {
            Self::Game(game) => game.name.into(),
            Self::Level(game, level) => format!("{} {}", game.name, level.as_ref()),
            Self::Daily => "daily".into(),
            Self::Journey => "journey".into(),
        }
    }
}

/// The names of all that a finished round has taught.
fn taught_by(game: &'static GameSpec, info: &RoundInfo) -> impl Iterator<Item = String> + use<> {
    let of_kind = match info.kind() {
        RoundKind::Daily(_) => Some(Subject::Daily),
        RoundKind::Journey(_) => Some(Subject::Journey),
        RoundKind::Free | RoundKind::Script => None,
    };
    let of_level = info.level.map(|level| Subject::Level(game, level));
    [Some(Subject::Game(game)), of_level, of_kind].into_iter().flatten().map(Subject::name)
}

fn game_of(record: &Record) -> Option<&'static GameSpec> {
    match record.info.puzzle {
        Some(number) => Some(journey::puzzle(number)?.game),
        None => Destination::named(&record.game)?.game(),
    }
}

impl Rounds {
    pub fn has_finished(&self, subject: Subject) -> bool {
        self.saves.store.notes().finished.contains(&subject.name())
    }

    /// Notes from an older release lack the list, so it is begun from the end of the history.
    pub(super) fn recall_finished(&self) {
        let store = &self.saves.store;
        if store.keeps_rounds() && store.notes().finished.is_empty() {
            let taught = |record: &Record| Some(taught_by(game_of(record)?, &record.info));
            let names = store.latest_rounds().iter().filter_map(taught).flatten().collect_vec();
            store.note(|notes| notes.finished.extend(names.clone()));
        }
    }

    /// Whether the player has yet to finish a round of the current game. A tutorial or a lesson is
    /// opened for its explanations, so it always gives them.
    pub fn is_new_game(&self) -> bool {
        self.current.kind == RoundKind::Script
            || !self.has_finished(Subject::Game(self.current.spec))
    }

    /// Whether they have yet to finish one at the current level.
    pub fn is_new_level(&self) -> bool {
        match self.current.info.level {
            Some(level) => !self.has_finished(Subject::Level(self.current.spec, level)),
            None => self.is_new_game(),
        }
    }

    /// Notes what the current round has taught, and every game that the history has.
    pub(super) fn note_finished(&self) {
        if self.saves.store.keeps_rounds() {
            let records = self.records();
            self.saves.store.note(|notes| {
                let played = records.played().filter_map(|name| Destination::named(name)?.game());
                notes.finished.extend(played.map(|game| Subject::Game(game).name()));
                notes.finished.extend(taught_by(self.current.spec, &self.current.info));
            });
        }
    }
}
