//! The problems on what a swap does to the cycles.

use itertools::Itertools;

use super::cycles::{cycle_from, follow, numbered};
use super::problem::{Draw, Problem, Question};
use crate::engine::parity::Swap;
use crate::engine::permutation::{cycles, homes};
use crate::games::Given;
use crate::protocol::{MessageId, Phrase, id, say};

fn share_a_cycle(row: &[i64], (one, other): Swap) -> bool {
    cycle_from(row, one).contains(&other)
}

fn about(id: MessageId, (one, other): Swap) -> Phrase {
    say!(id, one = one + 1, other = other + 1)
}

fn swapped(mut row: Vec<i64>, (one, other): Swap) -> Vec<i64> {
    row.swap(one, other);
    row
}

pub fn redirect(draw: &mut Draw) -> Problem {
    let row = draw.row(5, |row| cycles(row).len() == 1);
    let ((one, other), homes) = (draw.random.pick((0..5).tuple_combinations()), homes(&row));
    let question = |(one, other): Swap| {
        Question::number(
            about(id!("lesson-redirect"), (one, other)),
            homes[other] + 1,
            about(id!("lesson-redirect-working"), (one, other)),
            [(homes[one] + 1, about(id!("lesson-redirect-old"), (one, other)))],
        )
    };
    Problem {
        questions: vec![question((one, other)), question((other, one))],
        given: Given::Tokens(row),
        moral: say!("lesson-redirect-moral"),
    }
}

pub fn follow_split(draw: &mut Draw) -> Problem {
    let row = draw.row(5, |row| cycles(row).len() == 1);
    let ring = cycle_from(&row, 0);
    let swap = (ring[0], ring[2]);
    let row = swapped(row, swap);
    let opening = about(id!("lesson-split"), swap).with("slots", numbered(&ring));
    let moral = say!("lesson-split-moral", others = numbered(&cycle_from(&row, swap.1)));
    follow(row, swap.0, opening, moral)
}

pub fn follow_merge(draw: &mut Draw) -> Problem {
    let row = draw.row(4, |row| cycles(row).iter().all(|cycle| cycle.len() == 2));
    let swap = (0, cycles(&row)[1][0]);
    let opening = about(id!("lesson-merge"), swap)
        .with("slots", numbered(&cycle_from(&row, swap.0)))
        .with("others", numbered(&cycle_from(&row, swap.1)));
    follow(swapped(row, swap), swap.0, opening, say!("lesson-merge-moral"))
}

/// Three cycles of two, so that a swap at random is seldom a split.
pub fn make_split(draw: &mut Draw) -> Problem {
    let row = draw.row(6, |row| cycles(row).iter().all(|cycle| cycle.len() == 2));
    let question = Question::one_swap(say!("lesson-make-split"), |row, swap| {
        if share_a_cycle(row, swap) {
            Ok(())
        } else {
            Err(about(id!("lesson-made-merge"), swap)
                .with("slots", numbered(&cycle_from(row, swap.0))))
        }
    });
    Problem::of_row(row, question, say!("lesson-make-split-moral"))
}

/// One split and one merge, in either order.
pub fn predict(draw: &mut Draw) -> Problem {
    let count = draw.in_turn(&[2, 3]);
    let row = draw.row(6, |row| cycles(row).len() == count);
    let mut kinds = [true, false];
    draw.random.shuffle(&mut kinds);
    let question = |is_split| {
        let swap = draw.random.pick(
            (0..6).tuple_combinations().filter(|&swap| share_a_cycle(&row, swap) == is_split),
        );
        let (answer, working) = if is_split {
            (count + 1, id!("lesson-predict-split"))
        } else {
            (count - 1, id!("lesson-predict-merge"))
        };
        let slots = numbered(&cycle_from(&row, swap.0));
        Question::number(
            about(id!("lesson-predict"), swap).with("count", count),
            answer,
            about(working, swap).with("slots", slots),
            [(count, say!("lesson-predict-same"))],
        )
    };
    let questions = kinds.map(question).into();
    Problem { given: Given::Tokens(row), questions, moral: say!("lesson-predict-moral") }
}

pub fn count_splits(draw: &mut Draw) -> Problem {
    let (count, merges) = draw.in_turn(&[(2, 3), (3, 2), (2, 2), (3, 5)]);
    let row = draw.row(6, |row| cycles(row).len() == count);
    let fill = |id| say!(id, tokens = row.len(), count = count, merges = merges);
    let question = Question::number(
        fill(id!("lesson-splits")),
        row.len() - count + merges,
        fill(id!("lesson-splits-working")),
        [(row.len() - count, fill(id!("lesson-splits-unmerged")))],
    );
    Problem::of_row(row, question, say!("lesson-splits-moral"))
}
