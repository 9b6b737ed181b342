//! The row or the board that a question is about, under a cursor.

use super::token_row::TokenRow;
use crate::games::Given;
use crate::games::fifteen::{Explore, Explorer};
use crate::games::row_cursor::{HasCursor, ORDER, RowCursor, SLOT, WHERE};
use crate::protocol::{Action, Playable, Reply, Role, Verb, VerbTable, View, Word};

pub enum Figure {
    Row(TokenRow),
    Board(Explorer),
}

impl Figure {
    pub fn new(given: &Given) -> Self {
        match given {
            Given::Board(board) => Self::Board(Explorer::new(board.clone())),
            Given::Tokens(tokens) => Self::Row(TokenRow::new(tokens.clone())),
            Given::Cards(_) | Given::Piles(_) => unreachable!("the lab has no cards"),
        }
    }

    pub fn in_words(&self) -> Reply {
        match self {
            Self::Row(row) => Reply::shown(row.order()),
            Self::Board(board) => board.rows(Role::Shown),
        }
    }

    /// The ways to read it. Where the digits give an answer, they do not move the cursor.
    pub fn verbs(&self, digits_answer: bool) -> impl Iterator<Item = Verb> {
        let verbs = match self {
            Self::Row(row) => row.verbs(),
            Self::Board(board) => board.verbs(),
        };
        verbs.into_iter().map(move |mut verb| {
            verb.digits.take_if(|_| digits_answer);
            verb
        })
    }

    pub fn reader(&mut self) -> &mut dyn Playable {
        match self {
            Self::Row(row) => row,
            Self::Board(board) => board,
        }
    }

    /// `click` is what a click on a token does.
    pub fn view(&self, click: Word) -> View {
        match self {
            Self::Row(row) => row.view(Vec::new(), None, click),
            Self::Board(board) => board.view(Word::Find),
        }
    }
}

impl HasCursor for TokenRow {
    fn cursor(&mut self) -> &mut RowCursor {
        &mut self.cursor
    }

    fn focus(&self) -> Reply {
        Self::focus(self)
    }
}

impl VerbTable for TokenRow {
    fn actions(&self) -> Vec<Action<Self>> {
        let queries: [Action<Self>; _] = [
            ORDER.runs(|row, _| Reply::message(row.order())),
            WHERE.runs(|row, _| row.focus().asked_for()),
        ];
        Self::cursor_actions(&SLOT).into_iter().chain(queries).collect()
    }
}

impl Explore for Explorer {
    fn explorer(&mut self) -> &mut Explorer {
        self
    }
}

impl VerbTable for Explorer {
    fn actions(&self) -> Vec<Action<Self>> {
        Self::exploring().into()
    }
}
