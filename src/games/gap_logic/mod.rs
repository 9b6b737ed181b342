//! Gap Logic: deduce a hidden order from how many swaps away your own row is.

mod notebook;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::cards::{CARD, CARDS, MELODY, NEIGHBOUR, REVIEW, melody, name, order, ranks};
use super::puzzle_round::HINT;
use super::row_cursor::{BOUNDARY, ORDER, RowCursor, SLOT, STATUS, WHERE, cursor_actions};
use super::{Game, GameSpec, Given, Notation, Outcome, Scoring, Status, round_is_over, saved};
use crate::engine::card::{Rank, Row};
use crate::engine::deal;
use crate::engine::deduction::{Deduction, LENGTHS};
use crate::protocol::{
    Actions, Command, Cursor, Face, Phrase, Purpose, Reply, Role, Sound, Tile, Verb, View, Word,
    id, say,
};

pub const SPEC: GameSpec = GameSpec {
    sizes: LENGTHS,
    usual_size: 5,
    scoring: Scoring::FewestMoves { new: id!("record-asks"), standing: id!("stats-fewest-asks") },
    daily: Some(|random, weekday, _| {
        let mut rows =
            std::iter::repeat_with(|| deal::shuffled(random, [4, 4, 5, 5, 5, 6, 6][weekday]));
        // The player's row begins sorted, so a sorted hidden order would be won at the first ask.
        Given::Cards(rows.find(|row| !row.is_in_order()).expect("the draws are endless"))
    }),
    parts: &["gap-logic"],
    notation: Notation::Cards,
    ..GameSpec::new(
        "gap-logic",
        |setup| Box::new(GapLogic::new(setup.deal_or(deal::shuffled))),
        |state, _, _| Some(Box::new(GapLogic::replay(serde_json::from_value(state).ok()?)?)),
    )
};

struct GapLogic {
    deduction: Deduction,
    row: Row,
    cursor: RowCursor,
}

#[derive(Serialize, Deserialize)]
struct Save {
    hidden: Row,
    asks: Vec<Vec<Rank>>,
    row: Row,
}

impl GapLogic {
    fn new(hidden: Row) -> Self {
        let cursor = RowCursor::first_of(1..hidden.len(), &BOUNDARY);
        Self { row: hidden.sorted(), deduction: Deduction::new(hidden), cursor }
    }

    fn replay(Save { hidden, asks, row }: Save) -> Option<Self> {
        let fits = LENGTHS.contains(&hidden.len()) && row.sorted() == hidden.sorted();
        let mut game = fits.then(|| Self { row, ..Self::new(hidden) })?;
        asks.into_iter().all(|asked| game.deduction.ask(asked).is_some()).then_some(game)
    }

    fn counts(&self) -> Phrase {
        say!("gap-counts", fitting = self.deduction.fitting(), left = self.deduction.asks_left())
    }

    fn swap(&mut self, boundary: Option<usize>) -> Reply {
        if self.deduction.is_over() {
            return round_is_over();
        }
        if let Err(refusal) = self.cursor.go(boundary.unwrap_or(self.cursor.at)) {
            return refusal;
        }
        self.row.swap(self.cursor.at - 1, self.cursor.at);
        Reply::shown(order(&self.row))
    }

    /// Asks how far a row is from the hidden order: the current row, or one spelt out by the
    /// player.
    fn ask(&mut self, spelt: Option<&[Rank]>) -> Reply {
        if self.deduction.is_over() {
            return round_is_over();
        }
        match self.row_meant(spelt) {
            Ok(row) => self.row = row,
            Err(refusal) => return refusal,
        }
        let asked = self.row.ranks();
        let earlier = self.deduction.clues().iter().position(|answer| answer.asked == asked);
        if let Some(index) = earlier {
            return Reply::refusal(say!("gap-asked-before")).and(self.answer(index + 1));
        }
        let Some(answer) = self.deduction.ask(asked) else { return round_is_over() };
        let told = Reply::message(say!("gap-distance", distance = answer.distance));
        if self.deduction.is_won() {
            Reply::message(say!("gap-won", asks = self.deduction.clues().len())).cue(Sound::Won)
        } else if self.deduction.is_over() {
            Reply::message(say!("gap-lost", ranks = ranks(&self.deduction.target().ranks())))
                .cue(Sound::Lost)
        } else {
            told.add(Role::Shown, [self.counts()])
        }
    }

    /// The row that the player has spelt out, or else the one on the table.
    fn row_meant(&self, spelt: Option<&[Rank]>) -> Result<Row, Reply> {
        let refusal =
            || Reply::refusal(say!("gap-other-cards", ranks = ranks(&self.row.sorted().ranks())));
        spelt.map_or(Some(self.row.clone()), |spelt| self.row.rearranged(spelt)).ok_or_else(refusal)
    }

    fn focus(&self) -> Reply {
        let pair = say!(
            "swap-focus",
            left = self.row[self.cursor.at - 1].rank,
            right = self.row[self.cursor.at].rank
        );
        Reply::shown(say!("focus-alone", cards = pair)).add(Role::Detail, [self.cursor.name()])
    }

    fn card(&self, slot: usize) -> Phrase {
        say!("card-alone", card = name(self.row[slot]), rank = self.row[slot].rank)
    }

    fn card_at(&self, slot: usize) -> Result<Reply, Reply> {
        Ok(Reply::message(self.card(SLOT.check(slot, &(1..self.row.len() + 1))? - 1)))
    }
}

impl Game for GapLogic {
    fn actions(&self) -> Actions<Self> {
        let swap = Verb::new(Word::Swap, Purpose::Act).described(id!("help-gap-swap")).spending();
        cursor_actions(&BOUNDARY, |game: &mut Self| &mut game.cursor, Self::focus)
            .optional_number(swap, Self::swap)
            .optional_cards(Verb::new(Word::Ask, Purpose::Look).spending(), Self::ask)
            .optional_number(REVIEW.described(id!("help-gap-review")), |game, number| {
                game.review(number)
            })
            .plain(CARDS, |game| {
                Reply::of(Role::Message, (0..game.row.len()).map(|slot| game.card(slot)))
            })
            .optional_number(CARD, |game, slot| game.card_at(slot.unwrap_or(game.cursor.at)))
            .plain(NEIGHBOUR, |game| game.card_at(game.cursor.at + 1))
            .plain(ORDER, |game| Reply::message(order(&game.row)))
            .plain(MELODY, |game| melody(&game.row))
            .plain(WHERE, |game| game.focus().asked_for())
            .plain(STATUS, |game| Reply::message(game.counts()))
            .plain(Verb::new(Word::Certain, Purpose::Lead), |game| game.certain())
            .optional_cards(Verb::new(Word::Fits, Purpose::Check), |game, row| game.fits(row))
            .plain(Verb::new(Word::Orders, Purpose::Featured), |game| game.orders())
            .plain(HINT.listed_if(!self.deduction.is_over()), |game| game.hint())
            .optional_number(Verb::new(Word::Recall, Purpose::Keyless).spending(), Self::recall)
            .cards(Verb::new(Word::Guess, Purpose::Spell).spending(), |game, row| {
                game.ask(Some(row))
            })
    }

    fn opening(&self) -> Reply {
        self.summary()
    }

    fn instructions(&self) -> Vec<Phrase> {
        vec![
            say!("gap-how").offering(&[Word::Swap, Word::Ask]),
            say!("gap-notebook").offering(&[Word::Certain, Word::Fits]),
        ]
    }

    fn summary(&self) -> Reply {
        Reply::of(Role::Shown, [order(&self.row), self.counts()])
    }

    fn view(&self) -> View {
        let tile = |(column, &card)| Tile {
            face: Face::Card(card),
            mark: None,
            cost: None,
            click: Some(Command::at(Word::Swap, column)),
        };
        let view = View::new(
            vec![self.row.iter().enumerate().map(tile).collect()],
            Cursor::Before(self.cursor.at),
            vec![
                say!("count-fitting", count = self.deduction.fitting()),
                say!("count-asks-left", count = self.deduction.asks_left()),
            ],
            vec![say!("legend-boundary"), say!("legend-gap-logic")],
        );
        View { tables: vec![self.table()], ..view }
    }

    fn restart(&mut self) {
        *self = Self::new(self.deduction.target().clone());
    }

    fn status(&self) -> Status {
        let asks = self.deduction.clues().len();
        let outcome = Outcome {
            won: self.deduction.is_won(),
            moves: Some(asks),
            minimum: Some(self.deduction.par()),
            millis: None,
        };
        Status::of(self.deduction.is_over(), asks > 0, Some(outcome))
    }

    fn save(&self) -> serde_json::Value {
        let asks = self.deduction.clues().iter().map(|answer| answer.asked.clone()).collect_vec();
        saved(&Save { hidden: self.deduction.target().clone(), asks, row: self.row.clone() })
    }
}
