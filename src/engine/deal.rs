//! Dealing. A seed or a date must always give the same deal, so neither the draws nor the
//! conditions for drawing again may change.

use itertools::Itertools;
use jiff::civil::Date;

use super::card::{RANKS, Rank, Row};
use super::flips::FlipTable;
use super::ladder::Ladder;
use super::puzzle::Puzzle;
use super::random::Random;
use super::ring::Ring;
use super::sorting::Swaps;
use super::stacks::{Layout, PILES, Stacks};

pub const USUAL_LENGTH: usize = 6;

/// A row for Card Sort. Six cards need four to nine swaps; other lengths scale that range.
pub fn for_swaps(random: &mut Random, length: usize) -> Row {
    let mut ranks = sorted_ranks(random, length);
    let pairs = length * (length - 1) / 2;
    let target = random.within((4 * pairs).div_ceil(15)..=(9 * pairs).div_ceil(15));
    let steps = match length {
        USUAL_LENGTH => random.pick((target.max(6)..=9).filter(|steps| steps % 2 == target % 2)),
        _ => target,
    };
    let mut inversions: usize = 0;
    for steps_after in (0..steps).rev() {
        let outcomes = ranks
            .iter()
            .tuple_windows()
            .map(|(left, right)| if left < right { inversions + 1 } else { inversions - 1 });
        let in_reach =
            outcomes.enumerate().filter(|(_, then)| then.abs_diff(target) <= steps_after);
        let (boundary, then) = random.pick(in_reach);
        ranks.swap(boundary, boundary + 1);
        inversions = then;
    }
    Row::of(&ranks)
}

/// A row for Rank Sort. The flips that it needs are drawn first: three to six at six cards.
pub fn for_flips(random: &mut Random, table: &FlipTable) -> Row {
    let length = table.length();
    let ranks = sorted_ranks(random, length);
    let target = random.within(length.div_ceil(2)..=length);
    in_order(&ranks, table.draw(random, target))
}

/// A row for Rank Sort that needs exactly this many flips.
pub fn needing_flips(random: &mut Random, table: &FlipTable, flips: usize) -> Row {
    in_order(&sorted_ranks(random, table.length()), table.draw(random, flips))
}

/// A row for Card Ring. It needs a swap for every card but one, and fewer with the join than without.
pub fn for_ring(random: &mut Random, length: usize) -> Row {
    loop {
        let row = shuffled(random, length);
        if (length - 1..Swaps(row.clone()).needed()).contains(&Ring(row.clone()).needed()) {
            return row;
        }
    }
}

fn in_order(ranks: &[Rank], order: Vec<usize>) -> Row {
    Row::of(&order.into_iter().map(|home| ranks[home]).collect_vec())
}

/// Any order at all, each as likely as the next.
pub fn shuffled(random: &mut Random, length: usize) -> Row {
    let mut ranks = sorted_ranks(random, length);
    random.shuffle(&mut ranks);
    Row::of(&ranks)
}

/// Piles as even as can be, in which no card can leave at once, and which need at least half as
/// many moves as they have cards.
pub fn for_stacks(random: &mut Random, size: usize) -> Layout {
    let heights = std::array::from_fn(|pile| (size - pile).div_ceil(PILES));
    loop {
        let layout = Layout::cut(&from_the_ace(random, size), heights);
        let stacks = Stacks::new(&layout);
        if stacks.gone().is_empty() && 2 * stacks.needed() >= size {
            return layout;
        }
    }
}

/// A layout from `for_stacks`, drawn again until it needs exactly this many moves.
pub fn needing_shifts(random: &mut Random, size: usize, moves: usize) -> Layout {
    loop {
        let layout = for_stacks(random, size);
        if Stacks::new(&layout).needed() == moves {
            return layout;
        }
    }
}

/// A row from which no card can leave at once, and which needs at least two piles.
pub fn for_ladder(random: &mut Random, length: usize) -> Row {
    loop {
        let row = from_the_ace(random, length);
        let ladder = Ladder::new(&row);
        if ladder.gone().is_empty() && ladder.needed() >= 2 {
            return row;
        }
    }
}

fn from_the_ace(random: &mut Random, length: usize) -> Row {
    let mut ranks = RANKS.take(length).collect_vec();
    random.shuffle(&mut ranks);
    Row::of(&ranks)
}

/// The date as digits: 20261225.
pub fn seed_of(date: Date) -> u64 {
    let digits = i64::from(date.year()) * 10_000 + i64::from(date.month()) * 100;
    (digits + i64::from(date.day())).cast_unsigned()
}

fn sorted_ranks(random: &mut Random, length: usize) -> Vec<Rank> {
    let mut ranks = RANKS.collect_vec();
    random.shuffle(&mut ranks);
    ranks.truncate(length);
    ranks.sort_unstable();
    ranks
}
