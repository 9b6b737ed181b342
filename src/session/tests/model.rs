//! Random play by two copies of the program on one folder, with kills, a clock that changes and a
//! disk that fills. The records must equal a plain model of them, made from what was played.

use std::cell::Cell;
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use itertools::Itertools;
use jiff::civil::{Date, date};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use super::{Home, Player, options};
use crate::games::Status;
use crate::protocol::Input;
use crate::session::Options;
use crate::session::rounds::Round;
use crate::store::Store;

thread_local! {
    static DAY: Cell<i8> = const { Cell::new(10) };
}

fn today() -> Date {
    date(2030, 1, DAY.get())
}

#[derive(Clone, Debug)]
enum Act {
    /// Lines, with semicolons between them.
    Type(&'static str),
    /// The program ends, by Ctrl+C or by being killed, and starts again.
    Restart {
        is_killed: bool,
        game: &'static str,
        choices: &'static str,
        is_seeded: bool,
    },
    /// Whether each of this copy's next writes fails.
    FillDisk(Vec<bool>),
    SetDay(i8),
}

fn act() -> impl Strategy<Value = Act> {
    let moves = vec!["swap 1", "swap 2", "flip 2", "flip 3", "undo", "hint"];
    let others = vec![
        "new",
        "retry",
        "games;card sort",
        "games;daily deal",
        "games;sort race",
        "journey 1",
        "level guided",
        "size 4",
        "size 3",
    ];
    let games = select(vec!["card-sort", "daily", "daily", "race", "rank-sort", "journey"]);
    let choices = select(vec!["size=3", "size=4", "size=3 level=memory"]);
    prop_oneof![
        4 => Just(Act::Type("find;swap")),
        4 => Just(Act::Type("find;swap;find;swap;find;swap;find;swap;find;swap")),
        3 => select(moves).prop_map(Act::Type),
        4 => select(others).prop_map(Act::Type),
        3 => (any::<bool>(), games, choices, prop::bool::weighted(0.2))
            .prop_map(|(is_killed, game, choices, is_seeded)| Act::Restart { is_killed, game, choices, is_seeded }),
        1 => prop::collection::vec(prop::bool::weighted(0.7), 1..20).prop_map(Act::FillDisk),
        1 => (9..=12_i8).prop_map(Act::SetDay),
    ]
}

/// A round that ended while the game was saying that it counted.
#[derive(Clone, Debug)]
struct Ended {
    id: String,
    game: String,
    date: Option<Date>,
    won: bool,
    /// The launch in which it was played.
    launch: u64,
}

struct Running {
    player: Player,
    store: Rc<Store>,
    launch: u64,
    /// It has said that saving fails.
    has_warned: bool,
}

struct World {
    home: Home,
    ended: Vec<Ended>,
    launches: u64,
}

impl World {
    fn start(&mut self, game: &str, choices: &str, is_seeded: bool) -> Running {
        self.launches += 1;
        let (store, launch) = (self.home.another_copy(), self.launches);
        let mut options =
            Options { store: store.clone(), ..options(game, &format!("mode=typed {choices}")) };
        options.request.is_seeded = is_seeded && crate::games::find(game).is_some();
        options.dealer.seed = options.request.is_seeded.then_some(launch);
        (options.dealer.entropy, options.dealer.today) = (launch * 1000, today);
        Running { player: Player::new(options), store, launch, has_warned: false }
    }

    fn give(&mut self, copy: &mut Running, line: &str) {
        let launch = copy.launch;
        let ended = |round: &Round, won| Ended {
            id: round.info.id.clone(),
            game: round.destination().name(),
            date: round.info.date,
            won,
            launch,
        };
        let lost = |round: &Round| round.would_be_lost().then(|| ended(round, false));
        let before = copy.player.session.rounds.current();
        let (id, was_over) = (before.info.id.clone(), copy.player.is_over());
        let (given_up, replaced) = (lost(before), before.replaced().and_then(lost));
        let said = copy.player.type_in(line);
        copy.has_warned |= said.contains("Nothing can be saved");
        let round = copy.player.session.rounds.current();
        assert_eq!(
            said.contains("counts as lost"),
            given_up.is_some() && ["new", "retry"].contains(&line)
        );
        if said.contains("counts as lost") {
            self.ended.extend(given_up);
        } else if round.info.id == id && !round.is_untouched() {
            self.ended.extend(replaced);
            if let Status::Over(Some(outcome)) = round.game().status()
                && round.counts()
                && !was_over
            {
                self.ended.push(ended(round, outcome.won));
            }
        }
        let may_be_unsaved = copy.has_warned || !round.can_be_saved;
        assert!(
            !round.is_underway() || may_be_unsaved || self.home.saves().contains(&round.to_saved()),
            "a move is lost"
        );
    }

    /// A round that is on no disk goes with the program, which must have said so.
    fn stop(&mut self, mut copy: Running, is_killed: bool) {
        let was_told = if is_killed {
            copy.has_warned
        } else {
            copy.player.give(Input::Interrupt).contains("is lost")
        };
        let waiting = self.home.saves().into_iter().filter_map(|saved| saved.unrecorded);
        let kept: BTreeSet<_> = waiting.chain(self.home.history()).map(|it| it.info.id).collect();
        self.ended.retain(|round| {
            let is_lost = round.launch == copy.launch && !kept.contains(&round.id);
            assert!(was_told || !is_lost, "{round:?} has vanished");
            !is_lost
        });
    }

    /// With the disk mended, one launch of any game brings in every record that was waiting.
    fn check_records(&mut self) {
        self.start("lab", "", false);
        assert!(self.home.saves().iter().all(|saved| saved.unrecorded.is_none()));
        let first_tries =
            self.ended.iter().filter_map(|round| round.date.map(|date| (&round.game, date)));
        assert!(first_tries.clone().all_unique(), "{:?}", self.ended);
        let (mut expected, mut found) = (BTreeMap::new(), BTreeMap::new());
        let add = |scores: &mut BTreeMap<String, [u64; 2]>, game: &str, played, won| {
            let score = scores.entry(game.into()).or_default();
            *score = [score[0] + played, score[1] + won];
        };
        self.ended.iter().for_each(|round| add(&mut expected, &round.game, 1, round.won.into()));
        // This copy has been open all along, so it reads the others' lines as they are added.
        let stats = self.home.records().json(date(2030, 1, 12));
        for row in stats["games"].as_array().unwrap() {
            let [played, won] = ["played", "won"].map(|field| row[field].as_u64().unwrap());
            add(&mut found, row["game"].as_str().unwrap(), played, won);
        }
        assert_eq!(found, expected);
        let is_won =
            |day: &i8| self.ended.iter().any(|it| it.won && it.date == Some(date(2030, 1, *day)));
        let runs = (9..=12).chunk_by(is_won);
        let best = runs.into_iter().filter(|(won, _)| *won).map(|(_, days)| days.count()).max();
        assert_eq!(stats["best_daily_streak"], best.unwrap_or(0));
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 300, failure_persistence: None, rng_seed: RngSeed::Fixed(13), ..Default::default() })]

    #[test]
    fn the_records_are_what_two_copies_played(acts in prop::collection::vec((any::<bool>(), act()), 0..60)) {
        DAY.set(10);
        let mut world = World { home: Home::new(), ended: Vec::new(), launches: 0 };
        let mut copies = ["card-sort", "daily"].map(|game| Some(world.start(game, "size=3", false)));
        for (is_second, act) in acts {
            let mut copy = copies[usize::from(is_second)].take().unwrap();
            match act {
                Act::Type(lines) => lines.split(';').for_each(|line| world.give(&mut copy, line)),
                Act::FillDisk(failures) => _ = copy.store.failures.replace(failures),
                Act::SetDay(day) => DAY.set(day),
                Act::Restart { is_killed, game, choices, is_seeded } => {
                    world.stop(copy, is_killed);
                    copy = world.start(game, choices, is_seeded);
                }
            }
            copies[usize::from(is_second)] = Some(copy);
            world.home.records();
        }
        copies.into_iter().flatten().for_each(|copy| world.stop(copy, false));
        world.check_records();
    }
}
