//! The actions that every game shares. The session carries them out.

use std::collections::BTreeSet;

use strum::VariantArray;

use super::dialog::{Dialog, Menu, Page};
use super::request::Request;
use super::rounds::Rounds;
use super::{Session, announcements, wording};
use crate::engine::tables::Tables;
use crate::games::{self, Destination, GameSpec, RoundKind, Setup, Status, journey};

use crate::protocol::{Actions, Delivery, Purpose, Reply, Verb, Word, id, say};
use crate::settings::Setting;

/// The words that questions and lists accept, whichever game is being played.
const IN_DIALOGS: [Word; 6] = [Word::Yes, Word::No, Word::Up, Word::Down, Word::First, Word::Last];
/// No tutorial or lesson has more steps than this, so `words_by_game` visits them all.
const MOST_STEPS: usize = 100;

/// The speech rate is listed only while the game speaks in a voice of its own, and not through a
/// screen reader. The other three arguments are about the current round.
pub fn shared(
    has_own_voice: bool,
    kind: RoundKind,
    is_over: bool,
    can_rewind: bool,
) -> Actions<Session> {
    let (mut new, mut retry) =
        (Verb::new(Word::New, Purpose::Onward), Verb::new(Word::Retry, Purpose::Again));
    if kind == RoundKind::Script {
        (new, retry) = (
            new.serving(Purpose::Featured).described(id!("help-leave-lesson")),
            retry.described(id!("help-restart-task")),
        );
    }
    // Its key overwrites the clipboard, so it works only when there is a new result to copy.
    let share = Verb::new(Word::Share, Purpose::Share).due_if(is_over && kind.date().is_some());
    let rate = |word, purpose| Verb::new(word, purpose).listed_if(has_own_voice);
    Actions::<Session>::new()
        .plain(Verb::new(Word::Board, Purpose::Board), Session::board)
        .plain(Verb::new(Word::Repeat, Purpose::Repeat), |it| it.log.repeat())
        .plain(Verb::new(Word::Older, Purpose::Older), |it| it.log.walk(1))
        .plain(Verb::new(Word::Newer, Purpose::Newer), |it| it.log.walk(-1))
        .plain(Verb::new(Word::Hush, Purpose::Hush), |it| wording::hush(&it.preferences))
        .plain(rate(Word::Faster, Purpose::Faster), |it| it.nudge_rate(1))
        .plain(rate(Word::Slower, Purpose::Slower), |it| it.nudge_rate(-1))
        .plain(new.spending(), |it| it.announce(Rounds::next))
        .plain(retry.spending(), |it| it.announce(Rounds::retry))
        .plain(Verb::new(Word::Menu, Purpose::Menu), |it| it.open_menu(Page::Top))
        .plain(Verb::new(Word::Help, Purpose::Help), |it| wording::help(&it.context()))
        .plain(Verb::new(Word::Keys, Purpose::Keys), |it| wording::other_keys(&it.context()))
        .plain(share, Session::share)
        .plain(Verb::new(Word::Rewind, Purpose::Rewind).spending().listed_if(can_rewind), |it| {
            it.announce(Rounds::rewind)
        })
        .plain(Verb::new(Word::Learn, Purpose::Learn), |it| {
            it.fulfil(Request::Ask(Dialog::Learning))
        })
        .plain(Verb::new(Word::Games, Purpose::Games), |it| it.open_menu(Page::Games))
        .plain(Verb::new(Word::Settings, Purpose::Settings), |it| it.open_menu(Page::Settings))
        .plain(Verb::new(Word::Stats, Purpose::Stats), |it| {
            it.rounds.records().report(it.rounds.today())
        })
        .plain(Verb::new(Word::Quit, Purpose::Quit).spending(), Session::quit)
        .plain(Verb::new(Word::Brief, Purpose::Brief), |it| {
            it.choose(it.preferences.other_verbosity())
        })
        .plain(Verb::new(Word::Restore, Purpose::Restore), Session::restore)
        .plain(Verb::new(Word::Today, Purpose::Today), |it| it.open_menu(Page::Today))
        .optional_number(Verb::new(Word::Journey, Purpose::Journey), Session::journey)
}

impl Session {
    fn board(&mut self) -> Reply {
        let game = self.rounds.current().game();
        game.summary().delivered(Delivery::Board(game.view().into()))
    }

    /// The results of the open daily puzzle's date, or else of today.
    fn share(&mut self) -> Reply {
        let date = self.rounds.current().kind.date().unwrap_or(self.rounds.today());
        announcements::share(date, &self.context())
            .unwrap_or(Reply::refusal(say!("nothing-to-share")))
    }

    fn nudge_rate(&mut self, steps: isize) -> Reply {
        if self.preferences.equipment.screen_reader.is_some() {
            return Reply::refusal(self.preferences.refusal(Setting::Rate));
        }
        self.choose(self.preferences.nudged_rate(steps))
    }

    fn open_menu(&mut self, page: Page) -> Reply {
        self.fulfil(Menu::open(page, &self.context()))
    }

    /// Opens a puzzle or, with no number, offers them all.
    fn journey(&mut self, number: Option<usize>) -> Reply {
        match number {
            None => self.open_menu(Page::Journey),
            Some(puzzle) if journey::PUZZLES.contains(&puzzle) => {
                self.fulfil(Request::Play(Destination::Journey(number)))
            }
            Some(_) => Reply::refusal(say!("no-such-puzzle", high = *journey::PUZZLES.end())),
        }
    }

    /// If leaving would lose something, the player may first free some space and try again.
    fn quit(&mut self) -> Reply {
        let question = say!("confirm-unsaved").offering(&[Word::Quit]);
        let is_safe = self.rounds.save_all();
        self.fulfil(if is_safe {
            Request::Leave
        } else {
            Request::Ask(Dialog::Confirm(Word::Quit, question))
        })
    }

    fn restore(&mut self) -> Reply {
        match self.preferences.restore() {
            Err(refusal) => Reply::refusal(refusal),
            Ok(None) => self.fulfil(Request::Ask(Dialog::Welcome)),
            Ok(Some(_)) => {
                Reply::message(say!("restored")).then(self.rounds.current().game().summary())
            }
        }
    }
}

/// For each game, the English of every word that can ever be typed in it.
pub fn words_by_game() -> Vec<BTreeSet<&'static str>> {
    let tables = Tables::default();
    let of_game = |spec: &GameSpec| {
        let mut words: BTreeSet<_> =
            Setting::VARIANTS.iter().map(|setting| setting.word()).collect();
        words.extend(
            shared(true, spec.kind, false, false)
                .verbs()
                .iter()
                .map(|verb| verb.word)
                .chain(IN_DIALOGS)
                .map(Word::english),
        );
        let mut game = (spec.start)(Setup::seeded(spec.usual_size, &tables));
        // A tutorial's or lesson's verbs change with the step, and the lab practice's with the
        // topic, so step through them.
        let word = if spec.kind == RoundKind::Script { Word::Skip } else { Word::Next };
        for _ in 0..if spec.kind.counts(spec) { 1 } else { MOST_STEPS } {
            words.extend(game.verbs().iter().map(|verb| verb.word.english()));
            if game.verbs().iter().any(|verb| verb.word == word)
                && !matches!(game.status(), Status::Over(_))
            {
                let _reply = game.perform(&word.into());
            }
        }
        words
    };
    games::ALL.map(of_game).into()
}
