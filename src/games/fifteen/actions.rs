//! What a player can do with a sliding board.

use super::explorer::{Explorer, side_of_slide, solvability};
use super::{Fifteen, LOYD, QUIZ, WHY};
use crate::engine::sliding_puzzle::TileMove;
use crate::games::round_is_over;
use crate::games::row_cursor::{PRESS, STATUS};
use crate::protocol::{Actions, Digits, Key, Reply, Role, Side, Value, Verb, Word, id, say};

impl Fifteen {
    pub(super) fn board_actions() -> Actions<Self> {
        let slide = Verb::new(Word::Slide, PRESS)
            .basic()
            .on_digits(Digits::Begin(id!("ask-tile")))
            .spending();
        let spending = |word, keys| Verb::new(word, keys).spending();

        Actions::<Self>::new()
            .optional_number(slide, |game, tile| game.slide(tile.unwrap_or(game.cursor.tile())))
            .of_part(Explorer::actions(), |game| &mut game.cursor)
            .plain(STATUS, |game| Reply::message(game.counts()).add(Role::Message, game.needed()))
            .plain(WHY, |game| solvability(game.board()))
            .two_numbers(
                spending(Word::Exchange, &[Key::Char('x')]),
                id!("ask-tile"),
                Self::exchange,
            )
            .plain(Verb::new(Word::Loyd, &[Key::Char('l')]).leaving(), |_| {
                Reply::leading_to(LOYD.name)
            })
            .plain(Verb::new(Word::Quiz, &[]).leaving(), |_| Reply::leading_to(QUIZ.name))
            .plain(Verb::new(Word::Next, &[Key::Char('e')]).described(id!("help-coach")), |game| {
                game.next()
            })
            .plain(Verb::new(Word::Around, &[Key::Char('z')]), |game| game.cursor.around_gap())
            .plain(spending(Word::SlideUp, &[Key::Char('i')]), |game| game.slide_towards(Side::Up))
            .plain(spending(Word::SlideDown, &[Key::Char('m')]), |game| {
                game.slide_towards(Side::Down)
            })
            .plain(spending(Word::SlideLeft, &[Key::Char('j')]), |game| {
                game.slide_towards(Side::Left)
            })
            .plain(spending(Word::SlideRight, &[Key::Char('p')]), |game| {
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
