use std::io::Read;
use std::time::Duration;

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use strum::VariantArray;
use unicode_width::UnicodeWidthStr;

use super::display::{self, Display, Output, Size};
use super::pager::PageKey;
use super::terminal::{Takeover, Terminal};
use crate::games;
use crate::locale::braille_line::BrailleLine;
use crate::locale::{Languages, Register};
use crate::protocol::{Input, Key, NAMED_KEYS, SPACE};
use crate::session::Focus;
use crate::session::tests::{Player, ROW, options};
use crate::settings::{Level, Mode, Setting};

/// The display of a player's mode, as the console would drive it.
pub struct Watcher {
    display: Box<dyn Display>,
    mode: Option<Mode>,
    size: Size,
}

impl Watcher {
    pub fn new(player: &Player) -> Self {
        let mode = player.session.frame().settings().mode;
        Self {
            display: display::for_mode(mode, Output::Terminal),
            mode,
            size: Size { columns: 80, rows: 24 },
        }
    }

    fn show(&mut self, player: &Player) -> String {
        if self.mode != player.session.frame().settings().mode {
            *self = Self { size: self.size, ..Self::new(player) };
        }
        self.display.show(&player.session.frame(), &player.reply, self.size, false)
    }

    fn give(&mut self, player: &mut Player, input: Input) -> String {
        if self.display.turn_page(&input, player.session.frame().focus()) {
            return self.display.draw(&player.session.frame(), self.size);
        }
        player.give(input);
        self.show(player)
    }

    /// The last reply, paged to its end and back to the board.
    pub fn read_all(&mut self, player: &Player) -> String {
        let mut text = self.show(player);
        while self.display.turn_page(&Input::Key(SPACE), Focus::Board) {
            text += &self.display.draw(&player.session.frame(), self.size);
        }
        text
    }

    fn on_terminal(&self, output: &str) -> vt100::Parser {
        let [rows, columns] =
            [self.size.rows, self.size.columns].map(|it| (it as u16).try_into().unwrap());
        let mut terminal = vt100::Parser::new(rows, columns, 0);
        terminal.process(output.as_bytes());
        terminal
    }
}

#[test]
fn a_braille_message_pages_within_the_display_and_reading_spends_nothing() {
    for (locale, cells) in
        itertools::iproduct!(Languages::built_in().all().collect::<Vec<_>>(), [12, 20, 40])
    {
        let choices = format!("mode=braille cells={cells} lang={}", locale.tag());
        let mut player = Player::with_row("card-sort", &choices, &ROW);
        let (mut watcher, before) = (Watcher::new(&player), player.position());
        let board = watcher.show(&player);
        let mut pages = vec![watcher.give(&mut player, Input::Key(Key::Char('h')))];
        assert_eq!(watcher.give(&mut player, Input::Key(Key::Backspace)), pages[0]);
        while pages.last() != Some(&board) {
            pages.push(watcher.give(&mut player, Input::Key(SPACE)));
        }
        let more = locale.text(&crate::protocol::say!("mark-continues"));
        for (index, page) in pages[..pages.len() - 1].iter().enumerate() {
            let text = watcher.on_terminal(page).screen().contents();
            assert!(text.width() <= cells, "{text}");
            assert_eq!(text.ends_with(&more), index + 2 < pages.len(), "{text}");
        }
        assert_eq!(player.position(), before);
    }
}

#[test]
fn the_real_cursor_is_on_the_selection_after_every_key() {
    let mut player = Player::with_row("card-sort", "mode=braille", &ROW);
    let mut watcher = Watcher::new(&player);
    for (key, line, column) in [
        (Key::Left, "7+Q-3+10*-A+K* 7/10", 1),
        (Key::Down, "7+Q-3+10*-A+K* 7/10", 3),
        (Key::Char('4'), "7+Q-3+10*-A+K* 7/10", 9),
        (Key::Enter, "7+Q-3-A+10+K* 6/9", 7),
        (Key::End, "7+Q-3-A+10+K* 6/9", 10),
    ] {
        let output = watcher.give(&mut player, Input::Key(key));
        let terminal = watcher.on_terminal(&output);
        assert_eq!(
            (terminal.screen().contents(), terminal.screen().cursor_position()),
            (line.into(), (0, column))
        );
        assert!(!terminal.screen().hide_cursor() && !output.contains('\n'));
    }
}

#[test]
fn lines_wrap_at_word_ends() {
    let player = Player::with_row("card-sort", "mode=reader", &ROW);
    for columns in [12, 40, 80] {
        let mut watcher = Watcher { size: Size { columns, rows: 24 }, ..Watcher::new(&player) };
        let printed = watcher.show(&player);
        let rows: Vec<_> = printed.strip_prefix("\x1b[999B").unwrap().lines().collect();
        assert!(rows.iter().all(|row| row.width() <= columns));
        assert_eq!(rows.join(" "), player.heard());
    }
}

#[test]
fn a_page_never_breaks_inside_a_boards_row() {
    for locale in Languages::built_in().all() {
        let choices = format!("mode=braille cells=20 size=5 lang={}", locale.tag());
        let mut player = Player::of("fifteen", &choices);
        player.press("c");
        let pages = Watcher::new(&player).read_all(&player);
        for row in &player.session.frame().braille_sentences(&player.reply)[0] {
            assert!(pages.contains(row), "{row} in {pages:?}");
        }
    }
}

#[test]
fn a_page_key_acts_again_only_after_a_pause_or_another_key() {
    let (mut key, space, at) = (PageKey::default(), Input::Key(SPACE), Duration::from_millis);
    key.used_for_reading(&space, at(0));
    assert!([500, 530, 1000, 1500].iter().all(|&millis| key.is_still_held(&space, at(millis))));
    assert!(!key.is_still_held(&space, at(2500)) && !key.is_still_held(&space, at(2510)));
    key.used_for_reading(&space, at(3000));
    assert!(!key.is_still_held(&Input::Key(Key::Enter), at(3010)));
}

#[test]
fn a_long_line_always_shows_both_cards_of_the_cursors_pair() {
    for (cells, seed) in itertools::iproduct!([12, 14, 20, 32], 0..20) {
        let mut options = options("card-sort", &format!("mode=braille size=13 cells={cells}"));
        options.dealer.seed = Some(seed);
        let mut player = Player::new(options);
        let mut watcher = Watcher::new(&player);
        let whole = BrailleLine::new(
            &player.session.frame().view(),
            player.session.frame().locale(),
            cells,
        )
        .text;
        let cards: Vec<_> = whole.split(['+', '-', ' ']).collect();
        for boundary in 1..13 {
            let key = if boundary == 1 { Key::Home } else { Key::Right };
            let output = watcher.give(&mut player, Input::Key(key));
            let terminal = watcher.on_terminal(&output);
            let (text, cursor) =
                (terminal.screen().contents(), terminal.screen().cursor_position().1);
            let (before, after) = text[..cells.min(text.len())].split_at(cursor.into());
            let [left, right] = [cards[boundary - 1], cards[boundary]];
            assert!(before.ends_with(left) && after[1..].starts_with(right), "{text} {boundary}");
            let prompt = BrailleLine::cut(
                &player.session.frame().view(),
                player.session.frame().locale(),
                cells,
            )
            .text;
            assert!(
                prompt.len() <= cells && prompt.contains(&format!("{left}{}{right}", &after[..1])),
                "{prompt}"
            );
        }
    }
}

#[test]
fn the_tutorials_first_board_is_within_four_pages_in_every_language() {
    for locale in Languages::built_in().all() {
        let choices = format!("mode=braille cells=20 lang={}", locale.tag());
        let mut from_menu = Player::of("card-sort", &choices);
        from_menu.press("f3 3 enter");
        for player in [Player::of("tutorial", &choices), from_menu] {
            let pages = Watcher::new(&player).read_all(&player);
            assert!((2..=4).contains(&pages.matches('\r').count()), "{pages:?}");
        }
    }
}

#[test]
fn a_short_display_drops_moves_left() {
    let player = Player::with_row("card-sort", "mode=braille cells=18", &ROW);
    assert!(Watcher::new(&player).show(&player).starts_with("\r7+Q-3+10*-A+K* 7\x1b"));
}

#[test]
fn the_drawn_board_stays_aligned_with_double_width_text() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir(folder.path().join("zh-Hans")).unwrap();
    std::fs::write(
        folder.path().join("zh-Hans/cards.ftl"),
        "rank-12 = 王后\n    .braille = 王后\ncard-index = { RANK($rank, form: \"braille\") }",
    )
    .unwrap();
    let mut options = options("card-sort", "mode=screen size=13");
    options.locale = Languages::built_in()
        .with(crate::locale::folder::read(folder.path()).unwrap())
        .find("zh")
        .unwrap();
    let player = Player::new(options);
    let mut watcher = Watcher { size: Size { columns: 160, rows: 30 }, ..Watcher::new(&player) };
    let output = watcher.show(&player);
    let text = watcher.on_terminal(&output).screen().contents();
    let widths: Vec<_> = text.lines().skip(2).take(5).map(|line| line.trim_end().width()).collect();
    assert!(text.contains("王后") && widths == [widths[0]; 5], "{text}");
}

/// Runs itself again on a terminal, where it takes that over and panics on another thread.
#[test]
fn a_panic_restores_the_terminal() {
    if std::env::var_os("PANIC_NOW").is_some() {
        Terminal::new().take_over(Takeover::Screen).unwrap();
        std::thread::spawn(|| panic!("on purpose")).join().unwrap();
    }
    let pty = portable_pty::native_pty_system().openpty(portable_pty::PtySize::default()).unwrap();
    let before = pty.master.get_termios();
    let mut command = portable_pty::CommandBuilder::new(std::env::current_exe().unwrap());
    command.args(["--nocapture", "a_panic_restores_the_terminal"]);
    command.env("PANIC_NOW", "yes");
    command.env("RUST_BACKTRACE", "0");
    let mut child = pty.slave.spawn_command(command).unwrap();
    drop(pty.slave);
    let mut output = String::new();
    pty.master.try_clone_reader().unwrap().read_to_string(&mut output).unwrap();
    assert_eq!(child.wait().unwrap().exit_code(), 101);
    assert_eq!(pty.master.get_termios(), before);
    assert!(output.split_once("\x1b[?1049l").unwrap().1.contains("on purpose"), "{output}");
}

#[derive(Clone, Debug)]
enum Stroke {
    Key(Key),
    /// One of the verbs on offer, with these numbers.
    Verb(Index, Vec<usize>),
    Text(String),
    Click(usize, usize),
}

fn stroke() -> impl Strategy<Value = Stroke> {
    prop_oneof![
        4 => select(NAMED_KEYS.map(|(_, key)| key).to_vec()).prop_map(Stroke::Key),
        4 => select(vec![Key::Enter, Key::Right, Key::Down, Key::Char('f'), Key::Char('1')]).prop_map(Stroke::Key),
        3 => "[a-pr-z0-9й]".prop_map(|letter| Stroke::Key(letter.parse().unwrap())),
        1 => (1..=8_u8).prop_map(|number| Stroke::Key(Key::Function(number))),
        4 => (any::<Index>(), prop::collection::vec(0..10_usize, 0..3)).prop_map(|(verb, numbers)| Stroke::Verb(verb, numbers)),
        1 => "[a-z0-9 .\\x00\\x1b\\x07\u{9b}é-]{0,8}".prop_map(Stroke::Text),
        1 => (0..60_usize, 0..12_usize).prop_map(|(column, row)| Stroke::Click(column, row)),
    ]
}

fn input_for(stroke: Stroke, player: &Player, watcher: &Watcher) -> Option<Input> {
    let line = |text| Some(Input::Line(text));
    match stroke {
        Stroke::Key(key) => Some(Input::Key(key)),
        Stroke::Text(text) => line(text),
        Stroke::Click(column, row) => watcher.display.number_at(column, row).map(Input::Click),
        Stroke::Verb(index, numbers) => {
            let verbs = player.verbs();
            let words: Vec<_> = verbs
                .iter()
                .map(|verb| verb.word.english())
                .chain(Setting::VARIANTS.iter().map(|it| it.word()))
                .collect();
            let own = player
                .session
                .frame()
                .locale()
                .list(&crate::protocol::Phrase::of("word", index.get(&words)));
            line(numbers.iter().fold(own[0].clone(), |line, number| format!("{line} {number}")))
        }
    }
}

fn play_at_random(game: &str, choices: &str, size: Size, strokes: Vec<Stroke>) {
    let mut player = Player::of(game, choices);
    let mut watcher = Watcher { size, ..Watcher::new(&player) };
    watcher.show(&player);
    for stroke in strokes {
        let Some(input) = input_for(stroke, &player, &watcher) else { continue };
        let (before, is_accident) =
            (player.position(), matches!(input, Input::Key(key) if key.may_be_accidental()));
        // An unresolved message panics in here.
        let output = watcher.give(&mut player, input);
        player.worded(Register::Braille);
        let said = player.worded(Register::Full) + &player.worded(Register::Brief);
        let is_sign = |letter: char| {
            (letter.is_control() && letter != '\n')
                || "{}*+=<>|_/".contains(letter)
                || ('\u{2190}'..='\u{27ff}').contains(&letter)
        };
        assert!(!said.contains(is_sign), "{said}");
        let is_word = |line: &str| line.chars().filter(|letter| letter.is_alphabetic()).count() > 1;
        assert!(player.heard().lines().all(is_word), "{}", player.heard());
        assert!(
            player.reply.cues.is_empty() || !said.is_empty(),
            "a cue with no text: {:?}",
            player.reply
        );
        assert!(
            watcher.mode == Some(Mode::Screen)
                || !output.contains(|letter| ('\u{2190}'..='\u{27ff}').contains(&letter))
        );
        // An arrow may complete a task of a script, or turn to another arrangement.
        let is_browsing = player.game().is_script || player.game().name == "lab-halves";
        assert!(!is_accident || is_browsing || player.position() == before);
        player.assert_save_replays();
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1, max_shrink_iters: 0, failure_persistence: None, rng_seed: RngSeed::Fixed(7), ..Default::default() })]

    #[test]
    fn random_play_holds_in_every_game_mode_and_language(
        rounds in prop::collection::vec((prop::collection::vec(stroke(), 60), select(Level::VARIANTS), 3..=8_usize, 1..100_usize, 1..30_usize), 997)
    ) {
        let tags: Vec<_> = Languages::built_in().all().map(|locale| locale.tag().to_owned()).collect();
        let settings = itertools::iproduct!(games::ALL, Mode::VARIANTS, tags);
        for ((game, mode, tag), (strokes, level, size, columns, rows)) in settings.zip(rounds.into_iter().cycle()) {
            let choices = format!("mode={} lang={tag} level={} size={size} sounds=on cells=20", mode.as_ref(), level.as_ref());
            play_at_random(game.name, &choices, Size { columns, rows }, strokes);
        }
    }
}
