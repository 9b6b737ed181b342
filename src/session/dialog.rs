//! Questions that take over the input until they are answered.

use strum::VariantArray;

use super::list::{Browsed, List};
use super::menu::Menu;
use super::number::NumberPrompt;
use super::typed::Typed;
use super::{Input, Session};
use crate::games;
use crate::locale::text::{Line, fold};
use crate::protocol::{Key, Phrase, Reply, Role, Word, say};
use crate::settings::{Mode, Setting};

pub enum Dialog {
    /// The first-run question, which picks the mode.
    Welcome,
    OfferTutorial,
    Menu(Menu),
    Number(NumberPrompt),
    List(List),
    /// A verb that waits for a yes.
    Confirm(Word, Phrase),
    /// Keys only describe themselves.
    Learning,
}

/// What the next input is for, so that a display knows which keys it may use for paging.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Focus {
    Board,
    Question,
    /// A menu or a number, which Enter completes.
    Choice,
    List,
}

impl Session {
    pub fn focus(&self) -> Focus {
        match self.dialog {
            None => Focus::Board,
            Some(Dialog::Menu(_) | Dialog::Number(_)) => Focus::Choice,
            Some(Dialog::List(_)) => Focus::List,
            Some(_) => Focus::Question,
        }
    }

    pub fn list(&self) -> Option<&List> {
        match &self.dialog {
            Some(Dialog::List(list)) => Some(list),
            _ => None,
        }
    }

    /// A script takes a list whole. A player gets its beginning, and browses the rest.
    pub(super) fn open_if_list(&mut self, reply: Reply) -> Reply {
        if !self.has_terminal {
            return reply;
        }
        List::of(reply).map_or_else(|reply| *reply, |list| self.open_dialog(Dialog::List(list)))
    }

    pub(super) fn open_dialog(&mut self, dialog: Dialog) -> Reply {
        self.dialog = Some(dialog);
        self.ask_again()
    }

    /// The whole question, with its answers.
    pub(super) fn ask_again(&self) -> Reply {
        let yes_or_no = |question| {
            Reply::message(question).and(if self.is_typed() {
                say!("confirm-typed")
            } else {
                say!("confirm-keys")
            })
        };
        match &self.dialog {
            None => Reply::default(),
            Some(Dialog::Welcome) => {
                let answer = |(number, mode): (usize, &Mode)| {
                    Phrase::of("welcome", mode).with("number", number)
                };
                let mut answers = (1..).zip(Mode::VARIANTS).collect::<Vec<_>>();
                if self.has_screen_reader {
                    // Reader mode comes first, and braille is on the cursor's line.
                    answers.retain(|(_, mode)| **mode != Mode::Braille);
                    answers.sort_by_key(|(_, mode)| **mode != Mode::Reader);
                }
                Reply::message(say!("welcome"))
                    .add(Role::Message, self.has_screen_reader.then(|| say!("welcome-suggestion")))
                    .add(Role::Line, answers.into_iter().map(answer))
            }
            Some(Dialog::OfferTutorial) => yes_or_no(say!("offer-tutorial")),
            Some(Dialog::Confirm(_, question)) => yes_or_no(question.clone()),
            Some(Dialog::Menu(menu)) => menu.question(self.is_typed()),
            Some(Dialog::Number(prompt)) => prompt.in_full(),
            Some(Dialog::List(list)) => list.current(self.is_typed()),
            Some(Dialog::Learning) => Reply::message(say!("learning").offering(&[Word::Learn])),
        }
    }

    pub(super) fn back_to_game(&self) -> Reply {
        Reply::shown(say!("back-in-game"))
    }

    pub(super) fn answer(&mut self, input: Input) -> Reply {
        let verb = match &input {
            Input::Key(key) => self.verb_for(*key),
            Input::Line(Line::Text(line)) => match self.read_line(line) {
                Ok(Typed::Verb(verb, _)) => Some(verb),
                _ => None,
            },
            _ => None,
        };
        let word = verb.as_ref().map(|verb| verb.word);
        let is_escape = word == Some(Word::Hush) || input == Input::Key(Key::Escape);
        match self.dialog.take().expect("there is a question to answer") {
            Dialog::Learning if is_escape || word == Some(Word::Learn) => self.back_to_game(),
            Dialog::Learning if word.is_none() && input == Input::Key(Key::Backspace) => {
                self.back_to_game()
            }
            Dialog::Learning => self.describe(word),
            // In Polish the key for retry also begins "yes", and a held key must not answer itself.
            Dialog::Confirm(verb, _) if word != Some(verb) && self.is_yes(&input) => {
                self.order(verb, Vec::new())
            }
            Dialog::OfferTutorial if self.is_yes(&input) => {
                Reply::leading_to(games::FIRST_STEPS.name)
            }
            _ if word == Some(Word::Quit) => self.quit(),
            dialog if word == Some(Word::Restore) => {
                self.dialog = Some(dialog);
                self.restore()
            }
            dialog
                if word == Some(Word::Repeat)
                    || (word == Some(Word::Help)
                        && !matches!(dialog, Dialog::Menu(_) | Dialog::List(_))) =>
            {
                self.open_dialog(dialog)
            }
            Dialog::Welcome => self.pick_mode(&input),
            Dialog::OfferTutorial => self.greet(),
            Dialog::Confirm(..) => self.back_to_game(),
            Dialog::Menu(menu) if is_escape => self.leave_menu(&menu),
            Dialog::Menu(_) if word == Some(Word::Menu) => self.back_to_game(),
            Dialog::Menu(menu) => match input {
                Input::Key(key) => self.menu_key(menu, key),
                Input::Click(number) => self.choose(menu, number),
                Input::Line(Line::Text(line)) if word != Some(Word::Help) => {
                    self.menu_line(menu, &line)
                }
                _ => self.open_dialog(Dialog::Menu(menu)),
            },
            Dialog::List(_) if is_escape => self.back_to_game(),
            Dialog::List(mut list) => match list.browse(&input, &self.locale, self.is_typed()) {
                Browsed::Stays(reply) => {
                    self.dialog = Some(Dialog::List(list));
                    reply
                }
                Browsed::Closed => self.back_to_game(),
                Browsed::PassedOn => self.route(input),
            },
            Dialog::Number(prompt) => self.enter_number(prompt, input, is_escape),
        }
    }

    /// 1, Y, or the first letter of the language's own yes: never an arrow or Enter.
    fn is_yes(&self, input: &Input) -> bool {
        let said = match input {
            Input::Key(Key::Char(letter)) if !Key::Char(*letter).may_be_accidental() => {
                fold(&letter.to_string())
            }
            Input::Line(Line::Text(line)) => fold(line).trim_end_matches(['.', '!']).into(),
            _ => return false,
        };
        let is_word_or_initial =
            |word: &String| *word == said || word.chars().take(1).eq(said.chars());
        said == "1" || self.locale.words_for("yes").iter().any(is_word_or_initial)
    }

    fn describe(&mut self, word: Option<Word>) -> Reply {
        self.dialog = Some(Dialog::Learning);
        let controls = self.controls();
        match word.and_then(|word| controls.named(word)) {
            Some(binding) => Reply::message(self.explain(binding)),
            None => Reply::message(say!("learning-nothing").offering(&[Word::Learn])),
        }
    }

    fn pick_mode(&mut self, input: &Input) -> Reply {
        let number = if let Input::Key(key) = input { key.digit() } else { None };
        let Some(&mode) = number.and_then(|number| Mode::VARIANTS.get(number.checked_sub(1)?))
        else {
            return self.open_dialog(Dialog::Welcome);
        };
        let _announcement = self.change(Setting::Mode, mode.as_ref());
        if mode != Mode::Braille || self.settings.is_set(Setting::Cells) {
            return self.offer_tutorial();
        }
        self.ask_cells()
    }

    pub(super) fn offer_tutorial(&mut self) -> Reply {
        if self.sitting.spec.name == games::FIRST_STEPS.name {
            self.greet()
        } else {
            self.open_dialog(Dialog::OfferTutorial)
        }
    }
}
