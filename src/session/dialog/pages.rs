//! What is on each page of the menu: every action, game and setting.

use strum::VariantArray;

use super::puzzle_pages;
use crate::games::{Destination, journey};
use crate::protocol::{Phrase, Reply, Verb, say};
use crate::session::request::Context;
use crate::settings::{Choice, Setting};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Page {
    Top,
    Actions,
    Games,
    Settings,
    Values(Setting),
    Today,
    Journey,
    Chapter(usize),
}

/// What choosing an item does.
pub enum Pick {
    Open(Page),
    Run(Verb),
    Play(Destination),
    Say(Reply),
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
            Self::Today => say!("menu-today"),
            Self::Journey => Destination::Journey(None).title(),
            Self::Chapter(number) => journey::chapter_title(number),
        }
    }

    /// The journey's page opens on "go on", which is last so that chapter N can be item N.
    pub fn opens_on_last_item(self) -> bool {
        self == Self::Journey
    }

    pub fn parent(self) -> Option<Self> {
        match self {
            Self::Top => None,
            Self::Actions | Self::Games | Self::Settings | Self::Values(Setting::Lang) => {
                Some(Self::Top)
            }
            Self::Today | Self::Journey => Some(Self::Top),
            Self::Values(_) => Some(Self::Settings),
            Self::Chapter(_) => Some(Self::Journey),
        }
    }

    pub fn items(self, context: &Context) -> Vec<Item> {
        let (preferences, game) = (context.preferences, context.destination());
        let item = |label, pick| Item { label, pick };
        let setting = |setting| item(preferences.state_of(setting, game), Pick::Offer(setting));
        match self {
            Self::Top => {
                let [actions, games, settings, today, journey] =
                    [Self::Actions, Self::Games, Self::Settings, Self::Today, Self::Journey]
                        .map(|page| item(page.title(), Pick::Open(page)));
                vec![actions, games, settings, setting(Setting::Lang), today, journey]
            }
            Self::Today => puzzle_pages::today(context.rounds),
            Self::Journey => puzzle_pages::journey(context.rounds),
            Self::Chapter(number) => puzzle_pages::chapter(number, context.rounds),
            Self::Actions => {
                let verbs = context.bindings.listed().map(|binding| &binding.verb);
                verbs.map(|verb| item(verb.description(), Pick::Run(*verb))).collect()
            }
            Self::Games => {
                Destination::listed().map(|it| item(it.title(), Pick::Play(it))).collect()
            }
            Self::Settings => {
                let settings = Setting::VARIANTS.iter().copied();
                settings
                    .filter(|&setting| preferences.applies(setting, game))
                    .map(setting)
                    .collect()
            }
            Self::Values(setting) => {
                let values = preferences.alternatives(setting, game).into_iter();
                values
                    .map(|choice| item(preferences.label_of(&choice), Pick::Set(choice)))
                    .collect()
            }
        }
    }
}

impl Pick {
    /// Whether this pick is the game being played, or a setting's current value.
    pub fn is_current(&self, context: &Context) -> bool {
        match self {
            Self::Set(choice) => {
                *choice == context.preferences.current(choice.setting, context.destination())
            }
            Self::Play(destination @ Destination::Journey(Some(_))) => {
                *destination == context.destination()
            }
            Self::Play(destination) => destination.name() == context.destination().name(),
            Self::Open(_) | Self::Run(_) | Self::Offer(_) | Self::Say(_) => false,
        }
    }

    pub fn leads_to(&self, page: Page) -> bool {
        match *self {
            Self::Open(opened) => opened == page,
            Self::Offer(setting) => Page::Values(setting) == page,
            Self::Run(_) | Self::Play(..) | Self::Set(_) | Self::Say(_) => false,
        }
    }
}
