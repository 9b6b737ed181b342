//! A row of tokens with a cursor, on which any two can be picked and swapped.

use crate::engine::parity::Swap;
use crate::engine::permutation::homes;
use crate::games::Game;
use crate::games::walk::{ORDER, PRESS, Place, SLOT, STATUS, WHERE, Walk};
use crate::key::Key;
use crate::phrase::{Phrase, Value, say};
use crate::reply::{Reply, Role};
use crate::verb::{Action, Order, Verb};
use crate::view::{Cursor, Face, Mark, Tile, View};

pub struct Bench {
    pub tokens: Vec<i64>,
    pub cursor: Place,
    picked: Option<usize>,
}

impl Bench {
    pub fn new(tokens: Vec<i64>) -> Self {
        Self { cursor: Place::first_of(1..tokens.len() + 1, &SLOT), tokens, picked: None }
    }

    /// The cursor's slot, counted from 0.
    pub fn slot(&self) -> usize {
        self.cursor.at - 1
    }

    pub fn row(&self) -> Value {
        Value::list(self.tokens.iter().copied())
    }

    pub fn order(&self) -> Phrase {
        say!("token-order", tokens = self.row())
    }

    pub fn swap(&mut self, (one, other): Swap) -> Phrase {
        self.picked = None;
        let said = say!("tokens-swapped", one = self.tokens[one], other = self.tokens[other]);
        self.tokens.swap(one, other);
        said
    }

    pub fn view(&self, counts: Vec<Phrase>, legend: Phrase, click: &'static str) -> View {
        let tile = |(slot, (&token, home))| Tile {
            face: Face::Number(token),
            mark: if self.picked == Some(slot) {
                Some(Mark::Picked)
            } else {
                (slot == home).then_some(Mark::Finished)
            },
            cost: None,
            number: Some(slot + 1),
        };
        View {
            rows: vec![self.tokens.iter().zip(homes(&self.tokens)).enumerate().map(tile).collect()],
            cursor: Cursor::On { row: 0, column: self.slot() },
            counts,
            legend: vec![say!("legend-tokens"), legend],
            cycles: Vec::new(),
            click,
        }
    }
}

/// A part of the lab.
pub trait OnBench: Game + Sized {
    fn bench(&self) -> &Bench;
    fn bench_mut(&mut self) -> &mut Bench;

    fn looking() -> impl Iterator<Item = Action<Self>> {
        let queries: [Action<Self>; _] = [
            ORDER.runs(|part, _| Reply::message(part.bench().order())),
            WHERE.runs(|part, _| part.focus().asked_for()),
            STATUS.runs(|part, _| part.summary().asked_for()),
        ];
        Self::walking(&SLOT).into_iter().chain(queries)
    }
}

impl<P: OnBench> Walk for P {
    fn place(&mut self) -> &mut Place {
        &mut self.bench_mut().cursor
    }

    fn focus(&self) -> Reply {
        let (bench, slot) = (self.bench(), self.bench().slot());
        let id = match homes(&bench.tokens)[slot] {
            _ if bench.picked == Some(slot) => "token-picked",
            home if home == slot => "token-home",
            _ => "token",
        };
        Reply::shown(say!(id, token = bench.tokens[slot])).add(Role::Detail, [bench.cursor.name()])
    }
}

/// A part of the lab in which the player swaps tokens.
pub trait ByHand: OnBench {
    fn swap_by_hand(&mut self, swap: Swap) -> Reply;

    fn swapping() -> [Action<Self>; 2] {
        [
            Verb::new("pick", PRESS).basic().may_take_number().spending().runs(pick),
            Verb::new("swap", &[Key::Char('x')])
                .described("help-lab-swap")
                .needs(2, SLOT.question())
                .spending()
                .runs(swap_slots),
        ]
    }
}

fn pick<P: ByHand>(part: &mut P, order: &Order) -> Reply {
    let bench = part.bench_mut();
    if let Some(Err(refusal)) = order.number().map(|slot| bench.cursor.go(slot)) {
        return refusal;
    }
    let (slot, token) = (bench.slot(), bench.tokens[bench.slot()]);
    match bench.picked.take() {
        Some(first) if first == slot => Reply::shown(say!("token-put-down", token = token)),
        Some(first) => part.swap_by_hand((first, slot)),
        None => {
            bench.picked = Some(slot);
            Reply::shown(say!("token-picked", token = token))
                .add(Role::Detail, [say!("pick-another")])
        }
    }
}

fn swap_slots<P: ByHand>(part: &mut P, order: &Order) -> Reply {
    let slot = |index: usize| SLOT.check(order.numbers[index], &part.bench().cursor.all);
    match (slot(0), slot(1)) {
        (Err(refusal), _) | (_, Err(refusal)) => refusal,
        (Ok(one), Ok(other)) if one == other => Reply::refusal(say!("two-different")),
        (Ok(one), Ok(other)) => part.swap_by_hand((one - 1, other - 1)),
    }
}
