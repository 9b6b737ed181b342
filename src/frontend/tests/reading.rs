//! How much a braille reader is given to read, in pages of 20 cells.

use itertools::Itertools;

use super::Watcher;
use crate::games::{self, Destination, daily, journey};
use crate::locale::{Languages, Register};
use crate::session::Options;
use crate::session::tests::{Home, Player, options};

const BRAILLE: &str = "mode=braille cells=20";

/// The pages of the last reply that come before the board.
fn pages(player: &Player) -> Vec<String> {
    let text = Watcher::new(player).read_all(player);
    let mut pages = text
        .split('\r')
        .skip(1)
        .map(|page| page.split('\x1b').next().unwrap().into())
        .collect_vec();
    pages.pop();
    pages
}

fn open(home: &Home, destination: Destination) -> Player {
    let mut options =
        Options { destination, store: home.store.clone(), ..options(&destination.name(), BRAILLE) };
    options.dealer.seed = matches!(destination, Destination::Game(_)).then_some(1);
    Player::new(options)
}

#[test]
fn a_first_puzzle_names_its_game_and_explains_its_line_within_five_pages() {
    let games = games::ALL.into_iter().filter(|game| game.kind.counts(game)).map(Destination::Game);
    let dailies = daily::games().map(|game| Destination::Daily(game, None));
    for destination in
        games.chain(dailies).chain(journey::PUZZLES.map(|it| Destination::Journey(Some(it))))
    {
        let player = open(&Home::new(), destination);
        let (pages, name) = (
            pages(&player),
            player.session.frame().locale().text_in(&player.game().title(), Register::Braille),
        );
        assert!(pages.len() <= 5 && pages[0].starts_with(&name), "{pages:?}");
        assert!(
            player.reply.parts.iter().any(|(_, part)| part.id.starts_with("signs-")),
            "{pages:?}"
        );
    }
}

#[test]
fn a_game_that_has_been_finished_opens_with_its_name_alone() {
    for game in daily::games().filter(|game| game.needed.is_some()) {
        let home = Home::new();
        open(&home, Destination::Daily(game, None)).solve();
        assert_eq!(pages(&open(&home, Destination::Game(game))).len(), 1, "{}", game.name);
    }
}

#[test]
fn the_tutorial_takes_forty_pages() {
    let mut player = Player::of("tutorial", BRAILLE);
    let mut read = pages(&player);
    for key in
        "1 right enter 2 2 1 enter 2 enter 1 enter 1 u c 2 s f f enter f enter f enter".split(' ')
    {
        player.press(key);
        read.extend(pages(&player));
    }
    assert!(read.len() <= 40 && player.game() == games::MAIN, "{}: {read:#?}", read.len());
}

#[test]
fn nothing_that_can_reach_a_display_says_hear() {
    let (languages, says_hear) =
        (Languages::built_in(), regex::Regex::new(r"(?i)\b(hear|heard|listen)\b").unwrap());
    let files = &languages.folders()[&"en".parse().unwrap()];
    let of_play = files.iter().filter(|file| {
        !file.path.ends_with("system.ftl") && !file.path.ends_with("command-line.ftl")
    });
    let lines = of_play.flat_map(|file| file.text.lines()).filter(|line| !line.starts_with('#'));
    assert_eq!(lines.filter(|line| says_hear.is_match(line)).collect_vec(), [""; 0]);
}
