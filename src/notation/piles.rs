//! Stack Order's piles, each from the bottom card up.

use itertools::Itertools;

use super::CardReader;
use super::words::{unlabelled, words};
use crate::engine::stacks::{Layout, PILES};
use crate::protocol::{Phrase, say};
use crate::text::fold;

/// The signs that may divide piles. Only the first group that occurs in the text is used.
const DIVIDERS: [&[char]; 6] = [&['/', '\\'], &['|'], &[']', ')'], &[';'], &['\n'], &[',']];

pub fn read_piles(text: &str, reader: &CardReader) -> Result<Layout, Phrase> {
    let text = fold(text);
    let text = unlabelled(&text);
    reader.refuse_too_many(&words(text)?)?;
    let divider = DIVIDERS.into_iter().find(|signs| text.contains(*signs)).unwrap_or_default();
    let read = |pile: &str| {
        reader.cards(&words(pile)?.into_iter().filter(|word| word != "_").collect_vec())
    };
    let mut piles: Vec<_> = text.split(divider).map(read).try_collect()?;
    // A divider too many is no pile.
    while piles.len() > PILES
        && let Some(index) = piles.iter().rposition(Vec::is_empty)
    {
        piles.remove(index);
    }
    let heights = piles.iter().map(Vec::len).collect_array();
    let heights = heights.ok_or(say!("wrong-pile-count", count = piles.len()))?;
    Ok(Layout::cut(&CardReader::checked(&piles.concat())?, heights))
}
