//! Which key reaches which verb. The player's own bindings win over the usual ones.

use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;

use crate::protocol::{Key, Phrase, Purpose, Verb, Word, id, say};

pub struct Binding {
    pub verb: Verb,
    /// Empty for a verb that only its word and the menu reach.
    pub keys: Vec<Key>,
}

pub struct Bindings {
    /// The most used first.
    pub all: Vec<Binding>,
    /// Why each refused binding was refused. Its verb keeps the usual keys.
    pub refusals: Vec<Phrase>,
}

impl Bindings {
    /// `wanted` has the player's keys, by the English word of each verb that they have rebound.
    pub fn new(verbs: impl IntoIterator<Item = Verb>, wanted: &BTreeMap<String, Vec<Key>>) -> Self {
        let mut served = BTreeSet::new();
        // Of two verbs with one purpose the first has the keys, so a game's own wins over the session's.
        let usual = verbs.into_iter().map(|verb| {
            let verb =
                if served.insert(verb.purpose) { verb } else { verb.serving(Purpose::Keyless) };
            Binding { keys: verb.purpose.keys().into(), verb }
        });
        let all = usual.sorted_by_key(|binding| binding.verb.purpose).collect();
        let mut bindings = Self { all, refusals: Vec::new() };
        // The menu reaches every other verb, so its keys are settled first, and never taken.
        let order = bindings.all.iter().map(|binding| binding.verb);
        let mut settled = vec![Word::Menu];
        for verb in order.sorted_by_key(|verb| verb.word != Word::Menu) {
            let Some(keys @ [_, ..]) = wanted.get(verb.word.english()).map(Vec::as_slice) else {
                continue;
            };
            match keys.iter().find_map(|&key| bindings.objection(&verb, key, &settled)) {
                Some(refusal) => bindings.refusals.push(refusal),
                None => {
                    bindings.rebind(verb.word, keys);
                    settled.push(verb.word);
                }
            }
        }
        // A player who has chosen a strange language cannot find `restore` in the menu.
        if bindings.named(Word::Restore).is_some_and(|binding| binding.keys.is_empty()) {
            let spare = (1..=12).map(Key::Function).rfind(|&key| bindings.verb_for(key).is_none());
            bindings.rebind(Word::Restore, spare.as_slice());
        }
        bindings
    }

    /// Why a verb may not have a key. The `settled` verbs give up none of theirs.
    fn objection(&self, verb: &Verb, key: Key, settled: &[Word]) -> Option<Phrase> {
        let refusal = |id| Some(say!(id, key = key.name(), verb = verb.word.english()));
        match self.verb_for(key).map(|rival| rival.word) {
            _ if key.digit().is_some() => refusal(id!("binding-is-digit")),
            _ if verb.spends && key.may_be_accidental() => refusal(id!("binding-unsafe")),
            Some(rival) if rival != verb.word && settled.contains(&rival) => {
                Some(refusal(id!("binding-taken"))?.with("rival", rival.english()))
            }
            _ => None,
        }
    }

    fn rebind(&mut self, word: Word, keys: &[Key]) {
        for binding in &mut self.all {
            if binding.verb.word == word {
                binding.keys = keys.iter().copied().unique().collect();
            } else {
                binding.keys.retain(|key| !keys.contains(key));
            }
        }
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
