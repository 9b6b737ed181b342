//! Facts about rows and sliding boards, for teachers and scripts.

use std::collections::HashMap;
use std::io::{self, BufReader, Write};

use clap::ArgMatches;
use encoding_rs_io::DecodeReaderBytesBuilder;
use itertools::Itertools;
use serde::Serialize;
use strum::{EnumString, IntoStaticStr};

use super::{Context, Done, Failure, USAGE, read_flag, text_of};
use crate::engine::permutation::{Parity, cycles, inversions};
use crate::engine::sliding::Board;
use crate::engine::tables::Tables;
use crate::games::solvability_with;
use crate::locale::text::{Line, LineFeeds, LineReader, fold, quote};
use crate::locale::{Register, by_word};
use crate::notation::{self, CardReader, Grids, Headings, Passage};
use crate::protocol::{Phrase, Reply, Role, Value, id, say};

/// Room for the most items at their longest.
const LONGEST_LINE: usize = 64 * 1024;

#[derive(Serialize)]
struct RowFacts<'a> {
    inversions: usize,
    cycles: usize,
    free_swaps: usize,
    parity: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    flips: Option<usize>,
    row: &'a [i64],
}

#[derive(Serialize)]
struct BoardFacts<'a> {
    solvable: bool,
    size: usize,
    free_swaps: usize,
    parity: &'static str,
    gap_distance: usize,
    board: &'a [usize],
    goal: &'static str,
}

#[derive(Clone, Copy, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
enum Goal {
    GapLast,
    GapFirst,
}

struct Analyst<'a> {
    context: &'a Context,
    is_json: bool,
    is_board: bool,
    is_cycles: bool,
    goal: Goal,
    cards: CardReader,
    tables: Tables,
    /// The words for each number of swaps and of steps, since rendering them is most of the work.
    verdicts: HashMap<(usize, usize), String>,
    has_noted_cycle: bool,
    has_refused: bool,
}

/// A sheet's title and header take no more lines than this.
const MOST_HEADINGS: usize = 20;

pub fn run(context: &Context, flags: &ArgMatches) -> Done {
    let mut analyst = Analyst {
        context,
        is_json: flags.get_flag("json"),
        is_board: flags.get_flag("board"),
        is_cycles: flags.get_flag("cycles"),
        goal: read_flag(flags, "goal", read_goal)?.unwrap_or(Goal::GapLast),
        cards: CardReader::new(&context.locale),
        tables: Tables::default(),
        verdicts: HashMap::new(),
        has_noted_cycle: false,
        has_refused: false,
    };
    match text_of(flags, "items").or_else(|| text_of(flags, "row")) {
        Some(text) if analyst.is_board => analyst.answer_board(&notation::read_board(&text)?),
        Some(text) => analyst.answer_row(&text),
        None => analyst.answer_each_line(),
    }
}

/// Nothing but separators, quotes or the lines of a table.
fn is_empty_row(text: &str) -> bool {
    let has_item = |text: &str| text.contains(|it: char| it.is_alphanumeric() || !it.is_ascii());
    !has_item(text) || (!text.is_ascii() && !has_item(&fold(text)))
}

fn read_goal(text: &str) -> Result<Goal, Phrase> {
    let wanted = say!(
        "wants-one-of",
        choices = Value::list([Goal::GapLast, Goal::GapFirst].map(<&str>::from))
    );
    let goal = fold(text).replace([' ', '_'], "-").parse();
    goal.map_err(|_| say!("wrong-value", value = quote(text), wanted = wanted))
}

impl Analyst<'_> {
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
                && let Some(cause) = self.fault_in(headings.items_of(&text))
                && headings.take(&text, &self.cards)
            {
                held.push((number, cause));
                continue;
            }
            for (number, _) in above.take().unwrap_or_default() {
                self.context.complain(&say!("heading-skipped", number = number));
            }
            if let Err(cause) = headings.check_first_cell(&text) {
                self.answer_passages(grids.finish())?;
                self.refuse(number, cause);
                continue;
            }
            let text = headings.items_of(&text);
            if self.is_board {
                self.answer_passages(grids.push(number, text))?;
            } else {
                let answered = self.answer_row(text);
                self.on_line(number, answered)?;
            }
        }
        above.into_iter().flatten().for_each(|(number, cause)| self.refuse(number, cause));
        self.answer_passages(grids.finish())?;
        if self.has_refused { Err(Failure::Reported(USAGE)) } else { Ok(()) }
    }

    /// Why a line holds neither a row, nor a board or a part of one.
    fn fault_in(&self, text: &str) -> Option<Phrase> {
        if self.is_board {
            Grids::default().push(0, text).pop()?.1.err()
        } else {
            self.read_row(text).err()
        }
    }

    fn answer_passages(&mut self, passages: Vec<Passage>) -> Done {
        passages.into_iter().try_for_each(|(number, board)| {
            let answered = board.map_err(Failure::from).and_then(|board| self.answer_board(&board));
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
        self.context.complain(&say!("on-line", number = number, cause = cause));
        self.has_refused = true;
    }

    fn answer_board(&mut self, given: &Board) -> Done {
        let (board, counting, goal) = match self.goal {
            Goal::GapLast => (given, id!("why-swaps"), say!("goal-gap-last")),
            Goal::GapFirst => {
                (&given.half_turned(), id!("why-swaps-gap-first"), say!("goal-gap-first"))
            }
        };
        let free_swaps = board.swaps_to_sort();
        let facts = BoardFacts {
            solvable: board.is_solvable(),
            size: board.width(),
            free_swaps,
            parity: Parity::of(free_swaps).into(),
            gap_distance: board.gap_distance(),
            board: given.tiles(),
            goal: self.goal.into(),
        };
        if self.is_json {
            return print_json(&facts);
        }
        let locale = &self.context.locale;
        let verdict = self.verdicts.entry((free_swaps, facts.gap_distance)).or_insert_with(|| {
            let reply = solvability_with(counting, board).and(goal);
            locale.lines(&reply, Register::Full, &by_word).concat()
                + &locale.separator(Register::Full)
        });
        let read =
            say!("read-board", width = given.width(), tiles = given.tiles().iter().join(" "));
        Ok(writeln!(io::stdout(), "{verdict}{}", locale.text(&read))?)
    }

    fn read_row(&self, text: &str) -> Result<Vec<i64>, Phrase> {
        if self.is_cycles {
            notation::read_cycles(text)
        } else {
            notation::read_tokens(text, &self.cards)
        }
    }

    fn answer_row(&mut self, text: &str) -> Done {
        let row = self.read_row(text)?;
        if !self.is_cycles && !self.has_noted_cycle && notation::may_be_a_cycle(text) {
            self.has_noted_cycle = true;
            self.context.complain(&say!("may-be-a-cycle", value = quote(text)));
        }
        let (length, inversions, cycles) = (row.len(), inversions(&row), cycles(&row).len());
        let flips = self.tables.flips(length).map(|table| table.distance(&row));
        let (free_swaps, parity) = (length - cycles, Parity::of(inversions));
        let facts =
            RowFacts { inversions, cycles, free_swaps, parity: parity.into(), flips, row: &row };
        if self.is_json {
            return print_json(&facts);
        }
        let read = if self.is_cycles || notation::are_cycles(text) {
            id!("read-cycles")
        } else {
            id!("read-row")
        };
        let reply = Reply::message(say!(
            "analysis",
            inversions = inversions,
            cycles = cycles,
            swaps = free_swaps,
            parity = parity
        ))
        .add(Role::Message, flips.map(|count| say!("analysis-flips", count = count)))
        .and(say!(read, items = row.iter().join(" ")));
        Ok(self.context.print(&reply)?)
    }
}

fn print_json(facts: &impl Serialize) -> Done {
    let json = serde_json::to_string(facts).map_err(io::Error::from)?;
    Ok(writeln!(io::stdout(), "{json}")?)
}
