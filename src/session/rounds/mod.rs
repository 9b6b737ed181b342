//! The one owner of a round's life: dealing, resuming, replacing, timing, finishing and recording.
//!
//! A round is in one of three phases.
//!
//! - `Dealt`: no move has been made, so leaving it or dealing again costs nothing.
//! - `Underway`: it is saved before each move is announced, and giving it up is a loss.
//! - `Closed`: it has been won, lost or given up. Its record goes into the history, and only then
//!   is its save removed. If the disk is full, both wait on the shelf, and are tried again after
//!   every input. A retry deals the round again, as practice, except in the journey.
//!
//! A game knows nothing of this. It only tells how it stands, and after every input `settle`
//! moves the round to the phase that fits. Each game has a slot for one unfinished round at each
//! size and level, a daily puzzle one for each date, and the journey one for each puzzle.
//!
//! For example, a player with a round saved starts the program with `--seed 5`. The new round is
//! `Dealt`, and holds the saved one as the round that it would displace. If they quit now, nothing
//! has changed. At their first swap the saved round is closed, as a loss, and the new one is
//! `Underway` in its place. At the winning swap it is `Closed` in its turn.

mod dealer;
mod news;
mod round;
mod shelf;
mod source;

use std::time::Duration;

use jiff::civil::Date;

pub use self::dealer::{DealRequest, Dealer};
pub use self::news::line_to_share;
use self::round::Phase;
pub use self::round::Round;
use self::shelf::Shelf;
use self::source::Source;
use super::preferences::Preferences;
use super::storage::Storage;
use crate::games::{self, Edition, GameSpec, Status, journey};
use crate::protocol::{Command, Consequence, Phrase, Reply, Role, Verb, Word, id, say};
use crate::settings::{Level, Mode, Setting};
use crate::store::{Origin, Progress};

pub struct Rounds {
    current: Round,
    /// Unfinished rounds that the player has left for another, and that are not on disk.
    parked: Vec<Round>,
    dealer: Dealer,
    shelf: Shelf,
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
        let mut shelf = Shelf::new(storage);
        let source = Source { dealer: &mut dealer, shelf: &mut shelf, preferences };
        let current = source.resume_or_deal(spec, request, None);
        let mut rounds = Self { current, parked: Vec::new(), dealer, shelf, now: Duration::ZERO };
        rounds.enter();
        rounds
    }

    fn enter(&mut self) {
        self.current.game.set_time(self.now);
        self.current.game.enter();
        if let Some(number) = self.current.info.puzzle {
            self.shelf.storage().note(|notes| notes.puzzle = Some(number));
        }
    }

    pub fn today(&self) -> Date {
        (self.dealer.today)()
    }

    pub fn progress(&self) -> Progress {
        self.shelf.progress()
    }

    pub fn next_puzzle(&self) -> usize {
        self.shelf.next_puzzle()
    }

    /// The editions of a game that have been begun and not finished.
    pub fn unfinished(&self, spec: &GameSpec) -> Vec<Edition> {
        self.shelf.unfinished(spec)
    }

    pub fn current(&self) -> &Round {
        &self.current
    }

    pub fn set_time(&mut self, now: Duration) {
        self.now = now;
        self.current.game.set_time(now);
    }

    pub fn perform(&mut self, command: &Command) -> Reply {
        let heading = (command.word == Word::Where).then(|| self.current.heading());
        let round = &mut self.current;
        let reply = round.game.perform(command);
        let is_first_hint =
            reply.causes(Consequence::Aided) && !std::mem::replace(&mut round.info.aided, true);
        let could_set_record = round.spec.is_counted && round.info.origin != Origin::Practice;
        Reply::of(Role::Message, heading)
            .then(reply)
            .add(Role::Message, (is_first_hint && could_set_record).then(|| say!("now-aided")))
    }

    pub fn greeting(&self, preferences: &Preferences) -> Reply {
        self.introduction(None, preferences).add(Role::Detail, self.tutorial_offer())
    }

    /// Until the player has finished a round of the game.
    fn tutorial_offer(&self) -> Option<Phrase> {
        let round = &self.current;
        let has_played =
            || self.shelf.quick_records().is_some_and(|it| it.has_tried(round.rules().name));
        (round.is_untouched() && round.offers(Word::Tutorial) && !has_played())
            .then(|| say!("for-tutorial").offering(&[Word::Tutorial]))
    }

    fn introduction(&self, before: Option<&Round>, preferences: &Preferences) -> Reply {
        let is_early = self.current.info.date.is_some_and(|date| date > self.today());
        self.silence_warning(preferences)
            .add(Role::Message, is_early.then(|| say!("daily-not-yet")))
            .then(news::greeting(&self.current, before))
            .add(Role::Message, self.reminder())
    }

    /// Of an earlier daily deal that was left unfinished.
    fn reminder(&self) -> Option<Phrase> {
        let date = news::date_in_words(self.earlier_unfinished_date()?);
        let id = if self.current.is_underway() {
            id!("daily-unfinished")
        } else {
            id!("daily-unfinished-now")
        };
        Some(say!(id, date = date).offering(&[Word::New]))
    }

    fn earlier_unfinished_date(&self) -> Option<Date> {
        let before = self.current.info.date?.min(self.today());
        self.shelf
            .unfinished(self.current.spec)
            .into_iter()
            .filter_map(Edition::date)
            .filter(|&date| date < before)
            .max()
    }

    pub fn silence_warning(&self, preferences: &Preferences) -> Reply {
        let levels = [self.current.info.level, preferences.level(self.current.spec)];
        let is_silent = levels.contains(&Some(Level::Ear)) && !preferences.has_sound();
        Reply::of(Role::Message, is_silent.then(|| say!("ear-needs-sounds")))
    }

    pub fn report(&self) -> Reply {
        self.shelf.records().unwrap_or_default().report(self.today())
    }

    /// What to ask before a key gives something up.
    pub fn question_before(&self, verb: &Verb) -> Option<Phrase> {
        let round = &self.current;
        if round.spec.is_script {
            // N may well be pressed for "no".
            return (verb.word == Word::New || verb.leaves).then(|| say!("confirm-leave"));
        }
        let gives_up = matches!(verb.word, Word::New | Word::Retry)
            && round.is_underway()
            && round.spec.is_counted;
        gives_up.then(|| say!("confirm-abandon", counts = round.would_be_lost()))
    }

    pub fn go_to(
        &mut self,
        spec: &'static GameSpec,
        edition: Edition,
        preferences: &Preferences,
    ) -> Reply {
        let edition = self.source(preferences).edition(spec, edition);
        let is_meant = |round: &Round| round.spec.name == spec.name && round.edition() == edition;
        if is_meant(&self.current) && self.current.is_closed() {
            return self.deal_again(None, preferences);
        }
        if is_meant(&self.current) {
            return self.greeting(preferences);
        }
        self.leave(preferences);
        let next = match self.parked.iter().position(is_meant) {
            Some(index) => self.parked.swap_remove(index),
            None => self.source(preferences).resume_or_deal(spec, &DealRequest::of(edition), None),
        };
        let left = std::mem::replace(&mut self.current, next);
        self.enter();
        let is_sequel = news::is_sequel(&self.current, &left);
        let tutorial = self.tutorial_offer().filter(|_| !left.spec.is_script && !is_sequel);
        // A braille display opens on the board, which tells neither a game's goal nor its edition.
        let is_new = self.current.is_untouched()
            && !is_sequel
            && ![games::MAIN.name, games::FIRST_STEPS.name].contains(&spec.name);
        let arrival =
            Reply::of(Role::Braille, (edition != Edition::Any).then(|| self.current.heading()))
                .add(Role::Braille, is_new.then(|| self.current.introduction()))
                .then(self.introduction(Some(&left), preferences))
                .add(Role::Message, tutorial);
        self.park_or_release(left);
        arrival
    }

    fn park_or_release(&mut self, left: Round) {
        let spec = left.spec;
        if !left.is_closed() && !left.is_on_disk() {
            self.parked.push(left);
        }
        if self.parked.iter().chain([&self.current]).all(|round| round.spec.name != spec.name) {
            self.shelf.release(spec);
        }
    }

    /// The player turns away from the round, for another game or because the program ends.
    pub fn leave(&mut self, preferences: &Preferences) {
        self.current.game.leave();
        if !self.current.is_closed() {
            // A script ends by leading on to a game, and has nothing to say about its end.
            let _end = self.advance(preferences);
        }
    }

    pub fn quit(&mut self, preferences: &Preferences) -> Reply {
        self.leave(preferences);
        self.shelf.record_waiting();
        let is_saved = self.current.is_underway() && self.current.is_on_disk();
        Reply::of(Role::Message, self.shelf.has_waiting().then(|| say!("still-unrecorded")))
            .and(if is_saved { say!("goodbye-saved") } else { say!("goodbye") })
    }

    pub fn next(&mut self, preferences: &Preferences) -> Reply {
        let (spec, given_up) = (self.current.spec, self.give_up(preferences));
        if let Some(date) = self.earlier_unfinished_date() {
            return given_up.then(self.go_to(spec, Edition::Day(date), preferences));
        }
        if let Some(number) = self.current.info.puzzle {
            let next = Some(number + 1).filter(|next| journey::PUZZLES.contains(next));
            let next = next.or_else(|| self.progress().next_to_win(1)).unwrap_or(1);
            return given_up.then(self.go_to(spec, Edition::Puzzle(next), preferences));
        }
        match spec.followed_by.and_then(games::find) {
            Some(next) => given_up
                .add(Role::Message, news::going_on(spec, next))
                .then(Reply::leading_to(next.name)),
            None => given_up.then(self.deal_again(None, preferences)),
        }
    }

    pub fn retry(&mut self, preferences: &Preferences) -> Reply {
        // Before the first move there is nothing to try again, and the key may be a slip.
        if self.current.is_untouched() || !self.current.spec.is_counted {
            self.current.game.restart();
            return self.current.game.opening();
        }
        let given_up = self.give_up(preferences);
        if self.current.info.puzzle.is_some() {
            let again = self.deal_again(None, preferences);
            return given_up.add(Role::Shown, [say!("retrying-puzzle")]).then(again);
        }
        let round = &mut self.current;
        round.game.restart();
        round.modes.clear();
        round.info.aided = false;
        (round.phase, round.info.origin) = (Phase::of(&round.game.status()), Origin::Practice);
        given_up.add(Role::Shown, [say!("retrying")]).then(round.game.opening())
    }

    /// A new level or size holds at once, unless a round that counts is underway.
    pub fn follow_setting(&mut self, setting: Setting, preferences: &Preferences) -> Reply {
        if !self.current.is_untouched() && self.current.spec.is_counted {
            return Reply::message(say!("from-next-deal"));
        }
        // The row may be the same, so the message history may hold what the new level hides.
        self.deal_again(Some(setting), preferences).causing(Consequence::Concealed)
    }

    /// Called after every input.
    pub fn settle(&mut self, preferences: &Preferences) -> Reply {
        let caught_up = self.shelf.record_waiting().then(|| say!("recorded-now"));
        self.advance(preferences).add(Role::Message, caught_up)
    }

    /// Moves the round to the phase that its game has reached, and saves or records it.
    fn advance(&mut self, preferences: &Preferences) -> Reply {
        match self.current.game.status() {
            Status::Over(_) if self.current.is_closed() => Reply::default(),
            Status::Over(_) => {
                self.begin(preferences);
                self.finish(preferences)
            }
            Status::Underway(_) => {
                self.begin(preferences);
                self.shelf.save(&mut self.current);
                Reply::default()
            }
            Status::Fresh => {
                self.shelf.save(&mut self.current);
                Reply::default()
            }
        }
    }

    /// A move has been made.
    fn begin(&mut self, preferences: &Preferences) {
        let round = &mut self.current;
        match std::mem::replace(&mut round.phase, Phase::Underway) {
            Phase::Dealt { displaces: Some(mut old) } => {
                // If its record has to wait, it keeps its save, and the new round takes a free name.
                if self.shelf.close(&mut old, mode(preferences)) {
                    round.slot = old.slot;
                }
            }
            // A solved sliding board can be played on, but its round has been counted.
            Phase::Closed => round.info.origin = Origin::Practice,
            Phase::Dealt { displaces: None } | Phase::Underway => {}
        }
        if round.spec.timed {
            round.modes.insert(mode(preferences));
        }
    }

    fn finish(&mut self, preferences: &Preferences) -> Reply {
        let record = self.current.to_record(mode(preferences));
        // The news of a daily puzzle or the journey is its progress, so that is worth waiting for.
        let is_set = self.current.edition() != Edition::Any;
        let records = || if is_set { self.shelf.records() } else { self.shelf.quick_records() };
        let records = record.as_ref().and_then(|_| records());
        let verdict =
            match (self.shelf.close(&mut self.current, mode(preferences)), record, records) {
                (false, ..) => Reply::message(say!("unrecorded")),
                (true, Some(record), Some(mut records)) => {
                    let honours = news::honours(&record, &mut records, self.today());
                    let suggest = |notes: &mut _| news::suggestions(&self.current, &records, notes);
                    let suggestions =
                        record.is_perfect().then(|| self.shelf.storage().note(suggest));
                    honours.add(Role::Message, suggestions.unwrap_or_default())
                }
                (true, record, _) => {
                    Reply::of(Role::Line, record.and_then(news::lone_line_to_share))
                }
            };
        verdict
            .add(Role::Message, self.current.has_mixed_modes().then(|| say!("race-mixed-modes")))
            .and(self.reminder().unwrap_or_else(|| news::what_next(&self.current)))
    }

    /// A key has asked first, and the question said that giving up is a loss. A typed word asks
    /// nothing, so the player is told now. A script is never given up: it keeps its place.
    fn give_up(&mut self, preferences: &Preferences) -> Reply {
        let must_tell =
            self.current.would_be_lost() && preferences.is_typed() && preferences.has_terminal;
        if self.current.is_underway() && !self.current.spec.is_script {
            self.shelf.close(&mut self.current, mode(preferences));
        }
        Reply::of(Role::Message, must_tell.then(|| say!("given-up")))
    }

    /// In place of a round that costs nothing to leave. If that is because a setting has
    /// `changed`, a seed that the player gave still holds, and for a new level so does their row.
    fn deal_again(&mut self, changed: Option<Setting>, preferences: &Preferences) -> Reply {
        if self.current.is_untouched() {
            self.shelf.discard_save(&mut self.current);
        }
        let (spec, edition, level) =
            (self.current.spec, self.current.edition(), self.current.info.level);
        let given = self.current.given.take().filter(|_| changed == Some(Setting::Level));
        let mut request = DealRequest {
            given,
            edition,
            part: self.current.part,
            is_seeded: self.dealer.seed.is_some(),
            ..DealRequest::default()
        };
        (request.size, request.level) = (
            Some(dealer::size_for(spec, &request, preferences)),
            dealer::level_for(spec, preferences),
        );
        let seed = self.current.seed.filter(|_| changed.is_some());
        // A change of setting may bring the same deal back, and then a hint at it still counts.
        let is_aided = self.current.info.aided && changed.is_some() && !self.current.is_random();
        self.current = self.source(preferences).resume_or_deal(spec, &request, seed);
        self.current.info.aided |= is_aided;
        self.enter();
        if self.current.is_underway() {
            return self.greeting(preferences);
        }
        self.silence_warning(preferences)
            .add(Role::Message, news::level_notice(&self.current, level))
            .then(self.current.game.opening())
    }

    fn source<'a>(&'a mut self, preferences: &'a Preferences) -> Source<'a> {
        Source { dealer: &mut self.dealer, shelf: &mut self.shelf, preferences }
    }
}

fn mode(preferences: &Preferences) -> Mode {
    preferences.settings().mode().unwrap_or(Mode::Voice)
}

#[cfg(test)]
impl Rounds {
    pub fn assert_current_replays(&self) {
        self.current.assert_replays(&self.dealer.tables);
    }
}
