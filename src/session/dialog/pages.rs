//! What is on each page of the menu: every action, game and setting.

use strum::VariantArray;

use super::{game_pages, puzzle_pages};
use crate::games::{Destination, GameSpec, journey};
use crate::protocol::{Phrase, Reply, Verb, Word, say};
use crate::session::request::Context;
use crate::settings::{Choice, Setting};

/// The items on the first page of actions, of which the last two are "more" and "leave".
const MOST_ACTIONS: usize = 15;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Page {
    Top,
    Actions,
    MoreActions,
    Games,
    /// A game and its variants.
    Variants(&'static GameSpec),
    Learning,
    Settings,
    Values(Setting),
    Today,
    Journey,
    Chapter(usize),
}

/// What choosing an item does.
pub enum Pick {
    Open(Page),
    /// A verb, which may first ask for a number or a yes.
    Run(Verb),
    /// A verb that needs no question.
    Do(Word),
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
            Self::MoreActions => say!("menu-more-actions"),
            Self::Games => say!("menu-games"),
            Self::Variants(_) => say!("menu-variants"),
            Self::Learning => say!("menu-learning"),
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
            Self::MoreActions => Some(Self::Actions),
            Self::Variants(_) | Self::Learning => Some(Self::Games),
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
                let [today, journey, games, actions, settings] =
                    [Self::Today, Self::Journey, Self::Games, Self::Actions, Self::Settings]
                        .map(Item::opening);
                let records = item(say!("help-stats"), Pick::Do(Word::Stats));
                vec![
                    go_on(context),
                    today,
                    journey,
                    games,
                    actions,
                    records,
                    settings,
                    setting(Setting::Lang),
                ]
            }
            Self::Today => puzzle_pages::today(context),
            Self::Journey => puzzle_pages::journey(context.rounds),
            Self::Chapter(number) => puzzle_pages::chapter(number, context.rounds),
            Self::Actions => {
                let leave = item(say!("help-quit"), Pick::Do(Word::Quit));
                common_and_rare_actions(context)
                    .0
                    .into_iter()
                    .chain([Item::opening(Self::MoreActions), leave])
                    .collect()
            }
            Self::MoreActions => common_and_rare_actions(context).1,
            Self::Games => game_pages::games(),
            Self::Variants(game) => game_pages::variants(game),
            Self::Learning => game_pages::learning(),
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

/// Back to the round or, if that is over, on to the next.
fn go_on(context: &Context) -> Item {
    if context.rounds.current().is_over() {
        return Item { label: say!("menu-next-round"), pick: Pick::Do(Word::New) };
    }
    let here = context.destination();
    Item { label: say!("menu-resume", game = here.title()), pick: Pick::Play(here) }
}

fn common_and_rare_actions(context: &Context) -> (Vec<Item>, Vec<Item>) {
    let verbs = context.bindings.listed().map(|binding| binding.verb);
    let verbs = verbs.filter(|verb| !verb.purpose.is_in_main_menu() && verb.word != Word::Quit);
    let (mut common, rare): (Vec<_>, Vec<_>) = verbs.partition(|verb| verb.purpose.is_common());
    let rare = [common.split_off(common.len().min(MOST_ACTIONS - 2)), rare].concat();
    let item = |verb: Verb| Item { label: verb.description(), pick: Pick::Run(verb) };
    (common.into_iter().map(item).collect(), rare.into_iter().map(item).collect())
}

impl Item {
    fn opening(page: Page) -> Self {
        Self { label: page.title(), pick: Pick::Open(page) }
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
            Self::Open(page @ (Page::Variants(_) | Page::Learning)) => {
                page.items(context).iter().any(|item| item.pick.is_current(context))
            }
            Self::Open(_) | Self::Run(_) | Self::Do(_) | Self::Offer(_) | Self::Say(_) => false,
        }
    }

    /// Whether it makes a move, or gives a round up.
    pub fn spends(&self) -> bool {
        matches!(self, Self::Run(Verb { spends: true, .. }) | Self::Do(Word::New))
    }

    pub fn leads_to(&self, page: Page) -> bool {
        match *self {
            Self::Open(opened) => opened == page,
            Self::Offer(setting) => Page::Values(setting) == page,
            Self::Run(_) | Self::Do(_) | Self::Play(..) | Self::Set(_) | Self::Say(_) => false,
        }
    }
}
