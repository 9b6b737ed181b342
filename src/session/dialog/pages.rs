//! What is on each page of the menu: every action, game and setting.

use strum::VariantArray;

use crate::games::{self, GameSpec};
use crate::protocol::{Phrase, Verb, say};
use crate::session::request::Context;
use crate::settings::{Choice, Setting};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Page {
    Top,
    Actions,
    Games,
    Settings,
    Values(Setting),
}

/// What choosing an item does.
pub enum Pick {
    Open(Page),
    Run(Verb),
    Play(&'static GameSpec),
    Offer(Setting),
    Set(Choice),
}

pub struct Item {
    pub label: Phrase,
    pub pick: Pick,
}

impl Page {
    pub fn title(self) -> Phrase {
        match self {
            Self::Top => say!("menu-top"),
            Self::Actions => say!("menu-actions"),
            Self::Games => say!("menu-games"),
            Self::Settings => say!("menu-settings"),
            Self::Values(setting) => setting.name(),
        }
    }

    pub fn parent(self) -> Option<Self> {
        match self {
            Self::Top => None,
            Self::Actions | Self::Games | Self::Settings | Self::Values(Setting::Lang) => {
                Some(Self::Top)
            }
            Self::Values(_) => Some(Self::Settings),
        }
    }

    pub fn items(self, context: &Context) -> Vec<Item> {
        let (preferences, game) = (context.preferences, context.game());
        let item = |label, pick| Item { label, pick };
        let setting = |setting| item(preferences.state_of(setting, game), Pick::Offer(setting));
        match self {
            Self::Top => {
                let pages = [Self::Actions, Self::Games, Self::Settings]
                    .map(|page| item(page.title(), Pick::Open(page)));
                pages.into_iter().chain([setting(Setting::Lang)]).collect()
            }
            Self::Actions => {
                let verbs = context.bindings.listed().map(|binding| &binding.verb);
                verbs.map(|verb| item(verb.description(), Pick::Run(verb.clone()))).collect()
            }
            Self::Games => games::ALL.map(|game| item(game.title(), Pick::Play(game))).into(),
            Self::Settings => {
                let settings = Setting::VARIANTS.iter().copied();
                settings
                    .filter(|&setting| preferences.applies(setting, game))
                    .map(setting)
                    .collect()
            }
            Self::Values(setting) => {
                let values = preferences.alternatives(setting, game).into_iter().map(|value| {
                    let label = match value.explanation {
                        Some(about) => say!("menu-explained", name = value.name, about = about),
                        None => value.name,
                    };
                    item(label, Pick::Set(value.choice))
                });
                values.collect()
            }
        }
    }
}

impl Pick {
    /// Whether it is the game being played, or the value that holds.
    pub fn is_current(&self, context: &Context) -> bool {
        match self {
            Self::Set(choice) => {
                *choice == context.preferences.current(choice.setting(), context.game())
            }
            Self::Play(game) => game.name == context.game().name,
            Self::Open(_) | Self::Run(_) | Self::Offer(_) => false,
        }
    }

    pub fn leads_to(&self, page: Page) -> bool {
        match *self {
            Self::Open(opened) => opened == page,
            Self::Offer(setting) => Page::Values(setting) == page,
            Self::Run(_) | Self::Play(_) | Self::Set(_) => false,
        }
    }
}
