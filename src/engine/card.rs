//! Cards, and rows of them.

use std::ops::RangeInclusive;

use itertools::Itertools;
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::random::Random;

/// From 1, the ace, to 13, the king.
pub type Rank = u8;

pub const RANKS: RangeInclusive<Rank> = 1..=13;
pub const ROW_LENGTHS: RangeInclusive<usize> = 3..=13;

/// A suit is only spoken and drawn. No rule depends on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Suit {
    Spades,
    Hearts,
    Diamonds,
    Clubs,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Card {
    pub rank: Rank,
    pub suit: Suit,
}

/// Three to thirteen cards of distinct ranks.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, derive_more::Deref)]
#[deref(forward)]
#[serde(try_from = "Vec<Card>")]
pub struct Row(Vec<Card>);

#[derive(Debug, PartialEq, Eq, strum::Display)]
pub enum RowError {
    NoSuchRank(Rank),
    Duplicate(Rank),
    Length(usize),
}

impl Row {
    /// A suit that is left out depends on the ranks alone, so a row always sounds the same.
    pub fn new(cards: &[(Rank, Option<Suit>)]) -> Result<Self, RowError> {
        let ranks = cards.iter().map(|&(rank, _)| rank).collect_vec();
        if let Some(&rank) = ranks.iter().find(|rank| !RANKS.contains(rank)) {
            return Err(RowError::NoSuchRank(rank));
        }
        if let Some(&rank) = ranks.iter().duplicates().next() {
            return Err(RowError::Duplicate(rank));
        }
        if !ROW_LENGTHS.contains(&ranks.len()) {
            return Err(RowError::Length(ranks.len()));
        }
        let mut random = Random::from_bytes(&ranks);
        let dress = |&(rank, suit): &(Rank, Option<Suit>)| Card {
            rank,
            suit: suit.unwrap_or(*random.pick(Suit::VARIANTS)),
        };
        Ok(Self(cards.iter().map(dress).collect()))
    }

    /// For ranks that are known to make a row.
    pub fn of(ranks: &[Rank]) -> Self {
        let cards = ranks.iter().map(|&rank| (rank, None)).collect_vec();
        Self::new(&cards).expect("the ranks make a row")
    }

    pub fn ranks(&self) -> Vec<Rank> {
        self.iter().map(|card| card.rank).collect()
    }

    pub fn sorted(&self) -> Self {
        Self(self.iter().copied().sorted_by_key(|card| card.rank).collect())
    }

    pub fn is_in_order(&self) -> bool {
        self.is_sorted_by_key(|card| card.rank)
    }

    /// The same cards in the order of `ranks`, or `None` if `ranks` are not this row's ranks.
    pub fn rearranged(&self, ranks: &[Rank]) -> Option<Self> {
        let card = |&rank: &Rank| self.iter().copied().find(|card| card.rank == rank);
        let cards: Vec<_> = ranks.iter().map(card).collect::<Option<_>>()?;
        Self::try_from(cards).ok().filter(|row| row.len() == self.len())
    }

    /// Whether the card stands where it does in the sorted row. It may still have to move.
    pub fn is_finished(&self, slot: usize) -> bool {
        self.iter().filter(|card| card.rank < self[slot].rank).count() == slot
    }

    pub fn swap(&mut self, one: usize, other: usize) {
        self.0.swap(one, other);
    }

    pub fn reverse_front(&mut self, count: usize) {
        self.0[..count].reverse();
    }
}

impl TryFrom<Vec<Card>> for Row {
    type Error = RowError;

    fn try_from(cards: Vec<Card>) -> Result<Self, RowError> {
        Self::new(&cards.iter().map(|card| (card.rank, Some(card.suit))).collect_vec())
    }
}
