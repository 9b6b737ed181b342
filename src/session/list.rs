//! A long list, such as the help or the records, read an item at a time.

use super::Input;
use crate::locale::Locale;
use crate::locale::text::{Line, fold};
use crate::protocol::{Key, Phrase, Reply, Role, SPACE, Sound, Word, say};

pub struct List {
    /// What introduces the items. It is the first entry, unless it is empty.
    lead: Reply,
    items: Vec<Phrase>,
    /// Among the entries, counted from 0.
    selected: usize,
}

/// What came of an input.
pub enum Browsed {
    Stays(Reply),
    Closed,
    /// The input means nothing in a list, so it closes the list and goes to the game.
    PassedOn,
}

impl List {
    /// Gives the reply back if there is not enough in it to browse.
    pub fn of(reply: Reply) -> Result<Self, Box<Reply>> {
        let (items, lead): (Vec<_>, Vec<_>) =
            reply.parts.iter().cloned().partition(|(role, _)| role.is_item());
        if items.is_empty() || reply.parts.len() == 1 {
            return Err(reply.into());
        }
        let items = items.into_iter().map(|(_, phrase)| phrase).collect();
        Ok(Self { lead: Reply { parts: lead, ..Reply::default() }, items, selected: 0 })
    }

    fn lead_length(&self) -> usize {
        usize::from(!self.lead.parts.is_empty())
    }

    fn last(&self) -> usize {
        self.lead_length() + self.items.len() - 1
    }

    pub fn entries(&self) -> impl Iterator<Item = Reply> {
        let items = self.items.iter().cloned().map(Reply::message);
        std::iter::repeat_n(self.lead.clone(), self.lead_length()).chain(items)
    }

    pub fn selected(&self) -> usize {
        self.selected
    }

    pub fn has_more(&self) -> bool {
        self.selected < self.last()
    }

    /// The selected entry. The first also says how to go on.
    pub fn current(&self, is_typed: bool) -> Reply {
        let entry = self.entries().nth(self.selected).unwrap_or_default();
        let count = self.items.len();
        match self.selected {
            0 if is_typed => {
                entry.and(say!("list-how-typed", count = count).offering(&[Word::Hush]))
            }
            0 => entry.and(say!("list-how", count = count)),
            index => {
                let number = index + 1 - self.lead_length();
                entry.add(Role::Detail, [say!("list-place", number = number, count = count)])
            }
        }
    }

    pub fn browse(&mut self, input: &Input, locale: &Locale, is_typed: bool) -> Browsed {
        let key = match input {
            Input::Key(key) => *key,
            Input::Line(Line::Text(line)) => key_for(line, locale),
            Input::Click(number) => return self.go(number.checked_sub(1), is_typed),
            _ => Key::Other,
        };
        match key {
            // Space reads on, as it turns a braille page, and after the last item comes the board.
            SPACE if !self.has_more() => Browsed::Closed,
            Key::Down | SPACE => self.go(Some(self.selected + 1), is_typed),
            Key::Up => self.go(self.selected.checked_sub(1), is_typed),
            Key::Home => self.go(Some(0), is_typed),
            Key::End => self.go(Some(self.last()), is_typed),
            Key::Enter | Key::Backspace => Browsed::Closed,
            _ => Browsed::PassedOn,
        }
    }

    fn go(&mut self, target: Option<usize>, is_typed: bool) -> Browsed {
        let edge = match target {
            Some(index) if index <= self.last() => {
                self.selected = index;
                return Browsed::Stays(self.current(is_typed));
            }
            Some(_) if is_typed => say!("list-end-typed").offering(&[Word::Hush]),
            Some(_) => say!("list-end"),
            None => say!("list-start"),
        };
        Browsed::Stays(Reply::message(edge).cue(Sound::Edge))
    }
}

/// The key that a typed line stands for in a list.
fn key_for(line: &str, locale: &Locale) -> Key {
    let word = fold(line);
    let keys = [("down", Key::Down), ("up", Key::Up), ("first", Key::Home), ("last", Key::End)];
    let named = keys.into_iter().find(|(english, _)| locale.words_for(english).contains(&word));
    if word.is_empty() { SPACE } else { named.map_or(Key::Other, |(_, key)| key) }
}
