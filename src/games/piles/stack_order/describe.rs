//! The piles and the lifted card in words, as far as the level allows.

use itertools::Itertools;

use super::StackOrder;
use crate::engine::card::Rank;
use crate::engine::stacks::PILES;
use crate::games::piles::{PileGame, rank_list, ranks_or_empty};
use crate::games::puzzle_game::cost;
use crate::protocol::{Phrase, Reply, Role, Sound, say};

impl StackOrder {
    pub(super) fn focus(&self) -> Reply {
        let here = self.cursor.at;
        let effect = self.cost_of_laying(here);
        let what = match self.lifted.and_then(|from| self.top(from)) {
            Some(rank) if self.lifted == Some(here) => {
                Reply::shown(say!("lifted-from-here", rank = rank))
            }
            Some(rank) => {
                let cards = match self.top(here) {
                    Some(top) => say!("onto-card", rank = rank, top = top),
                    None => say!("onto-empty", rank = rank),
                };
                Reply::shown(match effect {
                    Some(effect) => say!("focus-with-cost", cards = cards, cost = cost(effect)),
                    None => say!("focus-alone", cards = cards),
                })
                .add(Role::Detail, self.burying(rank, here))
            }
            None => self.top_in_words(here),
        };
        what.add(Role::Detail, [self.cursor.name()])
            .cue(self.cursor.cue(effect.map_or(Sound::Place, Sound::Cost)))
    }
    pub(super) fn top(&self, pile: usize) -> Option<Rank> {
        self.stacks().pile(pile).last().map(|card| card.rank)
    }

    fn top_in_words(&self, pile: usize) -> Reply {
        let Some(top) = self.top(pile) else { return Reply::shown(say!("empty-here")) };
        let lowest =
            self.stacks().lowest(pile).filter(|&lowest| lowest < top && !self.is_face_down());
        Reply::shown(say!("on-top", rank = top))
            .add(Role::Detail, lowest.map(|rank| say!("lowest-here", rank = rank)))
    }

    pub(super) fn all_piles(&self) -> impl Iterator<Item = Phrase> {
        (1..=PILES).map(|number| self.pile_in_words(number))
    }

    pub(super) fn holding(&self) -> Option<Phrase> {
        Some(say!("holding", rank = self.top(self.lifted?)?))
    }

    /// What each other pile would cost for the lifted card, if the level tells.
    pub(super) fn costs(&self) -> impl Iterator<Item = Phrase> {
        (1..=PILES).filter_map(|to| {
            Some(say!("pile-cost", number = to, cost = cost(self.cost_of_laying(to)?)))
        })
    }

    fn burying(&self, rank: Rank, pile: usize) -> Option<Phrase> {
        let lower = self.stacks().pile(pile).iter().filter(|card| card.rank < rank);
        let lower = lower.sorted_by_key(|card| card.rank).collect_vec();
        let burying = if lower.is_empty() {
            say!("buries-nothing")
        } else {
            say!("buries", ranks = rank_list(lower))
        };
        (!self.is_face_down()).then_some(burying)
    }

    /// For the lifted card, or else the top card of a pile.
    pub(super) fn bury(&self, pile: Option<usize>) -> Reply {
        self.about_pile(pile, |number| {
            let from = self.lifted.filter(|_| pile.is_none()).unwrap_or(number);
            let Some(rank) = self.top(from) else {
                return Reply::message(self.pile_in_words(from));
            };
            let on =
                |to| Some([say!("on-pile", rank = rank, number = to), self.burying(rank, to)?]);
            match (1..=PILES).filter(|&to| to != from).map(on).collect::<Option<Vec<_>>>() {
                Some(answers) => Reply::of(Role::Message, answers.concat()),
                None => Reply::message(say!("piles-face-down")),
            }
        })
    }

    /// With no number, that of every pile, since a card's best place turns on comparing them.
    pub(super) fn lowest(&self, pile: Option<usize>) -> Reply {
        self.about_pile(pile, |number| {
            Reply::message(match (pile, self.stacks().lowest(number)) {
                _ if self.is_face_down() => say!("piles-face-down"),
                (Some(_), Some(rank)) => say!("lowest-here", rank = rank),
                (Some(_), None) => self.pile_in_words(number),
                (None, _) => say!(
                    "lowest-of-each",
                    ranks = ranks_or_empty((1..=PILES).map(|pile| self.stacks().lowest(pile)))
                ),
            })
        })
    }
}
