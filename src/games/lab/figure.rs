//! The row or the board that a question is about, under a cursor.

use super::token_row::TokenRow;
use crate::games::Given;
use crate::games::fifteen::Explorer;
use crate::protocol::{Actions, Reply, Role, View, Word};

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

    /// The actions that read the figure. With `digits_answer`, digit keys are left free for
    /// answers.
    pub fn actions(&self, digits_answer: bool) -> Actions<Self> {
        let verbs = match self {
            Self::Row(_) => TokenRow::actions().verbs(),
            Self::Board(_) => Explorer::actions().verbs(),
        };
        Actions::new()
            .forwarded(verbs, |figure, command| match figure {
                Self::Row(row) => TokenRow::actions().perform(row, command),
                Self::Board(board) => Explorer::actions().perform(board, command),
            })
            .map_verbs(|verb| if digits_answer { verb.without_digits() } else { verb })
    }

    /// `click` is what a click on a token does.
    pub fn view(&self, click: Word) -> View {
        match self {
            Self::Row(row) => row.view(Vec::new(), None, click),
            Self::Board(board) => board.view(Word::Find),
        }
    }
}
