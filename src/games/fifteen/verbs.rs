//! What a player can do with a sliding board.

use super::explorer::{Explore, solvability};
use super::{Fifteen, LOYD, QUIZ, WHY};
use crate::games::cards::REVIEW;
use crate::games::puzzle_game::{HINT, SOLUTION};
use crate::games::row_cursor::{PRESS, STATUS, UNDO};
use crate::protocol::{Action, Digits, Key, Reply, Role, Verb, VerbTable, Word, id};

impl VerbTable for Fifteen {
    fn actions(&self) -> Vec<Action<Self>> {
        let moves: [Action<Self>; _] = [
            Verb::new(Word::Slide, PRESS)
                .basic()
                .needs(1, id!("ask-tile"))
                .may_take_number()
                .on_digits(Digits::Begin)
                .spending()
                .runs(|game, command| game.slide(command.number().unwrap_or(game.explorer.tile()))),
            UNDO.runs(Self::undo),
        ];
        let is_over = self.attempt.is_over();
        let others: [Action<Self>; _] = [
            STATUS.runs(|game, _| Reply::message(game.counts()).add(Role::Message, game.needed())),
            WHY.runs(|game, _| solvability(game.board())),
            Verb::new(Word::Exchange, &[Key::Char('x')])
                .needs(2, id!("ask-tile"))
                .spending()
                .runs(|game, command| game.exchange([command.numbers[0], command.numbers[1]])),
            Verb::new(Word::Loyd, &[Key::Char('l')])
                .leaving()
                .runs(|_, _| Reply::leading_to(LOYD.name)),
            Verb::new(Word::Quiz, &[]).leaving().runs(|_, _| Reply::leading_to(QUIZ.name)),
            HINT.listed_if(!is_over).runs(|game, _| game.hint()),
            SOLUTION.listed_if(is_over).runs(|game, _| game.solution()),
            REVIEW.listed_if(is_over).runs(|game, _| game.review()),
        ];
        let slide = |word, key| Verb::new(word, key).spending();
        let by_ear: [Action<Self>; _] = [
            Verb::new(Word::Next, &[Key::Char('e')])
                .described(id!("help-coach"))
                .runs(|game, _| game.next()),
            Verb::new(Word::Around, &[Key::Char('z')]).runs(|game, _| game.explorer.around_gap()),
            slide(Word::SlideUp, &[Key::Char('i')]).runs(|game, _| game.slide_towards("up")),
            slide(Word::SlideDown, &[Key::Char('m')]).runs(|game, _| game.slide_towards("down")),
            slide(Word::SlideLeft, &[Key::Char('j')]).runs(|game, _| game.slide_towards("left")),
            slide(Word::SlideRight, &[Key::Char('p')]).runs(|game, _| game.slide_towards("right")),
        ];
        itertools::chain!(moves, Self::exploring(), others, by_ear).collect()
    }
}
