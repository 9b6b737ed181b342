//! The verbs that every game shares.

use self::Key::{Char, Function};
use super::Session;
use super::dialog::Dialog;
use super::menu::Page;
use crate::games::Standing;
use crate::protocol::{Action, Key, Reply, Role, Verb, VerbTable, Word, say};
use crate::settings::{PERCENT, Setting, Verbosity};

const RATE_STEP: isize = 5;

impl VerbTable for Session {
    fn actions(&self) -> Vec<Action<Self>> {
        let actions: [Action<Self>; _] = [
            Verb::new(Word::Board, &[Char('b')])
                .runs(|play, _| Reply { is_board: true, ..play.sitting.game.summary() }),
            Verb::new(Word::Repeat, &[Char('r')]).runs(|play, _| play.log.repeat()),
            Verb::new(Word::Older, &[Char(','), Key::PageUp]).runs(|play, _| play.log.walk(1)),
            Verb::new(Word::Newer, &[Char('.'), Key::PageDown]).runs(|play, _| play.log.walk(-1)),
            Verb::new(Word::Hush, &[Key::Escape]).runs(|play, _| play.hush()),
            Verb::new(Word::Faster, &[Char('+'), Char('=')])
                .runs(|play, _| play.nudge_rate(RATE_STEP)),
            Verb::new(Word::Slower, &[Char('-')]).runs(|play, _| play.nudge_rate(-RATE_STEP)),
            Verb::new(Word::New, &[Char('n')]).spending().runs(|play, _| play.next_round()),
            Verb::new(Word::Retry, &[Char('t')]).spending().runs(|play, _| play.retry()),
            Verb::new(Word::Menu, &[Key::Tab]).basic().runs(|play, _| play.open_menu(Page::Top)),
            Verb::new(Word::Help, &[Char('h'), Char('?'), Function(1)]).runs(|play, _| play.help()),
            Verb::new(Word::Learn, &[Function(2)])
                .runs(|play, _| play.open_dialog(Dialog::Learning)),
            Verb::new(Word::Games, &[Function(3)]).runs(|play, _| play.open_menu(Page::Games)),
            Verb::new(Word::Settings, &[Function(4)])
                .runs(|play, _| play.open_menu(Page::Settings)),
            Verb::new(Word::Stats, &[Function(5)]).runs(|play, _| play.stats()),
            Verb::new(Word::Quit, &[Char('q')]).basic().spending().runs(|play, _| play.quit()),
            // Later verbs go last, so that the menu's numbers stay as they were.
            Verb::new(Word::Brief, &[Function(7)])
                .or_else_on(&[Function(6), Function(11)])
                .runs(|play, _| play.switch_verbosity()),
            Verb::new(Word::Restore, &[Function(8)])
                .or_else_on(&[Function(9), Function(12)])
                .runs(|play, _| play.restore()),
        ];
        actions.into()
    }
}

impl Session {
    /// A script expects a line for each word. After a key, a line would only be read aloud.
    fn hush(&self) -> Reply {
        Reply { is_hush: true, ..Reply::of(Role::Shown, self.is_typed().then(|| say!("hushed"))) }
    }

    fn nudge_rate(&mut self, by: isize) -> Reply {
        let rate = self.prosody().rate.saturating_add_signed(by).min(*PERCENT.end());
        self.change(Setting::Rate, &rate.to_string())
    }

    fn switch_verbosity(&mut self) -> Reply {
        let other = match self.settings.verbosity() {
            Verbosity::Full => Verbosity::Brief,
            Verbosity::Brief => Verbosity::Full,
        };
        self.change(Setting::Verbosity, other.as_ref())
    }

    fn help(&self) -> Reply {
        let (controls, legend) = (self.controls(), self.view().legend);
        let (basic, rest): (Vec<_>, Vec<_>) =
            controls.listed().partition(|binding| binding.verb.is_basic);
        Reply::of(Role::Message, [self.heading(), self.sitting.spec.introduction()])
            .add(Role::Message, basic.into_iter().map(|binding| self.explain(binding)))
            .add(Role::Braille, (!legend.is_empty()).then(|| say!("legend")))
            .add(Role::Braille, legend)
            .add(Role::Item, rest.into_iter().map(|binding| self.explain(binding)))
    }

    fn stats(&mut self) -> Reply {
        self.keeper.records().unwrap_or_default().report((self.dealer.today)())
    }

    pub(super) fn quit(&mut self) -> Reply {
        self.has_quit = true;
        self.dialog = None;
        let is_underway = matches!(self.sitting.game.standing(), Standing::Underway(_));
        Reply::message(if is_underway && self.sitting.is_on_disk() {
            say!("goodbye-saved")
        } else {
            say!("goodbye")
        })
    }
}
