//! A sheet as a file for an embosser. liblouis translates, and this file only lays out the pages.
//!
//! liblouis is run as a program, and not linked, so that the game runs without it.

use std::env::consts::OS;
use std::io::{self, Write};
use std::process::{Command, Stdio};
use std::thread;

use itertools::Itertools;
use textwrap::{Options, WordSeparator, WordSplitter, WrapAlgorithm};

use super::Block;
use crate::braille::BRAILLE_ASCII;
use crate::cli::Failure;
use crate::locale::Locale;
use crate::protocol::say;
use crate::text::is_invisible;

const CELLS: usize = 40;
/// Lines on a page. The last line holds the page's number.
const LINES: usize = 25;
/// Makes liblouis write each cell as its Unicode pattern. Asked for braille ASCII, some tables
/// answer with a mixture of the two.
const DISPLAY_TABLE: &str = "unicode.dis";
/// A script that has no spaces is given one this often, in columns, so that lines can break
/// between its characters.
const LONGEST_RUN: usize = 24;

pub fn emboss(blocks: &[Block], locale: &Locale) -> Result<String, Failure> {
    let texts = blocks.iter().flatten().map(|line| with_breaks(line)).collect_vec();
    let mut braille = translate(&texts, locale)?.into_iter();
    let blocks = blocks.iter().map(|block| lay_out(braille.by_ref().take(block.len()).collect()));
    let pages = paginate(blocks);
    let numbers =
        translate(&(1..=pages.len()).map(|number| number.to_string()).collect_vec(), locale)?;
    let page = |(lines, number): (Block, String)| {
        let lines = lines.into_iter().pad_using(LINES - 1, |_| String::new());
        lines.chain([format!("{number:>CELLS$}")]).map(|line| line + "\r\n").join("") + "\x0c"
    };
    Ok(pages.into_iter().zip(numbers).map(page).collect())
}

fn with_breaks(line: &str) -> String {
    let line = line.replace(is_invisible, "");
    let line = line.split(' ').flat_map(|word| textwrap::wrap(word, LONGEST_RUN)).join(" ");
    // Russian braille drops the space after a comma, which would make one word of a whole row.
    line.replace(", ", ",  ")
}

/// Each step begins a line and runs over in cell 3, unless that would take more than a page.
fn lay_out(steps: Vec<String>) -> Block {
    // In braille ASCII a hyphen is just another cell.
    let options = Options::new(CELLS)
        .subsequent_indent("  ")
        .word_separator(WordSeparator::AsciiSpace)
        .word_splitter(WordSplitter::NoHyphenation)
        .wrap_algorithm(WrapAlgorithm::FirstFit);
    let wrap = |text: &String| textwrap::wrap(text, &options).into_iter().map_into().collect_vec();
    let lines = steps.iter().flat_map(wrap).collect_vec();
    if lines.len() < LINES { lines } else { wrap(&steps.join(" ")) }
}

/// A blank line stands between blocks, and a block is split only if no page could hold it.
fn paginate(blocks: impl Iterator<Item = Block>) -> Vec<Block> {
    let parts = blocks.flat_map(|block| block.chunks(LINES - 1).map(Vec::from).collect_vec());
    let join = |page: Block, part: Block| {
        if page.len() + 1 + part.len() < LINES {
            Ok([page, vec![String::new()], part].concat())
        } else {
            Err((page, part))
        }
    };
    parts.coalesce(join).collect()
}

fn translate(texts: &[String], locale: &Locale) -> Result<Vec<String>, Failure> {
    let table = locale.text(&say!("language-braille-table"));
    let output = match run_liblouis(&table, texts.join("\n") + "\n") {
        Err(error) if error.kind() == io::ErrorKind::NotFound => {
            return Err(Failure::System(say!("louis-missing", system = OS)));
        }
        output => output?,
    };
    // With a missing table, liblouis exits with status 0 and no output, so count the lines.
    let lines = output.lines().collect_vec();
    if lines.len() != texts.len() {
        return Err(Failure::System(say!(
            "louis-no-table",
            table = table,
            language = locale.name(),
            system = OS
        )));
    }
    let encode = |(line, text): (&str, &String)| {
        let cells: Option<String> = line.chars().map(to_ascii).collect();
        let fault =
            || Failure::System(say!("louis-cannot", table = table.as_str(), text = text.as_str()));
        Ok(cells.ok_or_else(fault)?.split_whitespace().join(" "))
    };
    lines.into_iter().zip(texts).map(encode).collect()
}

fn to_ascii(cell: char) -> Option<char> {
    let dots = if cell == ' ' { 0 } else { (cell as usize).checked_sub('⠀' as usize)? };
    BRAILLE_ASCII.get(dots).map(|&code| code.into())
}

fn run_liblouis(table: &str, text: String) -> io::Result<String> {
    let mut child = Command::new("lou_translate")
        .arg(format!("{DISPLAY_TABLE},{table}"))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()?;
    let mut input = child.stdin.take().expect("it is piped");
    // A long sheet fills both pipes unless one is read while the other is written.
    thread::spawn(move || input.write_all(text.as_bytes()));
    Ok(String::from_utf8_lossy(&child.wait_with_output()?.stdout).into_owned())
}
