//! The minimum for a game's deal, and a route that wins in it.

use serde::Serialize;

use super::print_json;
use crate::cli::{Done, Environment};
use crate::engine::sliding_puzzle;
use crate::engine::tables::Tables;
use crate::games::{GameSpec, Given, Solution};
use crate::notation::write_deal;
use crate::protocol::{Reply, Role, Value, say};
use crate::settings::Level;

/// `needed` and `solution` are null for a board that cannot be solved.
#[derive(Serialize)]
struct RouteFacts<'a> {
    needed: Option<usize>,
    solution: Option<&'a [String]>,
    game: &'static str,
    deal: &'a str,
}

pub struct Solutions<'a> {
    pub environment: &'a Environment,
    pub is_json: bool,
    pub game: &'static GameSpec,
    pub tables: Tables,
}

impl Solutions<'_> {
    pub fn answer(&self, given: Given) -> Done {
        if matches!(&given, Given::Board(board) if board.width() != sliding_puzzle::EXACT_WIDTH) {
            return Err(say!("board-too-large").into());
        }
        let deal = write_deal(&given);
        let route = self.game.start_from(given, Level::Guided, &self.tables).solution();
        if self.is_json {
            let (needed, solution) =
                route.as_ref().map(|route| (route.needed, &route.lines[..])).unzip();
            return print_json(&RouteFacts { needed, solution, game: self.game.name, deal: &deal });
        }
        let reply = match route.zip(self.game.needed) {
            Some((Solution { needed, lines }, id)) => {
                let typed =
                    (!lines.is_empty()).then(|| say!("route-lines", lines = Value::list(lines)));
                Reply::message(say!("count-alone", needed = say!(id, count = needed)))
                    .add(Role::Message, typed)
            }
            None => Reply::message(say!("solvable", solvable = false)),
        };
        Ok(self.environment.print(&reply.and(say!("read-deal", deal = deal)))?)
    }
}
