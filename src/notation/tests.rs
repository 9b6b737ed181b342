use itertools::Itertools;

use super::*;
use crate::engine::card::Suit;
use crate::locale::Languages;
use crate::protocol::{Phrase, id, say};

fn reader(tag: &str) -> CardReader {
    CardReader::new(&Languages::built_in().find(tag).unwrap())
}

fn refusal(result: Result<impl std::fmt::Debug, Phrase>) -> String {
    Languages::built_in().find("en").unwrap().text(&result.unwrap_err())
}

#[test]
fn a_row_is_read_however_it_is_written() {
    let english = reader("en");
    for text in [
        "7 Q 3 10 A K",
        "7,q,3,t,a,k",
        "7s Qh 3d 10c Ah Ks",
        "7 12 3 10 1 13",
        "07 12 03 10 01 13",
        "  7 ;\tQ;;3 ; 10 ;A; K ;\r\n",
        "7-Q-3-10-A-K",
        "7.12.3.10.1.13",
        "7/Q/3|10|A:K.",
        "[\"7\", \"Q\", \"3\", \"10\", \"A\", \"K\"]",
        "(‘7’, “Q”, 3, 10, A, K)",
        "7♠Q♥3♦10♣A♥\u{fe0f}K♠",
        "♠7 ♥Q ♦3 ♣10 ♥A ♠K",
        "Seven of spades, QUEEN of hearts, three, ten, the ace and king.",
        "\u{feff}７，Ｑ，３、１０\u{3000}Ａ\u{a0}Ｋ",
        "٧ Q ٣ ١٠ А К",
        "1. 7\r\n2. Q\r\n\r\n3. 3\r\n4. 10\r\n5. A\r\n6. K\r\n",
        "- 7\n- Q\n• 3\n* 10\n- A\n- K",
        "🂧 🂽 🃃 🃚 🂱 🂮",
        "7+Q-3+10*-A+K*",
    ] {
        assert_eq!(english.row(text).map(|row| neutral(&row)), Ok("7 Q 3 10 A K".into()), "{text}");
    }
}

#[test]
fn suits_are_kept_whichever_side_they_stand() {
    for text in ["7s Qh 3d", "7♠ Q♥ 3♦", "♠7 ♥Q ♦3", "7 spades, queen of hearts, d3"] {
        let suits = reader("en").row(text).unwrap().iter().map(|card| card.suit).collect_vec();
        assert_eq!(suits, [Suit::Spades, Suit::Hearts, Suit::Diamonds], "{text}");
    }
}

#[test]
fn every_language_reads_its_own_names_and_letters_and_the_neutral_ones() {
    let row = crate::engine::card::Row::of(&[7, 12, 3, 10, 1, 13, 11, 2, 4, 5, 6, 8, 9]);
    for locale in Languages::built_in().all() {
        let reader = CardReader::new(&locale);
        let written = |id| {
            let card = |card: &crate::engine::card::Card| {
                say!(id, rank = card.rank, suit = <&str>::from(card.suit))
            };
            row.iter().map(|each| locale.text(&card(each))).join(", ")
        };
        assert_eq!(
            reader.row(&written(id!("card-name"))).as_ref(),
            Ok(&row),
            "{}",
            written(id!("card-name"))
        );
        for text in [written(id!("card-index")), written(id!("card-rank")), neutral(&row)] {
            assert_eq!(reader.row(&text).map(|read| read.ranks()), Ok(row.ranks()), "{text}");
        }
    }
}

#[test]
fn a_wrong_row_is_refused_by_name() {
    let english = reader("en");
    for (text, cause) in [
        ("7 Q 12", "queen"),
        ("7 X 3", "\"x\""),
        ("7 ? 3 4", "\"?\""),
        ("7 14 3", "\"14\""),
        ("7 -3 4", "\"-3\""),
        ("7 1.5 4", "\"1.5\""),
        ("7 Q", "has 2"),
        ("7s hearts", "\"hearts\""),
    ] {
        let said = refusal(english.row(text));
        assert!(said.contains(cause), "{text}: {said}");
    }
}

#[test]
fn tokens_are_any_distinct_whole_numbers_up_to_the_limit() {
    let english = reader("en");
    assert_eq!(read_tokens("30, -2, 0, 1000000", &english), Ok(vec![30, -2, 0, 1_000_000]));
    assert_eq!(read_tokens("3-1-2", &english), Ok(vec![3, 1, 2]));
    assert_eq!(read_tokens("K 2 a", &english), Ok(vec![13, 2, 1]));
    assert_eq!(read_tokens(&(0..1000).join(" "), &english).unwrap().len(), 1000);
    assert!(refusal(read_tokens(&(0..1001).join(" "), &english)).contains("1000"));
    assert!(refusal(read_tokens("1 99999999999999999999", &english)).contains("too large"));
    assert!(refusal(read_tokens("4 5 4", &english)).contains('4'));
}

#[test]
fn a_board_is_read_in_rows_or_in_one_line() {
    for text in
        ["1 2 3 4 5 6 7 8 0", "1,2,3/4,5,6/7,8,_", "[[1, 2, 3],\r\n [4, 5, 6],\r\n [7, 8, 0]]"]
    {
        assert_eq!(read_board(text), Ok(Board::solved(3)), "{text}");
    }
    assert!(refusal(read_board("1 2 3 4 5 6 7 8 9")).contains("tile 9"));
    assert!(refusal(read_board("1 2 3 4 0")).contains("has 5"));
}
