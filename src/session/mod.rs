//! The session: an input goes in, and a reply comes out. It knows no terminal and no game's name.
//!
//! It only routes. The parser, or the open dialog, turns an input into a `Request` without
//! changing anything. The request goes to the part that owns what it is about: the rounds, the
//! preferences or the message history. Front ends then read a `Frame`.

mod actions;
mod bindings;
mod dialog;
mod frame;
mod history;
mod parser;
mod preferences;
mod request;
mod rounds;
mod storage;

mod wording;

use std::rc::Rc;
use std::time::Duration;

pub use self::actions::words_by_game;
use self::bindings::Bindings;
use self::dialog::Dialog;
pub use self::dialog::{Focus, List, Menu};
pub use self::frame::Frame;
use self::history::History;
pub use self::parser::LONGEST_LINE;
pub use self::preferences::Equipment;
use self::preferences::Preferences;
use self::request::{Context, Request};
use self::rounds::Rounds;
pub use self::rounds::{DealRequest, Dealer};
use self::storage::Storage;
use crate::games::{self, Edition, GameSpec};
use crate::locale::{Languages, Locale};
use crate::protocol::{Actions, Input, Reply, Role, Sound, say};
use crate::settings::{Choice, Setting, Settings};
use crate::store::{Fault, Store};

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
    pub store: Option<Rc<dyn Store>>,
    pub has_terminal: bool,
    /// Whether one is running.
    pub find_screen_reader: fn() -> bool,
}

pub struct Session {
    rounds: Rounds,
    preferences: Preferences,
    history: History,
    storage: Storage,
    dialog: Option<Dialog>,
    has_quit: bool,
}

impl Session {
    pub fn open(options: Options) -> (Self, Reply) {
        let storage = Storage::new(options.store.clone(), options.faults.clone());
        let preferences = Preferences::new(&options, storage.clone());
        let Options { game, request, dealer, .. } = options;
        let rounds = Rounds::open(game, &request, dealer, storage.clone(), &preferences);
        let is_first_run = preferences.settings().mode().is_none();
        let mut session = Self {
            rounds,
            preferences,
            history: History::default(),
            storage,
            dialog: None,
            has_quit: false,
        };
        let reply = session.respond(if is_first_run {
            Request::Ask(Dialog::Welcome)
        } else {
            Request::Greet
        });
        (session, reply)
    }

    /// `now` is the time since the program started.
    pub fn handle(&mut self, input: Input, now: Duration) -> Reply {
        self.rounds.set_time(now);
        let dialog = self.dialog.take();
        let request = request::for_input(input, dialog, &self.context());
        self.respond(request)
    }

    /// The program is ending, perhaps by a signal or a hang-up, with nobody left to tell.
    pub fn close(&mut self, now: Duration) {
        self.rounds.set_time(now);
        let _farewell = self.rounds.quit(&self.preferences);
    }

    pub fn frame(&self) -> Frame<'_> {
        Frame::new(self.context(), self.dialog.as_ref(), self.has_quit)
    }

    pub fn set_equipment(&mut self, equipment: Equipment) {
        self.preferences.equipment = equipment;
    }

    pub fn has_quit(&self) -> bool {
        self.has_quit
    }

    fn context(&self) -> Context<'_> {
        let verbs =
            self.rounds.current().game().verbs().into_iter().chain(self.shared_actions().verbs());
        let bindings = Bindings::new(verbs, &self.preferences.settings().keys);
        Context { preferences: &self.preferences, rounds: &self.rounds, bindings }
    }

    /// Whatever a reply announces is on disk before the reply leaves here.
    fn respond(&mut self, request: Request) -> Reply {
        let (old_access, old_locale) =
            (self.preferences.access(), self.preferences.locale().clone());
        let mut reply = self.fulfil(request);
        if let Some(list) = List::of(&reply).filter(|_| self.preferences.has_terminal) {
            reply = self.fulfil(Request::Ask(Dialog::List(list)));
        }
        if self.preferences.remember_if_changed(old_access) {
            reply = reply.delivered(wording::way_back(&old_locale, &self.context()));
        }
        if let Some(next) = reply.next_game().and_then(games::find) {
            reply = reply.then(self.fulfil(Request::Play(next, Edition::Any)));
        }
        reply = reply.then(self.rounds.settle(&self.preferences));
        if !matches!(self.dialog, Some(Dialog::Welcome | Dialog::OfferTutorial)) {
            reply = reply.delivered(self.preferences.follow_game(self.rounds.current().rules()));
        }
        if self.dialog.is_none() && !self.has_quit {
            reply = reply.then(self.preferences.explain_line(self.rounds.current()));
        }
        // Faults come first: they are said once, and a key cuts off the end of a reply.
        reply = Reply::of(Role::Message, self.storage.take_notices()).then(reply);
        if self.dialog.is_none() {
            self.history.record(&reply);
        }
        reply
    }

    fn fulfil(&mut self, request: Request) -> Reply {
        match request {
            Request::Say(reply) => reply,
            Request::Ask(dialog) => {
                let question = dialog.question(&self.context());
                self.fulfil(Request::KeepAsking(dialog, question))
            }
            Request::KeepAsking(dialog, reply) => {
                self.dialog = Some(dialog);
                reply
            }
            Request::Run(command) => match self.shared_actions() {
                shared if shared.has(command.word) => shared.perform(self, &command),
                _ => self.rounds.perform(&command),
            },
            Request::Greet => wording::binding_faults(&self.context())
                .then(self.rounds.greeting(&self.preferences)),
            Request::Play(game, edition) => {
                let arrival = self.rounds.go_to(game, edition, &self.preferences);
                wording::binding_faults(&self.context()).then(arrival)
            }
            Request::Choose(choice) => self.choose(choice),
            Request::ChooseFirst(choice) => {
                self.preferences.choose(choice, self.rounds.current().spec());
                self.fulfil(dialog::after_first_choice(&self.context()))
            }
            Request::ListVoices(name) => self.preferences.await_voices(name),
            Request::TakeVoices(names) => {
                let typed = self.preferences.take_voices(names);
                self.fulfil(request::for_setting(Setting::Voice, typed.as_deref(), &self.context()))
            }
        }
    }

    fn shared_actions(&self) -> Actions<Self> {
        actions::shared(self.preferences.equipment.screen_reader.is_none())
    }

    /// Each choice is announced with a sample of itself.
    fn choose(&mut self, choice: Choice) -> Reply {
        let (setting, game) = (choice.setting, self.rounds.current().spec());
        self.preferences.choose(choice, game);
        let sample = match setting {
            Setting::Level | Setting::Size => {
                self.rounds.follow_setting(setting, &self.preferences)
            }
            Setting::Mode | Setting::Verbosity | Setting::Lang => {
                self.rounds.current().game().summary()
            }
            Setting::Sounds | Setting::SoundVolume => {
                self.rounds.silence_warning(&self.preferences).cue(Sound::Finished)
            }
            // The announcement is itself spoken, or laid out, in the new way.
            _ => Reply::default(),
        };
        Reply::message(say!("setting-changed", state = self.preferences.state_of(setting, game)))
            .then(sample)
    }
}

#[cfg(test)]
pub mod tests;
