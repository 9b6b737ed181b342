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
struct PackedPile {
    /// Four bits to a rank, with the top card in the lowest four.
    cards: u64,
    /// A bit for each rank.
    ranks: u16,
    /// The cards that lie above a lower one.
    blockers: u8,
}

impl PackedPile {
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

    /// Zero for an empty pile.
    fn bottom(self) -> u8 {
        (self.cards >> self.bits().saturating_sub(4)) as u8
    }

    /// Only for a bottom card that is higher than the rest, and so makes none of them a blocker.
    fn without_bottom(self) -> Self {
        let cards = self.cards & !(0xf << (self.bits() - 4));
        Self { cards, ranks: self.ranks & !(1 << self.bottom()), ..self }
    }

    fn bits(self) -> u32 {
        (u64::BITS - self.cards.leading_zeros()).next_multiple_of(4)
    }
}

#[derive(Clone, Copy)]
struct PackedLayout([PackedPile; PILES]);

impl PackedLayout {
    fn ranks(self) -> u16 {
        self.0.iter().fold(0, |ranks, pile| ranks | pile.ranks)
    }

    /// The highest rank. Panics if the layout is empty.
    fn highest(self) -> u8 {
        self.ranks().ilog2() as u8
    }

    fn blockers(self) -> u8 {
        self.0.iter().map(|pile| pile.blockers).sum()
    }

    /// The layout after every card that can leave has left.
    fn settled(mut self) -> Self {
        loop {
            let next = self.ranks().trailing_zeros() as u8;
            let Some(pile) = self.0.iter_mut().find(|pile| pile.top() == next) else { return self };
            *pile = pile.without_top();
        }
    }

    /// Removes the highest card while it is at the bottom of a pile, where it costs no move.
    fn trimmed(mut self) -> Self {
        loop {
            let highest = self.highest();
            let Some(pile) = self.0.iter_mut().find(|it| it.bottom() == highest) else {
                return self;
            };
            *pile = pile.without_bottom();
        }
    }

    fn after(mut self, (from, to): (usize, usize)) -> Self {
        self.0[to] = self.0[to].with(self.0[from].top());
        self.0[from] = self.0[from].without_top();
        self
    }

    fn neighbours(self) -> impl Iterator<Item = Self> {
        let is_legal = move |&(from, _): &(usize, usize)| self.0[from].top() != 0;
        MOVES.into_iter().filter(is_legal).map(move |shift| self.after(shift))
    }

    fn without_highest(self) -> Self {
        let highest = self.highest();
        let holds_it = |pile: PackedPile| pile.ranks >> highest == 1;
        Self(self.0.map(|pile| if holds_it(pile) { pile.without(highest) } else { pile }))
    }

    /// A key for the solver's table, which is the same whatever the order of the piles.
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
    /// The fewest moves that clear these piles. Each is given as its ranks, from the bottom up.
    pub fn needed(&mut self, piles: [impl Iterator<Item = u8>; PILES]) -> usize {
        if self.0.len() > MOST_REMEMBERED {
            self.forget_easy_layouts();
        }
        let layout =
            PackedLayout(piles.map(|ranks| ranks.fold(PackedPile::default(), PackedPile::with)));
        // A known layout one move away, such as the round's previous one, gives an upper bound.
        let known = layout.neighbours().filter_map(|next| self.0.get(&next.key()));
        let most = known.map(|bounds| bounds.most.saturating_add(1)).min().unwrap_or(u8::MAX);
        let needed = (0..most).find(|&moves| self.can_clear(layout, moves)).unwrap_or(most);
        self.0.insert(layout.key(), Bounds { least: needed, most: needed });
        needed.into()
    }

    /// Forgets at least half of the remembered layouts: those that need the fewest moves.
    fn forget_easy_layouts(&mut self) {
        let mut known: Vec<_> = self.0.values().map(|bounds| bounds.least).collect();
        let median = *known.select_nth_unstable(self.0.len() / 2).1;
        // `retain` would leave gaps in the table, which then doubles in size.
        let hard: Vec<_> = self.0.drain().filter(|(_, bounds)| bounds.least > median).collect();
        self.0.extend(hard);
    }

    fn can_clear(&mut self, layout: PackedLayout, moves: u8) -> bool {
        let blockers = layout.blockers();
        if blockers == 0 || blockers > moves {
            return blockers == 0;
        }
        let layout = layout.settled().trimmed();
        // With no spare move, the first must remove a blocker. This test is faster than a look-up.
        if blockers == moves && layout.neighbours().all(|next| next.blockers() >= blockers) {
            return false;
        }
        let (key, unknown) = (layout.key(), Bounds { least: blockers, most: u8::MAX });
        let mut bounds = self.0.get(&key).copied().unwrap_or(unknown);
        if moves < bounds.least || moves >= bounds.most {
            return moves >= bounds.most;
        }
        let smaller = layout.without_highest();
        let can_clear = self.can_clear(smaller, moves - (blockers - smaller.blockers()))
            && layout.neighbours().any(|next| self.can_clear(next, moves - 1));
        if can_clear {
            bounds.most = moves;
        } else {
            bounds.least = moves + 1;
        }
        self.0.insert(key, bounds);
        can_clear
    }
}
