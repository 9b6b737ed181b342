use super::{Home, Player, options};
use crate::protocol::Key;
use crate::session::Options;
use crate::settings::Mode;
use crate::store::{self, Folders};

#[test]
fn a_change_that_could_strand_says_how_to_come_back_and_one_key_does() {
    for (change, hint) in [
        ("mode reader", "To take this back, press F8."),
        ("mode typed", "To take this back, type restore and press Enter."),
        ("speech off", "To take this back, press F8."),
        ("volume 0", "To take this back, press F8."),
        ("language ru", "To take this back, press F8."),
    ] {
        let mut player = Player::of("card-sort", "mode=voice");
        let before = player.session.preferences.access();
        player.type_in(change);
        assert_eq!(player.reply.way_back(), Some(hint));
        assert!(player.press("f8").starts_with("Taken back."), "{change}");
        assert_eq!(player.session.preferences.access(), before);
    }
    let mut player = Player::of("card-sort", "mode=voice");
    player.press("plus");
    assert_eq!(player.reply.way_back(), None);
    assert_eq!(player.press("f8"), "There is no change to take back.");
}

#[test]
fn the_way_back_outlasts_the_program_and_leads_to_the_first_question_too() {
    let home = Home::new();
    let start = || {
        let folders = Folders::inside(&home.path(""));
        let settings = store::settings::load(&folders).0;
        Player::new(Options { settings, store: home.another_copy(), ..options("card-sort", "") })
    };
    let mut player = start();
    player.press("2");
    assert!(player.reply.way_back().is_some());
    assert!(player.press("f8").contains("How do you want to play?"));
    player.press("1 2");
    player.type_in("volume 0");
    drop(player);
    start().press("f8");
    let access = start().session.preferences.access();
    assert_eq!((access.mode, access.volume), (Some(Mode::Voice), None));
}

#[test]
fn typed_mode_chosen_by_ear_keeps_speaking_and_reader_mode_never_does() {
    let mut player = Player::of("card-sort", "mode=voice");
    player.session.preferences.equipment.is_heard = true;
    player.type_in("mode typed");
    assert!(player.session.frame().speaks());
    player.type_in("mode reader");
    assert!(!player.session.frame().speaks());
}

#[test]
fn the_way_back_keeps_a_key_when_the_player_takes_its_own() {
    let mut options = options("card-sort", "mode=reader");
    options.settings.keys.insert("undo".into(), vec![Key::Function(8)]);
    let mut player = Player::new(options);
    assert_eq!(player.press("f8"), "Nothing to undo.");
    player.type_in("volume 0");
    assert_eq!(player.reply.way_back(), Some("To take this back, press F11."));
}
