use itertools::Itertools;

use crate::support::home::Home;
use crate::support::languages::LANGUAGES;

const LOCALES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/locales");

/// The English files under another tag, as a Windows editor saves them, with some edits.
fn translator(edits: &[(&str, &str)]) -> Home {
    let home = Home::new();
    for file in std::fs::read_dir(format!("{LOCALES}/en")).unwrap().map(Result::unwrap) {
        let text = std::fs::read_to_string(file.path()).unwrap();
        let text = edits.iter().fold(text, |text, (old, new)| text.replace(old, new));
        // With no opening comment, a byte-order mark would cost the first message.
        let text =
            text.lines().skip_while(|line| line.is_empty() || line.starts_with("###")).join("\r\n");
        home.write(
            &format!("work/sv/{}", file.file_name().display()),
            format!("\u{feff}{text}\r\n"),
        );
    }
    home
}

#[test]
fn languages_are_listed_by_tag_and_own_name() {
    let expected = LANGUAGES
        .map(|language| format!("{} {}\n", language.tag, language.message("language-name", None)));
    assert_eq!(Home::new().output("languages --lang ru", ""), expected.concat());
}

#[test]
fn the_language_comes_from_the_flag_then_the_settings_then_the_system() {
    let opening = |home: &Home, flags| home.output(&format!("--seed 1 {flags}"), "");
    let [de, fr, ru, en] =
        ["--lang de", "--lang Français", "--lang ru", ""].map(|flags| opening(&Home::new(), flags));
    assert!([&de, &fr, &ru, &en].iter().all_unique());
    let home = Home::new().with("LANG", "de_CH.UTF-8@euro");
    assert_eq!(opening(&home, ""), de);
    home.write("settings.toml", "lang = 'fr'");
    assert_eq!([opening(&home, ""), opening(&home, "--lang ru")], [fr, ru]);
    assert_eq!(opening(&Home::new().with("LANG", "de_DE").with("LC_ALL", "C"), ""), en);
}

#[test]
fn english_words_work_in_every_language_and_own_words_in_any_case() {
    let home = Home::new();
    for language in LANGUAGES {
        let play = |word: &str| {
            home.output(&format!("--seed 1 --lang {}", language.tag), format!("{word}\nboard\n"))
        };
        assert_eq!(play("swap"), play(&language.word("swap").to_uppercase()));
        assert_ne!(play("swap"), play("swop"));
    }
}

#[test]
fn help_and_errors_have_no_english_left_in_them() {
    let home = Home::new();
    for language in LANGUAGES.iter().filter(|language| language.tag != "en") {
        // Between releases, a new message may wait for its translation.
        let check = home.run(&format!("languages --check {LOCALES}/{}", language.tag), "").out;
        let is_waiting = |id: &str| check.contains(&format!("message {id} is missing"));
        let waiting = include_str!("../../locales/en/command-line.ftl")
            .lines()
            .filter_map(|line| line.split_once(" = "));
        let waiting = waiting.filter(|(id, _)| is_waiting(id)).collect_vec();
        for arguments in [
            "--help",
            "analyze --help",
            "help fifteen quiz",
            "--bogus",
            "bogus",
            "--seed",
            "--mode x",
            "stats x",
        ] {
            let run = home.run(&format!("--lang {} {arguments}", language.tag), "");
            let text =
                waiting.iter().fold(run.out + &run.err, |text, (_, it)| text.replace(it, ""));
            let english =
                ["Usage:", "Commands:", "Print ", "error:", " the ", "possible values", "default:"];
            assert!(!text.is_empty() && !english.iter().any(|word| text.contains(word)), "{text}");
        }
    }
}

#[test]
fn a_translators_files_load_without_a_rebuild_and_pass_the_check() {
    let home = translator(&[
        ("cost-fewer = one fewer", "cost-fewer = en färre"),
        ("game-card-sort = Card Sort", "game-card-sort = Kort"),
    ]);
    for folder in ["work", "work/sv/"] {
        let opening = home.output(&format!("--locales {folder} --lang sv --row 2,1,3"), "");
        assert!(opening.starts_with("Kort.") && opening.contains("en färre"), "{opening}");
        assert_eq!(
            home.output(&format!("languages --check {folder}"), ""),
            "No problems in: sv.\n"
        );
    }
}

#[test]
fn the_check_names_each_mistake_by_file_and_line_and_play_goes_on_in_english() {
    let mistakes = [
        ("cost-fewer = one fewer", "cost-fewer = { en", "card-sort.ftl", "syntax error"),
        ("goodbye = Goodbye.", "goodby = Hej.", "play.ftl", "goodby is unknown"),
        (
            "Moves left: { $count }\n    .brief",
            "Drag: { $antal }\n    .brief",
            "card-sort.ftl",
            "unknown variable antal",
        ),
        ("Boundary { $number }.", "Gräns.", "play.ftl", "does not use the variable number"),
        ("[one] One tone.", "[ones] En ton.", "card-sort.ftl", "unknown variant ones"),
        (
            "The { RANK($rank) } is finished",
            "{ RANK($rank, form: \"def\") } klar",
            "card-sort.ftl",
            "form def",
        ),
        ("word-undo = undo", "word-undo = SWÅP", "language.ftl", "\"swap\" belongs to both"),
        (
            "mark-finished = { \"*\" }",
            "mark-finished = klar",
            "language.ftl",
            "longer than 20 cells",
        ),
        ("mark-more = +", "mark-more = k", "language.ftl", "another meaning"),
    ];
    let home = translator(&mistakes.map(|(old, new, ..)| (old, new)));
    let run = home.run("languages --check work", "");
    assert!(run.status == 2 && run.out.contains("goodbye is missing"), "{run:?}");
    for (_, new, file, told) in mistakes {
        let text = home.read(&format!("work/sv/{file}"));
        let before = &text[..text.find(new.lines().next().unwrap()).unwrap() + 1];
        // A message is reported at the line where it begins.
        let line =
            before.lines().collect_vec().iter().rposition(|line| !line.starts_with(' ')).unwrap()
                + 1;
        let place = format!("work/sv/{file}:{line}: ");
        assert!(
            run.out.lines().any(|report| report.starts_with(&place) && report.contains(told)),
            "{place}{told}\n{}",
            run.out
        );
    }
    let played = home.output("--locales work --lang sv --row 2,1,4,3", "swap\nquit\n");
    assert!(played.ends_with("One fewer. Swaps needed: 1. Moves left: 4. Now ace, then two. The ace is finished. The two is finished.\nGoodbye.\n"), "{played}");
}

#[test]
fn a_message_that_takes_the_name_of_the_rank_function_does_not_stop_play() {
    let home = translator(&[("goodbye = Goodbye.", "goodbye = Hej.\nRANK = valör")]);
    let played = home.output("--locales work --lang sv --row 2,1,3", "order\nquit\n");
    assert!(played.ends_with("Two, ace, three.\nHej.\n"), "{played}");
    assert!(home.run("languages --check work", "").out.contains("RANK is unknown"));
}

#[test]
fn the_check_finds_messages_that_refer_to_themselves() {
    let home = translator(&[
        ("goodbye = Goodbye.", "goodbye = { goodbye }"),
        ("hushed = Quiet.", "hushed = { -hush }\n-hush = { hushed }"),
        ("resumed = Resuming your round.", "resumed = { resumed.brief }\n    .brief = Again."),
    ]);
    let run = home.run("languages --check work", "");
    let named = run
        .out
        .lines()
        .filter_map(|line| line.split_once("The message ")?.1.split_once(" refers to itself"));
    assert_eq!(
        (run.status, named.map(|(id, _)| id).collect_vec()),
        (2, vec!["goodbye", "hushed", "-hush"])
    );
}

#[test]
fn a_folder_that_cannot_be_used_is_refused_by_its_cause_and_an_editors_litter_is_not() {
    let deep = |open: &str| format!("\n\ndeep = {{ {}", open.repeat(100_000)).into_bytes();
    for (file, content, told) in [
        (
            "work/sv/more.ftl",
            b"# Fine\nhej = F\xe4rre".to_vec(),
            "more.ftl:2: This line is not UTF-8",
        ),
        ("work/sv/more.ftl", deep("{"), "more.ftl:3: This message has more than 100"),
        ("work/sv/more.ftl", deep("F(\"}\",\n"), "more.ftl:3: This message has more than 100"),
        ("work/swedish/more.ftl", Vec::new(), "work/swedish holds ftl files"),
        ("work/my translation/more.ftl", Vec::new(), "no language tag"),
    ] {
        let home = translator(&[]);
        home.write(file, content);
        for arguments in ["languages --check work", "--locales work --lang en"] {
            let run = home.run(arguments, "");
            assert!(run.status == 2 && run.err.contains(told), "{told}: {run:?}");
        }
    }
    let home = translator(&[]);
    std::os::unix::fs::symlink("someone@host.1234", home.path("work/sv/.#play.ftl")).unwrap();
    home.write("work/sv/._play.ftl", b"\0\x05\x16");
    assert_eq!(home.output("languages --check work", ""), "No problems in: sv.\n");
}
