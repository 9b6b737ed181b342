//! Cards in words and in tones, for every game that is played with them.

use crate::engine::card::{Card, Rank, Row};
use crate::protocol::{Cue, Phrase, Purpose, Reply, Sound, Value, Verb, Word, say};

pub const CARDS: Verb = Verb::new(Word::Cards, Purpose::Everything);
pub const CARD: Verb = Verb::new(Word::Card, Purpose::Keyless);
pub const NEIGHBOUR: Verb = Verb::new(Word::Neighbour, Purpose::Keyless);
pub const MELODY: Verb = Verb::new(Word::Melody, Purpose::Keyless);
pub const REVIEW: Verb = Verb::new(Word::Review, Purpose::Review);

pub fn name(card: Card) -> Phrase {
    say!("card-name", rank = card.rank, suit = <&str>::from(card.suit))
}

pub fn ranks(ranks: &[Rank]) -> Value {
    Value::list(ranks.iter().map(|&rank| say!("card-rank", rank = rank)))
}

/// The ranks alone.
pub fn order(row: &Row) -> Phrase {
    say!("order", ranks = ranks(&row.ranks()))
}

/// The row as numbers, which can be both spoken and given to `--row`.
pub fn for_replay(row: &Row) -> Phrase {
    say!("replay-row", numbers = Value::list(row.ranks()))
}

/// Pitch for rank and pan for slot, so that a sorted row is a rising scale.
pub fn tones(row: &Row, slots: impl IntoIterator<Item = usize>) -> impl Iterator<Item = Cue> {
    slots.into_iter().map(|slot| Cue::at(Sound::Tone(row[slot].rank), slot, row.len()))
}

pub fn melody(row: &Row) -> Reply {
    Reply::message(order(row)).cues(tones(row, 0..row.len()))
}
