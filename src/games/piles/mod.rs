//! Stack Order and Card Ladder: two games about burying the card you need.

mod card_ladder;
mod spread;
mod stack_order;
mod tutorials;

pub use self::card_ladder::SPEC as CARD_LADDER;
pub use self::stack_order::SPEC as STACK_ORDER;
pub use self::tutorials::{LADDER_TUTORIAL, STACK_TUTORIAL};
use super::GameSpec;
use super::row_cursor::Unit;
use super::spec::{Resume, Start};
use crate::protocol::{Purpose, Verb, Word, id};
use crate::settings::Level;

const PILE: Unit =
    Unit { name: id!("pile"), question: id!("ask-pile"), no_such: id!("no-such-pile") };
const TUTORIAL: Verb = Verb::new(Word::Tutorial, Purpose::Featured).leaving();

const fn spec(name: &'static str, start: Start, resume: Resume) -> GameSpec {
    GameSpec {
        sizes: 6..=13,
        usual_level: Some(Level::Unaided),
        levels: &[Level::Guided, Level::Unaided, Level::Memory],
        ..GameSpec::new(name, start, resume)
    }
}
