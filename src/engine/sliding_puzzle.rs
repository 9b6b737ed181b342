//! A sliding board with its solver. A 3 by 3 board is small enough to search whole, so its minimum
//! is exact. A larger one follows the coach, from one small goal to the next.

use std::collections::VecDeque;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::coach::{Coach, Stage};
use super::permutation::{factorial, index_of, order_at};
use super::puzzle::Puzzle;
use super::random::Random;
use super::sliding::{Board, GAP, WIDTHS, neighbours};
use super::tables::Tables;

pub const EXACT_WIDTH: usize = 3;
const SQUARES: usize = EXACT_WIDTH * EXACT_WIDTH;
const UNSEEN: u8 = u8::MAX;

/// The slides that each solvable 3 by 3 board needs, a byte each.
pub struct SlideTable(Vec<u8>);

impl SlideTable {
    pub fn new() -> Self {
        let solved: [u8; SQUARES] = std::array::from_fn(|square| ((square + 1) % SQUARES) as u8);
        let mut distances = vec![UNSEEN; factorial(SQUARES)];
        distances[index_of(&solved)] = 0;
        let mut queue = VecDeque::from([(solved, SQUARES - 1, 0)]);
        while let Some((tiles, gap, distance)) = queue.pop_front() {
            for square in neighbours(gap, EXACT_WIDTH) {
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum TileMove {
    Slide(usize),
    /// Two tiles change places by hand.
    Exchange([usize; 2]),
}

impl TileMove {
    /// The tile that slides, or the first of two that are exchanged.
    pub fn tile(self) -> usize {
        let (Self::Slide(tile) | Self::Exchange([tile, _])) = self;
        tile
    }
}

#[derive(Clone)]
pub struct Sliding {
    pub board: Board,
    tables: Tables,
}

impl Sliding {
    /// The coach's next goal. Returns `None` for a board that is solved, or cannot be.
    pub fn stage(&self) -> Option<Stage> {
        Coach(&self.tables).stage(&self.board)
    }

    /// The slides that `needed` counts, each as its tile and the board before it.
    pub fn counted_route(&self) -> Vec<(Board, usize)> {
        self.route()
            .take(self.needed())
            .map(|(position, made)| (position.board, made.tile()))
            .collect()
    }
}

impl Puzzle for Sliding {
    type Deal = Board;
    type Move = TileMove;
    const SPARE: Option<usize> = None;

    fn dealt(board: &Board, tables: &Tables) -> Option<Self> {
        WIDTHS
            .contains(&board.width())
            .then(|| Self { board: board.clone(), tables: tables.clone() })
    }

    fn legal_moves(&self) -> Vec<TileMove> {
        self.board.slidable().into_iter().map(TileMove::Slide).collect()
    }

    fn after(&self, made: TileMove) -> Self {
        let mut next = self.clone();
        match made {
            TileMove::Slide(tile) => next.board.exchange(tile, GAP),
            TileMove::Exchange([one, other]) => next.board.exchange(one, other),
        }
        next
    }

    fn is_solved(&self) -> bool {
        self.board.is_solved()
    }

    /// Zero for a board that cannot be solved.
    fn needed(&self) -> usize {
        if self.is_exact() {
            self.tables.slides().0[index_of(self.board.tiles())].into()
        } else {
            self.stage().map_or(0, |stage| stage.needed)
        }
    }

    fn is_exact(&self) -> bool {
        self.board.width() == EXACT_WIDTH && self.is_solvable()
    }

    fn is_solvable(&self) -> bool {
        self.board.is_solvable()
    }

    fn is_tampering(&self, made: TileMove) -> bool {
        let TileMove::Exchange([one, other]) = made else { return false };
        one != other && self.board.has_tile(one) && self.board.has_tile(other)
    }

    fn advice(&self, _: Option<TileMove>) -> Option<TileMove> {
        if self.is_exact() {
            self.helpful().next()
        } else {
            Coach(&self.tables).advice(&self.board).map(TileMove::Slide)
        }
    }
}
