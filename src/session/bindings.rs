//! Which key reaches which verb, once the player's own bindings are applied.

use std::collections::BTreeMap;

use itertools::Itertools;

use crate::protocol::{Key, Phrase, Verb, Word, id, say};

/// The function keys for newcomers whose own keys the player has taken.
const SPARE_KEYS: std::ops::RangeInclusive<u8> = 9..=12;

pub struct Binding {
    pub verb: Verb,
    pub keys: Vec<Key>,
    is_players: bool,
}

pub struct Bindings {
    pub all: Vec<Binding>,
    /// Why each refused binding was refused. Its verb keeps the usual keys.
    pub refusals: Vec<Phrase>,
}

impl Bindings {
    pub fn new(verbs: impl IntoIterator<Item = Verb>, wanted: &BTreeMap<String, Vec<Key>>) -> Self {
        let bind = |verb: Verb| {
            let own = wanted.get(verb.word.english()).filter(|keys| !keys.is_empty());
            let keys = own.map_or_else(
                || usual_keys(&verb, wanted),
                |keys| keys.iter().copied().unique().collect(),
            );
            Binding { keys, is_players: own.is_some(), verb }
        };
        let verbs = verbs.into_iter().sorted_by_key(|verb| verb.is_newcomer);
        let mut table = Self { all: verbs.map(bind).collect(), refusals: Vec::new() };
        // Giving a verb its usual keys back may collide with another of the player's bindings.
        while let Some((index, refusal)) = table.first_conflict() {
            let binding = &mut table.all[index];
            (binding.keys, binding.is_players) = (usual_keys(&binding.verb, wanted), false);
            table.refusals.push(refusal);
        }
        let is_spare = |key: &Key| is_free(key, wanted) && table.verb_for(*key).is_none();
        let mut spare_keys =
            SPARE_KEYS.map(Key::Function).filter(is_spare).collect_vec().into_iter();
        for binding in table.all.iter_mut().filter(|it| it.keys.is_empty() && it.verb.listed) {
            binding.keys.extend(spare_keys.next());
        }
        table
    }

    fn first_conflict(&self) -> Option<(usize, Phrase)> {
        let players = self.all.iter().enumerate().filter(|(_, binding)| binding.is_players);
        players
            .flat_map(|(index, binding)| binding.keys.iter().map(move |&key| (index, key)))
            .find_map(|(index, key)| {
                let verb = &self.all[index].verb;
                let refusal = |id| say!(id, key = key.name(), verb = verb.word.english());
                let rival = self
                    .all
                    .iter()
                    .find(|other| other.verb.word != verb.word && other.keys.contains(&key));
                let refusal = match rival {
                    Some(rival) => {
                        refusal(id!("binding-taken")).with("rival", rival.verb.word.english())
                    }
                    None if key.digit().is_some() => refusal(id!("binding-is-digit")),
                    None if verb.spends && key.may_be_accidental() => {
                        refusal(id!("binding-unsafe"))
                    }
                    None => return None,
                };
                Some((index, refusal))
            })
    }

    pub fn verb_for(&self, key: Key) -> Option<&Verb> {
        let by_key = self.all.iter().find(|binding| binding.keys.contains(&key));
        by_key.map(|binding| &binding.verb).or_else(|| key.digit().and(self.for_numbers()))
    }

    /// The verb that a number alone stands for.
    pub fn for_numbers(&self) -> Option<&Verb> {
        self.all.iter().map(|binding| &binding.verb).find(|verb| verb.digits.is_some())
    }

    pub fn named(&self, word: Word) -> Option<&Binding> {
        self.all.iter().find(|binding| binding.verb.word == word)
    }

    pub fn listed(&self) -> impl Iterator<Item = &Binding> {
        self.all.iter().filter(|binding| binding.verb.listed)
    }
}

fn usual_keys(verb: &Verb, wanted: &BTreeMap<String, Vec<Key>>) -> Vec<Key> {
    verb.keys.iter().copied().filter(|key| !verb.is_newcomer || is_free(key, wanted)).collect()
}

fn is_free(key: &Key, wanted: &BTreeMap<String, Vec<Key>>) -> bool {
    !wanted.values().flatten().contains(key)
}
