//! Whatever a hint or the coach says is true of the route that it counts: follow the words, and the
//! count falls.

use std::collections::BTreeSet;

use itertools::Itertools;

use super::{Player, options};
use crate::engine::card::Rank;
use crate::engine::deduction::distance;
use crate::protocol::{Face, Phrase, Value, View};

fn dealt(game: &str, size: usize, seed: u64) -> Player {
    let mut options = options(game, &format!("mode=typed size={size}"));
    options.dealer.seed = Some(seed);
    Player::new(options)
}

fn argument<'a>(phrase: &'a Phrase, name: &str) -> &'a Value {
    &phrase.arguments.iter().find(|(other, _)| *other == name).unwrap().1
}

fn number(phrase: &Phrase, name: &str) -> usize {
    let Value::Number(number) = argument(phrase, name) else { panic!("{phrase:?}") };
    *number
}

fn value(face: &Face) -> usize {
    match face {
        Face::Card(card) => card.rank.into(),
        Face::Number(tile) => *tile as usize,
        _ => 0,
    }
}

/// One hint that was followed.
struct Followed {
    step: Phrase,
    reason: Phrase,
    /// What the coach said beforehand.
    coaching: Vec<Phrase>,
    before: View,
    after: View,
}

fn row(view: &View) -> Vec<usize> {
    view.rows
        .iter()
        .flatten()
        .filter(|tile| tile.face != Face::Join)
        .map(|tile| value(&tile.face))
        .collect()
}

fn slot(view: &View, of: usize) -> usize {
    row(view).iter().position(|&other| other == of).unwrap()
}

/// Types what each hint says, to the end of the round, which must be a win in the minimum.
fn follow(mut player: Player) -> Vec<Followed> {
    let mut followed = Vec::new();
    while !player.is_over() {
        let mut phrases = |word| {
            player.type_in(word);
            player.reply.parts.iter().map(|(_, phrase)| phrase.clone()).collect_vec()
        };
        let (coaching, hint) = (phrases("next"), phrases("hint"));
        let step = match &hint[0].arguments[0].1 {
            Value::Phrase(inner) => inner.clone(),
            _ => hint[0].clone(),
        };
        let line = match &*step.id {
            "step-swap" => format!("swap {}", number(&step, "place")),
            "step-flip" => format!("flip {}", number(&step, "place")),
            "step-slide" => format!("slide {}", number(&step, "tile")),
            "shift" => format!("move {} {}", number(&step, "from"), number(&step, "to")),
            _ => {
                player.type_in(if *argument(&step, "side") == "left".into() {
                    "left"
                } else {
                    "right"
                });
                format!("lay {}", number(&step, "number"))
            }
        };
        let before = player.session.frame().view();
        let said = player.type_in(&line);
        let has_fallen = ["One fewer", "Goal reached", "The minimum is still"]
            .iter()
            .any(|it| said.starts_with(it));
        assert!(has_fallen || player.is_over(), "{line}: {said}");
        followed.push(Followed {
            step,
            reason: hint[1].clone(),
            coaching,
            before,
            after: player.session.frame().view(),
        });
    }
    followed
}

/// Checks each reason, with the hints from there on. Returns the ids of all that were given.
fn check(
    game: &str,
    sizes: &[usize],
    seeds: u64,
    holds: impl Fn(&Followed, &[Followed]) -> bool,
) -> Vec<String> {
    let mut ids = BTreeSet::new();
    for (&size, seed) in sizes.iter().cartesian_product(0..seeds) {
        let route = follow(dealt(game, size, seed));
        for (index, hint) in route.iter().enumerate() {
            assert!(
                holds(hint, &route[index..]),
                "{game} {size} {seed}, move {}: {:?} {:?}",
                index + 1,
                hint.reason,
                hint.coaching
            );
            ids.insert(hint.reason.id.to_string());
        }
    }
    ids.into_iter().collect()
}

#[test]
fn every_reason_in_a_row_is_true() {
    let holds = |Followed { reason, before, after, .. }: &Followed, _: &[Followed]| {
        let (of, sorted) =
            (|name| number(reason, name), row(after).into_iter().sorted().collect_vec());
        let home = |name| sorted.iter().position(|&rank| rank == of(name)).unwrap();
        match &*reason.id {
            "why-swap" => {
                of("left") > of("right")
                    && slot(before, of("left")) + 1 == slot(before, of("right"))
            }
            "why-flip-home" => slot(after, of("rank")) == home("rank"),
            "why-flip-joins" => {
                home("left").abs_diff(home("right")) == 1
                    && slot(after, of("left")) + 1 == slot(after, of("right"))
            }
            _ => slot(after, of("rank")) == 0,
        }
    };
    assert_eq!(check("card-sort", &[6], 10, holds), ["why-swap"]);
    assert_eq!(
        check("rank-sort", &[5, 7], 20, holds),
        ["why-flip-front", "why-flip-home", "why-flip-joins"]
    );
}

#[test]
fn a_card_of_the_ring_goes_the_way_that_the_hint_says() {
    let holds = |hint: &Followed, route: &[Followed]| {
        let (rank, length) = (number(&hint.reason, "rank"), row(&hint.before).len().cast_signed());
        let slots = route
            .iter()
            .map(|it| [&it.before, &it.after].map(|view| slot(view, rank).cast_signed()));
        let steps: isize = slots.map(|[from, to]| (to - from + 1).rem_euclid(length) - 1).sum();
        let crosses = !(0..length).contains(&(slot(&hint.before, rank).cast_signed() + steps));
        let id = if 2 * steps.abs() > length {
            "why-long-way"
        } else if crosses {
            "why-by-join"
        } else {
            "why-along-row"
        };
        hint.reason.id == id
            && *argument(&hint.reason, "side") == if steps > 0 { "right" } else { "left" }.into()
    };
    assert_eq!(
        check("card-ring", &[5, 6, 7, 8, 13], 20, holds),
        ["why-along-row", "why-by-join", "why-long-way"]
    );
}

#[test]
fn every_reason_among_piles_is_true() {
    let holds = |Followed { step, reason, before, after, .. }: &Followed, route: &[Followed]| {
        let pile = |view: &View, name| {
            view.piles[number(step, name) - 1].cards.iter().map(value).collect_vec()
        };
        let buries = || pile(before, "to").iter().any(|&other| other < number(step, "rank"));
        let digs = || pile(before, "from").contains(&number(reason, "rank"));
        let is_used =
            || route.iter().any(|later| number(&later.step, "to") == number(step, "from"));
        let moves_again =
            || route[1..].iter().any(|later| number(&later.step, "rank") == number(step, "rank"));
        match &*reason.id {
            "why-frees" => after.ladder.len() > before.ladder.len(),
            "why-dig" => digs() && !buries(),
            "why-dig-and-wait" => digs() && moves_again(),
            "why-settle" => !buries() && is_used(),
            "why-make-room" => is_used(),
            "why-shortest" => true,
            _ => after.counts[0] == before.counts[0],
        }
    };
    assert!(check("stack-order", &[9, 12], 40, holds).len() >= 5);
    assert_eq!(
        check("card-ladder", &[10], 20, holds),
        ["why-frees", "why-no-more-piles", "why-other-end"]
    );
}

#[test]
fn the_coach_and_the_hint_tell_of_the_same_route() {
    let holds = |hint: &Followed, route: &[Followed]| {
        let (tile, width) = (number(&hint.step, "tile"), hint.before.rows.len());
        let route = &route[..number(hint.before.counts.last().unwrap(), "count")];
        let slides_again = route[1..].iter().any(|later| number(&later.step, "tile") == tile);
        let away = |view: &View| {
            let at = slot(view, tile);
            (at / width).abs_diff((tile - 1) / width) + (at % width).abs_diff((tile - 1) % width)
        };
        let is_reason_true = match &*hint.reason.id {
            "why-slide-home" => away(&hint.after) == 0 && !slides_again,
            "why-slide-passing" => away(&hint.after) == 0 && slides_again,
            "why-slide-nearer" => away(&hint.after) < away(&hint.before),
            "why-slide-aside" => away(&hint.after) > away(&hint.before),
            _ => width > 3,
        };
        let is_coaching_true = match (&hint.coaching[..], route) {
            ([.., how, one, other], [.., first, second]) if how.id == "how-pair" => {
                let [named, next, row, column] =
                    ["first", "second", "row", "column"].map(|name| number(how, name));
                let places = [named, next, 0].map(|tile| slot(&first.before, tile));
                places == [next - 1, (row - 1) * width + column - 1, named - 1]
                    && [one, other] == [&first.step, &second.step]
            }
            ([.., place, _], [.., last]) => {
                slot(&last.after, number(place, "tile")) + 1 == number(place, "tile")
            }
            _ => false,
        };
        is_reason_true && is_coaching_true
    };
    assert_eq!(check("fifteen", &[3, 4, 5], 6, holds).len(), 5);
}

#[test]
fn gap_logics_hint_keeps_its_promise_and_wins_in_as_many_asks_as_there_are_cards() {
    for (size, seed) in (4..=6).cartesian_product(0..6) {
        let mut player = dealt("gap-logic", size, seed);
        let mut asks = 0;
        while !player.is_over() {
            player.type_in("hint");
            let [(_, step), (_, reason), ..] = &player.reply.parts.clone()[..] else { panic!() };
            let Value::List(cards) = argument(step, "ranks") else { panic!() };
            let rank = |card: &Value| {
                if let Value::Phrase(card) = card { number(card, "rank") } else { 0 }
            };
            player.type_in(&format!("ask {}", cards.iter().map(rank).join(" ")));
            let fitting = number(&player.session.frame().view().counts[0], "count");
            assert!(if reason.id == "why-ask" {
                fitting <= number(reason, "count")
            } else {
                player.is_over()
            });
            asks += 1;
        }
        assert!(asks <= size && player.heard().contains("You won"));
    }
}

#[test]
fn gap_logic_lists_the_orders_that_fit_and_tests_any_row_at_no_cost() {
    let mut player = Player::with_deal("gap-logic", "mode=typed", "3 A 4 2");
    assert!(player.type_in("orders").contains("once there are 12 or fewer"));
    player.type_in("ask");
    let before = player.position();
    let fitting = (1..=4)
        .permutations(4)
        .filter(|order: &Vec<Rank>| distance(order, &[1, 2, 3, 4]) == 3)
        .collect_vec();
    for order in (1..=4).permutations(4) {
        assert_eq!(
            player
                .type_in(&format!("fits {}", order.iter().join(" ")))
                .contains("contradicts ask 1"),
            !fitting.contains(&order)
        );
    }
    assert!(player.type_in("orders").starts_with("Ace, four, three, two. Items: 6."));
    assert_eq!(player.position(), before);
}
