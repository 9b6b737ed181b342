//! The fifteen puzzle: tiles slide into the gap, and only half of all boards can be solved.

mod coaching;
mod explorer;
mod quiz;
mod solving;
mod verbs;

use serde::{Deserialize, Serialize};

use self::explorer::side_of_slide;
pub use self::explorer::{Explorer, solvability_with};
pub use self::quiz::QUIZ;
use super::puzzle_game::{PuzzleGame, Route};
use super::{Game, GameSpec, Given, Notation, Outcome, Setup, Standing, round_is_over, saved};
use crate::engine::attempt::{Attempt, Turn};
use crate::engine::puzzle::Puzzle;
use crate::engine::random::Random;
use crate::engine::sliding::Board;
use crate::engine::tables::Tables;
use crate::protocol::{
    Actions, Key, Phrase, Reply, Role, Side, Sound, Value, Verb, View, Word, id, say,
};
use crate::settings::Level;

const WIDTHS: std::ops::RangeInclusive<usize> = 3..=5;
/// It takes twelve slides to come back to the goal without taking one back.
const SHORT_SCRAMBLE: std::ops::RangeInclusive<usize> = 4..=8;

pub const SPEC: GameSpec = GameSpec {
    sizes: WIDTHS,
    usual_size: 4,
    notation: Notation::Board,
    unit: id!("size-board"),
    needed: Some(id!("slides-needed")),
    move_record: Some([id!("record-moves"), id!("stats-fewest")]),
    parts: &["fifteen"],
    ..GameSpec::new("fifteen", start, resume)
};

/// For beginners. Its few slides would be a record that no shuffled board could beat.
pub const SHORT: GameSpec = GameSpec {
    name: "fifteen-short",
    start: |setup| {
        let tables = setup.tables.clone();
        let deal = |random: &mut Random, width| {
            let slides = random.within(SHORT_SCRAMBLE);
            Board::scrambled(random, width, slides)
        };
        Box::new(Fifteen::new(board_or(setup, deal), tables))
    },
    usual_size: 3,
    needed: None,
    move_record: None,
    ..SPEC
};

pub const LOYD: GameSpec = GameSpec {
    sizes: 4..=4,
    usual_size: 4,
    unit: SPEC.unit,
    parts: SPEC.parts,
    ..GameSpec::single(
        "fifteen-loyd",
        |setup| Box::new(Fifteen::new(Board::loyd(), setup.tables)),
        resume,
        SPEC.name,
    )
};

fn start(setup: Setup) -> Box<dyn Game> {
    let tables = setup.tables.clone();
    Box::new(Fifteen::new(board_or(setup, Board::deal), tables))
}

fn resume(state: serde_json::Value, _: Level, tables: &Tables) -> Option<Box<dyn Game>> {
    Some(Box::new(Fifteen::replay(serde_json::from_value(state).ok()?, tables)?))
}

fn board_or(mut setup: Setup, deal: fn(&mut Random, usize) -> Board) -> Board {
    match setup.given {
        Some(Given::Board(board)) => board,
        _ => deal(&mut setup.random, setup.size),
    }
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(untagged)]
enum Move {
    Slide(usize),
    Exchange([usize; 2]),
}

#[derive(Clone, Serialize, Deserialize)]
struct Save {
    deal: Board,
    moves: Vec<Move>,
}

struct Fifteen {
    explorer: Explorer,
    story: Save,
    /// The slides since the last exchange by hand.
    attempt: Attempt<Board>,
    tables: Tables,
}

impl Fifteen {
    fn new(deal: Board, tables: Tables) -> Self {
        Self {
            explorer: Explorer::new(deal.clone()),
            attempt: Attempt::unlimited(deal.clone()),
            story: Save { deal, moves: Vec::new() },
            tables,
        }
    }

    fn replay(Save { deal, moves }: Save, tables: &Tables) -> Option<Self> {
        let mut game = WIDTHS.contains(&deal.width()).then(|| Self::new(deal, tables.clone()))?;
        moves.into_iter().all(|made| game.play(made).is_ok()).then_some(game)
    }

    fn board(&self) -> &Board {
        self.attempt.position()
    }

    fn slides(&self) -> usize {
        self.story.moves.iter().filter(|made| matches!(made, Move::Slide(_))).count()
    }

    fn play(&mut self, made: Move) -> Result<(), Reply> {
        let tile = match made {
            Move::Slide(tile) if self.attempt.play(Turn::Move(tile)) => tile,
            Move::Slide(_) if self.attempt.is_over() => return Err(round_is_over()),
            Move::Slide(_) => {
                let tiles = Value::list(self.attempt.allowed_moves());
                return Err(Reply::refusal(say!("cannot-slide", tiles = tiles)));
            }
            Move::Exchange([tile, other]) if tile == other => {
                return Err(Reply::refusal(say!("two-different")));
            }
            Move::Exchange([tile, other]) => {
                let mut board = self.board().clone();
                board.exchange(self.explorer.check_tile(tile)?, self.explorer.check_tile(other)?);
                self.attempt = Attempt::unlimited(board);
                tile
            }
        };
        self.explorer.board = self.board().clone();
        self.explorer.cursor = self.board().square_of(tile);
        self.story.moves.push(made);
        Ok(())
    }

    fn slide(&mut self, tile: usize) -> Reply {
        let before = self.board().clone();
        if let Err(refusal) = self.play(Move::Slide(tile)) {
            return refusal;
        }
        let side = side_of_slide(&before, tile);
        let slid = Reply::shown(say!("slid", tile = tile, side = side));
        if self.board().is_solved() {
            return slid
                .add(Role::Message, self.solved())
                .add(Role::Message, self.comparison())
                .cue(Sound::Won);
        }
        let is_home = self.board().tiles_home() > before.tiles_home();
        self.with_effect(&before, slid.add(Role::Shown, is_home.then(|| say!("slid-home"))))
            .add(Role::Detail, [self.explorer.gap()])
            .cues(is_home.then(|| self.explorer.cue(Sound::Finished)))
    }

    fn slide_towards(&mut self, side: Side) -> Reply {
        let mut tiles = self.board().legal_moves().into_iter();
        match tiles.find(|&tile| side_of_slide(self.board(), tile) == side) {
            Some(tile) => self.slide(tile),
            None if self.attempt.is_over() => round_is_over(),
            None => Reply::refusal(say!("no-tile-there")).then(self.explorer.around_gap()),
        }
    }

    fn undo(&mut self) -> Reply {
        match self.story.moves.last() {
            Some(&Move::Slide(tile)) => self.slide(tile),
            Some(&Move::Exchange(tiles)) => self.exchange(tiles),
            None => Reply::refusal(say!("nothing-to-undo")),
        }
    }

    fn exchange(&mut self, tiles: [usize; 2]) -> Reply {
        let consequence = match self.standing() {
            _ if !self.is_fair() => None,
            Standing::Underway(Some(_)) => Some(say!("exchange-is-a-loss")),
            _ => Some(say!("exchange-is-practice")),
        };
        match self.play(Move::Exchange(tiles)) {
            Ok(()) => Reply::message(say!(
                "exchanged",
                solvable = self.board().is_solvable(),
                one = tiles[0],
                other = tiles[1]
            ))
            .add(Role::Message, consequence)
            .add(Role::Message, self.solved()),
            Err(refusal) => refusal,
        }
    }

    fn solved(&self) -> Option<Phrase> {
        self.board().is_solved().then(|| say!("fifteen-won", slides = self.slides()))
    }

    fn is_real_puzzle(&self) -> bool {
        self.story.deal.is_solvable() && !self.story.deal.is_solved()
    }

    /// Whether a win would count: no tile has been moved by hand.
    fn is_fair(&self) -> bool {
        self.is_real_puzzle() && self.slides() == self.story.moves.len()
    }

    fn counts(&self) -> Phrase {
        say!(
            "fifteen-counts",
            home = self.board().tiles_home(),
            tiles = self.board().tiles().len() - 1,
            slides = self.slides()
        )
    }
}

const WHY: Verb = Verb::new(Word::Why, &[Key::Char('y')]);

impl Game for Fifteen {
    fn actions(&self) -> Actions<Self> {
        self.all_actions()
    }

    fn opening(&self) -> Reply {
        let warning = (!self.board().is_solvable()).then(|| say!("solvable", solvable = false));
        let how = match warning {
            Some(_) => say!("fifteen-how-unsolvable").offering(&[Word::Slide, Word::Why]),
            None => say!("fifteen-how").offering(&[Word::Slide, Word::Next]),
        };
        self.explorer
            .rows(Role::Shown)
            .add(Role::Message, warning.or(self.solved()))
            .add(Role::Detail, self.goal())
            .add(Role::Shown, self.needed())
            .add(Role::Detail, [how])
    }

    fn summary(&self) -> Reply {
        self.explorer
            .rows(Role::Shown)
            .add(Role::Shown, [self.counts()])
            .add(Role::Shown, self.needed())
    }

    fn view(&self) -> View {
        let mut view = self.explorer.view(Word::Slide);
        view.counts.push(say!("count-slides", count = self.slides()));
        view.counts.extend(self.needed_count());
        view.legend.extend([say!("legend-slides"), say!("legend-slides-needed")]);
        view
    }

    fn restart(&mut self) {
        *self = Self::new(self.story.deal.clone(), self.tables.clone());
    }

    fn standing(&self) -> Standing {
        let won = self.board().is_solved();
        // An exchange before any slide makes it practice. After one, it is a way of giving up.
        let is_counted =
            self.is_real_puzzle() && matches!(self.story.moves.first(), Some(Move::Slide(_)));
        let outcome = is_counted.then(|| Outcome {
            won: won && self.is_fair(),
            moves: Some(self.slides()),
            minimum: self.minimum(),
            millis: None,
        });
        Standing::of(won, !self.story.moves.is_empty(), outcome)
    }

    fn route(&self) -> Option<Route> {
        Some(self.small_game()?.shortest_route())
    }

    fn save(&self) -> serde_json::Value {
        saved(&self.story)
    }
}
