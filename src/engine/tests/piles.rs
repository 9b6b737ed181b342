//! Both pile solvers, against published counts and against searches that know only the rules.

use std::collections::HashSet;

use itertools::Itertools;

use super::{histogram, successors};
use crate::engine::attempt::{Attempt, Outlook, Turn};
use crate::engine::card::{Card, Rank, Row};
use crate::engine::deal;
use crate::engine::ladder::{End, Ladder, Lay};
use crate::engine::puzzle::Puzzle;
use crate::engine::random::Random;
use crate::engine::stacks::{Layout, Shift, Stacks};

fn rows(length: Rank) -> impl Iterator<Item = Row> {
    (1..=length).permutations(length.into()).map(|ranks| Row::of(&ranks))
}

fn ranks(piles: &[Vec<Card>]) -> Vec<Vec<Rank>> {
    piles.iter().map(|pile| pile.iter().map(|card| card.rank).collect()).sorted().collect()
}

fn moves_by_breadth_first(start: Stacks) -> usize {
    let (mut level, mut seen) = (vec![start], HashSet::new());
    let mut moves = 0;
    while !level.iter().any(Stacks::is_solved) {
        level =
            level.iter().flat_map(successors).filter(|it| seen.insert(ranks(it.piles()))).collect();
        moves += 1;
    }
    moves
}

fn piles_by_breadth_first(start: Ladder) -> usize {
    let (mut level, mut scores) = (vec![start], Vec::new());
    while !level.is_empty() {
        scores.extend(level.iter().filter(|it| it.is_solved()).map(|it| it.score(0)));
        let key = |it: &Ladder| (ranks(&[it.row().into()]), ranks(it.piles()), it.score(0));
        level = level.iter().flat_map(successors).unique_by(key).collect();
    }
    scores.into_iter().min().unwrap()
}

#[test]
fn the_reference_counts_hold() {
    let moves = |row: Row| Stacks::new(&Layout::cut(&row, [2; 3])).needed();
    assert_eq!(histogram(rows(6).map(moves)), [90, 180, 234, 168, 48]);
    let piles = |length| histogram(rows(length).map(|row| Ladder::new(&row).needed()));
    assert_eq!(piles(6), [32, 560, 128]);
    assert_eq!(piles(7), [64, 3152, 1804, 20]);
}

#[test]
fn moves_needed_equals_a_breadth_first_search_along_random_play() {
    for seed in 0..150 {
        let mut random = Random::new(seed);
        let row = deal::shuffled(&mut random, 5 + seed as usize % 4);
        let first = random.within(0..=row.len());
        let second = random.within(0..=row.len() - first);
        let mut stacks =
            Stacks::new(&Layout::cut(&row, [first, second, row.len() - first - second]));
        for _ in 0..4 {
            assert_eq!(stacks.needed(), moves_by_breadth_first(stacks.clone()), "{seed}");
            assert!(
                successors(&stacks).iter().all(|it| it.needed().abs_diff(stacks.needed()) <= 1)
            );
            if !stacks.is_solved() {
                stacks = random.pick(successors(&stacks));
            }
        }
    }
}

#[test]
fn piles_needed_equals_a_breadth_first_search_along_random_play() {
    for seed in 0..200 {
        let mut random = Random::new(seed);
        let mut ladder = Ladder::new(&deal::shuffled(&mut random, 6 + seed as usize % 4));
        while !ladder.is_solved() {
            assert_eq!(ladder.needed(), piles_by_breadth_first(ladder.clone()), "{seed}");
            let next = random.pick(successors(&ladder));
            assert!((0..=1).contains(&(next.needed() - ladder.needed())));
            ladder = next;
        }
    }
}

#[test]
fn deals_are_as_hard_as_promised_at_every_size() {
    for (size, seed) in itertools::iproduct!(6..=13, 0..20) {
        let stacks = Stacks::new(&deal::for_stacks(&mut Random::new(seed), size));
        assert!(ranks(stacks.piles()).concat().into_iter().sorted().eq(1..=size as Rank));
        assert!(2 * stacks.needed() >= size && stacks.route().count() == stacks.needed());
        let ladder = Ladder::new(&deal::for_ladder(&mut Random::new(seed), size));
        assert!(ladder.row().len() == size && ladder.needed() >= 2);
    }
}

#[test]
fn undo_brings_departed_cards_back_a_move_at_a_time_and_spends_one() {
    let deal = Stacks::new(&Layout::of([&[1, 5], &[2, 6], &[3, 4]]));
    let mut attempt = Attempt::new(deal.clone());
    let left = attempt.moves_left().unwrap();
    assert!(!attempt.play(Turn::Undo));
    for (from, to) in [(1, 3), (2, 1)] {
        assert!(attempt.play(Turn::Move(Shift { from, to })));
    }
    assert_eq!(attempt.position().gone().len(), 2);
    assert!(attempt.play(Turn::Undo) && attempt.play(Turn::Undo) && !attempt.play(Turn::Undo));
    assert_eq!((attempt.position().piles(), attempt.moves_left()), (deal.piles(), Some(left - 4)));
}

#[test]
fn a_ladder_is_lost_when_neither_end_can_be_laid() {
    let deal = Ladder::new(&Row::of(&[2, 3, 4, 1, 5, 6]));
    let mut attempt = Attempt::new(deal);
    assert_eq!(attempt.budget(), Some(2));
    let lay = |pile| Turn::Move(Lay { end: End::Left, pile });
    assert!(attempt.play(lay(1)) && !attempt.play(lay(1)) && !attempt.play(Turn::Undo));
    assert_eq!((attempt.needed(), attempt.outlook()), (2, Outlook::Open));
    assert!(attempt.play(lay(2)) && !attempt.play(lay(3)));
    assert_eq!(attempt.outlook(), Outlook::Lost);
}
