//! The fewest moves that clear three piles: the unrestricted block relocation problem.
//!
//! The search deepens a move at a time. Two lower bounds cut it short. Every card that lies above a
//! lower one must move. And a layout needs at least what it needs without its highest card, plus
//! that card's move; that smaller problem is solved the same way. What has been proved of each
//! layout is remembered, so the layouts around a solved one are quick, and those are the ones that
//! a round asks about.

use rustc_hash::FxHashMap;

pub const PILES: usize = 3;
/// From one pile to another, counted from 0.
pub const MOVES: [(usize, usize); 6] = [(0, 1), (0, 2), (1, 0), (1, 2), (2, 0), (2, 1)];
/// Past this many layouts, the easier ones are forgotten between searches.
const MOST_REMEMBERED: usize = 250_000;

#[derive(Clone, Copy, Default)]
struct Pile {
    /// Four bits to a rank, with the top card in the lowest four.
    cards: u64,
    /// A bit for each rank.
    ranks: u16,
    /// The cards that lie above a lower one.
    blockers: u8,
}

impl Pile {
    /// Zero for an empty pile.
    fn top(self) -> u8 {
        (self.cards & 0xf) as u8
    }

    /// For an empty pile, more than any rank.
    fn lowest(self) -> u8 {
        self.ranks.trailing_zeros() as u8
    }

    fn with(self, rank: u8) -> Self {
        Self {
            cards: self.cards << 4 | u64::from(rank),
            ranks: self.ranks | 1 << rank,
            blockers: self.blockers + u8::from(rank > self.lowest()),
        }
    }

    fn without_top(self) -> Self {
        Self {
            cards: self.cards >> 4,
            ranks: self.ranks & !(1 << self.top()),
            blockers: self.blockers - u8::from(self.top() > self.lowest()),
        }
    }

    fn without(self, rank: u8) -> Self {
        let below = self.without_top();
        if self.top() == rank { below } else { below.without(rank).with(self.top()) }
    }

    fn bits(self) -> u32 {
        (u64::BITS - self.cards.leading_zeros()).next_multiple_of(4)
    }
}

#[derive(Clone, Copy)]
struct Layout([Pile; PILES]);

impl Layout {
    fn ranks(self) -> u16 {
        self.0.iter().fold(0, |ranks, pile| ranks | pile.ranks)
    }

    fn blockers(self) -> u8 {
        self.0.iter().map(|pile| pile.blockers).sum()
    }

    /// Once every card that can leave has left.
    fn settled(mut self) -> Self {
        loop {
            let next = self.ranks().trailing_zeros() as u8;
            let Some(pile) = self.0.iter_mut().find(|pile| pile.top() == next) else { return self };
            *pile = pile.without_top();
        }
    }

    fn after(mut self, (from, to): (usize, usize)) -> Self {
        self.0[to] = self.0[to].with(self.0[from].top());
        self.0[from] = self.0[from].without_top();
        self
    }

    fn without_highest(self) -> Self {
        let highest = self.ranks().ilog2() as u8;
        let holds_it = |pile: Pile| pile.ranks >> highest == 1;
        Self(self.0.map(|pile| if holds_it(pile) { pile.without(highest) } else { pile }))
    }

    /// The same whatever the order of the piles.
    fn key(mut self) -> u64 {
        self.0.sort_unstable_by_key(|pile| pile.cards);
        self.0.iter().fold(0, |key, pile| key << (pile.bits() + 4) | pile.cards)
    }
}

/// What is known of the moves that a layout needs.
#[derive(Clone, Copy)]
struct Bounds {
    least: u8,
    most: u8,
}

#[derive(Default)]
pub struct Solver(FxHashMap<u64, Bounds>);

impl Solver {
    /// Each pile's ranks, from the bottom up.
    pub fn needed(&mut self, piles: [impl Iterator<Item = u8>; PILES]) -> usize {
        if self.0.len() > MOST_REMEMBERED {
            self.forget_easy_layouts();
        }
        let layout = Layout(piles.map(|ranks| ranks.fold(Pile::default(), Pile::with)));
        (0..u8::MAX).take_while(|&moves| !self.can_clear(layout, moves)).count()
    }

    /// At least half of them.
    fn forget_easy_layouts(&mut self) {
        let mut known: Vec<_> = self.0.values().map(|bounds| bounds.least).collect();
        let median = *known.select_nth_unstable(self.0.len() / 2).1;
        // `retain` would leave gaps in the table, which then doubles in size.
        let hard: Vec<_> = self.0.drain().filter(|(_, bounds)| bounds.least > median).collect();
        self.0.extend(hard);
    }

    fn can_clear(&mut self, layout: Layout, moves: u8) -> bool {
        let blockers = layout.blockers();
        if blockers == 0 || blockers > moves {
            return blockers == 0;
        }
        let layout = layout.settled();
        let (key, unknown) = (layout.key(), Bounds { least: blockers, most: u8::MAX });
        let mut bounds = self.0.get(&key).copied().unwrap_or(unknown);
        if moves < bounds.least || moves >= bounds.most {
            return moves >= bounds.most;
        }
        let smaller = layout.without_highest();
        let can_clear = self.can_clear(smaller, moves - (blockers - smaller.blockers()))
            && MOVES.into_iter().any(|(from, to)| {
                layout.0[from].top() != 0 && self.can_clear(layout.after((from, to)), moves - 1)
            });
        if can_clear {
            bounds.most = moves;
        } else {
            bounds.least = moves + 1;
        }
        self.0.insert(key, bounds);
        can_clear
    }
}
