//! Card Ring: a row with its ends joined. With N cards, place N exchanges the last and the first.

use itertools::Itertools;

use super::card::Row;
use super::permutation::homes;
use super::puzzle::Puzzle;
use super::sorting::SPARE_MOVES;
use super::tables::Tables;

#[derive(Clone)]
pub struct Ring(pub Row);

impl Ring {
    /// How far each card travels to the right on a shortest route. A card that goes round by the
    /// join has its distance less or more the length of the ring.
    pub fn shifts(&self) -> Vec<isize> {
        let length = self.0.len().cast_signed();
        let homes = homes(&self.0.ranks()).into_iter().map(usize::cast_signed);
        let mut shifts = homes.zip(0..).map(|(home, slot)| home - slot).collect_vec();
        while let Some((least, most)) = shifts.iter().position_minmax().into_option()
            && shifts[most] - shifts[least] > length
        {
            shifts[most] -= length;
            shifts[least] += length;
        }
        shifts
    }
}

impl Puzzle for Ring {
    type Deal = Row;
    type Move = usize;
    const SPARE: Option<usize> = Some(SPARE_MOVES);

    fn dealt(row: &Row, _: &Tables) -> Option<Self> {
        Some(Self(row.clone()))
    }

    fn legal_moves(&self) -> Vec<usize> {
        (1..=self.0.len()).collect()
    }

    fn after(&self, place: usize) -> Self {
        let mut next = self.clone();
        next.0.swap(place - 1, place % self.0.len());
        next
    }

    fn is_solved(&self) -> bool {
        self.0.is_in_order()
    }

    /// Jerrum's formula (1985): how often each two cards must pass each other on their way.
    fn needed(&self) -> usize {
        let length = self.0.len().cast_signed();
        let ends = self.shifts().into_iter().zip(0..).map(|(shift, slot)| slot + shift);
        ends.tuple_combinations()
            .map(|(one, later)| (later - one).div_euclid(length).unsigned_abs())
            .sum()
    }

    /// The nearest place, either way round.
    fn advice(&self, instead_of: Option<usize>) -> Option<usize> {
        let apart = |place: &usize| place.abs_diff(instead_of.unwrap_or(1));
        self.helpful().min_by_key(|place| apart(place).min(self.0.len() - apart(place)))
    }
}
