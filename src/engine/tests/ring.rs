use itertools::Itertools;

use super::search;
use crate::engine::card::{Rank, Row};
use crate::engine::deal;
use crate::engine::puzzle::Puzzle;
use crate::engine::random::Random;
use crate::engine::ring::Ring;
use crate::engine::sorting::Swaps;

#[test]
fn the_formula_agrees_with_a_search_of_every_order_up_to_eight_cards() {
    for length in 3..=8 {
        let swapped = |ranks: &Vec<Rank>, slot: usize| {
            let mut next = ranks.clone();
            next.swap(slot, (slot + 1) % ranks.len());
            next
        };
        let distances = search((1..=length).collect_vec(), |ranks| {
            (0..ranks.len()).map(|slot| swapped(ranks, slot)).collect()
        });
        assert!(
            distances.iter().all(|(ranks, &distance)| Ring(Row::of(ranks)).needed() == distance)
        );
        if length == 6 {
            let counts =
                distances.into_values().counts().into_iter().sorted().map(|(_, count)| count);
            assert_eq!(counts.collect_vec(), [1, 6, 21, 56, 126, 197, 195, 100, 17, 1]);
        }
    }
}

#[test]
fn a_deal_needs_the_join() {
    for (seed, length) in (0..20).cartesian_product(5..=13) {
        let row = deal::for_ring(&mut Random::new(seed), length);
        let (ring, as_row) = (Ring(row.clone()), Swaps(row).needed());
        assert!(length - 1 <= ring.needed() && ring.needed() < as_row);
        assert!(ring.route().any(|(_, place)| place == length));
    }
}
