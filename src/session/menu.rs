//! The menu: every action, game and setting, by number or by arrows.

use strum::VariantArray;

use super::Session;
use super::dialog::Dialog;
use super::typed::{Typed, numbers};
use crate::games::{self, GameSpec};
use crate::locale::by_word;
use crate::locale::text::fold;
use crate::protocol::{Key, Phrase, Reply, Role, SPACE, Verb, Word, say};
use crate::settings::{Mode, Setting};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Page {
    Top,
    Actions,
    Games,
    Settings,
    Values(Setting),
}

#[derive(Clone)]
enum Pick {
    Open(Page),
    Do(Verb),
    Play(&'static GameSpec),
    Offer(Setting),
    Set(Setting, String),
}

pub struct Menu {
    page: Page,
    pub title: Phrase,
    items: Vec<(Phrase, Pick)>,
    /// Counted from 0.
    pub selected: usize,
    /// The digits pressed in a row so far.
    number: usize,
}

impl Menu {
    pub fn labels(&self) -> impl Iterator<Item = &Phrase> {
        self.items.iter().map(|(label, _)| label)
    }

    fn item(&self, index: usize) -> Phrase {
        say!(
            "menu-item",
            label = self.items[index].0.clone(),
            number = index + 1,
            count = self.items.len()
        )
    }

    fn focus(&self) -> Reply {
        let item = Reply::message(self.item(self.selected));
        match &self.items[self.selected].1 {
            // In itself and in its own voice, for a player who knows no other.
            Pick::Set(Setting::Lang, tag) => Reply { language: Some(tag.as_str().into()), ..item },
            Pick::Set(Setting::Voice, name) => Reply { voice: Some(name.as_str().into()), ..item },
            // The line is gone once the mode has changed, so a braille reader is told beforehand.
            Pick::Set(Setting::Mode, mode) if mode != Mode::Braille.as_ref() => {
                let hint = if mode == Mode::Typed.as_ref() {
                    say!("way-back-typed", restore = by_word(Word::Restore))
                } else {
                    say!("way-back").offering(&[Word::Restore])
                };
                item.add(Role::Braille, [hint])
            }
            _ => item,
        }
    }

    pub(super) fn question(&self, is_typed: bool) -> Reply {
        let title = say!("menu-title", title = self.title.clone());
        if is_typed {
            let how = say!("menu-how-typed").offering(&[Word::Hush]);
            let item = |(number, label): (usize, &Phrase)| {
                say!("menu-line", label = label.clone(), number = number)
            };
            Reply::of(Role::Message, [title, how])
                .add(Role::Line, (1..).zip(self.labels()).map(item))
        } else {
            let how = (self.page == Page::Top).then(how).into_iter().flatten();
            Reply::shown(title).and(self.item(self.selected)).add(Role::Detail, how)
        }
    }

    fn no_such_item(&self) -> Reply {
        Reply::refusal(say!("menu-no-such-item", high = self.items.len()))
    }
}

impl Session {
    pub(super) fn open_menu(&mut self, page: Page) -> Reply {
        self.open_menu_at(page, |session, pick| match pick {
            Pick::Set(setting, value) => *value == session.value_of(*setting),
            Pick::Play(spec) => spec.name == session.sitting.spec.name,
            _ => false,
        })
    }

    fn open_menu_at(&mut self, page: Page, is_selected: impl Fn(&Self, &Pick) -> bool) -> Reply {
        let items = self.items(page);
        let selected = items.iter().position(|(_, pick)| is_selected(self, pick)).unwrap_or(0);
        self.open_dialog(Dialog::Menu(Menu {
            page,
            title: title(page),
            items,
            selected,
            number: 0,
        }))
    }

    fn items(&self, page: Page) -> Vec<(Phrase, Pick)> {
        let setting = |setting| (self.state_of(setting), Pick::Offer(setting));
        match page {
            Page::Top => {
                let pages = [Page::Actions, Page::Games, Page::Settings]
                    .map(|page| (title(page), Pick::Open(page)));
                pages.into_iter().chain([setting(Setting::Lang)]).collect()
            }
            Page::Actions => {
                let controls = self.controls();
                let actions = controls
                    .listed()
                    .map(|binding| (binding.verb.description(), Pick::Do(binding.verb.clone())));
                actions.collect()
            }
            Page::Games => games::ALL.map(|spec| (spec.title(), Pick::Play(spec))).into(),
            Page::Settings => {
                let settings =
                    Setting::VARIANTS.iter().copied().filter(|&setting| self.applies(setting));
                settings.map(setting).collect()
            }
            Page::Values(setting) => {
                let items = self.alternatives(setting).into_iter().map(|alternative| {
                    let label = match alternative.explanation {
                        Some(about) => {
                            say!("menu-explained", name = alternative.name, about = about)
                        }
                        None => alternative.name,
                    };
                    (label, Pick::Set(setting, alternative.value))
                });
                items.collect()
            }
        }
    }

    /// A number or an arrow only selects. Enter chooses, so a number may have two digits.
    pub(super) fn menu_key(&mut self, mut menu: Menu, key: Key) -> Reply {
        let (count, earlier) = (menu.items.len(), std::mem::take(&mut menu.number));
        let target = match (key, key.digit()) {
            (Key::Enter | SPACE, _) => {
                let number = menu.selected + 1;
                return self.choose(menu, number);
            }
            (Key::Backspace, _) => return self.leave_menu(&menu),
            (Key::Down | Key::Right, _) => Ok((menu.selected + 1) % count),
            (Key::Up | Key::Left, _) => Ok((menu.selected + count - 1) % count),
            (Key::Home, _) => Ok(0),
            (Key::End, _) => Ok(count - 1),
            (_, Some(digit)) => {
                let number = [earlier * 10 + digit, digit]
                    .into_iter()
                    .find(|number| (1..=count).contains(number));
                menu.number = number.unwrap_or(0);
                number.map(|number| number - 1).ok_or_else(|| menu.no_such_item())
            }
            _ => Err(Reply::of(Role::Message, how()).and(menu.item(menu.selected))),
        };
        let reply = match target {
            Ok(index) => {
                menu.selected = index;
                menu.focus()
            }
            Err(reply) => reply,
        };
        self.dialog = Some(Dialog::Menu(menu));
        reply
    }

    /// An item by its number or its name. Any other word means what it always means.
    pub(super) fn menu_line(&mut self, menu: Menu, line: &str) -> Reply {
        let letters = |text: &str| fold(text).replace(|letter: char| !letter.is_alphanumeric(), "");
        let is_named = |label: &Phrase| {
            let label = self.locale.text(label);
            label
                .split([':', '：'])
                .take(1)
                .chain([label.as_str()])
                .any(|name| letters(name) == letters(line))
        };
        let by_name = menu.labels().position(is_named).map(|index| vec![index + 1]);
        let stays =
            match (by_name.or_else(|| numbers(&fold(line))).as_deref(), self.read_line(line)) {
                (Some(&[number]), _) => return self.choose(menu, number),
                (_, Ok(Typed::Nothing)) => Reply::default(),
                (_, Ok(_)) => return self.obey_line(line),
                (_, Err(_)) => {
                    menu.no_such_item().and(say!("menu-how-typed").offering(&[Word::Hush]))
                }
            };
        self.dialog = Some(Dialog::Menu(menu));
        stays
    }

    /// Back to the item that led here.
    pub(super) fn leave_menu(&mut self, menu: &Menu) -> Reply {
        let parent = match menu.page {
            Page::Top => return self.back_to_game(),
            Page::Values(setting) if setting != Setting::Lang => Page::Settings,
            _ => Page::Top,
        };
        self.open_menu_at(parent, |_, pick| match *pick {
            Pick::Open(page) => page == menu.page,
            Pick::Offer(setting) => Page::Values(setting) == menu.page,
            _ => false,
        })
    }

    pub(super) fn choose(&mut self, menu: Menu, number: usize) -> Reply {
        let Some((_, pick)) = number.checked_sub(1).and_then(|index| menu.items.get(index)) else {
            let refusal = menu.no_such_item();
            self.dialog = Some(Dialog::Menu(menu));
            return refusal;
        };
        match pick.clone() {
            Pick::Open(page) => self.open_menu(page),
            Pick::Do(verb) => self.begin(verb),
            Pick::Play(spec) => Reply::leading_to(spec.name),
            Pick::Offer(setting) => self.offer(setting),
            Pick::Set(setting, value) => self.change(setting, &value),
        }
    }

    pub fn menu(&self) -> Option<&Menu> {
        match &self.dialog {
            Some(Dialog::Menu(menu)) => Some(menu),
            _ => None,
        }
    }
}

fn how() -> [Phrase; 2] {
    [say!("menu-how"), say!("menu-leave").offering(&[Word::Menu])]
}

fn title(page: Page) -> Phrase {
    match page {
        Page::Top => say!("menu-top"),
        Page::Actions => say!("menu-actions"),
        Page::Games => say!("menu-games"),
        Page::Settings => say!("menu-settings"),
        Page::Values(setting) => setting.name(),
    }
}
