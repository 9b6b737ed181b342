//! The even and the odd arrangements: two piles that one fixed swap pairs off.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::TOKENS;
use super::token_row::TokenRow;
use crate::engine::parity::{count_piles, in_pile};
use crate::engine::permutation::{Parity, factorial, index_of};
use crate::games::row_cursor::{DOWN, STATUS, UP};
use crate::games::{Game, Status, saved};
use crate::protocol::{
    Actions, Phrase, Purpose, Reply, Role, Sound, Table, Value, Verb, View, Word, id, say,
};

/// `counts` lists the pile sizes for rows of up to at least this many tokens.
const USUAL_TABLE: usize = 7;
/// How many arrangements on either side the screen may show.
const NEARBY: usize = 12;

pub struct Halves {
    start: Vec<i64>,
    row: TokenRow,
}

#[derive(Serialize, Deserialize)]
pub struct Save {
    start: Vec<i64>,
    tokens: Vec<i64>,
}

impl Halves {
    pub fn replay(Save { start, tokens }: Save) -> Option<Self> {
        let fits = super::are_tokens(&start) && start.iter().sorted().eq(tokens.iter().sorted());
        fits.then(|| Self { row: TokenRow::new(tokens), start })
    }

    pub fn new(start: Vec<i64>) -> Self {
        Self { row: TokenRow::new(start.clone()), start }
    }

    fn pile(&self) -> Parity {
        Parity::of_row(&self.row.tokens)
    }

    /// The row's number in its pile, from 1. Its partner (last two tokens swapped) has the same.
    fn number(&self) -> usize {
        index_of(&self.row.tokens) / 2 + 1
    }

    fn pile_size(&self) -> usize {
        factorial(self.start.len()) / 2
    }

    fn position(&self) -> Phrase {
        say!(
            "halves-position",
            parity = self.pile(),
            number = self.number(),
            count = self.pile_size()
        )
    }

    fn tokens_at(&self, pile: Parity, index: usize) -> Vec<i64> {
        let sorted = self.start.iter().copied().sorted().collect_vec();
        in_pile(sorted.len(), pile, index).into_iter().map(|home| sorted[home]).collect()
    }

    /// The part of a pile that lies around the player's place. Partners come out side by side.
    fn table(&self, pile: Parity) -> Table {
        let here = self.number() - 1;
        let indices = here.saturating_sub(NEARBY)..self.pile_size().min(here + NEARBY);
        let row = |index| {
            say!(
                "table-arrangement",
                number = index + 1,
                tokens = Value::list(self.tokens_at(pile, index))
            )
        };
        Table {
            title: say!("count-pile", parity = pile),
            selected: (pile == self.pile()).then(|| here - indices.start),
            rows: indices.map(row).collect(),
        }
    }

    fn turn_to(&mut self, number: usize) -> Option<Reply> {
        let index = number.checked_sub(1).filter(|&index| index < self.pile_size())?;
        self.row.tokens = self.tokens_at(self.pile(), index);
        Some(Reply::shown(self.row.order()).add(Role::Detail, [self.position()]))
    }

    fn browse(&mut self, by: isize) -> Reply {
        let edge = || Reply::message(say!("halves-end")).cue(Sound::Edge);
        self.turn_to(self.number().saturating_add_signed(by)).unwrap_or_else(edge)
    }

    fn arrangement(&mut self, number: usize) -> Reply {
        let refusal = Reply::refusal(say!("halves-no-such", high = self.pile_size()));
        self.turn_to(number).unwrap_or(refusal)
    }

    fn partner(&mut self) -> Reply {
        let last = self.start.len() - 1;
        let swapped = self.row.swap((last - 1, last));
        Reply::shown(say!("halves-partner", parity = self.pile(), tokens = self.row.list()))
            .add(Role::Detail, [swapped])
    }

    fn counts(&mut self) -> Reply {
        let line = |tokens| {
            let (even, odd) = count_piles(tokens);
            say!("halves-counts", tokens = tokens, even = even, odd = odd)
        };
        Reply::of(Role::Item, (*TOKENS.start()..=self.start.len().max(USUAL_TABLE)).map(line))
    }
}

impl Game for Halves {
    fn actions(&self) -> Actions<Self> {
        let arrangement = Verb::new(Word::Arrangement, Purpose::Goto);
        Actions::new()
            .plain(Verb::new(Word::Partner, Purpose::Act), Self::partner)
            .plain(DOWN.described(id!("help-halves-down")), |lab| lab.browse(1))
            .plain(UP.described(id!("help-halves-up")), |lab| lab.browse(-1))
            .number(arrangement, id!("ask-arrangement"), Self::arrangement)
            .plain(Verb::new(Word::Counts, Purpose::Status), Self::counts)
            .of_part(TokenRow::actions(), |lab| &mut lab.row)
            .plain(STATUS.serving(Purpose::Keyless), |lab| lab.summary().asked_for())
    }

    fn opening(&self) -> Reply {
        self.summary()
    }

    fn instructions(&self) -> Vec<Phrase> {
        vec![say!("halves-how").offering(&[Word::Down, Word::Partner, Word::Counts])]
    }

    fn summary(&self) -> Reply {
        Reply::of(Role::Shown, [self.position(), self.row.order()])
    }

    fn view(&self) -> View {
        let counts = vec![
            say!("count-pile", parity = self.pile()),
            say!("count-arrangement", number = self.number(), count = self.pile_size()),
        ];
        let tables = [Parity::Even, Parity::Odd].map(|pile| self.table(pile)).into();
        View { tables, ..self.row.view(counts, Some(say!("legend-halves")), Word::Goto) }
    }

    fn restart(&mut self) {
        *self = Self::new(self.start.clone());
    }

    fn status(&self) -> Status {
        Status::of(false, self.row.tokens != self.start, None)
    }

    fn save(&self) -> serde_json::Value {
        saved(&Save { start: self.start.clone(), tokens: self.row.tokens.clone() })
    }
}
