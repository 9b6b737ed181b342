//! Nothing that was announced is lost, or counted twice, whenever the store fails.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use super::{Player, options};
use crate::games::{self, Status};
use crate::session::Options;
use crate::settings::Level;
use crate::store::memory::Memory;
use crate::store::{Origin, Saved, Store};

#[derive(Clone, Debug)]
enum Act {
    Type(&'static str),
    /// The program ends, by `quit` or by being killed, and starts again with a game and a level.
    Restart {
        is_killed: bool,
        game: &'static str,
        choices: &'static str,
        is_seeded: bool,
    },
}

fn act() -> impl Strategy<Value = Act> {
    let lines = [
        "new",
        "retry",
        "games;card sort",
        "games;daily deal",
        "games;sort race",
        "level unaided",
        "size 4",
        "size 3",
    ];
    let games = select(vec!["card-sort", "daily", "race", "rank-sort"]);
    prop_oneof![
        8 => Just(Act::Type("find;swap")),
        3 => select(vec!["swap 1", "swap 2", "flip 2", "flip 3"]).prop_map(Act::Type),
        3 => select(lines.to_vec()).prop_map(Act::Type),
        2 => (any::<bool>(), games, select(vec!["size=3", "size=4", "size=3 level=memory"]), any::<bool>())
            .prop_map(|(is_killed, game, choices, is_seeded)| Act::Restart { is_killed, game, choices, is_seeded }),
    ]
}

fn start(store: &Rc<Memory>, launch: u64, game: &str, choices: &str, is_seeded: bool) -> Player {
    let mut options =
        Options { store: Some(store.clone()), ..options(game, &format!("mode=typed {choices}")) };
    (options.dealer.entropy, options.dealer.seed) = (launch * 1000, is_seeded.then_some(launch));
    options.request.is_seeded = is_seeded;
    Player::new(options)
}

/// What the player has been led to believe, by round id.
#[derive(Default)]
struct Beliefs {
    /// Rounds that count, and that have been in the store. None of them may vanish.
    stored: BTreeSet<String>,
    /// Rounds whose end was announced, with whether they passed for recorded.
    ended: BTreeMap<String, bool>,
    /// The player has been told that saving fails, since this run began.
    is_warned: bool,
}

impl Beliefs {
    fn check(&mut self, player: &Player, store: &Memory) {
        let (saves, history) = (store.saves.borrow(), store.history.borrow());
        let (round, said) = (player.session.rounds.current(), player.heard());
        let saved = round.saved();
        self.is_warned |= said.contains("Nothing can be saved");
        let is_kept = saves.values().any(|other| *other == saved);
        match round.game().status() {
            Status::Underway(_) if !is_kept => {
                assert!(self.is_warned && !said.contains("Round saved"), "a move is lost")
            }
            Status::Over(Some(_)) if saved.info.origin != Origin::Practice => {
                self.ended.entry(saved.info.id).or_insert(!said.contains("not recorded yet"));
            }
            _ => {}
        }
        self.stored.extend(
            saves.values().filter(|saved| is_counted(saved)).map(|saved| saved.info.id.clone()),
        );
        let record_of = |id: &String| history.iter().find(|record| record.info.id == *id);
        for id in &self.stored {
            let is_found =
                record_of(id).is_some() || saves.values().any(|saved| saved.info.id == *id);
            assert!(is_found, "the round {id} has vanished");
        }
        for (id, _) in self.ended.iter().filter(|(_, is_recorded)| **is_recorded) {
            assert!(record_of(id).is_some(), "the round {id} was announced and not recorded");
        }
    }
}

fn is_counted(saved: &Saved) -> bool {
    let resumed = games::ALL
        .iter()
        .find_map(|game| (game.resume)(saved.state.clone(), Level::Guided, &Default::default()));
    saved.info.origin != Origin::Practice
        && resumed.is_none_or(|game| game.status() != Status::Fresh)
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 200, failure_persistence: None, rng_seed: RngSeed::Fixed(13), ..Default::default() })]

    #[test]
    fn no_announced_move_or_finished_round_is_lost_or_counted_twice(
        acts in prop::collection::vec(act(), 0..60),
        failures in prop::collection::vec(prop::bool::weighted(0.3), 0..80),
    ) {
        let (store, mut beliefs) = (Rc::new(Memory::default()), Beliefs::default());
        store.failures.replace(failures);
        let mut player = start(&store, 0, "card-sort", "size=3", false);
        beliefs.check(&player, &store);
        for (launch, act) in (1..).zip(acts) {
            let lines = match act {
                Act::Type(lines) => lines,
                Act::Restart { is_killed, .. } => if is_killed { "" } else { "quit" },
            };
            for line in lines.split(';') {
                player.type_in(line);
                beliefs.check(&player, &store);
            }
            if let Act::Restart { game, choices, is_seeded, .. } = act {
                (player, beliefs.is_warned) = (start(&store, launch, game, choices, is_seeded), false);
                beliefs.check(&player, &store);
            }
        }
        // With the disk mended, a visit to each game brings in every record that was waiting.
        store.failures.take();
        player.type_in("quit");
        for game in games::ALL {
            start(&store, 1000, game.name, "", true);
        }
        prop_assert!(store.saves.borrow().values().all(|saved| saved.unrecorded.is_none()));
        let history = store.history.borrow();
        let distinct: BTreeSet<_> = history.iter().map(|record| record.info.date.map_or(record.info.id.clone(), |date| date.to_string())).collect();
        prop_assert_eq!(&store.records().0.json(Default::default())["played"], distinct.len());
    }
}

#[test]
fn each_size_and_level_keeps_a_round_of_its_own() {
    let store = Rc::new(Memory::default());
    let kinds = ["size=6", "size=5", "size=6 level=memory"];
    let open = |launch: u64, choices: &str| {
        let mut options = Options {
            store: Some(store.clone()),
            ..options("card-sort", &format!("mode=typed {choices}"))
        };
        options.dealer.entropy = launch * 1000;
        (options.request.size, options.request.level) =
            (options.settings.size("card-sort"), options.settings.level("card-sort"));
        Player::new(options)
    };
    let mut positions = Vec::new();
    for (launch, choices) in (0..).zip(kinds) {
        let mut player = open(launch, choices);
        assert!(!player.heard().contains("gives up"));
        player.type_in("swap 1");
        positions.push(player.position());
    }
    assert_eq!(Vec::from(kinds.map(|choices| open(9, choices).position())), positions);
    assert_eq!(open(9, "").position(), positions[0]);
    assert!(store.history.borrow().is_empty());
}
