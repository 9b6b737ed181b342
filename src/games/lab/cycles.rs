//! Every swap splits one cycle or merges two, so it always flips the parity.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::token_row::{TokenRow, swap_actions};
use crate::engine::parity::Swap;
use crate::engine::permutation::{Parity, cycles, free_swaps, homes};
use crate::engine::puzzle::Cost;
use crate::games::row_cursor::{STATUS, UNDO};
use crate::games::{Game, Status, saved};
use crate::protocol::{Actions, Phrase, Purpose, Reply, Role, Sound, Value, Verb, View, Word, say};

pub struct Cycles {
    start: Vec<i64>,
    row: TokenRow,
    /// Every swap that was made. An undo is one more swap.
    swaps: Vec<Swap>,
    /// The indices in `swaps` that `undo` skips: each undo, and the swap that it took back.
    undone: BTreeSet<usize>,
    /// The slot where the player began to follow a cycle, and the slot reached.
    trail: Option<(usize, usize)>,
}

#[derive(Serialize, Deserialize)]
pub struct Save {
    start: Vec<i64>,
    swaps: Vec<Swap>,
    #[serde(default)]
    undone: BTreeSet<usize>,
}

impl Cycles {
    pub fn replay(Save { start, swaps, undone }: Save) -> Option<Self> {
        let mut lab = (super::are_tokens(&start) && super::are_swaps(&swaps, &start))
            .then(|| Self::new(start))?;
        swaps.iter().for_each(|&swap| _ = lab.row.swap(swap));
        Some(Self { swaps, undone, ..lab })
    }

    pub fn new(start: Vec<i64>) -> Self {
        Self {
            row: TokenRow::new(start.clone()),
            start,
            swaps: Vec::new(),
            undone: BTreeSet::new(),
            trail: None,
        }
    }

    /// The tokens of each cycle, in the order in which they are followed.
    fn rings(&self) -> Vec<Vec<i64>> {
        let tokens = &self.row.tokens;
        cycles(tokens)
            .into_iter()
            .map(|slots| slots.into_iter().map(|slot| tokens[slot]).collect())
            .collect()
    }

    fn rings_in_words(&self) -> Vec<Phrase> {
        let (home, moving): (Vec<_>, Vec<_>) =
            self.rings().into_iter().partition(|ring| ring.len() == 1);
        let home = (!home.is_empty())
            .then(|| say!("cycles-home", count = home.len(), tokens = Value::list(home.concat())));
        moving
            .into_iter()
            .map(|ring| say!("cycles-ring", tokens = Value::list(ring)))
            .chain(home)
            .collect()
    }

    fn tally(&self) -> Phrase {
        let (tokens, difference) = (self.row.tokens.len(), free_swaps(&self.row.tokens));
        let parity = Parity::of(difference);
        say!(
            "cycles-tally",
            cycles = tokens - difference,
            tokens = tokens,
            difference = difference,
            parity = parity
        )
    }

    fn made(&self) -> Phrase {
        say!("swaps-made", count = self.swaps.len())
    }

    fn follow(&mut self) -> Reply {
        let from = self.row.slot();
        let first =
            self.trail.filter(|&(_, reached)| reached == from).map_or(from, |(first, _)| first);
        let to = homes(&self.row.tokens)[from];
        self.row.cursor.at = to + 1;
        self.trail = (to != first).then_some((first, to));
        let token = self.row.tokens[from];
        if to == from {
            return Reply::message(say!("cycles-alone", token = token));
        }
        let step = Reply::shown(say!(
            "cycles-step",
            token = token,
            slot = to + 1,
            next = self.row.tokens[to]
        ));
        if to == first { step.and(say!("cycles-closed")).cue(Sound::Finished) } else { step }
    }

    fn undo(&mut self) -> Reply {
        let Some(last) = (0..self.swaps.len()).rfind(|index| !self.undone.contains(index)) else {
            return Reply::refusal(say!("nothing-to-undo"));
        };
        self.undone.extend([last, self.swaps.len()]);
        self.swap_by_hand(self.swaps[last])
    }

    fn swap_by_hand(&mut self, swap: Swap) -> Reply {
        let before = free_swaps(&self.row.tokens);
        self.row.swap(swap);
        self.swaps.push(swap);
        self.trail = None;
        let (what, cost) = if free_swaps(&self.row.tokens) < before {
            (say!("cycles-split"), Cost::Fewer)
        } else {
            (say!("cycles-merge"), Cost::More)
        };
        Reply::of(Role::Message, [what, self.tally()])
            .add(Role::Detail, self.rings_in_words())
            .add(Role::Detail, [self.made()])
            .cue(self.row.cursor.cue(Sound::Cost(cost)))
    }
}

impl Game for Cycles {
    fn actions(&self) -> Actions<Self> {
        swap_actions(|lab: &mut Self, selection| {
            lab.row.select(selection).map(|swap| lab.swap_by_hand(swap))
        })
        .plain(UNDO, Self::undo)
        .plain(Verb::new(Word::Follow, Purpose::Lead), Self::follow)
        .plain(Verb::new(Word::Cycles, Purpose::Everything), |lab| {
            Reply::of(Role::Message, lab.rings_in_words())
        })
        .of_part(TokenRow::actions(), |lab| &mut lab.row)
        .plain(STATUS, |lab| lab.summary().asked_for())
    }

    fn opening(&self) -> Reply {
        Reply::of(Role::Shown, [self.row.order(), self.tally()])
    }

    fn instructions(&self) -> Vec<Phrase> {
        vec![say!("cycles-how").offering(&[Word::Pick, Word::Follow])]
    }

    fn summary(&self) -> Reply {
        Reply::of(Role::Shown, [self.tally(), self.made(), self.row.order()])
    }

    fn view(&self) -> View {
        let cycles = self.rings();
        let counts = vec![
            say!("count-cycles", count = cycles.len()),
            say!("count-parity", parity = Parity::of_row(&self.row.tokens)),
        ];
        View { cycles, ..self.row.view(counts, Some(say!("legend-cycles")), Word::Pick) }
    }

    fn restart(&mut self) {
        *self = Self::new(self.start.clone());
    }

    fn status(&self) -> Status {
        Status::of(false, !self.swaps.is_empty(), None)
    }

    fn save(&self) -> serde_json::Value {
        saved(&Save {
            start: self.start.clone(),
            swaps: self.swaps.clone(),
            undone: self.undone.clone(),
        })
    }
}
