//! Solvable or not? One board, one answer, and the reason.

use serde::{Deserialize, Serialize};

use super::explorer::{Explorer, solvability};
use super::{SPEC, WHY};
use crate::engine::sliding::{Board, WIDTHS};
use crate::games::script::{NO, YES, answers, verdict};
use crate::games::{
    Game, GameSpec, Listing, Outcome, Scoring, Status, round_is_over, saved, working,
};
use crate::protocol::{Actions, Reply, Role, View, Word, say};

pub const QUIZ: GameSpec = GameSpec {
    name: "fifteen-quiz",
    listing: Listing::Under(SPEC.name),
    start: |setup| Box::new(Quiz::new(setup.deal_or(Board::shuffled))),
    resume: |state, _, _| {
        let Save { deal } = serde_json::from_value(state).ok()?;
        WIDTHS.contains(&deal.width()).then(|| Box::new(Quiz::new(deal)) as _)
    },
    usual_size: 3,
    parts: &["fifteen", "exercises"],
    needed: None,
    scoring: Scoring::Wins,
    daily: None,
    ..SPEC
};

struct Quiz {
    explorer: Explorer,
    was_correct: Option<bool>,
}

#[derive(Serialize, Deserialize)]
struct Save {
    deal: Board,
}

impl Quiz {
    fn new(board: Board) -> Self {
        Self { explorer: Explorer::new(board), was_correct: None }
    }

    fn answer(&mut self, is_solvable: bool) -> Reply {
        if self.was_correct.is_some() {
            return round_is_over();
        }
        let is_correct = self.explorer.board.is_solvable() == is_solvable;
        self.was_correct = Some(is_correct);
        verdict(is_correct)
            .then(solvability(&self.explorer.board))
            .add(Role::Detail, [say!("for-working").offering(&[Word::Why])])
    }

    fn why(&mut self) -> Reply {
        match self.was_correct {
            Some(_) => {
                Reply::message(say!("solvable", solvable = self.explorer.board.is_solvable()))
                    .add(Role::InlineItem, working::board(&self.explorer.board, false))
            }
            None => Reply::message(say!("quiz-hint")).and(answers()),
        }
    }
}

impl Game for Quiz {
    fn actions(&self) -> Actions<Self> {
        Actions::<Self>::new()
            .plain(YES.spending(), |quiz| quiz.answer(true))
            .plain(NO.spending(), |quiz| quiz.answer(false))
            .plain(WHY, Self::why)
            .of_part(Explorer::actions(), |quiz| &mut quiz.explorer)
    }

    fn opening(&self) -> Reply {
        self.explorer.rows(Role::Shown).and(say!("quiz-question")).and(answers())
    }

    fn summary(&self) -> Reply {
        let question = self.was_correct.is_none().then(|| [say!("quiz-question"), answers()]);
        self.explorer.rows(Role::Shown).add(Role::Shown, question.into_iter().flatten())
    }

    fn view(&self) -> View {
        self.explorer.view(Word::Find)
    }

    fn restart(&mut self) {
        self.was_correct = None;
    }

    fn status(&self) -> Status {
        self.was_correct
            .map_or(Status::Fresh, |won| Status::Over(Some(Outcome { won, ..Outcome::default() })))
    }

    fn save(&self) -> serde_json::Value {
        saved(&Save { deal: self.explorer.board.clone() })
    }
}
