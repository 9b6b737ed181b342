//! Chooses the journey's puzzles. To write `puzzles.tsv` again after a change to the plan:
//!
//!     WRITE_JOURNEY=1 cargo test chooser
//!
//! Each puzzle is the seeded deal that suits its chapter, and is nearest the difficulty wanted.

use itertools::Itertools;

use super::difficulty::{Rating, best_asks, by_flips, rate, shorter_ways};
use super::puzzles::LIST;
use crate::engine::card::{Card, Rank, Row};
use crate::engine::deal;
use crate::engine::permutation::homes;
use crate::engine::puzzle::Puzzle;
use crate::engine::random::Random;
use crate::engine::stacks::Stacks;
use crate::engine::tables::Tables;
use crate::games::{self, Given};

/// How many suitable deals are weighed for each puzzle, but for Gap Logic's, which are all alike.
const CANDIDATES: usize = 30;

#[derive(Clone, Copy)]
enum Wish {
    Any,
    /// The chapter teaches the game's rule of thumb (its rote rule), which must find the minimum.
    RoteWins,
    RoteMisses,
    /// The rote rule misses, and each flip of a shortest route puts two neighbours together.
    EachFlipJoins,
    /// The rote rule misses, and no shortest route begins at the next card's pile.
    MustPrepare,
    /// In Gap Logic, the best strategy gets no lucky early win: it takes the rated minimum of asks.
    NoLuck,
    /// The rote rule misses, and some card cannot go home by its shorter way.
    LongWay,
}

/// A game, a level, a size, the bits of difficulty wanted, and what else the deal must be.
type Entry = (&'static str, &'static str, usize, f64, Wish);

fn plan() -> [Vec<Entry>; 12] {
    use Wish::{Any, EachFlipJoins, LongWay, MustPrepare, NoLuck, RoteMisses, RoteWins};
    let run = |game, level, wish, sizes: &[usize], [low, high]: [f64; 2]| {
        let step = (high - low) / (sizes.len() - 1).max(1) as f64;
        let entry = |(index, &size)| (game, level, size, low + step * index as f64, wish);
        sizes.iter().enumerate().map(entry).collect_vec()
    };
    [
        [
            run("card-sort", "guided", Any, &[3, 4, 4], [2.0, 3.5]),
            run("card-sort", "unaided", Any, &[4, 5, 5, 5, 5, 6, 6], [4.2, 7.0]),
        ]
        .concat(),
        [
            run("rank-sort", "guided", RoteWins, &[3, 4, 4], [2.0, 4.0]),
            run("rank-sort", "unaided", RoteWins, &[4, 5, 5, 5, 5, 6, 6], [4.5, 9.0]),
        ]
        .concat(),
        [
            run("stack-order", "guided", RoteWins, &[6, 6, 6], [3.5, 5.0]),
            run("stack-order", "unaided", RoteWins, &[6, 7, 7, 7, 8, 8, 9], [5.2, 8.8]),
        ]
        .concat(),
        run(
            "card-ladder",
            "unaided",
            RoteMisses,
            &[7, 8, 9, 10, 10, 11, 11, 12, 12, 13],
            [3.5, 9.8],
        ),
        run("gap-logic", "-", NoLuck, &[4, 4, 4, 5, 5, 5, 5, 6, 6, 6], [0.0, 0.0]),
        [
            run("rank-sort", "unaided", EachFlipJoins, &[5, 5, 6, 6, 6], [6.0, 11.0]),
            run("rank-sort", "unaided", RoteMisses, &[6, 6, 7, 7, 7], [11.7, 15.0]),
        ]
        .concat(),
        run(
            "stack-order",
            "unaided",
            MustPrepare,
            &[7, 8, 8, 9, 9, 9, 10, 10, 11, 11],
            [8.5, 16.0],
        ),
        run("card-sort", "memory", Any, &[5, 6, 6, 7, 7, 7, 8, 8, 8, 8], [6.0, 20.0]),
        // For the sliding puzzle the size stands for the slides needed.
        run("fifteen", "-", Any, &[4, 6, 8, 10, 11, 12, 14, 16, 18, 20], [5.0, 28.0]),
        vec![
            ("card-ladder", "unaided", 13, 11.0, RoteMisses),
            ("card-ladder", "memory", 13, 13.0, RoteMisses),
            ("rank-sort", "memory", 7, 15.0, RoteMisses),
            ("stack-order", "unaided", 12, 17.0, RoteMisses),
            ("rank-sort", "unaided", 8, 19.0, RoteMisses),
            ("stack-order", "unaided", 13, 21.0, MustPrepare),
            ("card-sort", "memory", 9, 23.0, Any),
            ("rank-sort", "unaided", 9, 25.0, RoteMisses),
            ("fifteen", "-", 24, 33.0, Any),
            ("fifteen", "-", 31, 41.0, Any),
        ],
        run("card-ring", "unaided", RoteWins, &[5, 5, 5, 6, 6, 6, 7, 7, 7, 8], [5.0, 12.0]),
        run("card-ring", "unaided", LongWay, &[5, 7, 7, 7, 7, 7, 9, 9, 9, 9], [6.0, 20.0]),
    ]
}

fn draw(game: &str, size: usize, random: &mut Random, tables: &Tables) -> Given {
    match game {
        "stack-order" => Given::Piles(deal::for_stacks(random, size)),
        "card-ladder" => Given::Cards(deal::for_ladder(random, size)),
        "card-ring" => Given::Cards(deal::for_ring(random, size)),
        "fifteen" => Given::Board(tables.slides().draw(random, size)),
        _ => Given::Cards(deal::shuffled(random, size)),
    }
}

fn is_granted(wish: Wish, deal: &Given, rating: &Rating, tables: &Tables) -> bool {
    let misses = rating.by_rote > Some(rating.minimum);
    match (wish, deal) {
        (Wish::RoteWins, _) => !misses,
        (Wish::EachFlipJoins, Given::Cards(row)) => {
            let order = homes(&row.ranks()).into_iter().chain([row.len()]);
            let breaks = order.tuple_windows().filter(|(one, next)| one.abs_diff(*next) > 1);
            misses && breaks.count() == by_flips(row, tables).needed()
        }
        (Wish::MustPrepare, Given::Piles(layout)) => {
            let stacks = Stacks::new(layout);
            misses && stacks.helpful().all(|shift| Some(shift.from) != stacks.next_pile())
        }
        (Wish::NoLuck, Given::Cards(row)) => best_asks(row).len() == rating.minimum,
        // With an odd number of cards each has one shorter way, and all the steps must add up to none.
        (Wish::LongWay, Given::Cards(row)) => {
            misses && shorter_ways(row).iter().sum::<isize>() != 0
        }
        (Wish::Any, _) => rating.minimum > 2,
        _ => misses,
    }
}

fn in_numbers(deal: &Given) -> String {
    let ranks = |cards: &[Card]| cards.iter().map(|card| card.rank).join(" ");
    match deal {
        Given::Piles(layout) => layout.iter().map(|pile| ranks(pile)).join(" / "),
        Given::Cards(row) => ranks(row),
        Given::Board(board) => board.tiles().iter().join(" "),
        Given::Tokens(tokens) => tokens.iter().join(" "),
    }
}

fn choose() -> String {
    let (mut random, tables) = (Random::new(100), Tables::default());
    // The same order of other ranks is the same puzzle, and so are the same piles in another order.
    let shape = |deal: &Given| match deal {
        Given::Cards(row) => homes(&row.ranks()).iter().join(" "),
        other => in_numbers(other).split(" / ").sorted().join(" / "),
    };
    let mut taken = Vec::new();
    let mut pick = |(game, level, size, bits, wish): Entry| {
        let rated = |deal| (rate(games::find(game).unwrap(), &deal, &tables), deal);
        let (rating, deal) = std::iter::repeat_with(|| draw(game, size, &mut random, &tables))
            .filter(|deal| !taken.contains(&(game, shape(deal))))
            .map(rated)
            .filter(|(rating, deal)| rating.minimum > 1 && is_granted(wish, deal, rating, &tables))
            .take(if matches!(wish, Wish::NoLuck) { 1 } else { CANDIDATES })
            .min_by_key(|(rating, _)| hundredths((rating.bits - bits).abs()))
            .unwrap();
        taken.push((game, shape(&deal)));
        // With gaps between the ranks, finding the highest card that is not home would be a search.
        let deal = match deal {
            Given::Cards(row) if game == "rank-sort" => Given::Cards(Row::of(
                &homes(&row.ranks()).into_iter().map(|home| home as Rank + 1).collect_vec(),
            )),
            deal => deal,
        };
        let line = format!(
            "{game}\t{level}\t{}\t{:.1}\t{}",
            rating.minimum,
            rating.bits,
            in_numbers(&deal)
        );
        (hundredths(rating.bits), line)
    };
    let chapters =
        plan().map(|chapter| chapter.into_iter().map(&mut pick).sorted_by_key(|it| it.0));
    let lines = (1..)
        .zip(chapters.into_iter().flatten())
        .map(|(number, (_, line))| format!("{number}\t{line}\n"));
    String::from("number\tgame\tlevel\tminimum\tbits\tdeal\n") + &lines.collect::<String>()
}

/// Rounded, so that no system's last digit of a logarithm can change a choice.
fn hundredths(bits: f64) -> u64 {
    (bits * 100.0).round() as u64
}

#[test]
fn the_list_is_what_the_plan_chooses() {
    let chosen = choose();
    if std::env::var_os("WRITE_JOURNEY").is_some() {
        let path = concat!(env!("CARGO_MANIFEST_DIR"), "/src/games/journey/puzzles.tsv");
        std::fs::write(path, chosen).unwrap();
    } else {
        assert!(LIST.lines().eq(chosen.lines()), "{chosen}");
    }
}
