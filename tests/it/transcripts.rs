//! What a player hears, whole. Read a changed transcript as if you heard it.

use itertools::Itertools;

use crate::support::home::Home;
use crate::support::languages::LANGUAGES;

/// `words` are separated by commas.
fn transcript(arguments: &str, words: &str) -> String {
    let home = Home::new();
    let words = words.split(", ").collect_vec();
    let mut said = String::new();
    let mut text = format!("$ card-sort {arguments}\n");
    for count in 0..=words.len() {
        let all = home.output(arguments, words[..count].join("\n"));
        text += all.strip_prefix(&said).expect("the same words give the same replies");
        text.extend(words.get(count).map(|word| format!("> {word}\n")));
        said = all;
    }
    text
}

#[test]
fn a_win_and_a_loss_in_each_language_with_only_its_own_words() {
    for language in LANGUAGES {
        let own = |script: &str| {
            let translate =
                |order: &str| {
                    order
                        .split(' ')
                        .map(|word| {
                            if word.parse::<u8>().is_ok() {
                                word.into()
                            } else {
                                language.word(word)
                            }
                        })
                        .join(" ")
                };
            script.split(", ").map(translate).join(", ")
        };
        let arguments = |rest| format!("--lang {} {rest}", language.tag);
        let win = own("left, right, swap, where, cards, find, swap, board, swap 2, review, quit");
        let loss = own("swap 2, swap 1, status, undo, swap 2, swap");
        let plays = [
            transcript(&arguments("--row Jh,Qs,Ad,Kc"), &win),
            transcript(&arguments("--row 2,1,3"), &loss),
            transcript(
                &arguments("--row Jh,Qs,Ad,Kc --verbosity brief"),
                &own("right, swap, swap 1"),
            ),
        ];
        assert!([" 0/3\n", " 0 3\n"].iter().any(|won| plays[0].contains(won)), "{}", plays[0]);
        insta::assert_snapshot!(language.tag, plays.join("\n"));
    }
}

#[test]
fn the_tutorial() {
    let words = "swap, yes, right, swap, yes, no, swap 1, swap 2, swap 1, task, 1, undo, cards, no, status, find, swap, swap 1, swap 3";
    insta::assert_snapshot!(transcript("tutorial --seed 1", words));
}

#[test]
fn practice() {
    let words =
        "why, 7, next, answer 1, next, yes, why, topic 4, why, 3, topic 5, no, why, topic 9";
    insta::assert_snapshot!(transcript("lab practice --seed 1", words));
}

#[test]
fn lab_routes() {
    let words = "step, pick, right, pick, swap 1 3, swap 2 3, swap 2 4, bubble, step, finish, selection, finish, log";
    insta::assert_snapshot!(transcript("lab routes --row 30,40,20,10", words));
}

#[test]
fn lab_cycles() {
    insta::assert_snapshot!(transcript(
        "lab cycles --cards 4",
        "swap 1 3, swap 3 4, follow, follow, follow, board, undo, cycles"
    ));
}

#[test]
fn lab_halves() {
    insta::assert_snapshot!(transcript(
        "lab halves --cards 3",
        "up, down, partner, board, arrangement 3, down, counts"
    ));
}

#[test]
fn fifteen() {
    let words = "down, right, row, column 3, find 8, gap, why, 1, exchange 1 2, why, undo, board, 5, slide 8, loyd, why";
    insta::assert_snapshot!(transcript("fifteen --board 1,2,3,4,0,6,7,5,8", words));
}

#[test]
fn the_solvability_quiz() {
    insta::assert_snapshot!(transcript("fifteen quiz --seed 1", "why, yes, why, new, 2"));
}

#[test]
fn rank_sort() {
    insta::assert_snapshot!(transcript(
        "rank-sort --row 3,K,A,7",
        "right, card, flip 4, undo, flip 2, flip 4, flip 2, flip 3, flip 2"
    ));
}

#[test]
fn card_ring() {
    let words =
        "board, left, hint, swap, swap 2, swap 2, swap 2, rewind, hint, swap 1, review, solution";
    insta::assert_snapshot!(transcript("card-ring --seed 1 --cards 5", words));
}

#[test]
fn race() {
    let words = ["pause, cards, pause"].into_iter().chain(["find, swap"; 8]).join(", ");
    let played = Home::new().output("race --seed 1 --cards 3", words.replace(", ", "\n"));
    let time = regex::Regex::new(r"[\d.]+ seconds").unwrap();
    insta::assert_snapshot!(time.replace_all(&played, "some seconds"));
}

#[test]
fn gap_logic() {
    let won = transcript(
        "gap-logic --row 5,A,K,9",
        "ask, ask, swap, ask, review, orders, fits 5 A K 9, hint, board, swap 3, ask",
    );
    let lost = transcript(
        "gap-logic --row K,9,5,A --verbosity brief",
        "ask, swap, ask, swap 2, ask, swap 3, ask, swap 1, ask, swap 3, ask",
    );
    insta::assert_snapshot!(won + "\n" + &lost);
}

#[test]
fn stack_order() {
    let words = "next, later, tops, lowest, bury 2, pile 3, pick 2, board, right, pick, undo, hint, move 2 1, move 3 2, move 1 2, review, solution";
    insta::assert_snapshot!(transcript("stack-order --row 4,5/A,2/3,6", words));
}

#[test]
fn card_ladder() {
    let words = "board, right, neighbour, lay, lay, lay 3, next, later, order, status, hint, left, lay, lay, lay, lay, solution";
    insta::assert_snapshot!(transcript("card-ladder --seed 1 --level guided", words));
}
