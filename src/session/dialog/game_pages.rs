//! The menu's pages of games: one item for each game, with its variants under it, and one for
//! learning.

use super::pages::{Item, Page, Pick};
use crate::games::{self, Destination, GameSpec, Listing};
use crate::protocol::{Phrase, say};

pub fn games() -> Vec<Item> {
    let item = |game: &'static GameSpec| {
        let has_variants = listed(Listing::Under(game.name)).next().is_some();
        if has_variants {
            Item { pick: Pick::Open(Page::Variants(game)), ..item(game) }
        } else {
            item(game)
        }
    };
    let learning = Item {
        label: label(Page::Learning.title(), say!("gist-learning")),
        pick: Pick::Open(Page::Learning),
    };
    listed(Listing::Game).map(item).chain([learning]).collect()
}

pub fn variants(game: &'static GameSpec) -> Vec<Item> {
    std::iter::once(game).chain(listed(Listing::Under(game.name))).map(item).collect()
}

pub fn learning() -> Vec<Item> {
    listed(Listing::Learning).map(item).collect()
}

fn listed(listing: Listing) -> impl Iterator<Item = &'static GameSpec> {
    games::ALL.into_iter().filter(move |game| game.listing == listing)
}

fn item(game: &'static GameSpec) -> Item {
    let label = game.gist().map_or(game.title(), |gist| label(game.title(), gist));
    Item { label, pick: Pick::Play(Destination::Game(game)) }
}

fn label(name: Phrase, gist: Phrase) -> Phrase {
    say!("menu-explained", name = name, about = gist)
}
