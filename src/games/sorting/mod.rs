//! A row of cards being sorted at some level: what Card Sort, Rank Sort and the race share.

mod describe;
mod verbs;

use serde::{Deserialize, Serialize};

use self::describe::hopeless;
use super::cards::order;
use super::row_cursor::{RowCursor, Unit};
use super::{Game, Outcome, Standing, saved};
use crate::engine::card::Row;
use crate::engine::round::{Move, RowSort, Rule, State};
use crate::protocol::{
    Cursor, Face, Mark, MessageId, Phrase, Reply, Role, Tile, Verb, View, Word, say,
};
use crate::settings::Level;

/// A kind of move, and the messages that speak of it.
pub struct Variant {
    /// For a row of this length, if it can be played.
    pub rule: fn(usize) -> Option<Rule>,
    pub verb: Verb,
    pub unit: &'static Unit,
    pub between_cards: bool,
    pub focus: MessageId,
    pub made: MessageId,
    pub needed: MessageId,
    pub count: MessageId,
    pub detour: MessageId,
    /// Said when a round ends.
    pub afterword: fn(&RowSort) -> Option<Phrase>,
}

/// How the cards reach the player. All that a level hides is decided here and in `is_guided`.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Sight {
    FaceUp,
    FaceDown,
    Tones,
}

pub struct Sorting {
    variant: &'static Variant,
    level: Level,
    round: RowSort,
    cursor: RowCursor,
}

#[derive(Serialize, Deserialize)]
struct Save {
    deal: Row,
    moves: Vec<Move>,
}

impl Sorting {
    pub fn new(variant: &'static Variant, level: Level, round: RowSort) -> Self {
        let mut cursor = RowCursor::first_of(round.places(), variant.unit);
        cursor.at = round.last_place().unwrap_or(cursor.at);
        Self { variant, level, round, cursor }
    }

    pub fn replay(
        variant: &'static Variant,
        level: Level,
        state: serde_json::Value,
    ) -> Option<Self> {
        let Save { deal, moves } = serde_json::from_value(state).ok()?;
        let round = RowSort::new((variant.rule)(deal.len())?, deal);
        Some(Self::new(variant, level, round.replayed(&moves)?))
    }

    pub fn round(&self) -> &RowSort {
        &self.round
    }

    fn is_guided(&self) -> bool {
        self.level == Level::Guided
    }

    fn sight(&self) -> Sight {
        match (self.level, self.round.moves().last()) {
            (Level::Ear, _) => Sight::Tones,
            (Level::Memory, Some(Move::At(_))) if !self.round.is_over() => Sight::FaceDown,
            _ => Sight::FaceUp,
        }
    }

    fn is_marked_finished(&self, slot: usize) -> bool {
        self.is_guided() && self.round.row().is_finished(slot)
    }

    /// The column of the last card that a move at this place changes.
    fn column(&self, place: usize) -> usize {
        self.round.rule().ends(place)[1]
    }
}

impl Game for Sorting {
    fn opening(&self) -> Reply {
        if self.round.is_over() {
            return Reply::message(say!("already-sorted").offering(&[Word::New]));
        }
        let cards = self.cards().recast(Role::Message, Role::Detail);
        let row = match self.sight() {
            Sight::FaceUp => cards.add(Role::Terse, [order(self.round.row())]),
            _ => cards.recast(Role::Detail, Role::Shown),
        };
        let focus = self.focus_in_words().recast(Role::Shown, Role::Detail);
        row.add(Role::Shown, [self.counts()]).then(focus)
    }

    fn summary(&self) -> Reply {
        self.at_a_glance().add(Role::Shown, (self.round.state() == State::Hopeless).then(hopeless))
    }

    fn view(&self) -> View {
        let tile = |(column, &card)| {
            let number = self.round.places().find(|&place| self.column(place) == column);
            Tile {
                face: if self.sight() == Sight::FaceUp { Face::Card(card) } else { Face::Hidden },
                mark: self.is_marked_finished(column).then_some(Mark::Finished),
                cost: number.filter(|_| self.is_guided()).map(|place| self.round.cost(place)),
                number,
            }
        };
        let column = self.column(self.cursor.at);
        let left = self.round.moves_left().map(|count| say!("count-moves-left", count = count));
        View {
            rows: vec![self.round.row().iter().enumerate().map(tile).collect()],
            cursor: if self.variant.between_cards {
                Cursor::Before(column)
            } else {
                Cursor::On { row: 0, column }
            },
            counts: [say!(self.variant.count, count = self.round.needed())]
                .into_iter()
                .chain(left)
                .collect(),
            legend: self.legend(),
            cycles: Vec::new(),
            click: self.variant.verb.word,
        }
    }

    fn restart(&mut self) {
        *self = Self::new(self.variant, self.level, self.round.restarted());
    }

    fn standing(&self) -> Standing {
        let moves = self.round.moves().len();
        let outcome = Outcome {
            won: self.round.state() == State::Won,
            moves: Some(moves),
            minimum: Some(self.round.minimum()),
            millis: None,
        };
        Standing::of(self.round.is_over(), moves > 0, Some(outcome))
    }

    fn save(&self) -> serde_json::Value {
        saved(&Save { deal: self.round.dealt().clone(), moves: self.round.moves().into() })
    }
}
