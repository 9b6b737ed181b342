//! Facts about rows and sliding boards, for teachers and scripts.

use std::collections::HashMap;
use std::io::{self, BufReader, Write};

use clap::ArgMatches;
use encoding_rs_io::DecodeReaderBytesBuilder;
use serde::Serialize;

use super::{Context, Done, Failure, USAGE, text_of};
use crate::engine::flips::{FlipTable, LONGEST_ROW};
use crate::engine::permutation::{Parity, cycles, inversions};
use crate::games::solvability;
use crate::locale::text::{Line, LineReader, fold};
use crate::notation::{CardReader, read_board, read_tokens};
use crate::protocol::{Reply, Role, say};

/// Room for the most items at their longest.
const LONGEST_LINE: usize = 64 * 1024;

#[derive(Serialize)]
struct RowFacts {
    inversions: usize,
    cycles: usize,
    free_swaps: usize,
    parity: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    flips: Option<usize>,
}

#[derive(Serialize)]
struct BoardFacts {
    solvable: bool,
    size: usize,
    free_swaps: usize,
    parity: &'static str,
    gap_distance: usize,
}

struct Analyst<'a> {
    context: &'a Context,
    is_json: bool,
    is_board: bool,
    cards: CardReader,
    /// One for each length that has turned up.
    flip_tables: HashMap<usize, FlipTable>,
}

pub fn run(context: &Context, flags: &ArgMatches) -> Done {
    let mut analyst = Analyst {
        context,
        is_json: flags.get_flag("json"),
        is_board: flags.get_flag("board"),
        cards: CardReader::new(&context.locale),
        flip_tables: HashMap::new(),
    };
    match text_of(flags, "items").or_else(|| text_of(flags, "row")) {
        Some(text) => analyst.answer(&text),
        None => analyst.answer_each_line(),
    }
}

impl Analyst<'_> {
    fn answer_each_line(&mut self) -> Done {
        let input = DecodeReaderBytesBuilder::new().build(io::stdin().lock());
        let mut lines = LineReader::new(BufReader::new(input), LONGEST_LINE);
        let mut done = Ok(());
        for number in 1_usize.. {
            let answered = match lines.read()? {
                None => break,
                Some(Line::Text(text))
                    if fold(&text).chars().all(|letter| ",; \t".contains(letter)) =>
                {
                    continue;
                }
                Some(Line::Text(text)) => self.answer(&text),
                Some(Line::TooLong) => Err(say!("line-too-long", most = LONGEST_LINE).into()),
            };
            if let Err(Failure::Usage(cause)) = answered {
                self.context.complain(&say!("on-line", number = number, cause = cause));
                done = Err(Failure::Reported(USAGE));
            } else {
                answered?;
            }
        }
        done
    }

    fn answer(&mut self, text: &str) -> Done {
        if self.is_board { self.answer_board(text) } else { self.answer_row(text) }
    }

    fn answer_board(&self, text: &str) -> Done {
        let board = read_board(text)?;
        let free_swaps = board.swaps_to_sort();
        let facts = BoardFacts {
            solvable: board.is_solvable(),
            size: board.width(),
            free_swaps,
            parity: Parity::of(free_swaps).into(),
            gap_distance: board.gap_distance(),
        };
        self.print(&facts, || solvability(&board))
    }

    fn answer_row(&mut self, text: &str) -> Done {
        let items = read_tokens(text, &self.cards)?;
        let (length, inversions, cycles) = (items.len(), inversions(&items), cycles(&items).len());
        let flips = (length <= LONGEST_ROW).then(|| {
            self.flip_tables
                .entry(length)
                .or_insert_with(|| FlipTable::new(length))
                .distance(&items)
        });
        let (free_swaps, parity) = (length - cycles, Parity::of(inversions));
        self.print(
            &RowFacts { inversions, cycles, free_swaps, parity: parity.into(), flips },
            || {
                let facts = say!(
                    "analysis",
                    inversions = inversions,
                    cycles = cycles,
                    swaps = free_swaps,
                    parity = parity
                );
                Reply::message(facts)
                    .add(Role::Message, flips.map(|count| say!("analysis-flips", count = count)))
            },
        )
    }

    fn print(&self, facts: &impl Serialize, in_words: impl FnOnce() -> Reply) -> Done {
        if self.is_json {
            let json = serde_json::to_string(facts).map_err(io::Error::from)?;
            Ok(writeln!(io::stdout(), "{json}")?)
        } else {
            Ok(self.context.print(&in_words())?)
        }
    }
}
