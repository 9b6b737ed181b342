//! Gap Logic's notebook.

use itertools::Itertools;

use super::Player;
use crate::engine::deduction::distance;

fn game(mode: &str) -> Player {
    Player::with_deal("gap-logic", &format!("mode={mode}"), "7 A Q 10")
}

#[test]
fn a_row_is_asked_however_it_is_typed() {
    for line in ["ask A 7 Q 10", "ASK: a,7,q,t ", "guess ace seven queen ten", "ask 1-7-12-10"] {
        assert!(game("typed").type_in(line).starts_with("One swap away."), "{line}");
    }
    for keys in ["x a 7 q 0", "x 1 space 7 comma q 1 0", "x a 7 k backspace q z t"] {
        assert!(
            game("reader").press(&format!("{keys} enter")).starts_with("One swap away."),
            "{keys}"
        );
    }
}

#[test]
fn a_wrong_row_spends_nothing() {
    let mut player = game("typed");
    let before = player.position();
    for (line, cause) in [
        ("ask A 7 Q", "Give each of these cards once: ace, seven, ten, queen."),
        ("ask A 7 Q K", "Give each"),
        ("ask A 7 Q Q", "twice"),
        ("ask A 7 Q frog", "frog"),
        ("guess", "type the cards"),
    ] {
        assert!(player.type_in(line).contains(cause), "{line}: {}", player.heard());
    }
    player.press("x a 7 7 q enter x a escape x enter");
    assert_eq!(player.position(), before);
}

#[test]
fn what_is_called_certain_holds_in_every_order_that_fits() {
    let names = [(1, "ace"), (7, "seven"), (10, "ten"), (12, "queen")];
    let mut player = game("typed");
    assert_eq!(player.type_in("certain"), "Nothing is certain yet.");
    let mut fitting = [1, 7, 10, 12].into_iter().permutations(4).collect_vec();
    let mut told = 0;
    for asked in [[1, 7, 10, 12], [7, 1, 10, 12]] {
        player.type_in(&format!("ask {}", asked.iter().join(" ")));
        fitting.retain(|order| distance(&asked, order) == distance(&asked, &[7, 1, 12, 10]));
        for sentence in player.type_in("certain").to_lowercase().split('.') {
            let Some((first, later)) = sentence.split_once(" comes before ") else { continue };
            let named = |text: &str| {
                names.iter().filter(|it| text.contains(it.1)).map(|it| it.0).collect_vec()
            };
            for (order, second) in fitting.iter().cartesian_product(named(later)) {
                let slot = |rank| order.iter().position(|&other| other == rank);
                assert!(slot(named(first)[0]) < slot(second), "{sentence}");
                told += 1;
            }
        }
    }
    assert!(told > 0);
}

#[test]
fn an_earlier_ask_comes_back_and_a_row_is_checked_against_the_answers() {
    let mut player = game("reader");
    player.press("l enter l right enter");
    assert!(
        player
            .type_in("recall")
            .starts_with("Ask 2, distance 1, for the row seven, ace, ten, queen.")
    );
    assert!(player.type_in("recall").starts_with("Ask 1, distance 2"));
    assert_eq!(player.press("o"), "Ace, seven, ten, queen.");
    assert!(player.press("y").starts_with("This row contradicts ask 1."));
    player.type_in("recall");
    assert_eq!(player.press("3 enter y"), "This row fits every answer.");
    assert!(player.press("v").contains("Orders it ruled out: 19. Still fitting: 5."));
    assert!(player.press("s").ends_with("Asks left: 4."));
}
