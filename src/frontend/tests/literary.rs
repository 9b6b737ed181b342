//! Pages and boards in the player's own braille, as the real liblouis translates them.

use itertools::Itertools;

use crate::braille::{is_pattern, louis};
use crate::frontend::display::Size;
use crate::frontend::pages::Pages;
use crate::frontend::tactile::Tactile;
use crate::games::{self, daily};
use crate::locale::cells::most_literary_cells;
use crate::locale::{Languages, Locale, strips};
use crate::protocol::Phrase;
use crate::session::tests::Player;

/// Each page of a game's opening, its help, and the end of a round.
fn pages(game: &str, choices: &str, cells: usize) -> Vec<String> {
    let (mut player, mut all) = (Player::of(game, &format!("mode=braille {choices}")), Vec::new());
    for keys in ["", "h", "down", "escape f6", "c", "question", "escape tab"] {
        player.press(keys);
        let (frame, mut pages) = (player.session.frame(), Pages::default());
        pages.queue(&frame, &player.reply, cells);
        for page in 0..pages.pager.pages {
            pages.pager.page = page;
            all.extend(pages.page(&frame));
        }
    }
    all
}

/// The tables of a language that this system's liblouis has.
fn tables(locale: &Locale) -> Vec<(&'static str, String)> {
    let table = |family, member| locale.text(&Phrase::of(family, member));
    let both = [
        ("uncontracted", table("language", "braille-table")),
        ("contracted", table("language", "contracted-table")),
    ];
    both.into_iter()
        .filter(|(_, table)| !table.is_empty() && louis::cells(table, "a").is_some())
        .collect()
}

#[test]
fn no_page_overflows_in_any_language_and_the_bound_is_never_too_small() {
    let (mut checked, mut faults) = (0, Vec::new());
    for locale in Languages::built_in().all() {
        for ((code, table), (game, cells)) in itertools::iproduct!(
            tables(&locale),
            [("card-sort", 12), ("card-ladder", 20), ("fifteen", 40)]
        ) {
            checked += 1;
            for page in pages(game, &format!("lang={} braille={code}", locale.tag()), cells) {
                let taken = louis::cells(&table, &page).unwrap().chars().count();
                if taken > cells.min(most_literary_cells(&page)) {
                    faults.push(format!("{table}: {page} takes {taken} of {cells}"));
                }
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
    assert!(checked >= 3 * 27, "liblouis or its tables are missing");
}

#[test]
fn a_board_of_dots_reaches_the_display_unchanged_or_is_not_used() {
    let mut in_print = Vec::new();
    for locale in Languages::built_in().all() {
        for (code, table) in tables(&locale) {
            for game in daily::games() {
                let player = Player::of(
                    game.name,
                    &format!("mode=braille cells=20 lang={} braille={code}", locale.tag()),
                );
                let text = super::Watcher::new(&player).read_all(&player);
                let line = text.rsplit('\r').next().unwrap().split('\x1b').next().unwrap();
                if line.starts_with(is_pattern) {
                    assert_eq!(
                        louis::cells(&table, line).unwrap(),
                        line.replace(' ', "⠀"),
                        "{table}"
                    );
                    assert!(line.chars().count() <= 20, "{line}");
                } else {
                    in_print.push(locale.tag().to_owned());
                }
            }
        }
    }
    assert_eq!(in_print.into_iter().dedup().collect_vec(), ["it", "pl", "pt-BR"]);
}

#[test]
fn every_usual_board_fits_20_cells_and_13_cards_fit_40() {
    for game in games::ALL.into_iter().filter(|game| game.kind.counts(game)) {
        for (size, cells) in [(game.usual_size, 20), (*game.sizes.end(), 40)] {
            let mut player = Player::of(game.name, &format!("mode=reader size={size}"));
            for key in ["f", "enter", "right", "enter", "i", "j"].repeat(5) {
                let [strip] = &strips::lay_out(&player.session.frame().view(), cells, 1)[..] else {
                    panic!()
                };
                assert!(strip.text.chars().count() <= cells, "{}: {}", game.name, strip.text);
                player.press(key);
            }
        }
    }
}

fn on_display(player: &Player, columns: usize, rows: usize) -> Vec<String> {
    let (mut tactile, frame) = (Tactile::new(Size { columns, rows }), player.session.frame());
    tactile.show(&frame, &player.reply);
    let text = tactile.cells(&frame).text.chars().collect_vec();
    text.chunks(columns).map(|row| String::from_iter(row).trim_end().into()).collect()
}

#[test]
fn counts_cannot_be_read_as_a_pile_and_a_large_board_keeps_the_coachs_count() {
    let piles =
        Player::with_deal("stack-order", "mode=braille cells=20", "9 10 K 2 6 / 8 7 4 Q / 3 A 5 J");
    assert_eq!(on_display(&piles, 20, 1), ["⠊⠚⠍⠃⠋ ⠓⠛⠙⠇ ⠉⠁⠑⠅ ⠼⠊"]);
    assert!(super::Watcher::new(&piles).show(&piles).starts_with("\r910K26 874Q 3A5J 9/\x1b"));
    let tiles =
        Player::with_deal("fifteen", "mode=reader", "2 11 13 12 3 8 14 7 5 4 9 6 0 10 15 1");
    assert_eq!(on_display(&tiles, 20, 1), ["⠃ ⠅ ⠍ ⠇ ⠼⠁⠌⠚⠌⠁⠓"]);
}

#[test]
fn with_several_rows_the_board_lies_as_it_is_above_the_message() {
    let mut tiles = Player::with_deal("fifteen", "mode=reader", "1 2 3 4 0 6 7 5 8");
    tiles.press("s");
    assert_eq!(
        on_display(&tiles, 20, 5),
        ["⠁ ⠃ ⠉ ⠼⠁⠌⠚⠌⠃", "⠙ ⠸ ⠋", "⠛ ⠑ ⠓", "Tiles home: 6 of 8.", "Slides: 0. need 2."]
    );
    assert_eq!(on_display(&tiles, 20, 2), ["⠁ ⠃ ⠉ ⠼⠁⠌⠚⠌⠃", "Tiles home: 6 of 8.>"]);
    let piles = Player::with_deal("stack-order", "mode=reader", "4 5 / A 2 / 3 6");
    assert_eq!(on_display(&piles, 20, 4), ["⠙⠑ ⠼⠉⠌⠑", "⠁⠃", "⠉⠋", ""]);
}
