//! A row of tokens with a cursor, on which any two can be picked and swapped.

use crate::engine::parity::Swap;
use crate::engine::permutation::homes;
use crate::games::Game;
use crate::games::row_cursor::{HasCursor, ORDER, PRESS, RowCursor, SLOT, STATUS, WHERE};
use crate::protocol::{
    Action, Click, Command, Cursor, Face, Key, Mark, Phrase, Reply, Role, Tile, Value, Verb, View,
    Word, id, say,
};

pub const SWAPPING: [Verb; 2] = [
    Verb::new(Word::Pick, PRESS).basic().may_take_number().spending(),
    Verb::new(Word::Swap, &[Key::Char('x')])
        .described(id!("help-lab-swap"))
        .needs(2, SLOT.question)
        .spending(),
];

pub struct TokenRow {
    pub tokens: Vec<i64>,
    pub cursor: RowCursor,
    picked: Option<usize>,
}

impl TokenRow {
    pub fn new(tokens: Vec<i64>) -> Self {
        Self { cursor: RowCursor::first_of(1..tokens.len() + 1, &SLOT), tokens, picked: None }
    }

    /// The cursor's slot, counted from 0.
    pub fn slot(&self) -> usize {
        self.cursor.at - 1
    }

    pub fn list(&self) -> Value {
        Value::list(self.tokens.iter().copied())
    }

    pub fn order(&self) -> Phrase {
        say!("token-order", tokens = self.list())
    }

    pub fn swap(&mut self, (one, other): Swap) -> Phrase {
        self.picked = None;
        let said = say!("tokens-swapped", one = self.tokens[one], other = self.tokens[other]);
        self.tokens.swap(one, other);
        said
    }

    pub fn focus(&self) -> Reply {
        let slot = self.slot();
        let id = match homes(&self.tokens)[slot] {
            _ if self.picked == Some(slot) => id!("token-picked"),
            home if home == slot => id!("token-home"),
            _ => id!("token"),
        };
        Reply::shown(say!(id, token = self.tokens[slot])).add(Role::Detail, [self.cursor.name()])
    }

    /// The swap that a `pick` or a `swap` completes, or else all that there is to say.
    pub fn chosen_swap(&mut self, command: &Command) -> Result<Swap, Reply> {
        if let [one, other] = command.numbers[..] {
            let [one, other] = [one, other].map(|slot| SLOT.check(slot, &self.cursor.all));
            return match (one?, other?) {
                (one, other) if one == other => Err(Reply::refusal(say!("two-different"))),
                (one, other) => Ok((one - 1, other - 1)),
            };
        }
        command.number().map(|slot| self.cursor.go(slot)).transpose()?;
        let (slot, token) = (self.slot(), self.tokens[self.slot()]);
        match self.picked.take() {
            Some(first) if first == slot => {
                Err(Reply::shown(say!("token-put-down", token = token)))
            }
            Some(first) => Ok((first, slot)),
            None => {
                self.picked = Some(slot);
                Err(Reply::shown(say!("token-picked", token = token))
                    .add(Role::Detail, [say!("pick-another")]))
            }
        }
    }

    pub fn view(&self, counts: Vec<Phrase>, legend: Option<Phrase>, click: Word) -> View {
        let tile = |(slot, (&token, home))| Tile {
            face: Face::Number(token),
            mark: if self.picked == Some(slot) {
                Some(Mark::Picked)
            } else {
                (slot == home).then_some(Mark::Finished)
            },
            cost: None,
            click: Click::on(click, slot + 1),
        };
        View::new(
            vec![self.tokens.iter().zip(homes(&self.tokens)).enumerate().map(tile).collect()],
            Cursor::On { row: 0, column: self.slot() },
            counts,
            [say!("legend-tokens")].into_iter().chain(legend).collect(),
        )
    }
}

/// A part of the lab.
pub trait LabPart: Game + Sized {
    fn row(&self) -> &TokenRow;
    fn row_mut(&mut self) -> &mut TokenRow;

    fn looking() -> impl Iterator<Item = Action<Self>> {
        let queries: [Action<Self>; _] = [
            ORDER.runs(|part, _| Reply::message(part.row().order())),
            WHERE.runs(|part, _| part.focus().asked_for()),
            STATUS.runs(|part, _| part.summary().asked_for()),
        ];
        Self::cursor_actions(&SLOT).into_iter().chain(queries)
    }
}

impl<P: LabPart> HasCursor for P {
    fn cursor(&mut self) -> &mut RowCursor {
        &mut self.row_mut().cursor
    }

    fn focus(&self) -> Reply {
        self.row().focus()
    }
}

/// A part of the lab in which the player swaps tokens.
pub trait ByHand: LabPart {
    fn swap_by_hand(&mut self, swap: Swap) -> Reply;

    fn swapping() -> [Action<Self>; 2] {
        SWAPPING.map(|verb| {
            verb.runs(|part: &mut Self, command| match part.row_mut().chosen_swap(command) {
                Ok(swap) => part.swap_by_hand(swap),
                Err(reply) => reply,
            })
        })
    }
}
