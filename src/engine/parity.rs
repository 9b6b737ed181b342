//! Different ways to sort one row, and the parity that they all share.

use itertools::Itertools;

use super::permutation::{Parity, all_orders, free_swaps, inversions, order_at};
use super::random::Random;

/// Two slots, counted from 0.
pub type Swap = (usize, usize);

/// Sweeps from the left, exchanging neighbours that are out of order, until none are.
pub fn bubble_route<T: Ord + Clone>(items: &[T]) -> Vec<Swap> {
    let mut items = items.to_vec();
    let mut route = Vec::new();
    for end in (1..items.len()).rev() {
        for slot in 0..end {
            if items[slot] > items[slot + 1] {
                items.swap(slot, slot + 1);
                route.push((slot, slot + 1));
            }
        }
    }
    route
}

/// Brings each slot its own item, from the left.
pub fn selection_route<T: Ord + Clone>(items: &[T]) -> Vec<Swap> {
    let mut items = items.to_vec();
    let mut route = Vec::new();
    for slot in 0..items.len() {
        if let Some(distance @ 1..) = items[slot..].iter().position_min() {
            items.swap(slot, slot + distance);
            route.push((slot, slot + distance));
        }
    }
    route
}

/// Whether bubble sort takes more swaps than selection sort.
pub fn methods_differ<T: Ord>(items: &[T]) -> bool {
    inversions(items) > free_swaps(items)
}

/// Whether four counts, each by its own method, agree in parity, and one more swap flips it.
pub fn holds_for_a_shuffle(random: &mut Random, length: usize) -> bool {
    let mut row = (0..length).collect_vec();
    random.shuffle(&mut row);
    let parity = Parity::of(inversions(&row));
    let others = [bubble_route(&row).len(), selection_route(&row).len(), free_swaps(&row)];
    let one = random.below(length);
    row.swap(one, (one + random.within(1..=length - 1)) % length);
    others.map(Parity::of) == [parity; 3] && Parity::of_row(&row) != parity
}

/// How many arrangements are even and how many are odd, found by looking at every one.
pub fn count_piles(length: usize) -> (usize, usize) {
    all_orders(length).fold((0, 0), |(even, odd), order| match Parity::of_row(&order) {
        Parity::Even => (even + 1, odd),
        Parity::Odd => (even, odd + 1),
    })
}

/// The arrangement at `index` in a pile, which is all the arrangements of one parity.
///
/// In dictionary order, arrangements come in pairs that differ by a swap of the last two slots, so
/// each pair gives one to each pile, and partners have the same index.
pub fn in_pile(length: usize, pile: Parity, index: usize) -> Vec<usize> {
    let mut order = order_at(length, 2 * index);
    if Parity::of_row(&order) != pile {
        order.swap(length - 2, length - 1);
    }
    order
}
