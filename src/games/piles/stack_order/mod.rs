//! Stack Order: dig the cards out of three piles, lowest first, in the fewest moves.

mod describe;
mod solving;
mod verbs;

use serde::{Deserialize, Serialize};

use super::{PILE, PileGame};
use crate::engine::attempt::{Attempt, Turn};
use crate::engine::card::Card;
use crate::engine::deal;
use crate::engine::puzzle::{Cost, Solvable};
use crate::engine::stacks::{Layout, PILES, SPARE_MOVES, Shift, Stacks};
use crate::games::puzzle_game::PuzzleGame;
use crate::games::row_cursor::RowCursor;
use crate::games::{Game, GameSpec, Given, Notation, Route, Setup, Standing, saved};
use crate::protocol::{Actions, Command, Cursor, Phrase, Pile, Reply, Role, View, Word, id, say};
use crate::settings::Level;

pub const SPEC: GameSpec = GameSpec {
    usual_size: 9,
    notation: Notation::Piles,
    needed: Some(id!("moves-needed")),
    parts: &["stack-order", "piles"],
    ..super::spec("stack-order", start, |state, level, _| {
        let Save { deal, moves } = serde_json::from_value(state).ok()?;
        let game = StackOrder::new(deal, level);
        Some(Box::new(StackOrder { attempt: game.attempt.replayed(&moves)?, ..game }))
    })
};

fn start(mut setup: Setup) -> Box<dyn Game> {
    let deal = match setup.given {
        Some(Given::Piles(layout)) => layout,
        _ => deal::for_stacks(&mut setup.random, setup.size),
    };
    Box::new(StackOrder::new(deal, setup.level))
}

pub struct StackOrder {
    /// As it was given, before any card left.
    deal: Layout,
    level: Level,
    attempt: Attempt<Stacks>,
    cursor: RowCursor,
    /// The pile whose top card the player holds.
    lifted: Option<usize>,
}

#[derive(Serialize, Deserialize)]
struct Save {
    deal: Layout,
    moves: Vec<Turn<Shift>>,
}

impl StackOrder {
    pub fn new(deal: Layout, level: Level) -> Self {
        let attempt = Attempt::with_spare(Stacks::new(&deal), SPARE_MOVES);
        Self {
            deal,
            level,
            attempt,
            cursor: RowCursor::first_of(1..PILES + 1, &PILE),
            lifted: None,
        }
    }

    fn stacks(&self) -> &Stacks {
        self.attempt.position()
    }

    /// What laying the lifted card on this pile would do, if the level tells.
    fn cost_of_laying(&self, to: usize) -> Option<Cost> {
        let from = self.lifted.filter(|&from| from != to && self.level == Level::Guided)?;
        Some(self.stacks().cost(Shift { from, to }))
    }
}

impl PileGame for StackOrder {
    fn level(&self) -> Level {
        self.level
    }

    fn piles(&self) -> &[Vec<Card>] {
        self.stacks().piles()
    }

    fn row(&self) -> &[Card] {
        &[]
    }

    fn gone(&self) -> &[Card] {
        self.stacks().gone()
    }

    fn chosen_pile(&self) -> usize {
        self.cursor.at
    }

    fn counts(&self) -> Phrase {
        let left = say!("moves-left", count = self.attempt.moves_left().unwrap_or(0));
        say!("counts", needed = say!("moves-needed", count = self.attempt.needed()), left = left)
    }
}

impl Game for StackOrder {
    fn actions(&self) -> Actions<Self> {
        self.all_actions()
    }

    fn opening(&self) -> Reply {
        if self.attempt.is_over() {
            return Reply::message(say!("already-clear").offering(&[Word::New]));
        }
        Reply::of(Role::Shown, super::run_of(self.gone()))
            .add(Role::Shown, self.all_piles())
            .add(Role::Shown, [self.counts()])
            .add(Role::Detail, self.next_in_words())
    }

    fn summary(&self) -> Reply {
        Reply::of(Role::Shown, self.all_piles())
            .add(Role::Shown, [self.counts()])
            .add(Role::Shown, self.holding())
            .add(Role::Shown, self.warning())
    }

    fn view(&self) -> View {
        let pile = |(number, cards): (usize, &Vec<Card>)| Pile {
            cards: self.faces(cards),
            is_picked: self.lifted == Some(number),
            cost: self.cost_of_laying(number),
            click: Some(Command::at(Word::Pick, number)),
        };
        let counts = vec![
            say!("count-moves-needed", count = self.attempt.needed()),
            say!("count-moves-left", count = self.attempt.moves_left().unwrap_or(0)),
        ];
        let legend = [
            Some(say!("legend-stacks")),
            (self.level == Level::Guided).then(|| say!("legend-pile-costs")),
            (self.level == Level::Memory).then(|| say!("legend-hidden")),
            Some(say!("legend-budget")),
        ];
        let (cursor, legend) =
            (Cursor::Pile(self.cursor.at - 1), legend.into_iter().flatten().collect());
        View {
            piles: (1..).zip(self.piles()).map(pile).collect(),
            ladder: self.gone().into(),
            ..View::new(Vec::new(), cursor, counts, legend)
        }
    }

    fn restart(&mut self) {
        (self.attempt, self.cursor.at, self.lifted) = (self.attempt.restarted(), 1, None);
    }

    fn standing(&self) -> Standing {
        Standing::of_attempt(&self.attempt)
    }

    fn route(&self) -> Option<Route> {
        Some(self.shortest_route())
    }

    fn save(&self) -> serde_json::Value {
        saved(&Save { deal: self.deal.clone(), moves: self.attempt.turns().into() })
    }
}
