//! What a player can do with a sliding board.

use super::explorer::{Explorer, solvability};
use super::{Fifteen, LOYD, QUIZ, WHY};
use crate::games::cards::REVIEW;
use crate::games::puzzle_game::{HINT, SOLUTION};
use crate::games::row_cursor::{PRESS, STATUS, UNDO};
use crate::protocol::{Actions, Digits, Key, Reply, Role, Side, Verb, Word, id};

impl Fifteen {
    pub(super) fn all_actions(&self) -> Actions<Self> {
        let slide = Verb::new(Word::Slide, PRESS)
            .basic()
            .on_digits(Digits::Begin(id!("ask-tile")))
            .spending();
        let spending = |word, keys| Verb::new(word, keys).spending();
        let is_over = self.attempt.is_over();
        Actions::<Self>::new()
            .optional_number(slide, |game, tile| game.slide(tile.unwrap_or(game.explorer.tile())))
            .plain(UNDO, Self::undo)
            .of_part(Explorer::actions(), |game| &mut game.explorer)
            .plain(STATUS, |game| Reply::message(game.counts()).add(Role::Message, game.needed()))
            .plain(WHY, |game| solvability(game.board()))
            .two_numbers(
                spending(Word::Exchange, &[Key::Char('x')]),
                id!("ask-tile"),
                |game, one, other| game.exchange([one, other]),
            )
            .plain(Verb::new(Word::Loyd, &[Key::Char('l')]).leaving(), |_| {
                Reply::leading_to(LOYD.name)
            })
            .plain(Verb::new(Word::Quiz, &[]).leaving(), |_| Reply::leading_to(QUIZ.name))
            .plain(HINT.listed_if(!is_over), |game| game.hint())
            .plain(SOLUTION.listed_if(is_over), |game| game.solution())
            .plain(REVIEW.listed_if(is_over), |game| game.review())
            .plain(Verb::new(Word::Next, &[Key::Char('e')]).described(id!("help-coach")), |game| {
                game.next()
            })
            .plain(Verb::new(Word::Around, &[Key::Char('z')]), |game| game.explorer.around_gap())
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
}
