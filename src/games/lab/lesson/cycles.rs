//! The problems on following and counting cycles.

use super::problem::{Draw, Problem, Question};
use crate::engine::permutation::{cycles, homes};
use crate::games::Given;
use crate::protocol::{Phrase, Value, say};

/// Slots as the student numbers them.
pub fn numbered(slots: &[usize]) -> Value {
    Value::list(slots.iter().map(|slot| slot + 1))
}

/// The slots of the cycle that contains slot `start`, beginning with `start`.
pub fn cycle_from(row: &[i64], start: usize) -> Vec<usize> {
    let homes = homes(row);
    std::iter::successors(Some(start), |&slot| Some(homes[slot]).filter(|&to| to != start))
        .collect()
}

/// For each slot of a cycle, asks where its token belongs. `opening` leads the first question.
pub fn follow(row: Vec<i64>, start: usize, opening: Phrase, moral: Phrase) -> Problem {
    let (slots, homes) = (cycle_from(&row, start), homes(&row));
    let question = |&slot: &usize| {
        let mut text = say!("lesson-arrow", slot = slot + 1);
        if slot == start {
            text = say!("two-sentences", first = opening.clone(), second = text);
        }
        let backwards = homes.iter().position(|&home| home == slot).unwrap_or(slot);
        let mistake = (backwards + 1, say!("lesson-arrow-backwards", slot = slot + 1));
        Question::number(
            text,
            homes[slot] + 1,
            say!("lesson-arrow-working", slot = slot + 1),
            [mistake],
        )
    };
    Problem {
        questions: slots.iter().map(question).collect(),
        moral: moral.with("slots", numbered(&slots)),
        given: Given::Tokens(row),
    }
}

pub fn follow_short(draw: &mut Draw) -> Problem {
    let row = draw.row(4, |row| cycle_from(row, 0).len() == 3);
    follow(row, 0, say!("lesson-follow"), say!("lesson-follow-moral"))
}

pub fn follow_long(draw: &mut Draw) -> Problem {
    let row = draw.row(7, |row| cycle_from(row, 0).len() == 6);
    follow(row, 0, say!("lesson-follow-long"), say!("lesson-follow-long-moral"))
}

pub fn count(draw: &mut Draw) -> Problem {
    let at_home = |row: &[i64]| cycles(row).iter().filter(|cycle| cycle.len() == 1).count();
    let (length, count) = draw.in_turn(&[(6, 3), (7, 4)]);
    let row = draw.row(length, |row| cycles(row).len() == count && at_home(row) == count - 2);
    let lengths = Value::list(cycles(&row).iter().map(Vec::len));
    let question = Question::number(
        say!("lesson-count"),
        count,
        say!("lesson-count-working", lengths = lengths),
        [(count - at_home(&row), say!("lesson-count-home"))],
    );
    Problem::of_row(row, question, say!("lesson-count-moral"))
}
