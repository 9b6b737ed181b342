//! `journey --list`: each puzzle, and the player's best at it.

use std::io::{self, Write};

use clap::ArgMatches;

use super::{Done, Environment, options};
use crate::games::journey;
use crate::notation::write_deal;
use crate::protocol::{Phrase, Reply, Value, say};
use crate::store::Grade;

pub fn list(environment: &Environment, flags: &ArgMatches) -> Done {
    let progress = &environment.records().progress;
    let numbers = options::puzzle(flags)?.map_or(journey::PUZZLES, |only| only..=only);
    for puzzle in numbers.filter_map(journey::puzzle) {
        let best = progress.best_at(puzzle.number);
        if flags.get_flag("json") {
            let facts = serde_json::json!({
                "number": puzzle.number,
                "chapter": journey::chapter_of(puzzle.number),
                "game": puzzle.game.name,
                "level": puzzle.level,
                "deal": write_deal(&puzzle.deal),
                "minimum": puzzle.minimum,
                "difficulty": puzzle.difficulty,
                "best": best,
            });
            writeln!(io::stdout(), "{facts}")?;
        } else {
            let name = say!("puzzle-name", number = puzzle.number, game = puzzle.game.title());
            let level = puzzle.level.map(|level| Phrase::of("level", level));
            let names = Value::list([name].into_iter().chain(level));
            let line = say!(
                "puzzle-line",
                names = names,
                minimum = puzzle.minimum,
                grade = Grade::in_words(best)
            );
            environment.print(&Reply::message(line))?;
        }
    }
    Ok(())
}
