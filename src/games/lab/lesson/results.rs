//! The problems on what follows from the theorem: the two halves, and the sliding puzzle.

use super::problem::{Draw, Problem, Question, sorted};
use crate::engine::card::{Rank, Row};
use crate::engine::permutation::{Parity, cycles, factorial, free_swaps, inversions};
use crate::engine::puzzle::Puzzle;
use crate::engine::ring::Ring;
use crate::engine::sliding::{Board, GAP};
use crate::games::Given;
use crate::protocol::{Value, say};

pub fn count_arrangements(draw: &mut Draw) -> Problem {
    let count: usize = draw.in_turn(&[4, 5, 3]);
    let factors = Value::list((1..=count).rev());
    let mistakes = [
        ((1..=count).sum(), say!("lesson-arrangements-added", factors = factors.clone())),
        (count.pow(count as u32), say!("lesson-arrangements-reused", factors = factors.clone())),
    ];
    let working = say!("lesson-arrangements-working", factors = factors);
    let text = say!("lesson-arrangements", count = count);
    let question = Question::number(text, factorial(count), working, mistakes);
    Problem::of_row(sorted(count), question, say!("lesson-arrangements-moral"))
}

pub fn find_partner(draw: &mut Draw) -> Problem {
    let row = draw.row(5, |row| Parity::of_row(row) == Parity::Odd);
    let question = Question::one_swap(say!("lesson-partner"), |row, (one, _)| {
        if one == row.len() - 2 { Ok(()) } else { Err(say!("lesson-not-partner")) }
    });
    Problem::of_row(row, question, say!("lesson-partner-moral"))
}

pub fn count_even(draw: &mut Draw) -> Problem {
    let count = draw.in_turn(&[5, 6, 4]);
    let all = factorial(count);
    let question = Question::number(
        say!("lesson-even", all = all),
        all / 2,
        say!("lesson-even-working", all = all),
        [(all, say!("lesson-even-all"))],
    );
    Problem::of_row(sorted(count), question, say!("lesson-even-moral"))
}

pub fn first_parity(draw: &mut Draw) -> Problem {
    let slides = draw.in_turn(&[3, 2, 4]);
    let row = Board::scrambled(&mut draw.random, 3, slides).tokens_for(false);
    let (count, swaps) = (cycles(&row).len(), free_swaps(&row));
    let question = Question::number(
        say!("lesson-first"),
        swaps,
        say!("lesson-first-working", count = count),
        [(count, say!("lesson-first-cycles"))],
    );
    Problem::of_row(row, question, say!("lesson-first-moral", parity = Parity::of(swaps)))
}

pub fn second_parity(draw: &mut Draw) -> Problem {
    let steps = draw.in_turn(&[3, 2, 4]);
    let mut boards = std::iter::repeat_with(|| Board::shuffled(&mut draw.random, 3));
    let board = boards.find(|board| board.gap_distance() == steps).expect("the draws are endless");
    Problem {
        questions: vec![gap_steps(&board)],
        given: Given::Board(board),
        moral: say!("lesson-second-moral", parity = Parity::of(steps)),
    }
}

fn gap_steps(board: &Board) -> Question {
    let (row, column) = board.coordinates(board.square_of(GAP));
    let [rows, columns] = [row, column].map(|line| board.width() - 1 - line);
    Question::number(
        say!("lesson-second"),
        rows + columns,
        say!("lesson-second-working", rows = rows, columns = columns),
        [(rows + columns + 1, say!("lesson-second-squares"))],
    )
}

/// Loyd's board: solved but for tiles 14 and 15. After each mistake another pair is exchanged.
pub fn loyd(draw: &mut Draw) -> Problem {
    let (mut board, tile) = (Board::solved(4), 14 - draw.tries % 14);
    board.exchange(tile, tile + 1);
    let text = say!("lesson-loyd", one = tile, other = tile + 1);
    let swaps =
        Question::number(text, 1, say!("lesson-loyd-working"), [(2, say!("lesson-loyd-tiles"))]);
    Problem {
        questions: vec![swaps, gap_steps(&board)],
        given: Given::Board(board),
        moral: say!("lesson-loyd-moral"),
    }
}

/// The join of a ring is one more place to swap, so it saves swaps only in twos.
pub fn ring(draw: &mut Draw) -> Problem {
    let as_ring = |row: &[i64]| {
        Ring(Row::of(&row.iter().map(|&token| token as Rank).collect::<Vec<_>>())).needed()
    };
    let count = draw.in_turn(&[7, 6, 8]);
    let row = draw.row(5, |row| inversions(row) == count && as_ring(row) < count);
    let text = say!("lesson-ring", count = count, low = count - 2, high = count - 1);
    let question =
        Question::number(text, count - 2, say!("lesson-ring-working", count = count), []);
    Problem::of_row(row, question, say!("lesson-ring-moral"))
}
