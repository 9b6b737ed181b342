use std::cell::Cell;
use std::rc::Rc;

use jiff::civil::{Date, date};

use super::{Player, files_in, options};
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
    options.request.date = wanted;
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
    (options.request.date, options.request.level) = (Some(date(2030, 1, 10)), Some(Level::Unaided));
    assert!(Player::new(options).heard().contains("Resuming"));
}

#[test]
fn the_streak_is_announced_before_a_long_history_has_been_summed_up() {
    let home = tempfile::tempdir().unwrap();
    let mut player = start(files_in(home.path()).unwrap(), Some(date(2030, 1, 9)));
    std::fs::write(home.path().join("history.jsonl"), "\n".repeat(1_000_000)).unwrap();
    assert!(win(&mut player).contains("Days in a row: 1."));
}
