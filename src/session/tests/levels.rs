//! What a level hides is hidden everywhere.

use itertools::Itertools;
use strum::VariantArray;

use super::{Player, ROW};
use crate::engine::card::Rank;
use crate::frontend::tests::Watcher;
use crate::locale::Register;
use crate::protocol::Cue;
use crate::settings::Mode;

/// Every query, then the whole message history.
fn every_query() -> impl Iterator<Item = &'static str> {
    "r c o w s b v f up down left right end home h escape".split(' ').chain(["comma"; 30])
}

/// All that reaches a player in one mode from the first swap on: terminal, speech and sounds.
fn perceived(
    choices: &str,
    ranks: &[Rank],
    hiding: &'static str,
    has_tones: bool,
) -> Vec<(String, String, Vec<Cue>)> {
    let mut player = Player::with_row("card-sort", choices, ranks);
    let mut watcher = Watcher::new(&player);
    player.press("c o right");
    let observe = |key| {
        player.press(key);
        let cues = player.reply.cues.iter().copied().filter(|cue| !(has_tones && cue.is_tone()));
        (watcher.read_all(&player), player.worded(Register::Full), cues.collect())
    };
    [hiding].into_iter().chain(every_query()).map(observe).collect()
}

/// Two rows with nothing in common but their counts, and the effect of the first swap, must be
/// impossible to tell apart.
#[test]
fn hidden_cards_appear_in_no_mode_and_not_in_the_history() {
    let other = [2, 9, 8, 11, 4, 6];
    for (mode, level) in Mode::VARIANTS.iter().cartesian_product(["memory", "ear", "unaided"]) {
        let choices = format!("mode={} level={level} sounds=on", mode.as_ref());
        let [one, other] =
            [ROW, other].map(|ranks| perceived(&choices, &ranks, "enter", level == "ear"));
        assert_eq!(one == other, level != "unaided", "{choices}");
    }
}

#[test]
fn unaided_gives_no_cost_mark_or_jump_in_any_mode() {
    for (mode, level) in Mode::VARIANTS.iter().cartesian_product(["guided", "unaided"]) {
        let seen = perceived(&format!("mode={} level={level}", mode.as_ref()), &ROW, "left", false);
        let text = seen.iter().flat_map(|(shown, said, _)| [shown, said]).join(" ");
        let hints = ["one fewer", "one more", "finished", "▼", "▲", "✔", "7+Q", "10*"];
        assert_eq!(hints.iter().any(|hint| text.contains(hint)), level == "guided", "{mode:?}");
        let is_cost = |cue: &Cue| matches!(cue.sound, crate::protocol::Sound::Cost(_));
        assert_eq!(seen.iter().flat_map(|(.., cues)| cues).any(is_cost), level == "guided");
    }
}

#[test]
fn a_look_spends_a_move_and_lasts_until_the_next_swap() {
    let mut player = Player::with_row("card-sort", "mode=reader level=memory", &ROW);
    assert_eq!(player.press("l"), "No cards are face down.");
    assert!(player.press("2 enter o").contains("face down"));
    assert_eq!(
        player.press("l"),
        "Seven, three, queen, ten, ace, king. Swaps needed: 6. Moves left: 8."
    );
    assert!(player.worded(Register::Braille).starts_with("7 3 Q 10 A K"), "it waits to be read");
    assert_eq!(player.press("l s"), "Swaps needed: 6. Moves left: 8.");
    assert!(player.press("1 enter o").contains("face down"));
}

#[test]
fn the_ear_level_is_refused_without_sounds() {
    let mut player = Player::of("card-sort", "mode=typed");
    assert!(player.type_in("level ear").contains("needs sounds"));
    assert!(player.type_in("cards").contains("finished"));
}

#[test]
fn a_paused_race_hides_the_row_and_its_history() {
    let mut player = Player::of("race", "mode=braille");
    let first_card = player.press("c").split(' ').next().unwrap().to_lowercase();
    let mut watcher = Watcher::new(&player);
    for key in ["p"].into_iter().chain(every_query()).filter(|&key| key != "h") {
        let said = player.press(key).to_lowercase();
        assert!(!said.contains(&first_card), "{said}");
        assert!(watcher.read_all(&player).contains("?:?:?:?:?:?"));
    }
}
