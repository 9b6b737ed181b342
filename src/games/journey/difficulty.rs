//! How hard a deal is, and how each game's rule of thumb (its rote rule) fares on it.

use std::collections::HashMap;
use std::hash::Hash;

use itertools::Itertools;

use crate::engine::card::{Card, Rank, Row};
use crate::engine::deduction::distance;
use crate::engine::ladder::{End, Ladder};
use crate::engine::permutation::{factorial, homes};
use crate::engine::puzzle::Puzzle;
use crate::engine::ring::Ring;
use crate::engine::sliding_puzzle::Sliding;
use crate::engine::sorting::{Flips, Swaps};
use crate::engine::stacks::{PILES, Shift, Stacks};
use crate::engine::tables::Tables;
use crate::games::{GameSpec, Given};

pub struct Rating {
    pub minimum: usize,
    /// Moves made at random find the minimum once in two to this power.
    pub bits: f64,
    /// The score of the game's rote rule, if it has one that can miss.
    pub by_rote: Option<usize>,
}

pub fn rate(game: &GameSpec, deal: &Given, tables: &Tables) -> Rating {
    match (game.name, deal) {
        ("card-sort", Given::Cards(row)) => rating(&Swaps(row.clone()), |it| it.0.ranks(), None),
        ("card-ring", Given::Cards(row)) => {
            rating(&Ring(row.clone()), |it| it.0.ranks(), Some(rote_ring(Ring(row.clone()))))
        }
        ("rank-sort", Given::Cards(row)) => {
            rating(&by_flips(row, tables), |it| it.row.ranks(), Some(rote_flips(row)))
        }
        ("stack-order", Given::Piles(layout)) => {
            let stacks = Stacks::new(layout);
            rating(&stacks, |it| ranks_of(it.piles()), Some(rote_shifts(stacks.clone())))
        }
        ("card-ladder", Given::Cards(row)) => {
            let key =
                |it: &Ladder| (ranks_of(&[it.row().into()]), ranks_of(it.piles()), it.score(0));
            // The rule does not say which end wins a tie, so it gets the better of the two.
            let by_rote = End::BOTH.map(|tie| rote_piles(Ladder::new(row), tie)).into_iter().min();
            rating(&Ladder::new(row), key, by_rote)
        }
        ("fifteen", Given::Board(board)) => {
            rating(&Sliding::dealt(board, tables).unwrap(), |it| it.board.clone(), None)
        }
        // In Gap Logic the luck is in naming the hidden order.
        _ => Rating {
            minimum: deal.size(),
            bits: (factorial(deal.size()) as f64).log2(),
            by_rote: None,
        },
    }
}

pub fn by_flips(row: &Row, tables: &Tables) -> Flips {
    Flips::dealt(row, tables).unwrap()
}

fn ranks_of(piles: &[Vec<Card>]) -> Vec<Vec<Rank>> {
    piles.iter().map(|pile| pile.iter().map(|card| card.rank).collect()).collect()
}

fn rating<P: Puzzle, K: Eq + Hash>(deal: &P, key: fn(&P) -> K, by_rote: Option<usize>) -> Rating {
    Rating { minimum: deal.needed(), bits: -chance(deal, key, &mut HashMap::new()).log2(), by_rote }
}

fn chance<P: Puzzle, K: Eq + Hash>(
    position: &P,
    key: fn(&P) -> K,
    known: &mut HashMap<K, f64>,
) -> f64 {
    if position.is_solved() {
        return 1.0;
    }
    if let Some(&chance) = known.get(&key(position)) {
        return chance;
    }
    let sum: f64 = position.helpful().map(|made| chance(&position.after(made), key, known)).sum();
    *known.entry(key(position)).or_insert(sum / position.legal_moves().len() as f64)
}

/// Counts the flips of this rule: flip the highest misplaced card to the front, then to its place.
fn rote_flips(row: &Row) -> usize {
    let (mut order, mut flips) = (homes(&row.ranks()), 0);
    while let Some(home) = (0..order.len()).rfind(|&slot| order[slot] != slot) {
        let slot = order.iter().position(|&other| other == home).unwrap();
        order[..=if slot == 0 { home } else { slot }].reverse();
        flips += 1;
    }
    flips
}

/// Counts the moves of this rule: move each card that covers the next one to the pile whose lowest
/// card is nearest above it in rank, or failing that to the pile whose lowest card is highest.
fn rote_shifts(mut stacks: Stacks) -> usize {
    let mut moves = 0;
    while let Some(from) = stacks.next_pile() {
        let blocker = stacks.pile(from).last().unwrap().rank;
        let lowest = |pile: &usize| stacks.lowest(*pile).unwrap_or(Rank::MAX);
        let others = (1..=PILES).filter(|&pile| pile != from);
        let snuggest = others.clone().filter(|pile| lowest(pile) > blocker).min_by_key(lowest);
        let to = snuggest.or(others.max_by_key(lowest)).unwrap();
        (stacks, moves) = (stacks.after(Shift { from, to }), moves + 1);
    }
    moves
}

/// Counts the piles of this rule: take from the end nearer the next card to leave, and lay on the
/// lowest top card that is higher.
fn rote_piles(mut ladder: Ladder, tie: End) -> usize {
    while let Some(next) = ladder.next_card() {
        let depth = |end: &End| ladder.inwards(*end).iter().position(|&card| card == next);
        let end = [tie, tie.other()].into_iter().min_by_key(depth).unwrap();
        ladder = ladder.after(ladder.lays_from(end)[0]);
    }
    ladder.score(0)
}

/// The asks that win Gap Logic if each makes the worst case as small as it can be.
pub fn best_asks(hidden: &Row) -> Vec<Vec<Rank>> {
    let (hidden, sorted) = (hidden.ranks(), hidden.sorted().ranks());
    let orders = sorted.iter().copied().permutations(sorted.len()).collect_vec();
    // At first every ask is as good as the next.
    let (mut asks, mut fitting) = (vec![sorted], orders.clone());
    while let Some(last) = asks.last().filter(|last| **last != hidden) {
        fitting.retain(|order| distance(last, order) == distance(last, &hidden));
        let worst_case = |ask: &&Vec<Rank>| {
            let groups = fitting.iter().counts_by(|order| distance(ask, order));
            (groups.into_values().max(), !fitting.contains(ask))
        };
        asks.push(orders.iter().min_by_key(worst_case).unwrap().clone());
    }
    asks
}

/// Each card's distance home round a ring, by the shorter way. To the right is positive.
pub fn shorter_ways(row: &Row) -> Vec<isize> {
    let length = row.len().cast_signed();
    let rightwards = homes(&row.ranks())
        .into_iter()
        .zip(0..)
        .map(|(home, slot)| (home.cast_signed() - slot).rem_euclid(length));
    rightwards.map(|steps| if 2 * steps > length { steps - length } else { steps }).collect()
}

/// Counts the swaps of this rule: swap at the first boundary where the left card's shorter way
/// exceeds the right card's by most. It may go round in a circle, so the count has a limit.
fn rote_ring(ring: Ring) -> usize {
    let step = |ring: &Ring| {
        let ways = shorter_ways(&ring.0);
        let place = (1..=ways.len()).min_by_key(|place| ways[place % ways.len()] - ways[place - 1]);
        place.map(|place| ring.after(place))
    };
    std::iter::successors(Some(ring), step).take_while(|ring| !ring.is_solved()).take(100).count()
}
