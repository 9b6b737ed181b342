//! The cards of a pile game in words. A listener cannot hold them all in mind, so both games answer
//! many short questions about where each one lies.

use itertools::Itertools;

use super::PILE;
use crate::engine::card::{Card, Rank};
use crate::engine::ladder::Ladder;
use crate::engine::puzzle::Cost;
use crate::games::cards::{name, ranks};
use crate::protocol::{
    Actions, Consequence, Cue, Face, Phrase, Purpose, Reply, Role, Sound, Value, Verb, Word, id,
    say,
};

/// How many cards `later` looks ahead.
const LATER_CARDS: usize = 3;

/// How the cards lie just now.
#[derive(Clone, Copy)]
pub struct Spread<'a> {
    /// Each from the bottom up.
    pub piles: &'a [Vec<Card>],
    /// In Card Ladder, for the cards that are still in the row.
    pub ladder: Option<&'a Ladder>,
    /// The cards that have left, lowest first.
    pub gone: &'a [Card],
    /// If set, only the piles' top cards and the row's end cards may be named.
    pub is_face_down: bool,
    pub is_over: bool,
}

/// `chosen` is the pile that a question with no number is about.
pub fn questions<G: 'static>(spread: fn(&G) -> Spread, chosen: fn(&G) -> usize) -> Actions<G> {
    Actions::new()
        .plain(Verb::new(Word::Next, Purpose::Lead), move |game| spread(game).next())
        .plain(Verb::new(Word::Later, Purpose::Later), move |game| spread(game).later())
        .optional_number(Verb::new(Word::Pile, Purpose::Line), move |game, pile| {
            spread(game).pile(pile.unwrap_or(chosen(game)))
        })
        .plain(Verb::new(Word::Tops, Purpose::Reach), move |game| {
            Reply::message(spread(game).tops())
        })
}

impl Spread<'_> {
    fn pile(&self, number: usize) -> Result<Reply, Reply> {
        Ok(Reply::message(self.pile_in_words(PILE.check(number, &(1..self.piles.len() + 1))?)))
    }

    pub fn pile_in_words(&self, number: usize) -> Phrase {
        match &self.piles[number - 1][..] {
            [] => say!("pile-empty", number = number),
            [below @ .., top] if self.is_face_down && !below.is_empty() => {
                say!("pile-hidden", number = number, rank = top.rank, count = below.len())
            }
            cards => say!("pile-cards", number = number, ranks = rank_list(cards.iter().rev())),
        }
    }

    pub fn tops(&self) -> Phrase {
        let piles = self.piles.iter().map(|pile| pile.last().map(|card| card.rank));
        say!("tops", ranks = ranks_or_empty(piles))
    }

    /// The cards still in play, in the order in which they must leave.
    fn coming(&self) -> impl Iterator<Item = Card> {
        self.piles
            .iter()
            .flatten()
            .chain(self.ladder.map_or(&[][..], Ladder::row))
            .copied()
            .sorted_by_key(|card| card.rank)
    }

    /// Where a card lies. For the next card to leave it names the covering cards, else it counts
    /// them.
    fn place_of(&self, card: Card, is_next: bool) -> Phrase {
        let in_pile = (1_usize..).zip(self.piles).find_map(|(number, pile)| {
            Some((number, &pile[pile.iter().position(|&other| other == card)? + 1..]))
        });
        let hidden = say!("place-hidden", rank = card.rank);
        match in_pile {
            Some((number, [])) => say!("place-top", rank = card.rank, number = number),
            Some(_) if self.is_face_down => hidden,
            Some((number, above)) if is_next => {
                say!(
                    "place-under",
                    rank = card.rank,
                    number = number,
                    ranks = rank_list(above.iter().rev())
                )
            }
            Some((number, above)) => {
                say!("place-deep", rank = card.rank, number = number, count = above.len())
            }
            None => self.place_in_row(card, is_next).unwrap_or(hidden),
        }
    }

    pub fn next_in_words(&self) -> Option<Phrase> {
        self.coming().next().map(|card| self.place_of(card, true))
    }

    fn next(&self) -> Reply {
        Reply::message(self.next_in_words().unwrap_or(say!("no-more-cards")))
    }

    fn later(&self) -> Reply {
        let places = self.coming().skip(1).take(LATER_CARDS).map(|card| self.place_of(card, false));
        Reply::of(Role::Message, places.pad_using(1, |_| say!("no-more-cards")))
    }

    /// Every pile that stands, with its suits if they can be seen.
    pub fn piles_in_full(self) -> impl Iterator<Item = Phrase> {
        (1..).zip(self.piles).filter(|(_, pile)| !pile.is_empty()).map(move |(number, pile)| {
            let names = Value::list(pile.iter().rev().copied().map(name));
            if self.is_face_down {
                self.pile_in_words(number)
            } else {
                say!("pile-cards", number = number, ranks = names)
            }
        })
    }

    pub fn faces(&self, pile: &[Card]) -> Vec<Face> {
        let is_seen = |height| height == pile.len() || !self.is_face_down;
        (1..)
            .zip(pile)
            .map(|(height, &card)| if is_seen(height) { Face::Card(card) } else { Face::Hidden })
            .collect()
    }

    fn place_in_row(&self, card: Card, is_next: bool) -> Option<Phrase> {
        let (end, before) = self.ladder?.way_to(card)?;
        let id = match before.len() {
            0 => id!("place-end"),
            _ if self.is_face_down => return None,
            _ if is_next => id!("place-behind"),
            _ => id!("place-inside"),
        };
        Some(say!(
            id,
            rank = card.rank,
            side = end,
            ranks = rank_list(&before),
            count = before.len()
        ))
    }

    /// The reply to a move onto this pile: its `outcome`, the cards that left, how things stand, and
    /// the verdict. At the end of a round there is only the verdict.
    pub fn after_move(
        &self,
        before: &Self,
        outcome: Reply,
        pile: usize,
        effect: Cost,
        facts: Reply,
        verdict: Reply,
    ) -> Reply {
        let leaving = self.gone.get(before.gone.len()..).unwrap_or_default();
        let sounds = Reply::default()
            .cue(Cue::at(Sound::Cost(effect), pile - 1, self.piles.len().max(pile)))
            .cues(leaving.iter().map(|card| Sound::Leaving(card.rank).into()));
        if self.is_over {
            return sounds.then(verdict);
        }
        let conceals = self.is_face_down && !before.is_face_down;
        // Brief has room for the cards that left or for a fact, and not for both.
        let (facts, next) = if leaving.is_empty() {
            (facts, None)
        } else {
            (facts.recast(Role::Shown, Role::Detail), self.next_in_words())
        };
        sounds
            .then(outcome)
            .causing(conceals.then_some(Consequence::Concealed))
            .add(Role::Shown, run_of(leaving))
            .then(verdict)
            .then(facts)
            .add(Role::Detail, conceals.then(|| say!("piles-face-down")))
            .add(Role::Detail, next)
    }
}

/// Cards that leave together, as one run.
pub fn run_of(cards: &[Card]) -> Option<Phrase> {
    let (first, last) = (cards.first()?.rank, cards.last()?.rank);
    Some(match cards.len() {
        1 => say!("one-leaves", rank = first),
        2 => say!("two-leave", first = first, last = last),
        _ => say!("run-leaves", first = first, last = last),
    })
}

pub fn rank_list<'a>(cards: impl IntoIterator<Item = &'a Card>) -> Value {
    ranks(&cards.into_iter().map(|card| card.rank).collect_vec())
}

/// Lists a rank for each pile, or "no card" for an empty pile.
pub fn ranks_or_empty(ranks: impl Iterator<Item = Option<Rank>>) -> Value {
    Value::list(
        ranks.map(|rank| rank.map_or(say!("no-card"), |rank| say!("card-rank", rank = rank))),
    )
}
