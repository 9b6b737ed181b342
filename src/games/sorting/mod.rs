//! A row of cards being sorted at some level: what Card Sort, Rank Sort and the race share.

mod describe;
mod solving;
mod verbs;

use serde::{Deserialize, Serialize};

use super::cards::order;
use super::puzzle_game::PuzzleGame;
use super::row_cursor::{RowCursor, Unit};
use super::{Game, Route, Standing, saved};
use crate::engine::attempt::{Attempt, Turn};
use crate::engine::card::Row;
use crate::engine::puzzle::Solvable;
use crate::engine::sorting::{RowSort, Rule, SPARE_MOVES};
use crate::engine::tables::Tables;
use crate::protocol::{
    Actions, Command, Cursor, Face, Mark, MessageId, Phrase, Reply, Role, Tile, Verb, View, Word,
    say,
};
use crate::settings::Level;

/// A kind of move, and the messages that speak of it.
pub struct Variant {
    /// For a row of this length, if it can be played.
    pub rule: fn(usize, &Tables) -> Option<Rule>,
    pub verb: Verb,
    pub unit: &'static Unit,
    pub between_cards: bool,
    pub focus: MessageId,
    pub made: MessageId,
    pub needed: MessageId,
    pub count: MessageId,
    pub detour: MessageId,
    /// Said of the deal when a round ends.
    pub afterword: fn(&Row) -> Option<Phrase>,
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
    attempt: Attempt<RowSort>,
    cursor: RowCursor,
}

#[derive(Serialize, Deserialize)]
struct Save {
    deal: Row,
    moves: Vec<Turn<usize>>,
}

impl Sorting {
    pub fn new(variant: &'static Variant, level: Level, attempt: Attempt<RowSort>) -> Self {
        let mut cursor = RowCursor::first_of(attempt.deal().places(), variant.unit);
        cursor.at = attempt.last_move().unwrap_or(cursor.at);
        Self { variant, level, attempt, cursor }
    }

    pub fn dealt(variant: &'static Variant, level: Level, deal: RowSort) -> Self {
        Self::new(variant, level, Attempt::with_spare(deal, SPARE_MOVES))
    }

    pub fn replay(
        variant: &'static Variant,
        level: Level,
        state: serde_json::Value,
        tables: &Tables,
    ) -> Option<Self> {
        let Save { deal, moves } = serde_json::from_value(state).ok()?;
        let deal = RowSort { rule: (variant.rule)(deal.len(), tables)?, row: deal };
        Some(Self::new(variant, level, Attempt::with_spare(deal, SPARE_MOVES).replayed(&moves)?))
    }

    fn position(&self) -> &RowSort {
        self.attempt.position()
    }

    fn row(&self) -> &Row {
        &self.position().row
    }

    fn is_guided(&self) -> bool {
        self.level == Level::Guided
    }

    fn sight(&self) -> Sight {
        match (self.level, self.attempt.turns().last()) {
            (Level::Ear, _) => Sight::Tones,
            (Level::Memory, Some(Turn::Move(_))) if !self.attempt.is_over() => Sight::FaceDown,
            _ => Sight::FaceUp,
        }
    }

    fn is_marked_finished(&self, slot: usize) -> bool {
        self.is_guided() && self.row().is_finished(slot)
    }

    /// The column of the last card that a move at this place changes.
    fn column(&self, place: usize) -> usize {
        self.position().ends(place)[1]
    }
}

impl Game for Sorting {
    fn actions(&self) -> Actions<Self> {
        self.all_actions()
    }

    fn opening(&self) -> Reply {
        if self.attempt.is_over() {
            return Reply::message(say!("already-sorted").offering(&[Word::New]));
        }
        let cards = self.cards().recast(Role::Message, Role::Detail);
        let row = match self.sight() {
            Sight::FaceUp => cards.add(Role::Terse, [order(self.row())]),
            _ => cards.recast(Role::Detail, Role::Shown),
        };
        let focus = self.focus_in_words().recast(Role::Shown, Role::Detail);
        row.add(Role::Shown, [self.counts()]).then(focus)
    }

    fn summary(&self) -> Reply {
        self.at_a_glance().add(Role::Shown, self.warning())
    }

    fn view(&self) -> View {
        let tile = |(column, &card)| {
            let number = self.position().places().find(|&place| self.column(place) == column);
            Tile {
                face: if self.sight() == Sight::FaceUp { Face::Card(card) } else { Face::Hidden },
                mark: self.is_marked_finished(column).then_some(Mark::Finished),
                cost: number.filter(|_| self.is_guided()).map(|place| self.position().cost(place)),
                click: number.map(|place| Command::at(self.variant.verb.word, place)),
            }
        };
        let column = self.column(self.cursor.at);
        let left = self.attempt.moves_left().map(|count| say!("count-moves-left", count = count));
        View::new(
            vec![self.row().iter().enumerate().map(tile).collect()],
            if self.variant.between_cards {
                Cursor::Before(column)
            } else {
                Cursor::On { row: 0, column }
            },
            [say!(self.variant.count, count = self.attempt.needed())]
                .into_iter()
                .chain(left)
                .collect(),
            self.legend(),
        )
    }

    fn restart(&mut self) {
        *self = Self::new(self.variant, self.level, self.attempt.restarted());
    }

    fn standing(&self) -> Standing {
        Standing::of_attempt(&self.attempt)
    }

    fn route(&self) -> Option<Route> {
        Some(self.shortest_route())
    }

    fn save(&self) -> serde_json::Value {
        saved(&Save { deal: self.attempt.deal().row.clone(), moves: self.attempt.turns().into() })
    }
}
