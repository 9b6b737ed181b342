//! Stack Order and Card Ladder: two games about burying the card you need.
//!
//! A listener cannot hold all the cards in mind, so each game answers many short questions. This
//! file has those that the two share.

mod card_ladder;
mod stack_order;
mod tutorials;

use itertools::Itertools;

pub use self::card_ladder::SPEC as CARD_LADDER;
pub use self::stack_order::SPEC as STACK_ORDER;
pub use self::tutorials::{LADDER_TUTORIAL, STACK_TUTORIAL};
use super::GameSpec;
use super::cards::ranks;
use super::puzzle_game::{PuzzleGame, cost};
use super::row_cursor::Unit;
use super::spec::{Resume, Start};
use crate::engine::attempt::State;
use crate::engine::card::{Card, Rank};
use crate::engine::puzzle::Cost;
use crate::protocol::{
    Actions, Consequence, Cue, Face, Key, Phrase, Reply, Role, Sound, Value, Verb, Word, id, say,
};
use crate::settings::Level;

const PILE: Unit =
    Unit { name: id!("pile"), question: id!("ask-pile"), no_such: id!("no-such-pile") };
const TUTORIAL: Verb = Verb::new(Word::Tutorial, &[Key::Char('l')]).leaving();
/// How many cards `later` looks ahead.
const LATER_CARDS: usize = 3;

const fn spec(name: &'static str, start: Start, resume: Resume) -> GameSpec {
    GameSpec {
        sizes: 6..=13,
        usual_level: Some(Level::Unaided),
        levels: &[Level::Guided, Level::Unaided, Level::Memory],
        ..GameSpec::new(name, start, resume)
    }
}

trait PileGame: PuzzleGame {
    fn level(&self) -> Level;

    /// Each from the bottom up.
    fn piles(&self) -> &[Vec<Card>];

    /// The cards in play that are on no pile.
    fn row(&self) -> &[Card];

    fn gone(&self) -> &[Card];

    /// The pile that a question with no number is about.
    fn chosen_pile(&self) -> usize;

    fn counts(&self) -> Phrase;

    /// Where a card that is on no pile lies.
    fn place_in_row(&self, _card: Card, _is_next: bool) -> Option<Phrase> {
        None
    }

    /// Whether only the cards that can be reached may be shown. All that the level hides turns on
    /// this.
    fn is_face_down(&self) -> bool {
        let attempt = self.attempt();
        self.level() == Level::Memory && !attempt.turns().is_empty() && !attempt.is_over()
    }

    fn pile_actions() -> Actions<Self> {
        Actions::<Self>::new()
            .plain(Verb::new(Word::Next, &[Key::Char('f')]).basic(), |game| game.next())
            .plain(Verb::new(Word::Later, &[Key::Char('e')]), |game| game.later())
            .optional_number(Verb::new(Word::Pile, &[Key::Char('j')]), |game, pile| {
                game.about_pile(pile, |number| Reply::message(game.pile_in_words(number)))
            })
            .plain(Verb::new(Word::Tops, &[Key::Char('m')]), |game| Reply::message(game.tops()))
    }

    fn about_pile(&self, pile: Option<usize>, answer: impl FnOnce(usize) -> Reply) -> Reply {
        let number = pile.unwrap_or(self.chosen_pile());
        PILE.check(number, &(1..self.piles().len() + 1)).map(answer).into()
    }

    fn pile_in_words(&self, number: usize) -> Phrase {
        match &self.piles()[number - 1][..] {
            [] => say!("pile-empty", number = number),
            [below @ .., top] if self.is_face_down() && !below.is_empty() => {
                say!("pile-hidden", number = number, rank = top.rank, count = below.len())
            }
            cards => say!("pile-cards", number = number, ranks = rank_list(cards.iter().rev())),
        }
    }

    fn tops(&self) -> Phrase {
        let piles = self.piles().iter().map(|pile| pile.last().map(|card| card.rank));
        say!("tops", ranks = ranks_or_empty(piles))
    }

    /// The cards still in play, in the order in which they must leave.
    fn coming(&self) -> impl Iterator<Item = Card> {
        self.piles().iter().flatten().chain(self.row()).copied().sorted_by_key(|card| card.rank)
    }

    /// The next card is told with what covers it, and a later one only with how many do.
    fn place_of(&self, card: Card, is_next: bool) -> Phrase {
        let in_pile = (1_usize..).zip(self.piles()).find_map(|(number, pile)| {
            Some((number, &pile[pile.iter().position(|&other| other == card)? + 1..]))
        });
        let hidden = say!("place-hidden", rank = card.rank);
        match in_pile {
            Some((number, [])) => say!("place-top", rank = card.rank, number = number),
            Some(_) if self.is_face_down() => hidden,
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

    fn next_in_words(&self) -> Option<Phrase> {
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
    fn piles_in_full(&self) -> impl Iterator<Item = Phrase> {
        (1..).zip(self.piles()).filter(|(_, pile)| !pile.is_empty()).map(|(number, pile)| {
            let names = Value::list(pile.iter().rev().copied().map(super::cards::name));
            if self.is_face_down() {
                self.pile_in_words(number)
            } else {
                say!("pile-cards", number = number, ranks = names)
            }
        })
    }

    fn faces(&self, pile: &[Card]) -> Vec<Face> {
        let is_seen = |height| height == pile.len() || !self.is_face_down();
        (1..)
            .zip(pile)
            .map(|(height, &card)| if is_seen(height) { Face::Card(card) } else { Face::Hidden })
            .collect()
    }

    fn moment(&self) -> Moment {
        Moment {
            state: self.attempt().state(),
            gone: self.gone().len(),
            is_face_down: self.is_face_down(),
        }
    }

    /// The reply to a turn: its effect, the cards that left, and how things stand. Of that, the
    /// first phrase is what a player needs most.
    fn outcome(
        &self,
        before: Moment,
        effect: Cost,
        pile: usize,
        [first, second]: [Phrase; 2],
    ) -> Reply {
        let leaving = self.gone().get(before.gone..).unwrap_or_default();
        let scale = leaving.iter().map(|card| Sound::Leaving(card.rank).into());
        let is_over = self.attempt().is_over();
        // Brief has room for the cards that left or for one more phrase, and at the end for neither.
        let role = |is_brief: bool| if is_brief && !is_over { Role::Shown } else { Role::Detail };
        let reply = Reply::of(role(true), [say!("effect", cost = cost(effect))])
            .add(role(true), run_of(leaving))
            .cue(Cue::at(Sound::Cost(effect), pile - 1, self.piles().len().max(pile)))
            .cues(scale);
        if is_over {
            return reply.then(self.verdict(before.state));
        }
        let conceals = self.is_face_down() && !before.is_face_down;
        reply
            .causing(conceals.then_some(Consequence::Concealed))
            .add(role(leaving.is_empty()), [first])
            .then(self.verdict(before.state))
            .add(Role::Detail, [second])
            .add(Role::Detail, conceals.then(|| say!("piles-face-down")))
            .add(Role::Detail, self.next_in_words().filter(|_| !leaving.is_empty()))
    }
}

/// What the reply to a turn must know of the moment before it.
struct Moment {
    state: State,
    gone: usize,
    is_face_down: bool,
}

/// Cards that leave together, as one run.
fn run_of(cards: &[Card]) -> Option<Phrase> {
    let (first, last) = (cards.first()?.rank, cards.last()?.rank);
    Some(match cards.len() {
        1 => say!("one-leaves", rank = first),
        2 => say!("two-leave", first = first, last = last),
        _ => say!("run-leaves", first = first, last = last),
    })
}

fn rank_list<'a>(cards: impl IntoIterator<Item = &'a Card>) -> Value {
    ranks(&cards.into_iter().map(|card| card.rank).collect_vec())
}

/// One for each pile.
fn ranks_or_empty(ranks: impl Iterator<Item = Option<Rank>>) -> Value {
    Value::list(
        ranks.map(|rank| rank.map_or(say!("no-card"), |rank| say!("card-rank", rank = rank))),
    )
}
