use std::cell::Cell;
use std::rc::Rc;

use itertools::Itertools;
use jiff::ToSpan;
use jiff::civil::{Date, date};

use super::{Player, files_in, options};
use crate::engine::tables::Tables;
use crate::games::journey::difficulty::rate;
use crate::games::{Edition, daily};
use crate::session::Options;
use crate::settings::Level;
use crate::store::Store;
use crate::store::memory::Memory;

thread_local! {
    static DAY: Cell<i8> = const { Cell::new(10) };
}

fn start(store: Rc<dyn Store>, wanted: Option<Date>) -> Player {
    let mut options = Options { store: Some(store), ..options("daily", "mode=reader") };
    (options.dealer.today, options.dealer.entropy) = (|| date(2030, 1, DAY.get()), rand::random());
    options.request.edition = wanted.map(Edition::Day).unwrap_or_default();
    Player::new(options)
}

fn win(player: &mut Player) -> String {
    while !player.is_over() {
        player.press("f enter");
    }
    player.heard()
}

#[test]
fn past_midnight_the_menu_gives_the_new_days_deal_and_the_old_one_is_offered() {
    let store = Rc::new(Memory::default());
    let mut player = start(store.clone(), None);
    player.press("f enter");
    DAY.set(11);
    let today = player.press("f3 enter");
    assert!(
        today.starts_with("Daily deal, January 11")
            && today.contains("January 10, 2030 is unfinished"),
        "{today}"
    );
    assert!(win(&mut player).ends_with("is unfinished. To go on with it, press N."));
    assert!(player.press("n").starts_with("Daily deal, January 10, 2030. Resuming"));
    assert!(win(&mut player).contains("To go on to Card Sort, press N."));
    assert!(player.press("n").starts_with("There is one daily deal a day, so here is Card Sort."));
    assert!(store.save_names("daily").is_empty());
    assert_eq!(store.records().0.json(date(2030, 1, 11))["daily_streak"], 2);
}

#[test]
fn a_date_that_has_not_come_is_practice_and_its_first_try_waits() {
    let store = Rc::new(Memory::default());
    let mut early = start(store.clone(), Some(date(2030, 1, 11)));
    assert!(early.heard().starts_with("That date has not come"));
    assert!(!win(&mut early).contains("Days in a row"));
    early.press("t f enter q");
    assert!(store.history.borrow().is_empty());
    DAY.set(11);
    assert!(win(&mut start(store.clone(), None)).contains("Days in a row: 1."));
    assert_eq!(store.records().0.json(date(2030, 1, 10))["best_daily_streak"], 0);
}

#[test]
fn neither_a_second_copy_nor_another_level_mends_a_spoiled_first_try() {
    let home = tempfile::tempdir().unwrap();
    let mut first = start(files_in(home.path()).unwrap(), None);
    first.press("enter u enter u");
    let mut second = start(files_in(home.path()).unwrap(), None);
    assert!(second.heard().contains("practice") && !win(&mut second).contains("Days in a row"));
    drop((first, second));
    let mut options =
        Options { store: files_in(home.path()), ..options("daily", "mode=reader level=unaided") };
    (options.request.edition, options.request.level) =
        (Edition::Day(date(2030, 1, 10)), Some(Level::Unaided));
    assert!(Player::new(options).heard().contains("Resuming"));
}

#[test]
fn the_streak_is_announced_before_a_long_history_has_been_summed_up() {
    let home = tempfile::tempdir().unwrap();
    let mut player = start(files_in(home.path()).unwrap(), Some(date(2030, 1, 9)));
    std::fs::write(home.path().join("history.jsonl"), "\n".repeat(1_000_000)).unwrap();
    assert!(win(&mut player).contains("Days in a row: 1."));
}

#[test]
fn one_menu_says_what_is_done_and_winning_any_puzzle_keeps_the_streak() {
    let store = Rc::new(Memory::default());
    win(&mut start(store.clone(), Some(date(2030, 1, 9))));
    let mut player = start(store.clone(), None);
    player.press("enter t y");
    let streak = || store.records().0.json(date(2030, 1, 10))["daily_streak"].clone();
    assert_eq!(streak(), 1);
    assert!(player.press("f9").contains("Card Sort: lost. Item 1"));
    assert!(player.press("4 enter").starts_with("Daily Stack Order, January 10, 2030."));
    let share = "Card Sort daily, January 10, 2030: Card Sort lost, Stack Order perfect.";
    assert!(player.solve().contains(&format!("Days in a row: 2.\n{share}\n")));
    assert!(player.press("f9 6 enter z f9").contains("Fifteen puzzle: not played."));
    assert!(player.press("2 enter enter f9").contains("Rank Sort: begun."));
    assert_eq!(player.press("end enter"), share);
    assert!(player.press("f9 4 enter").contains("practice"));
    assert_eq!(streak(), 2);
}

#[test]
fn ten_years_of_daily_puzzles_can_be_won_and_grow_harder_through_the_week() {
    let tables = Tables::default();
    // From a Monday.
    let days = date(2027, 1, 4).series(1.day()).take(7 * 522).collect_vec();
    for spec in daily::ALL.into_iter().filter(|spec| spec.daily_of.is_some()) {
        let (game, mut bits) = (daily::game_of(spec), [0.0; 7]);
        for (index, &day) in days.iter().enumerate() {
            let deal = (spec.set_deal)(Edition::Day(day), &tables).unwrap();
            let round = game.start_from(deal.clone(), Level::Unaided, &tables);
            assert_eq!(round.status(), crate::games::Status::Fresh);
            assert!(
                game.needed.is_none() || round.solution().is_some_and(|route| route.needed > 1)
            );
            if index < 7 * 30 {
                bits[index % 7] += rate(game, &deal, &tables).bits;
            }
        }
        assert!(bits.is_sorted() && bits[6] > 1.5 * bits[0], "{}: {bits:?}", spec.name);
    }
}
