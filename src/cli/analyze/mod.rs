//! Facts about rows, sliding boards and deals, for teachers and scripts. This file finds each one
//! in the input, and the others answer it.

mod boards;
mod routes;
mod rows;

use std::io::{self, BufReader, Write};

use clap::ArgMatches;
use encoding_rs_io::DecodeReaderBytesBuilder;
use itertools::Itertools;
use serde::Serialize;
use strum::VariantArray;

use self::boards::{Boards, GapPlace};
use self::routes::Solutions;
use self::rows::Rows;
use super::{Done, Environment, Failure, USAGE, named_flag, options, text_of};
use crate::engine::parity::selection_route;
use crate::engine::permutation::cycles;
use crate::engine::sliding::Board;
use crate::engine::tables::Tables;
use crate::games::{self, Given, Notation};
use crate::notation::{CardReader, Grids, Headings, Passage, read_board, read_deal};
use crate::protocol::{Phrase, say};
use crate::text::fold;
use crate::text::lines::{Line, LineFeeds, LineReader};

/// In bytes. Enough for the longest row allowed, with every number at its longest.
const LONGEST_LINE: usize = 64 * 1024;
/// A sheet's title and header take no more lines than this.
const MOST_HEADINGS: usize = 20;

enum Subject<'a> {
    Rows(Rows<'a>),
    Boards(Boards<'a>),
    Solutions(Solutions<'a>),
}

struct Analyst<'a> {
    environment: &'a Environment,
    subject: Subject<'a>,
    cards: CardReader,
    has_refused: bool,
}

pub fn run(environment: &Environment, flags: &ArgMatches) -> Done {
    let (is_json, tables) = (flags.get_flag("json"), Tables::default());
    let explains = flags.get_flag("explain");
    let goal = named_flag(flags, "goal", GapPlace::VARIANTS)?.unwrap_or(GapPlace::GapLast);
    let with_solver = games::ALL.into_iter().filter(|game| game.needed.is_some()).collect_vec();
    let subject = match options::game_among(flags, &with_solver)? {
        Some(game) => Subject::Solutions(Solutions { environment, is_json, game, tables }),
        None if flags.get_flag("board") => Subject::Boards(Boards {
            environment,
            is_json,
            explains,
            goal,
            verdicts: Default::default(),
        }),
        None => {
            let (is_cycles, cards) =
                (flags.get_flag("cycles"), CardReader::new(&environment.locale));
            Subject::Rows(Rows {
                environment,
                is_json,
                explains,
                is_cycles,
                cards,
                tables,
                has_noted_cycle: false.into(),
            })
        }
    };
    let mut analyst = Analyst {
        environment,
        subject,
        cards: CardReader::new(&environment.locale),
        has_refused: false,
    };
    match text_of(flags, "items").or_else(|| text_of(flags, "row")) {
        Some(text) => analyst.answer_text(&text),
        None => analyst.answer_each_line(),
    }
}

/// Nothing but separators, quotes or the lines of a table.
fn is_empty_row(text: &str) -> bool {
    let has_item = |text: &str| text.contains(|it: char| it.is_alphanumeric() || !it.is_ascii());
    !has_item(text) || (!text.is_ascii() && !has_item(&fold(text)))
}

impl Analyst<'_> {
    fn reads_boards(&self) -> bool {
        match &self.subject {
            Subject::Rows(_) => false,
            Subject::Boards(_) => true,
            Subject::Solutions(routes) => routes.game.notation == Notation::Board,
        }
    }

    fn answer_text(&mut self, text: &str) -> Done {
        match &self.subject {
            Subject::Rows(rows) => rows.answer(text),
            Subject::Solutions(routes) if !self.reads_boards() => {
                routes.answer(read_deal(text, routes.game, &self.cards)?)
            }
            Subject::Boards(_) | Subject::Solutions(_) => self.answer_board(read_board(text)?),
        }
    }

    fn answer_board(&mut self, board: Board) -> Done {
        match &mut self.subject {
            Subject::Boards(boards) => boards.answer(&board),
            Subject::Solutions(routes) => routes.answer(Given::Board(board)),
            Subject::Rows(_) => unreachable!("only a subject that reads boards is given one"),
        }
    }

    fn answer_each_line(&mut self) -> Done {
        let input = DecodeReaderBytesBuilder::new().build(io::stdin().lock());
        let mut lines = LineReader::new(BufReader::new(LineFeeds::new(input)), LONGEST_LINE);
        let (mut headings, mut grids) = (Headings::default(), Grids::default());
        // Lines that are headings if anything readable follows, and else mistakes.
        let mut above = Some(Vec::new());
        for number in 1_usize.. {
            let text = match lines.read()? {
                None => break,
                Some(Line::Text(text)) if is_empty_row(&text) => continue,
                Some(Line::Text(text)) => text,
                Some(Line::TooLong) => {
                    self.answer_passages(grids.finish())?;
                    self.refuse(number, say!("line-too-long", most = LONGEST_LINE));
                    continue;
                }
            };
            if let Some(held) = above.as_mut().filter(|held| held.len() < MOST_HEADINGS)
                && let Some(cause) = self.fault_in(&headings.items_of(&text))
                && headings.take(&text, &self.cards)
            {
                held.push((number, cause));
                continue;
            }
            for (number, _) in above.take().unwrap_or_default() {
                self.environment.complain(&say!("heading-skipped", number = number));
            }
            if let Err(cause) = headings.check_first_cell(&text) {
                self.answer_passages(grids.finish())?;
                self.refuse(number, cause);
                continue;
            }
            let text = &headings.items_of(&text);
            if self.reads_boards() {
                self.answer_passages(grids.push(number, text))?;
            } else {
                let answered = self.answer_text(text);
                self.on_line(number, answered)?;
            }
        }
        above.into_iter().flatten().for_each(|(number, cause)| self.refuse(number, cause));
        self.answer_passages(grids.finish())?;
        if self.has_refused { Err(Failure::Reported(USAGE)) } else { Ok(()) }
    }

    /// Why a line holds neither a row, nor a board or a part of one.
    fn fault_in(&self, text: &str) -> Option<Phrase> {
        match &self.subject {
            _ if self.reads_boards() => Grids::default().push(0, text).pop()?.1.err(),
            Subject::Rows(rows) => rows.read(text).err(),
            Subject::Solutions(routes) => read_deal(text, routes.game, &self.cards).err(),
            Subject::Boards(_) => None,
        }
    }

    fn answer_passages(&mut self, passages: Vec<Passage>) -> Done {
        passages.into_iter().try_for_each(|(number, board)| {
            let answered = board.map_err(Failure::from).and_then(|board| self.answer_board(board));
            self.on_line(number, answered)
        })
    }

    /// A mistake costs only its own line.
    fn on_line(&mut self, number: usize, answered: Done) -> Done {
        let Err(Failure::Usage(cause)) = answered else { return answered };
        self.refuse(number, cause);
        Ok(())
    }

    fn refuse(&mut self, number: usize, cause: Phrase) {
        self.environment.complain(&say!("on-line", number = number, cause = cause));
        self.has_refused = true;
    }
}

fn print_json(facts: &impl Serialize) -> Done {
    let json = serde_json::to_string(facts).map_err(io::Error::from)?;
    Ok(writeln!(io::stdout(), "{json}")?)
}

/// What `--explain` adds to an answer in JSON. Slots are counted from 1.
#[derive(Serialize)]
struct Working {
    inverted_pairs: Vec<[i64; 2]>,
    cycle_slots: Vec<Vec<usize>>,
    route: Vec<[usize; 2]>,
}

impl Working {
    fn of(row: &[i64]) -> Self {
        let pairs = row.iter().copied().tuple_combinations().filter(|(one, other)| one > other);
        let numbered = |cycle: Vec<usize>| cycle.into_iter().map(|slot| slot + 1).collect();
        Self {
            inverted_pairs: pairs.map_into().collect(),
            cycle_slots: cycles(row).into_iter().map(numbered).collect(),
            route: selection_route(row)
                .into_iter()
                .map(|(one, other)| [one + 1, other + 1])
                .collect(),
        }
    }
}
