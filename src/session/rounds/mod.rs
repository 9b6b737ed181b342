//! The one owner of a round's life: dealing, resuming, replacing, timing, finishing and recording.
//!
//! A round is in one of three phases.
//!
//! - `Dealt`: no move has been made, so leaving it or dealing again costs nothing.
//! - `Underway`: it is saved before each move is announced, and giving it up is a loss.
//! - `Closed`: it has been won, lost or given up. Its record is in the history, and its save is
//!   gone. A retry deals it again, as practice.
//!
//! A game knows nothing of this. It only tells how it stands, and after every input `settle`
//! moves the round to the phase that fits.
//!
//! For example, a player with a round saved starts the program with `--seed 5`. The new round is
//! `Dealt`, and holds the saved one as the round that it would displace. If they quit now, nothing
//! has changed. At their first swap the saved round is closed, as a loss, and the new one is
//! `Underway` in its slot. At the winning swap it is `Closed` in its turn.

mod dealer;
mod news;
mod round;

use std::time::Duration;

pub use self::dealer::{DealRequest, Dealer};
pub use self::round::Round;
use self::round::{Phase, Slot};
use super::preferences::Preferences;
use super::storage::Storage;
use crate::games::{self, GameSpec, Given, Standing};
use crate::protocol::{Command, Effect, Phrase, Reply, Role, Verb, Word, say};
use crate::settings::{Level, Mode, Setting};
use crate::store::{Fault, Origin, Records};

pub struct Rounds {
    current: Round,
    /// Unfinished rounds that the player has left for another game, and that are not on disk.
    parked: Vec<Round>,
    dealer: Dealer,
    storage: Storage,
    /// The time since the program started.
    now: Duration,
}

impl Rounds {
    pub fn open(
        spec: &'static GameSpec,
        request: &DealRequest,
        mut dealer: Dealer,
        storage: Storage,
        preferences: &Preferences,
    ) -> Self {
        let current = resume_or_deal(spec, request, &mut dealer, &storage, preferences);
        Self { current, parked: Vec::new(), dealer, storage, now: Duration::ZERO }
    }

    pub fn current(&self) -> &Round {
        &self.current
    }

    pub fn set_time(&mut self, now: Duration) {
        self.now = now;
    }

    pub fn perform(&mut self, word: Word, numbers: Vec<usize>) -> Reply {
        let heading = (word == Word::Where).then(|| self.current.heading());
        Reply::of(Role::Message, heading).then(self.current.game.perform(&Command {
            word,
            numbers,
            now: self.now,
        }))
    }

    pub fn greeting(&self, preferences: &Preferences) -> Reply {
        self.silence_warning(preferences).then(news::greeting(&self.current))
    }

    pub fn silence_warning(&self, preferences: &Preferences) -> Reply {
        let levels =
            [self.current.info.level, preferences.settings().level(self.current.spec.name)];
        let is_silent = levels.contains(&Some(Level::Ear)) && !preferences.has_sound();
        Reply::of(Role::Message, is_silent.then(|| say!("ear-needs-sounds")))
    }

    pub fn farewell(&self) -> Reply {
        let is_saved = self.current.is_underway() && self.current.is_on_disk();
        Reply::message(if is_saved { say!("goodbye-saved") } else { say!("goodbye") })
    }

    pub fn report(&self) -> Reply {
        self.records().unwrap_or_default().report((self.dealer.today)())
    }

    /// What to ask before a key gives something up.
    pub fn question_before(&self, verb: &Verb) -> Option<Phrase> {
        let round = &self.current;
        if !round.is_underway() {
            return None;
        }
        match (verb.word, round.spec.is_script()) {
            (Word::New, true) => Some(say!("confirm-leave")),
            (Word::New | Word::Retry, false) => {
                Some(say!("confirm-abandon", counts = round.would_be_lost()))
            }
            _ => None,
        }
    }

    pub fn switch_to(&mut self, spec: &'static GameSpec, preferences: &Preferences) -> Reply {
        if spec.name == self.current.spec.name {
            return if self.current.is_closed() {
                self.deal_again(None, preferences)
            } else {
                self.greeting(preferences)
            };
        }
        let next = match self.parked.iter().position(|parked| parked.spec.name == spec.name) {
            Some(index) => self.parked.swap_remove(index),
            None => resume_or_deal(
                spec,
                &DealRequest::default(),
                &mut self.dealer,
                &self.storage,
                preferences,
            ),
        };
        let left = std::mem::replace(&mut self.current, next);
        if !left.is_closed() && left.spec.resume.is_some() && !left.is_on_disk() {
            self.parked.push(left);
        } else if let Some(store) = self.storage.store() {
            // So that another copy of the program may take the round up.
            store.release(left.spec.name);
        }
        // A braille display opens on the board, which says nothing of a game that is new to you.
        let is_familiar = [games::MAIN.name, games::FIRST_STEPS.name].contains(&spec.name);
        let is_new = !is_familiar && (spec.is_script() || !self.current.is_underway());
        Reply::of(Role::Braille, is_new.then(|| spec.introduction()))
            .then(self.greeting(preferences))
    }

    pub fn next(&mut self, preferences: &Preferences) -> Reply {
        let given_up = self.give_up(preferences);
        match self.current.spec.followed_by {
            Some(next) => given_up.then(Reply::leading_to(next)),
            None => given_up.then(self.deal_again(None, preferences)),
        }
    }

    pub fn retry(&mut self, preferences: &Preferences) -> Reply {
        // Before the first move there is nothing to try again, and the key may be a slip.
        if matches!(self.current.phase, Phase::Dealt { .. }) {
            self.current.game.restart();
            return self.current.game.opening();
        }
        let given_up = self.give_up(preferences);
        let round = &mut self.current;
        round.game.restart();
        round.phase = Phase::of(&round.game.standing());
        let is_practice = round.spec.resume.is_some();
        if is_practice {
            round.info.origin = Origin::Practice;
        }
        given_up.add(Role::Shown, is_practice.then(|| say!("retrying"))).then(round.game.opening())
    }

    /// A new level or size holds at once if no move has been made.
    pub fn follow_setting(&mut self, setting: Setting, preferences: &Preferences) -> Reply {
        if !matches!(self.current.phase, Phase::Dealt { .. }) {
            return Reply::message(say!("from-next-deal"));
        }
        let given = self.current.given.clone().filter(|_| setting == Setting::Level);
        // The row may be the same, so the message history may hold what the new level hides.
        self.deal_again(given, preferences).with(Effect::Conceal)
    }

    /// Moves the round to the phase that its game has reached, and saves or records it.
    pub fn settle(&mut self, preferences: &Preferences) -> Reply {
        let standing = self.current.game.standing();
        let is_over = matches!(standing, Standing::Over(_));
        if is_over && self.current.is_closed() {
            return Reply::default();
        }
        if standing != Standing::Fresh {
            self.begin(preferences);
        }
        if !is_over {
            self.save();
            return Reply::default();
        }
        let record = self.current.to_record(mode(preferences));
        let honours = record.map(|record| news::honours(&record, self.records()));
        close(&mut self.current, &self.storage, preferences);
        honours.unwrap_or_default().and(news::what_next(&self.current))
    }

    /// A move has been made, so the round takes the place of the one that it displaces.
    fn begin(&mut self, preferences: &Preferences) {
        let phase = std::mem::replace(&mut self.current.phase, Phase::Underway);
        if let Phase::Dealt { displaces: Some(mut old) } = phase {
            close(&mut old, &self.storage, preferences);
        }
    }

    fn save(&mut self) {
        let round = &mut self.current;
        if let Phase::Dealt { displaces } = &round.phase {
            // An untouched deal is kept so that quitting cannot draw another. One from a row, a
            // seed or a date can always be dealt again.
            let is_random = round.info.origin == Origin::Dealt && round.info.date.is_none();
            if !is_random || displaces.is_some() {
                return;
            }
        }
        if let (Some(saved), Some(slot)) = (round.to_saved(), &mut round.slot)
            && slot.kept.as_ref() != Some(&saved)
            && self
                .storage
                .attempt(|store| store.write_save(round.spec.name, &slot.name, &saved))
                .is_some()
        {
            slot.kept = Some(saved);
        }
    }

    /// A key has asked first, and the question said that giving up is a loss. A typed word asks
    /// nothing, so the player is told now.
    fn give_up(&mut self, preferences: &Preferences) -> Reply {
        let must_tell =
            self.current.would_be_lost() && preferences.is_typed() && preferences.has_terminal;
        if self.current.is_underway() {
            close(&mut self.current, &self.storage, preferences);
        }
        Reply::of(Role::Message, must_tell.then(|| say!("given-up")))
    }

    /// In place of a round that is closed, or was never begun.
    fn deal_again(&mut self, given: Option<Given>, preferences: &Preferences) -> Reply {
        let displaces = match std::mem::replace(&mut self.current.phase, Phase::Closed) {
            Phase::Dealt { displaces } => displaces,
            Phase::Underway | Phase::Closed => None,
        };
        clear_slot(&mut self.current, &self.storage);
        let request = DealRequest { given, date: self.current.info.date, ..DealRequest::default() };
        let mut next = self.dealer.deal(self.current.spec, &request, preferences);
        next.slot = self.current.slot.take();
        displace(&mut next, displaces);
        mark_if_played(&mut next, &self.storage);
        self.current = next;
        self.silence_warning(preferences).then(self.current.game.opening())
    }

    fn records(&self) -> Option<Records> {
        let (records, fault) = self.storage.store()?.records();
        fault.into_iter().for_each(|fault| self.storage.report(fault));
        Some(records)
    }
}

fn mode(preferences: &Preferences) -> Mode {
    preferences.settings().mode.unwrap_or(Mode::Voice)
}

/// The game's unfinished round, if it suits the request, or else a new one.
fn resume_or_deal(
    spec: &'static GameSpec,
    request: &DealRequest,
    dealer: &mut Dealer,
    storage: &Storage,
    preferences: &Preferences,
) -> Round {
    // Each date has a save of its own, so catching up on one day does not give up another.
    let name = dealer
        .date_for(spec, request)
        .map_or(spec.name.into(), |date| format!("{}-{date}", spec.name));
    let read = |store: &dyn crate::store::Store| {
        // On a disk that cannot be written there is no lock, and the round can still be read.
        if store.claim(spec.name) == Err(Fault::Busy) {
            return Err(Fault::Busy);
        }
        let resume =
            |saved| Round::resume(spec, name.clone(), saved).ok_or_else(|| store.damaged(&name));
        store.read_save(&name)?.map(resume).transpose()
    };
    let mut round = match spec.resume.and_then(|_| storage.attempt(read)) {
        Some(Some(saved)) if request.allows(&saved.info) => saved,
        Some(saved) => {
            let mut round = dealer.deal(spec, request, preferences);
            round.slot = Some(Slot { name, kept: None });
            displace(&mut round, saved.map(Box::new));
            round
        }
        // With no slot, a file that could not be understood is never written over.
        None => dealer.deal(spec, request, preferences),
    };
    mark_if_played(&mut round, storage);
    round
}

fn displace(round: &mut Round, saved: Option<Box<Round>>) {
    match &mut round.phase {
        Phase::Dealt { displaces } => *displaces = saved,
        // A row that was given already sorted must not take the saved round's slot.
        _ if saved.is_some() => round.slot = None,
        _ => {}
    }
}

/// A date that was played lately is practice from the start. An older one is found at the end.
fn mark_if_played(round: &mut Round, storage: &Storage) {
    if storage.store().zip(round.info.date).is_some_and(|(store, date)| store.has_lately(date)) {
        round.info.origin = Origin::Practice;
    }
}

/// Records a round as it stands.
fn close(round: &mut Round, storage: &Storage, preferences: &Preferences) {
    if let Some(record) = round.to_record(mode(preferences)) {
        storage.attempt(|store| store.append(&record));
    }
    round.phase = Phase::Closed;
    clear_slot(round, storage);
}

fn clear_slot(round: &mut Round, storage: &Storage) {
    if let Some(slot) = &mut round.slot
        && slot.kept.take().is_some()
    {
        storage.attempt(|store| store.remove_save(&slot.name));
    }
}
