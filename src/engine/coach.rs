//! A way through a sliding board of any size, in goals that are small enough to solve exactly.
//!
//! Rows are finished from the top: a tile at a time, but the last two together. The bottom two
//! rows are finished a column at a time, until a block of three columns is left. A goal never
//! moves the tiles of an earlier one.

use std::collections::VecDeque;

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::sliding::{Board, GAP, neighbours};
use super::tables::Tables;

const BLOCK_COLUMNS: usize = 3;
/// Bits for each square in a table's key: enough for the 25 squares of the largest board.
const SQUARE_BITS: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Tile,
    RowEnd,
    Column,
    Block,
}

/// Tiles to be brought home together.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Goal {
    pub kind: Kind,
    pub tiles: Vec<usize>,
}

fn goals(width: usize) -> Vec<Goal> {
    let goal = |kind, tiles| Goal { kind, tiles };
    let mut goals = Vec::new();
    for last in (1..width - 1).map(|row| row * width) {
        goals.extend((last - width + 1..last - 1).map(|tile| goal(Kind::Tile, vec![tile])));
        goals.push(goal(Kind::RowEnd, vec![last - 1, last]));
    }
    let upper = ((width - 2) * width + 1..=(width - 1) * width).collect_vec();
    let (columns, block) = upper.split_at(width - BLOCK_COLUMNS);
    goals.extend(columns.iter().map(|&tile| goal(Kind::Column, vec![tile, tile + width])));
    let lower = block.iter().map(|tile| tile + width).take(BLOCK_COLUMNS - 1);
    goals.push(goal(Kind::Block, block.iter().copied().chain(lower).collect()));
    goals
}

/// The slides that one goal needs, by where the gap and the goal's own tiles are.
pub struct GoalTable(FxHashMap<usize, u8>);

impl GoalTable {
    pub fn new(width: usize, number: usize) -> Self {
        let goals = goals(width);
        let is_free =
            |square: &usize| goals[..number].iter().all(|goal| !goal.tiles.contains(&(square + 1)));
        let free = (0..width * width).map(|square| is_free(&square)).collect_vec();
        let homes = goals[number].tiles.iter().map(|tile| tile - 1).collect_vec();
        let gaps = (0..width * width).filter(|square| free[*square] && !homes.contains(square));
        let mut queue: VecDeque<_> = gaps.map(|gap| (gap, homes.clone(), 0)).collect();
        let mut distances = FxHashMap::default();
        distances
            .extend(queue.iter().map(|(gap, squares, _)| (key(*gap, squares.iter().copied()), 0)));
        while let Some((gap, squares, distance)) = queue.pop_front() {
            for next in neighbours(gap, width).filter(|&next| free[next]) {
                let slid = squares.iter().map(|&square| if square == next { gap } else { square });
                distances.entry(key(next, slid.clone())).or_insert_with(|| {
                    queue.push_back((next, slid.collect(), distance + 1));
                    distance + 1
                });
            }
        }
        Self(distances)
    }
}

fn key(gap: usize, squares: impl Iterator<Item = usize>) -> usize {
    squares.fold(gap, |key, square| key << SQUARE_BITS | square)
}

/// The first goal that a board has not yet met.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stage {
    /// Counted from 0.
    pub number: usize,
    pub goal: Goal,
    /// The exact minimum for this goal.
    pub needed: usize,
}

pub struct Coach<'a>(pub &'a Tables);

impl Coach<'_> {
    /// Returns `None` for a board that is solved, or cannot be.
    pub fn stage(&self, board: &Board) -> Option<Stage> {
        let is_open = |goal: &Goal| goal.tiles.iter().any(|tile| !board.is_home(tile - 1));
        if !board.is_solvable() {
            return None;
        }
        let (number, goal) = goals(board.width()).into_iter().find_position(is_open)?;
        let squares = goal.tiles.iter().map(|&tile| board.square_of(tile));
        let needed =
            self.0.goal(board.width(), number).0[&key(board.square_of(GAP), squares)].into();
        Some(Stage { number, goal, needed })
    }

    /// The tile whose slide brings the present goal closer.
    pub fn advice(&self, board: &Board) -> Option<usize> {
        let now = self.stage(board)?;
        let is_closer = |then: Stage| {
            then.number > now.number || (then.number, then.needed + 1) == (now.number, now.needed)
        };
        board
            .slidable()
            .into_iter()
            .find(|&tile| self.stage(&board.after(tile)).is_none_or(is_closer))
    }
}
