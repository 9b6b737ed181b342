//! The play loop: an input goes in, and a reply comes out. It knows no terminal and no game's name.

mod change;
mod controls;
mod dealer;
mod dialog;
mod keeper;
mod list;
mod log;
mod menu;
mod number;
mod rounds;
mod shared;
mod typed;
mod way_back;
mod wording;

use std::time::Duration;

use self::change::Voices;
use self::controls::Controls;
pub use self::dealer::{DealRequest, Dealer};
use self::dialog::Dialog;
pub use self::dialog::Focus;
use self::keeper::{Keeper, Sitting};
pub use self::list::List;
use self::log::Log;
pub use self::menu::Menu;
pub use self::typed::LONGEST_LINE;
use self::typed::Typed;
use crate::games::{GameSpec, WHERE};
use crate::locale::text::Line;
use crate::locale::{Languages, Locale};
use crate::protocol::{Command, Digits, Key, Playable, Reply, Role, Verb, View, Word, say};
use crate::settings::{Mode, Prosody, Setting, Settings};
use crate::store::notes::Notes;
use crate::store::saves::Origin;
use crate::store::{Fault, Folders};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    Key(Key),
    Line(Line),
    /// On a tile's number, or on an item of the open menu.
    Click(usize),
    Paste,
    Interrupt,
}

/// All that a session is handed from outside.
pub struct Options {
    pub game: &'static GameSpec,
    pub request: DealRequest,
    pub dealer: Dealer,
    pub settings: Settings,
    /// What was wrong with the settings file.
    pub faults: Vec<Fault>,
    pub languages: Languages,
    pub locale: Locale,
    /// `None` when nothing is to be resumed or saved.
    pub folders: Option<Folders>,
    pub has_terminal: bool,
    /// Looked for only on the first run.
    pub has_screen_reader: bool,
}

/// What the front end finds out about the audio while the game runs.
#[derive(Default)]
pub struct Equipment {
    pub system_prosody: Option<Prosody<usize>>,
    pub has_no_sound: bool,
    /// The game's own speech is on, and works.
    pub is_heard: bool,
}

pub struct Session {
    pub equipment: Equipment,
    settings: Settings,
    languages: Languages,
    locale: Locale,
    has_terminal: bool,
    has_screen_reader: bool,
    dealer: Dealer,
    keeper: Keeper,
    notes: Notes,
    sitting: Sitting,
    /// Unfinished rounds of the games that the player has left for another.
    parked: Vec<Sitting>,
    dialog: Option<Dialog>,
    voices: Voices,
    log: Log,
    now: Duration,
    has_quit: bool,
}

impl Session {
    pub fn open(options: Options) -> (Self, Reply) {
        let Options {
            game,
            request,
            mut dealer,
            settings,
            faults,
            languages,
            locale,
            folders,
            has_terminal,
            has_screen_reader,
        } = options;
        let mut keeper = Keeper::new(folders, faults);
        let sitting = keeper.resume_or(game, &request, dealer.today, || {
            dealer.deal(game, &request, &settings, settings.sounds())
        });
        let mut session = Self {
            equipment: Equipment::default(),
            dialog: settings.mode().is_none().then_some(Dialog::Welcome),
            settings,
            languages,
            locale,
            has_terminal,
            has_screen_reader,
            dealer,
            notes: keeper.notes(),
            keeper,
            sitting,
            parked: Vec::new(),
            voices: Voices::Unlisted,
            log: Log::default(),
            now: Duration::ZERO,
            has_quit: false,
        };
        let reply = if session.dialog.is_some() { session.ask_again() } else { session.greet() };
        let reply = session.conclude(reply);
        (session, reply)
    }

    /// `now` is the time since the program started.
    pub fn handle(&mut self, input: Input, now: Duration) -> Reply {
        self.now = now;
        self.respond(|session| session.route(input))
    }

    fn respond(&mut self, act: impl FnOnce(&mut Self) -> Reply) -> Reply {
        let (access, locale) = (self.access(), self.locale.clone());
        let reply = act(self);
        let reply = self.open_if_list(reply);
        let way_back = self.way_back_to(access, &locale).map(Into::into);
        self.conclude(Reply { way_back, ..reply })
    }

    fn route(&mut self, input: Input) -> Reply {
        match input {
            Input::Interrupt => self.quit(),
            Input::Paste => Reply::refusal(say!("paste-ignored")),
            Input::Line(Line::TooLong) => {
                Reply::refusal(say!("line-too-long", most = LONGEST_LINE))
            }
            _ if self.dialog.is_some() => self.answer(input),
            Input::Key(key) => self.press(key),
            Input::Line(Line::Text(line)) => self.obey_line(&line),
            Input::Click(number) => self.order(self.view().click, vec![number]),
        }
    }

    /// Whatever a reply announces is on disk before the reply leaves here.
    fn conclude(&mut self, reply: Reply) -> Reply {
        let reply = match reply.leads_to.and_then(crate::games::find) {
            Some(next) => reply.then(self.switch_to(next)),
            None => reply.then(self.settle()),
        };
        let reply = self.explain_line(reply);
        // Faults come first: they are said once, and a key cuts off the end of a reply.
        let reply = Reply::of(Role::Message, self.keeper.take_notices()).then(reply);
        if self.dialog.is_none() {
            self.log.record(&reply);
        }
        reply
    }

    /// Explains each part of the braille line the first time that the player meets it. A player
    /// who gives a row or a seed means to play it, and gets the line at once.
    fn explain_line(&mut self, reply: Reply) -> Reply {
        let has_line = match self.settings.mode() {
            Some(Mode::Typed) => self.has_terminal && self.settings.is_set(Setting::Cells),
            mode => mode == Some(Mode::Braille),
        };
        let is_chosen =
            self.sitting.info.origin == Origin::Chosen && !self.sitting.spec.is_script();
        if !has_line || is_chosen || self.dialog.is_some() || self.has_quit {
            return reply;
        }
        let mut legend = self.view().legend;
        legend.retain(|part| self.notes.explained.insert(part.id.to_string()));
        if legend.is_empty() {
            return reply;
        }
        self.keeper.save_notes(&self.notes);
        reply.add(Role::Braille, [say!("legend")]).add(Role::Braille, legend)
    }

    fn press(&mut self, key: Key) -> Reply {
        let Some(verb) = self.verb_for(key) else {
            return Reply::refusal(say!("unknown-key").offering(&[Word::Menu, Word::Help]));
        };
        match (key.digit(), verb.digits) {
            (Some(digit), Some(Digits::Act)) => self.order(verb.word, vec![digit]),
            (Some(digit), Some(Digits::Begin)) => self.ask_number(verb, Some(digit)),
            _ => self.begin(verb),
        }
    }

    /// Asks for whatever a key cannot say by itself.
    fn begin(&mut self, verb: Verb) -> Reply {
        if *verb.numbers.start() > 0 {
            self.ask_number(verb, None)
        } else if let Some(question) = self.doubt_about(&verb) {
            self.open_dialog(Dialog::Confirm(verb.word, question))
        } else {
            self.order(verb.word, Vec::new())
        }
    }

    fn obey_line(&mut self, line: &str) -> Reply {
        match self.read_line(line) {
            Ok(Typed::Nothing) => Reply::default(),
            Ok(Typed::Verb(verb, numbers)) => self.order(verb.word, numbers),
            Ok(Typed::Setting(setting, None)) => self.offer(setting),
            Ok(Typed::Setting(setting, Some(value))) => self.change(setting, &value),
            Err(refusal) => Reply::refusal(refusal),
        }
    }

    fn order(&mut self, word: Word, numbers: Vec<usize>) -> Reply {
        let order = Command { word, numbers, now: self.now };
        if self.verbs().iter().any(|verb| verb.word == word) {
            return self.perform(&order);
        }
        let title = (word == WHERE.word).then(|| self.heading());
        Reply::of(Role::Message, title).then(self.sitting.game.perform(&order))
    }

    fn controls(&self) -> Controls {
        Controls::new(
            self.sitting.game.verbs().into_iter().chain(self.verbs()),
            &self.settings.keys,
        )
    }

    /// A letter of the language's own keyboard also stands for the Latin one on the same key.
    fn verb_for(&self, key: Key) -> Option<Verb> {
        let controls = self.controls();
        let latin = || {
            let layout = self.locale.text(&say!("keyboard-layout"));
            layout.chars().zip('a'..='z').find(|&(own, _)| Key::Char(own) == key)
        };
        controls.verb_for(key).or_else(|| controls.verb_for(Key::Char(latin()?.1))).cloned()
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn locale(&self) -> &Locale {
        &self.locale
    }

    pub fn view(&self) -> View {
        self.sitting.game.view()
    }

    pub fn has_screen_reader(&self) -> bool {
        self.has_screen_reader
    }

    /// The first-run question is left to a screen reader that is running.
    pub fn speaks(&self) -> bool {
        let is_undecided = self.settings.mode().is_none() && !self.settings.is_set(Setting::Speech);
        self.settings.speech() && !(is_undecided && self.has_screen_reader)
    }

    pub fn has_quit(&self) -> bool {
        self.has_quit
    }

    fn is_typed(&self) -> bool {
        self.settings.mode() == Some(Mode::Typed)
    }
}

#[cfg(test)]
pub mod tests;
