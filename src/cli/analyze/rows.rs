//! The inversions, cycles and parity of a row.

use std::cell::Cell;

use itertools::Itertools;
use serde::Serialize;

use super::{Working, print_json};
use crate::cli::{Done, Environment};
use crate::engine::permutation::{Parity, cycles, inversions};
use crate::engine::tables::Tables;
use crate::games::working;
use crate::notation::{self, CardReader};
use crate::protocol::{Phrase, Reply, Role, id, say};
use crate::text::quote;

#[derive(Serialize)]
struct RowFacts<'a> {
    inversions: usize,
    cycles: usize,
    free_swaps: usize,
    parity: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    flips: Option<usize>,
    row: &'a [i64],
    #[serde(flatten)]
    working: Option<Working>,
}

pub struct Rows<'a> {
    pub environment: &'a Environment,
    pub is_json: bool,
    pub explains: bool,
    pub is_cycles: bool,
    pub cards: CardReader,
    pub tables: Tables,
    pub has_noted_cycle: Cell<bool>,
}

impl Rows<'_> {
    pub fn read(&self, text: &str) -> Result<Vec<i64>, Phrase> {
        if self.is_cycles {
            notation::read_cycles(text)
        } else {
            notation::read_tokens(text, &self.cards)
        }
    }

    pub fn answer(&self, text: &str) -> Done {
        let row = self.read(text)?;
        if !self.is_cycles && notation::may_be_a_cycle(text) && !self.has_noted_cycle.replace(true)
        {
            self.environment.complain(&say!("may-be-a-cycle", value = quote(text)));
        }
        let (length, inversions, cycles) = (row.len(), inversions(&row), cycles(&row).len());
        let flips = self.tables.flips(length).map(|table| table.distance(&row));
        let (free_swaps, parity) = (length - cycles, Parity::of(inversions));
        if self.is_json {
            let (parity, working) = (parity.into(), self.explains.then(|| Working::of(&row)));
            return print_json(&RowFacts {
                inversions,
                cycles,
                free_swaps,
                parity,
                flips,
                row: &row,
                working,
            });
        }
        let read = if self.is_cycles || notation::are_cycles(text) {
            id!("read-cycles")
        } else {
            id!("read-row")
        };
        let reply = Reply::message(say!(
            "analysis",
            inversions = inversions,
            cycles = cycles,
            swaps = free_swaps,
            parity = parity
        ))
        .add(Role::Message, flips.map(|count| say!("analysis-flips", count = count)))
        .and(say!(read, items = row.iter().join(" ")));
        let steps = self.explains.then(|| {
            [working::inversions, working::parity, working::route].map(|steps| steps(&row)).concat()
        });
        Ok(self.environment.print(&reply.add(Role::Line, steps.unwrap_or_default()))?)
    }
}
