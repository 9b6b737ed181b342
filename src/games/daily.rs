//! Today's six puzzles. Card Sort's is an ordinary deal, and the others grow harder from Monday to
//! Sunday. The deal for a date is frozen, so these tables are too.

use super::{Edition, GameSpec, Given, card_sort, fifteen, gap_logic, piles, rank_sort};
use crate::engine::deal::{self, seed_of};
use crate::engine::random::Random;
use crate::engine::tables::Tables;

/// In the order of the menu, and of the line to share.
pub static ALL: [&GameSpec; 6] =
    [&card_sort::DAILY, &RANK_SORT, &GAP_LOGIC, &STACK_ORDER, &CARD_LADDER, &FIFTEEN];

const RANK_SORT: GameSpec = daily("daily-rank-sort", &rank_sort::SPEC, |edition, tables| {
    let week = [(5, 3), (5, 4), (6, 5), (7, 6), (7, 7), (8, 8), (8, 9)];
    let (mut random, (cards, flips)) = for_day(edition, week)?;
    Some(Given::Cards(deal::needing_flips(&mut random, &*tables.flips(cards)?, flips)))
});

const GAP_LOGIC: GameSpec = daily("daily-gap-logic", &gap_logic::SPEC, |edition, _| {
    let (mut random, cards) = for_day(edition, [4, 4, 5, 5, 5, 6, 6])?;
    // The player's row begins sorted, so that order would win at the first key.
    let mut rows = std::iter::repeat_with(|| deal::shuffled(&mut random, cards));
    rows.find(|row| *row != row.sorted()).map(Given::Cards)
});

const STACK_ORDER: GameSpec = daily("daily-stack-order", &piles::STACK_ORDER, |edition, _| {
    let week = [(6, 3), (7, 4), (8, 5), (9, 6), (10, 7), (11, 8), (12, 10)];
    let (mut random, (cards, moves)) = for_day(edition, week)?;
    Some(Given::Piles(deal::needing_shifts(&mut random, cards, moves)))
});

const CARD_LADDER: GameSpec = daily("daily-card-ladder", &piles::CARD_LADDER, |edition, _| {
    let (mut random, cards) = for_day(edition, [7, 8, 9, 10, 11, 12, 13])?;
    Some(Given::Cards(deal::for_ladder(&mut random, cards)))
});

const FIFTEEN: GameSpec = daily("daily-fifteen", &fifteen::SPEC, |edition, tables| {
    let (mut random, slides) = for_day(edition, [8, 10, 13, 16, 19, 22, 25])?;
    Some(Given::Board(tables.slides().draw(&mut random, slides)))
});

/// The game that a daily puzzle is a deal of.
pub fn game_of(daily: &GameSpec) -> &'static GameSpec {
    daily.daily_of.unwrap_or(super::MAIN)
}

const fn daily(
    name: &'static str,
    game: &'static GameSpec,
    set_deal: fn(Edition, &Tables) -> Option<Given>,
) -> GameSpec {
    GameSpec {
        usual_level: game.usual_level,
        levels: game.levels,
        parts: game.parts,
        dated: true,
        daily_of: Some(game),
        set_deal,
        ..GameSpec::single(name, game.start, game.resume, game.name)
    }
}

/// The date's draws, and its entry in a week that begins on Monday.
fn for_day<T: Copy>(edition: Edition, week: [T; 7]) -> Option<(Random, T)> {
    let date = edition.date()?;
    let day = date.weekday().to_monday_zero_offset().unsigned_abs();
    Some((Random::new(seed_of(date)), week[usize::from(day)]))
}
