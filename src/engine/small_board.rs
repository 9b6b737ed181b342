//! The 3 by 3 sliding puzzle, which is small enough to search whole.

use std::collections::VecDeque;
use std::rc::Rc;

use itertools::Itertools;

use super::permutation::{factorial, index_of, order_at};
use super::puzzle::{Puzzle, Solvable, Undo};
use super::random::Random;
use super::sliding::{Board, neighbours};
use super::tables::Tables;

pub const WIDTH: usize = 3;
const SQUARES: usize = WIDTH * WIDTH;
const UNSEEN: u8 = u8::MAX;

/// The slides that each solvable board needs, a byte each.
pub struct SlideTable(Vec<u8>);

impl SlideTable {
    pub fn new() -> Self {
        let solved: [u8; SQUARES] = std::array::from_fn(|square| ((square + 1) % SQUARES) as u8);
        let mut distances = vec![UNSEEN; factorial(SQUARES)];
        distances[index_of(&solved)] = 0;
        let mut queue = VecDeque::from([(solved, SQUARES - 1, 0)]);
        while let Some((tiles, gap, distance)) = queue.pop_front() {
            for square in neighbours(gap, WIDTH) {
                let mut slid = tiles;
                slid.swap(gap, square);
                let known = &mut distances[index_of(&slid)];
                if *known == UNSEEN {
                    *known = distance + 1;
                    queue.push_back((slid, square, distance + 1));
                }
            }
        }
        Self(distances)
    }

    /// One of the boards that need exactly this many slides.
    pub fn draw(&self, random: &mut Random, slides: usize) -> Board {
        let indices = self.0.iter().positions(|&known| usize::from(known) == slides);
        order_at(SQUARES, random.pick(indices)).try_into().expect("every order is a board")
    }
}

/// A board that is 3 by 3, and can be solved.
#[derive(Clone)]
pub struct SmallBoard {
    board: Board,
    table: Rc<SlideTable>,
}

impl SmallBoard {
    pub fn new(board: &Board, tables: &Tables) -> Option<Self> {
        (board.width() == WIDTH && board.is_solvable())
            .then(|| Self { board: board.clone(), table: tables.slides() })
    }

    pub fn board(&self) -> &Board {
        &self.board
    }
}

impl Puzzle for SmallBoard {
    type Move = usize;
    const UNDO: Undo = Board::UNDO;

    fn legal_moves(&self) -> Vec<usize> {
        self.board.legal_moves()
    }

    fn after(&self, tile: usize) -> Self {
        Self { board: self.board.after(tile), table: self.table.clone() }
    }

    fn is_solved(&self) -> bool {
        self.board.is_solved()
    }
}

impl Solvable for SmallBoard {
    fn needed(&self) -> usize {
        self.table.0[index_of(self.board.tiles())].into()
    }
}
