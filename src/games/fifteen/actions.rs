//! What a player can do with a sliding board.

use super::explorer::{Explorer, side_of_slide, solvability};
use super::{Fifteen, LOYD, QUIZ, WHY};
use crate::engine::sliding_puzzle::TileMove;
use crate::games::round_is_over;
use crate::games::row_cursor::STATUS;
use crate::protocol::{Actions, Digits, Purpose, Reply, Role, Side, Value, Verb, Word, id, say};

impl Fifteen {
    pub(super) fn board_actions(&self) -> Actions<Self> {
        // A board that cannot be solved has no solution to give, only the reason.
        let why = if self.board().is_solvable() { WHY.serving(Purpose::Keyless) } else { WHY };
        let slide = Verb::new(Word::Slide, Purpose::Act)
            .on_digits(Digits::Begin(id!("ask-tile")))
            .spending();
        let spending = |word, purpose| Verb::new(word, purpose).spending();

        Actions::<Self>::new()
            .optional_number(slide, |game, tile| game.slide(tile.unwrap_or(game.cursor.tile())))
            .of_part(Explorer::actions(), |game| &mut game.cursor)
            .plain(STATUS, |game| Reply::message(game.counts()).add(Role::Message, game.needed()))
            .plain(why, |game| solvability(game.board()))
            .two_numbers(
                spending(Word::Exchange, Purpose::Keyless),
                id!("ask-tile"),
                Self::exchange,
            )
            .plain(Verb::new(Word::Loyd, Purpose::Keyless).leaving(), |_| {
                Reply::leading_to(LOYD.name)
            })
            .plain(Verb::new(Word::Quiz, Purpose::Keyless).leaving(), |_| {
                Reply::leading_to(QUIZ.name)
            })
            .plain(Verb::new(Word::Next, Purpose::Lead).described(id!("help-coach")), |game| {
                game.next()
            })
            .plain(Verb::new(Word::Around, Purpose::Reach), |game| game.cursor.around_gap())
            .plain(spending(Word::SlideUp, Purpose::SlideUp), |game| game.slide_towards(Side::Up))
            .plain(spending(Word::SlideDown, Purpose::SlideDown), |game| {
                game.slide_towards(Side::Down)
            })
            .plain(spending(Word::SlideLeft, Purpose::SlideLeft), |game| {
                game.slide_towards(Side::Left)
            })
            .plain(spending(Word::SlideRight, Purpose::SlideRight), |game| {
                game.slide_towards(Side::Right)
            })
    }

    fn slide(&mut self, tile: usize) -> Reply {
        let tiles = self.board().slidable();
        if tiles.contains(&tile) || self.attempt.is_over() {
            self.play(TileMove::Slide(tile))
        } else {
            Reply::refusal(say!("cannot-slide", tiles = Value::list(tiles)))
        }
    }

    fn slide_towards(&mut self, side: Side) -> Reply {
        let mut tiles = self.board().slidable().into_iter();
        match tiles.find(|&tile| side_of_slide(self.board(), tile) == side) {
            Some(tile) => self.slide(tile),
            None if self.attempt.is_over() => round_is_over(),
            None => Reply::refusal(say!("no-tile-there")).then(self.cursor.around_gap()),
        }
    }

    fn exchange(&mut self, one: usize, other: usize) -> Result<Reply, Reply> {
        if one == other {
            return Err(Reply::refusal(say!("two-different")));
        }
        let tiles = [self.cursor.check_tile(one)?, self.cursor.check_tile(other)?];
        Ok(self.play(TileMove::Exchange(tiles)))
    }
}
