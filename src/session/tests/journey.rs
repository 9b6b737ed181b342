use itertools::Itertools;

use super::{Home, Player, options};
use crate::engine::card::Row;
use crate::engine::puzzle::Puzzle;
use crate::engine::ring::Ring;
use crate::engine::sorting::Swaps;
use crate::engine::tables::Tables;
use crate::games::journey::difficulty::{best_asks, rate};
use crate::games::journey::{CHAPTERS, PUZZLES, chapter_of, puzzle, puzzles_of};
use crate::games::{Destination, Given};
use crate::session::Options;
use crate::settings::Level;
use crate::store::Grade;

fn start(home: &Home, puzzle: Option<usize>) -> Player {
    let mut options = Options { store: home.store.clone(), ..options("journey", "mode=reader") };
    (options.destination, options.dealer.entropy) = (Destination::Journey(puzzle), rand::random());
    Player::new(options)
}

fn grade(home: &Home, number: usize) -> Option<Grade> {
    home.records().progress.best_at(number)
}

#[test]
fn every_puzzle_is_won_at_its_stated_minimum_by_typing_its_solution() {
    let home = Home::new();
    let mut player = start(&home, None);
    for number in PUZZLES {
        let puzzle = puzzle(number).unwrap();
        assert!(player.heard().starts_with(&format!("Journey, puzzle {number},")), "{number}");
        assert_eq!(player.heard().contains("Chapter "), number % 10 == 1, "{number}");
        match &puzzle.deal {
            Given::Cards(hidden) if puzzle.game.needed.is_none() => {
                for ask in best_asks(hidden) {
                    player.type_in(&format!("ask {}", ask.iter().join(" ")));
                }
            }
            _ => _ = player.solve(),
        }
        let record = home.history()[number - 1].clone();
        assert!(record.is_perfect() && record.outcome.moves == Some(puzzle.minimum), "{number}");
        assert_eq!(player.heard().contains("every puzzle of the journey"), number == 120);
        player.press("n");
    }
    assert!(player.heard().starts_with("Journey, puzzle 1,"));
}

#[test]
fn difficulty_rises_and_from_the_fourth_chapter_rote_play_misses() {
    let tables = Tables::default();
    let bits = |chapter| {
        let rated = |number| {
            let puzzle = puzzle(number).unwrap();
            let rating = rate(puzzle.game, &puzzle.deal, &tables);
            assert!(
                (rating.bits - puzzle.difficulty).abs() < 0.051 && puzzle.level != Some(Level::Ear)
            );
            let is_late = chapter_of(number) >= 4;
            assert!(!is_late || puzzle.level != Some(Level::Guided), "{number}");
            assert!(
                rating
                    .by_rote
                    .is_none_or(|score| (score > puzzle.minimum) == (is_late && chapter != 11)),
                "{number}"
            );
            puzzle.difficulty
        };
        puzzles_of(chapter).map(rated).collect_vec()
    };
    let chapters = CHAPTERS.map(bits).collect_vec();
    assert!(chapters.iter().all(|chapter| chapter.is_sorted()));
    let sums = chapters.iter().map(|chapter| chapter.iter().sum::<f64>()).collect_vec();
    // The last two chapters bring a new game, and begin again.
    assert!(
        [&sums[..10], &sums[10..]].iter().all(|sums| sums.is_sorted_by(|one, next| one < next)),
        "{sums:?}"
    );
}

#[test]
fn the_rote_rules_do_as_well_as_they_are_known_to() {
    let (tables, mut random) = (Tables::default(), crate::engine::random::Random::new(1));
    for (game, percent) in [("stack-order", 78), ("card-ladder", 66)] {
        let finds_minimum = |_: &usize| {
            let row = crate::engine::deal::shuffled(&mut random, 9);
            let deal = match game {
                "stack-order" => Given::Piles(crate::engine::stacks::Layout::cut(&row, [3; 3])),
                _ => Given::Cards(row),
            };
            let rating = rate(crate::games::find(game).unwrap(), &deal, &tables);
            rating.by_rote == Some(rating.minimum)
        };
        // The ladder's rule is given the better of its ties, so it does a little better.
        let found = (0..1000).filter(finds_minimum).count() / 10;
        assert!((percent - 3..percent + 9).contains(&found), "{game}: {found}");
    }
}

#[test]
fn a_puzzle_may_be_tried_again_and_the_best_try_is_kept() {
    let home = Home::new();
    let mut player = start(&home, Some(2));
    player.press("enter t y");
    assert_eq!(grade(&home, 2), Some(Grade::Lost));
    player.press("f6");
    player.solve();
    assert_eq!(grade(&home, 2), Some(Grade::Won));
    player.press("t");
    player.solve();
    player.press("t enter t y");
    assert_eq!((grade(&home, 2), home.history().len()), (Some(Grade::Perfect), 4));
    assert!(start(&home, None).heard().starts_with("Journey, puzzle 3,"));
}

#[test]
fn each_puzzle_keeps_its_round_and_the_menu_says_how_each_stands() {
    let home = Home::new();
    let mut player = start(&home, Some(12));
    player.solve();
    player.press("n enter");
    assert!(player.type_in("journey 41").contains("Chapter 5"));
    player.press("l");
    assert_eq!(player.type_in("journey 121"), "The puzzles are 1 to 120.");
    let mut player = start(&home, None);
    assert!(player.heard().starts_with("Journey, puzzle 41, Gap Logic. Resuming"));
    assert!(player.press("f12").contains("Go on with puzzle 41."));
    assert!(player.press("2").starts_with("Chapter 2, Front, then home: won 1 of 10, perfect 1."));
    assert!(player.press("enter down").starts_with("Puzzle 12, Rank Sort: perfect."));
    assert!(player.press("down").starts_with("Puzzle 13, Rank Sort: begun."));
    assert!(player.press("enter").contains("Resuming"));
}

#[test]
fn the_rote_rule_of_the_ring_finds_the_minimum_in_45_percent_of_deals() {
    let (tables, game) = (Tables::default(), crate::games::find("card-ring").unwrap());
    let rows = (1..=7).permutations(7).map(|ranks| Row::of(&ranks));
    let deals =
        rows.filter(|row| (6..Swaps(row.clone()).needed()).contains(&Ring(row.clone()).needed()));
    let ratings = deals.map(|row| rate(game, &Given::Cards(row), &tables)).collect_vec();
    let found = ratings.iter().filter(|rating| rating.by_rote == Some(rating.minimum)).count();
    assert_eq!((ratings.len(), (100 * found + 1503) / 3006), (3006, 45));
}

#[test]
fn a_puzzle_that_was_saved_with_other_ranks_resumes_and_counts() {
    let home = Home::new();
    let cards = [11, 4, 8].map(|rank| serde_json::json!({ "rank": rank, "suit": "clubs" }));
    let state =
        serde_json::json!({ "puzzle": 11, "round": { "deal": cards, "moves": [{ "at": 3 }] } });
    let save = serde_json::json!({ "version": 1, "id": "1", "origin": "dealt", "level": "guided", "size": 3, "puzzle": 11, "state": state });
    std::fs::create_dir_all(home.path("saves")).unwrap();
    std::fs::write(home.path("saves/journey-011.json"), save.to_string()).unwrap();
    let mut player = start(&home, Some(11));
    assert!(player.heard().contains("Resuming your round. Eight, four, jack."));
    player.type_in("flip 2");
    assert_eq!(grade(&home, 11), Some(Grade::Perfect));
    assert!(player.press("t o").starts_with("Three, ace, two."));
}

#[test]
fn what_chapters_1_and_8_set_to_find_is_told_at_the_end_and_is_true() {
    assert!(
        start(&Home::new(), Some(10))
            .solve()
            .contains("Most often on the move: eight. Cards to pass: 3.")
    );
    for number in puzzles_of(8) {
        let end = start(&Home::new(), Some(number)).solve();
        let counts = end.split_once("the counts were ").unwrap().1.split('.').next().unwrap();
        let mut player = start(&Home::new(), Some(number));
        for (slot, count) in counts.split(", ").enumerate() {
            (0..count.parse().unwrap())
                .for_each(|step: usize| _ = player.type_in(&format!("swap {}", slot - step)));
        }
        assert!(player.heard().contains("moves, the minimum."), "{number}");
    }
}
