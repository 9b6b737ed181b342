//! Card Ladder: take a row from its ends, and keep the cards that must wait in few piles.

mod describe;
mod solving;
mod verbs;

use serde::{Deserialize, Serialize};

use super::{PileGame, rank_list};
use crate::engine::attempt::{Attempt, Turn};
use crate::engine::card::{Card, Row};
use crate::engine::deal;
use crate::engine::ladder::{End, Ladder, Lay, SPARE_PILES};
use crate::engine::puzzle::{Cost, Solvable};
use crate::games::puzzle_game::PuzzleGame;
use crate::games::{Game, GameSpec, Notation, Route, Setup, Standing, saved};
use crate::protocol::{
    Actions, Command, Cursor, Face, Phrase, Pile, Reply, Role, Tile, View, Word, id, say,
};
use crate::settings::Level;

pub const SPEC: GameSpec = GameSpec {
    usual_size: 10,
    notation: Notation::Cards,
    needed: Some(id!("piles-needed")),
    parts: &["card-ladder", "piles"],
    ..super::spec("card-ladder", start, |state, level, _| {
        let Save { deal, moves } = serde_json::from_value(state).ok()?;
        let game = CardLadder::new(deal, level);
        Some(Box::new(CardLadder { attempt: game.attempt.replayed(&moves)?, ..game }))
    })
};

fn start(setup: Setup) -> Box<dyn Game> {
    let level = setup.level;
    Box::new(CardLadder::new(setup.row_or(deal::for_ladder), level))
}

pub struct CardLadder {
    /// As it was given, before any card left.
    deal: Row,
    level: Level,
    attempt: Attempt<Ladder>,
    end: End,
    /// Set if the player has chosen another pile than the snuggest.
    pile: Option<usize>,
}

#[derive(Serialize, Deserialize)]
struct Save {
    deal: Row,
    moves: Vec<Turn<Lay>>,
}

impl CardLadder {
    pub fn new(deal: Row, level: Level) -> Self {
        let attempt = Attempt::with_spare(Ladder::new(&deal), SPARE_PILES);
        Self { deal, level, attempt, end: End::Left, pile: None }
    }

    fn ladder(&self) -> &Ladder {
        self.attempt.position()
    }

    fn room(&self) -> usize {
        self.attempt.budget().unwrap_or(0)
    }

    /// The piles that can take the card at the chosen end, the snuggest first.
    fn open_piles(&self) -> Vec<usize> {
        let lays = self.attempt.allowed_moves().into_iter().filter(|lay| lay.end == self.end);
        lays.map(|lay| lay.pile).collect()
    }

    /// What Enter would do.
    fn chosen(&self) -> Option<Lay> {
        let pile = self.pile.or(self.open_piles().first().copied())?;
        Some(Lay { end: self.end, pile })
    }

    /// Its effect, if the level tells.
    fn cost_of_chosen(&self) -> Option<Cost> {
        Some(self.ladder().cost(self.chosen().filter(|_| self.level == Level::Guided)?))
    }

    fn tiles(&self) -> Vec<Tile> {
        let tile = |(column, &card)| {
            let word = match column {
                0 => Some(Word::Left),
                _ => (column + 1 == self.row().len()).then_some(Word::Right),
            };
            let face =
                if word.is_none() && self.is_face_down() { Face::Hidden } else { Face::Card(card) };
            Tile { click: word.map(Command::from), ..Tile::plain(face) }
        };
        self.row().iter().enumerate().map(tile).collect()
    }
}

impl PileGame for CardLadder {
    fn level(&self) -> Level {
        self.level
    }

    /// Without the empty place at the end, if there is no room to start a pile there.
    fn piles(&self) -> &[Vec<Card>] {
        let piles = self.ladder().piles();
        &piles[..piles.len().min(self.room())]
    }

    fn row(&self) -> &[Card] {
        self.ladder().row()
    }

    fn gone(&self) -> &[Card] {
        self.ladder().gone()
    }

    fn chosen_pile(&self) -> usize {
        self.chosen().map_or(1, |lay| lay.pile)
    }

    fn counts(&self) -> Phrase {
        let needed = say!("piles-needed", count = self.attempt.needed());
        say!("counts", needed = needed, left = say!("room", count = self.room()))
    }

    fn place_in_row(&self, card: Card, is_next: bool) -> Option<Phrase> {
        let (end, before) = self.ladder().way_to(card)?;
        let id = match before.len() {
            0 => id!("place-end"),
            _ if self.is_face_down() => return None,
            _ if is_next => id!("place-behind"),
            _ => id!("place-inside"),
        };
        Some(say!(
            id,
            rank = card.rank,
            side = end,
            ranks = rank_list(&before),
            count = before.len()
        ))
    }
}

impl Game for CardLadder {
    fn actions(&self) -> Actions<Self> {
        self.all_actions()
    }

    fn opening(&self) -> Reply {
        if self.attempt.is_over() {
            return Reply::message(say!("already-clear").offering(&[Word::New]));
        }
        Reply::of(Role::Shown, super::run_of(self.gone()))
            .add(Role::Shown, [self.row_in_words(), self.counts()])
            .add(Role::Detail, self.next_in_words())
            .add(Role::Detail, self.choice_in_words())
    }

    fn summary(&self) -> Reply {
        Reply::of(Role::Shown, self.row_and_piles())
            .add(Role::Shown, [self.counts()])
            .add(Role::Shown, self.warning())
    }

    fn view(&self) -> View {
        let chosen = self.chosen().map(|lay| lay.pile);
        let pile = |(number, cards): (usize, &Vec<Card>)| Pile {
            cards: self.faces(cards),
            is_picked: chosen == Some(number),
            cost: self.cost_of_chosen().filter(|_| chosen == Some(number)),
            click: Some(Command::at(Word::Lay, number)),
        };
        let counts = vec![
            say!("count-piles-needed", count = self.attempt.needed()),
            say!("count-room", count = self.room()),
        ];
        let legend = [
            Some(say!("legend-ladder")),
            (self.level == Level::Guided).then(|| say!("legend-ladder-costs")),
            (self.level == Level::Memory).then(|| say!("legend-hidden")),
            Some(say!("legend-room")),
        ];
        let column = if self.end == End::Left { 0 } else { self.row().len().saturating_sub(1) };
        let (cursor, legend) =
            (Cursor::On { row: 0, column }, legend.into_iter().flatten().collect());
        View {
            piles: (1..).zip(self.piles()).map(pile).collect(),
            ladder: self.gone().into(),
            ..View::new(vec![self.tiles()], cursor, counts, legend)
        }
    }

    fn restart(&mut self) {
        (self.attempt, self.end, self.pile) = (self.attempt.restarted(), End::Left, None);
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
