//! The problems on routes and on inversions.

use itertools::Itertools;

use super::problem::{Draw, Judge, Problem, Question};
use crate::engine::parity::{Swap, methods_differ};
use crate::engine::permutation::{Parity, free_swaps, inversions, inverted_with};
use crate::protocol::{MessageId, Phrase, Value, id, say};

/// The three routes sort the same shuffle.
fn route(draw: &Draw, text: MessageId, judge: Judge, moral: MessageId) -> Problem {
    let row = Draw::new(draw.seed, 0, 0).row(4, |row| methods_differ(row) && free_swaps(row) > 1);
    let moral = say!(moral, bubble = inversions(&row), parity = Parity::of_row(&row));
    Problem::of_row(row, Question::Swap { text: say!(text), judge, until_sorted: true }, moral)
}

pub fn by_hand(draw: &mut Draw) -> Problem {
    route(draw, id!("lesson-by-hand"), |_, _| Ok(()), id!("lesson-by-hand-moral"))
}

pub fn by_bubble(draw: &mut Draw) -> Problem {
    route(draw, id!("lesson-by-bubble"), mends_neighbours, id!("lesson-by-bubble-moral"))
}

pub fn by_selection(draw: &mut Draw) -> Problem {
    let judge: Judge = |row, (one, other)| {
        let home = (1..).zip(row).position(|(slot, &token)| token != slot).unwrap_or(0);
        if one == home && row[other] == home as i64 + 1 {
            Ok(())
        } else {
            Err(say!("lesson-not-selection", token = home + 1))
        }
    };
    route(draw, id!("lesson-by-selection"), judge, id!("lesson-by-selection-moral"))
}

fn mends_neighbours(row: &[i64], (one, other): Swap) -> Result<(), Phrase> {
    let id = match other - one {
        1 if row[one] > row[other] => return Ok(()),
        1 => id!("lesson-in-order"),
        _ => id!("lesson-not-neighbours"),
    };
    Err(say!(id, one = row[one], other = row[other]))
}

pub fn longer_route(draw: &mut Draw) -> Problem {
    let count = draw.in_turn(&[5, 4, 7, 6]);
    let row = draw.row(5, |row| inversions(row) == count);
    let question = Question::number(
        say!("lesson-longer", count = count),
        count + 2,
        say!("lesson-longer-working", count = count),
        [(count + 1, say!("lesson-longer-by-one", count = count))],
    );
    Problem::of_row(row, question, say!("lesson-longer-moral"))
}

/// A question whose answer is the number of inversions.
fn about_pairs(row: &[i64], text: Phrase) -> Question {
    let descents = row.iter().tuple_windows().filter(|(left, right)| left > right).count();
    let counts = Value::list((0..row.len()).map(|slot| inverted_with(row, slot).len()));
    let in_order = row.len() * (row.len() - 1) / 2 - inversions(row);
    let mistakes =
        [(descents, say!("lesson-only-neighbours")), (in_order, say!("lesson-pairs-in-order"))];
    Question::number(text, inversions(row), say!("lesson-pairs-working", counts = counts), mistakes)
}

pub fn count_pairs(draw: &mut Draw) -> Problem {
    let count = draw.in_turn(&[4, 5, 3]);
    let row = draw.row(4, |row| inversions(row) == count && methods_differ(row));
    let question = about_pairs(&row, say!("lesson-pairs"));
    Problem::of_row(row, question, say!("lesson-pairs-moral"))
}

pub fn remove_one(draw: &mut Draw) -> Problem {
    let row = draw.row(6, |row| row.iter().tuple_windows().filter(|(a, b)| a > b).count() == 1);
    let text = say!("lesson-remove", count = inversions(&row));
    Problem::of_row(row, Question::one_swap(text, mends_neighbours), say!("lesson-remove-moral"))
}

pub fn fewest_swaps(draw: &mut Draw) -> Problem {
    let count = draw.in_turn(&[6, 4, 7, 5]);
    let row = draw.row(5, |row| inversions(row) == count && methods_differ(row));
    let question = about_pairs(&row, say!("lesson-fewest"));
    Problem::of_row(row, question, say!("lesson-fewest-moral"))
}

pub fn with_mistakes(draw: &mut Draw) -> Problem {
    let (count, wrong) = draw.in_turn(&[(5, 2), (4, 3), (7, 2), (6, 3)]);
    let question = Question::number(
        say!("lesson-mistakes", count = count, wrong = wrong),
        count + 2 * wrong,
        say!("lesson-mistakes-working", count = count, wrong = wrong),
        [(count + wrong, say!("lesson-mistakes-unmended"))],
    );
    let row = draw.row(5, |row| inversions(row) == count);
    Problem::of_row(row, question, say!("lesson-mistakes-moral"))
}
