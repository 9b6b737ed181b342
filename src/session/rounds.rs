//! Beginning and ending rounds, and going from game to game.

use jiff::civil::Date;

use super::{DealRequest, Session};
use crate::games::{self, GameSpec, Given, Outcome, Standing};
use crate::protocol::{Phrase, Reply, Role, Value, Verb, Word, say};
use crate::settings::{Level, Mode};
use crate::store::history::Record;
use crate::store::saves::Origin;

impl Session {
    /// The game, and its level or date where it has one.
    pub fn heading(&self) -> Phrase {
        let (spec, info) = (self.sitting.spec, &self.sitting.info);
        let level = info
            .level
            .filter(|&level| Some(level) != spec.usual_level)
            .map(|level| Phrase::of("level", level));
        let practice = (info.origin == Origin::Practice).then(|| say!("practice"));
        let names = [Some(spec.title()), info.date.map(in_words), level, practice];
        say!("heading", names = Value::list(names.into_iter().flatten()))
    }

    /// The first reply of a game.
    pub(super) fn greet(&mut self) -> Reply {
        let unknown =
            self.settings.keys.keys().filter(|verb| self.locale.words_for(verb).is_empty());
        let unknown =
            unknown.map(|verb| say!("binding-unknown", verb = crate::locale::text::quote(verb)));
        // A player who gives a row or a seed means to play it, so the braille line comes at once.
        let role =
            if self.sitting.info.origin == Origin::Chosen { Role::Shown } else { Role::Message };
        let start = Reply::of(Role::Message, self.controls().refusals.into_iter().chain(unknown))
            .add(Role::Message, self.silence_warning())
            .add(Role::Shown, [self.heading()])
            .add(role, self.sitting.endangers_another().then(|| say!("replaces-saved")));
        let game = &self.sitting.game;
        if self.sitting.is_resumed && game.standing() != Standing::Fresh {
            return start.add(Role::Shown, [say!("resumed")]).then(game.summary());
        }
        let help =
            (!self.sitting.spec.is_script()).then(|| say!("for-help").offering(&[Word::Help]));
        start
            .add(Role::Detail, [self.sitting.spec.introduction()])
            .then(game.opening())
            .add(Role::Detail, help)
    }

    pub(super) fn has_sound(&self) -> bool {
        self.settings.sounds() && !self.equipment.has_no_sound
    }

    pub(super) fn silence_warning(&self) -> Option<Phrase> {
        let levels = [self.sitting.info.level, self.settings.level(self.sitting.spec.name)];
        (levels.contains(&Some(Level::Ear)) && !self.has_sound()).then(|| say!("ear-needs-sounds"))
    }

    pub(super) fn switch_to(&mut self, spec: &'static GameSpec) -> Reply {
        if spec.name == self.sitting.spec.name {
            self.sitting.is_resumed = true;
            return if self.sitting.is_settled { self.deal_again(None) } else { self.greet() };
        }
        let (request, has_sound) = (DealRequest::default(), self.has_sound());
        let next = match self.parked.iter().position(|parked| parked.spec.name == spec.name) {
            Some(index) => self.parked.swap_remove(index),
            None => self.keeper.resume_or(spec, &request, self.dealer.today, || {
                self.dealer.deal(spec, &request, &self.settings, has_sound)
            }),
        };
        let mut left = std::mem::replace(&mut self.sitting, next);
        // A round on disk is let go, so that another copy of the program may take it up.
        if !left.is_settled && left.spec.resume.is_some() && !left.is_on_disk() {
            left.is_resumed = true;
            self.parked.push(left);
        }
        // A braille display opens on the board, which says nothing of a game that is new to you.
        let is_new = !self.sitting.is_resumed
            && ![games::MAIN.name, games::FIRST_STEPS.name].contains(&spec.name);
        Reply::of(Role::Braille, is_new.then(|| spec.introduction()))
            .then(self.greet())
            .then(self.settle())
    }

    /// The question that a key must ask before this verb abandons something.
    pub(super) fn doubt_about(&self, verb: &Verb) -> Option<Phrase> {
        let Standing::Underway(_) = self.sitting.game.standing() else { return None };
        let spec = self.sitting.spec;
        match verb.word {
            _ if self.is_typed() => None,
            Word::New if spec.is_script() => Some(say!("confirm-leave")),
            Word::New | Word::Retry if !spec.is_script() => {
                Some(say!("confirm-abandon", counts = self.sitting.would_be_lost()))
            }
            _ => None,
        }
    }

    pub(super) fn next_round(&mut self) -> Reply {
        let given_up = self.give_up();
        given_up.then(
            self.sitting.spec.followed_by.map_or_else(|| self.deal_again(None), Reply::leading_to),
        )
    }

    /// In place of a round that has been closed, or never begun.
    pub(super) fn deal_again(&mut self, given: Option<Given>) -> Reply {
        self.close();
        let request = DealRequest { given, date: self.sitting.info.date, ..DealRequest::default() };
        let has_sound = self.has_sound();
        let next = self.dealer.deal(self.sitting.spec, &request, &self.settings, has_sound);
        self.sitting.replace_with(self.keeper.classified(next));
        Reply::of(Role::Message, self.silence_warning()).then(self.sitting.game.opening())
    }

    pub(super) fn retry(&mut self) -> Reply {
        // Before the first move there is nothing to try again, and the key may be a slip.
        let is_practice =
            self.sitting.spec.resume.is_some() && self.sitting.game.standing() != Standing::Fresh;
        let given_up = self.give_up();
        self.sitting.game.restart();
        self.sitting.is_settled = matches!(self.sitting.game.standing(), Standing::Over(_));
        if is_practice {
            self.sitting.info.origin = Origin::Practice;
        }
        given_up
            .add(Role::Shown, is_practice.then(|| say!("retrying")))
            .then(self.sitting.game.opening())
    }

    /// A key has already asked, and said what giving up costs. A word has not.
    fn give_up(&mut self) -> Reply {
        let is_lost = !self.sitting.is_settled && self.sitting.would_be_lost();
        self.close();
        Reply::of(
            Role::Message,
            (is_lost && self.is_typed() && self.has_terminal).then(|| say!("given-up")),
        )
    }

    fn close(&mut self) {
        if !std::mem::replace(&mut self.sitting.is_settled, true) {
            let mode = self.mode();
            self.keeper.close(&mut self.sitting, mode);
        }
    }

    /// Saves the round or, if it has just ended, records it and says what may follow.
    pub(super) fn settle(&mut self) -> Reply {
        let mode = self.mode();
        let Standing::Over(outcome) = self.sitting.game.standing() else {
            self.sitting.is_settled = false;
            self.keeper.keep(&mut self.sitting, mode);
            return Reply::default();
        };
        if self.sitting.is_settled {
            return Reply::default();
        }
        let honours = self.sitting.record(outcome, mode).map(|record| self.honours(&record));
        self.close();
        let next = match self.controls().named(Word::Review) {
            Some(_) => {
                say!("what-next-or-review").offering(&[Word::New, Word::Retry, Word::Review])
            }
            None => say!("what-next").offering(&[Word::New, Word::Retry]),
        };
        honours.unwrap_or_default().and(next)
    }

    /// The history is read only here and for `stats`, so its length never slows the start.
    fn honours(&mut self, record: &Record) -> Reply {
        let mut records = self.keeper.records();
        let date = record.info.date;
        if date.zip(records.as_ref()).is_some_and(|(date, records)| records.has_played(date)) {
            return Reply::message(say!("daily-played-before"));
        }
        let best = records.as_mut().and_then(|records| records.add(record));
        let streak = date
            .zip(records)
            .map(|(date, records)| records.streak_ending(date))
            .filter(|&days| days > 0);
        Reply::of(Role::Message, best)
            .add(Role::Message, streak.map(|days| say!("daily-streak", count = days)))
            .add(Role::Line, date.map(|date| to_share(date, record)))
    }

    fn mode(&self) -> Mode {
        self.settings.mode().unwrap_or(Mode::Voice)
    }
}

fn in_words(date: Date) -> Phrase {
    let [month, day] = [date.month(), date.day()].map(i8::unsigned_abs);
    say!("date", year = i64::from(date.year()), month = month, day = day)
}

fn to_share(date: Date, record: &Record) -> Phrase {
    let Outcome { won, moves, minimum, .. } = record.outcome;
    let level = Phrase::of("level", record.info.level.unwrap_or(Level::Guided));
    say!(
        "daily-share",
        date = in_words(date),
        level = level,
        won = won,
        moves = moves.unwrap_or(0),
        minimum = minimum.unwrap_or(0)
    )
}
