//! No choice can strand a player: one key takes back a change of how the game reaches them.

use super::Session;
use super::dialog::Dialog;
use crate::locale::text::fold;
use crate::locale::{Locale, Register};
use crate::protocol::{Reply, Word, say};
use crate::settings::{Access, Choice, Mode, Setting};

impl Session {
    pub(super) fn access(&self) -> Access {
        self.settings.access(self.locale.tag())
    }

    /// If the access has changed, remembers the old one, and words how to come back to it.
    pub(super) fn way_back_to(&mut self, old: Access, old_locale: &Locale) -> Option<String> {
        if old == self.access() {
            return None;
        }
        self.notes.way_back = Some(old);
        self.keeper.save_notes(&self.notes);
        let hint = if self.is_typed() { say!("way-back-typed") } else { say!("way-back") };
        let hint = hint.offering(&[Word::Restore]);
        self.has_terminal
            .then(|| old_locale.sentence(&hint, Register::Full, &|verb| self.prompt_for(verb)))
    }

    /// Typed mode is silent by default, which must not befall one who chose it by ear. And a
    /// player who chooses a mode for its speech, or for their own reader's, means just that.
    pub(super) fn suit_speech_to(&mut self, mode: Mode) {
        let is_set = self.settings.is_set(Setting::Speech);
        match mode {
            _ if Some(mode) == self.settings.mode() => {}
            Mode::Typed if self.equipment.is_heard => {
                self.keep_setting(Setting::Speech, Some(Choice::Switch(true)));
            }
            Mode::Voice | Mode::Reader if is_set && self.settings.mode().is_some() => {
                self.keep_setting(Setting::Speech, None);
            }
            _ => {}
        }
    }

    pub(super) fn restore(&mut self) -> Reply {
        let now = self.access();
        let Some(old) = self.notes.way_back.clone().filter(|old| *old != now) else {
            return Reply::refusal(say!("nothing-to-restore")).then(self.ask_again());
        };
        if old.language != now.language {
            self.keep_setting(Setting::Lang, Some(Choice::Text(old.language)));
        }
        if old.mode != now.mode {
            self.keep_setting(
                Setting::Mode,
                old.mode.map(|mode| Choice::Text(mode.as_ref().into())),
            );
        }
        if old.speech != now.speech {
            self.keep_setting(Setting::Speech, old.speech.map(Choice::Switch));
        }
        if old.volume != now.volume {
            self.keep_setting(Setting::Volume, old.volume.map(Choice::Number));
        }
        if old.voice != self.access().voice {
            self.keep_setting(Setting::Voice, old.voice.map(Choice::Text));
        }
        if old.mode.is_none() {
            return self.open_dialog(Dialog::Welcome);
        }
        self.dialog = None;
        Reply::message(say!("restored")).then(self.sitting.game.summary())
    }

    /// The hint gave the old language's word, so that must work in the new language too.
    pub(super) fn is_old_word_for_restore(&self, line: &str) -> bool {
        let old =
            self.notes.way_back.as_ref().and_then(|old| self.languages.find(&old.language).ok());
        old.is_some_and(|locale| locale.words_for("restore").contains(&fold(line)))
    }
}
