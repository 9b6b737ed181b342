//! In two chapters any pair that is out of order is a best move, so their ideas set the player
//! something to find in the row. The answer is told when the puzzle ends.

use itertools::Itertools;

use super::{chapter_of, puzzle};
use crate::engine::card::Rank;
use crate::games::Given;
use crate::games::cards::ranks;
use crate::protocol::{Phrase, Value, say};

pub fn finding(number: usize) -> Option<Phrase> {
    let Given::Cards(row) = puzzle(number)?.deal else { return None };
    match chapter_of(number) {
        1 => Some(busiest(&row.ranks())),
        8 => Some(steps_left(&row.ranks())),
        _ => None,
    }
}

fn higher_before(row: &[Rank], slot: usize) -> usize {
    row[..slot].iter().filter(|&&other| other > row[slot]).count()
}

/// The cards that take part in the most swaps of any shortest route.
fn busiest(row: &[Rank]) -> Phrase {
    let swaps = |&slot: &usize| {
        higher_before(row, slot) + row[slot..].iter().filter(|&&other| other < row[slot]).count()
    };
    let slots = (0..row.len()).max_set_by_key(swaps);
    say!(
        "finding-busiest",
        ranks = ranks(&slots.iter().map(|&slot| row[slot]).collect_vec()),
        count = swaps(&slots[0])
    )
}

/// How far each card in turn goes to the left, in an insertion sort.
fn steps_left(row: &[Rank]) -> Phrase {
    say!(
        "finding-steps",
        numbers = Value::list((0..row.len()).map(|slot| higher_before(row, slot)))
    )
}
