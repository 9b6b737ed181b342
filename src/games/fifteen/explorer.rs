//! A sliding board under a cursor: all the ways to read it, none of which moves a tile.

use itertools::Itertools;

use crate::engine::permutation::Parity;
use crate::engine::puzzle::Puzzle;
use crate::engine::sliding::{Board, GAP};
use crate::games::row_cursor::{DOWN, FIRST, LAST, LEFT, RIGHT, UP, WHERE};
use crate::protocol::{
    Action, Click, Command, Cue, Cursor, Face, Key, Mark, MessageId, Phrase, Reply, Role, Sound,
    Tile, Value, Verb, View, Word, id, say,
};

pub struct Explorer {
    pub board: Board,
    /// A square, counted row by row from 0.
    pub cursor: usize,
}

pub trait Explore: Sized {
    fn explorer(&mut self) -> &mut Explorer;

    fn exploring() -> [Action<Self>; 12] {
        [
            LEFT.runs(|game, _| game.explorer().step("left", 0, -1)),
            RIGHT.runs(|game, _| game.explorer().step("right", 0, 1)),
            UP.described(id!("help-board-up"))
                .basic()
                .runs(|game, _| game.explorer().step("up", -1, 0)),
            DOWN.described(id!("help-board-down"))
                .basic()
                .runs(|game, _| game.explorer().step("down", 1, 0)),
            FIRST.runs(|game, _| game.explorer().go_to_end(false)),
            LAST.runs(|game, _| game.explorer().go_to_end(true)),
            Verb::new(Word::Find, &[Key::Char('f')])
                .described(id!("help-board-find"))
                .needs(1, id!("ask-tile"))
                .runs(|game, command| game.explorer().find(command.numbers[0])),
            Verb::new(Word::Gap, &[Key::Char('g')]).runs(|game, _| game.explorer().find(GAP)),
            Verb::new(Word::Row, &[Key::Char('o')])
                .may_take_number()
                .runs(|game, command| game.explorer().read(command, true)),
            Verb::new(Word::Column, &[Key::Char('k')])
                .may_take_number()
                .runs(|game, command| game.explorer().read(command, false)),
            Verb::new(Word::Tiles, &[Key::Char('c')])
                .runs(|game, _| game.explorer().rows(Role::Message)),
            WHERE.runs(|game, _| game.explorer().focus().asked_for()),
        ]
    }
}

/// Whether the board can be solved, and why.
pub fn solvability(board: &Board) -> Reply {
    solvability_with(id!("why-swaps"), board)
}

/// `counting` is the message that says how the swaps were counted.
pub fn solvability_with(counting: MessageId, board: &Board) -> Reply {
    let (swaps, steps, solvable) =
        (board.swaps_to_sort(), board.gap_distance(), board.is_solvable());
    let reasons = [
        say!("solvable", solvable = solvable),
        say!(counting, count = swaps, parity = Parity::of(swaps)),
        say!("why-gap", count = steps, parity = Parity::of(steps)),
        say!("why-verdict", solvable = solvable),
    ];
    Reply::of(Role::Message, reasons)
}

/// The way that a tile beside the gap slides.
pub fn side_of_slide(board: &Board, tile: usize) -> &'static str {
    match board.square_of(GAP) as isize - board.square_of(tile) as isize {
        -1 => "left",
        1 => "right",
        ..=0 => "up",
        _ => "down",
    }
}

impl Explorer {
    pub fn new(board: Board) -> Self {
        Self { board, cursor: 0 }
    }

    pub fn tile(&self) -> usize {
        self.board.tiles()[self.cursor]
    }

    pub fn check_tile(&self, tile: usize) -> Result<usize, Reply> {
        let refusal = || Reply::refusal(say!("no-such-tile", high = self.board.tiles().len() - 1));
        Some(tile).filter(|&tile| self.board.has_tile(tile)).ok_or_else(refusal)
    }

    pub fn cue(&self, sound: Sound) -> Cue {
        Cue::at(sound, self.board.coordinates(self.cursor).1, self.board.width())
    }

    pub fn located(&self, id: MessageId, square: usize) -> Phrase {
        let (row, column) = self.board.coordinates(square);
        say!(id, row = row + 1, column = column + 1)
    }

    pub fn place_of(&self, tile: usize) -> Phrase {
        self.located(id!("tile-is-at"), self.board.square_of(tile)).with("tile", tile)
    }

    /// Each tile that can slide, and which way.
    pub fn around_gap(&self) -> Reply {
        let beside =
            |tile| say!("beside-gap", tile = tile, side = side_of_slide(&self.board, tile));
        let tiles =
            self.board.legal_moves().into_iter().sorted_by_key(|&tile| self.board.square_of(tile));
        Reply::of(Role::Message, tiles.map(beside)).add(Role::Detail, [self.gap()])
    }

    pub fn gap(&self) -> Phrase {
        self.located(id!("gap-is-at"), self.board.square_of(GAP))
    }

    fn focus(&self) -> Reply {
        let what = match self.tile() {
            GAP => say!("focus-gap"),
            tile if self.board.is_home(self.cursor) => say!("tile-home", tile = tile),
            tile => say!("tile", tile = tile),
        };
        Reply::shown(what).add(Role::Detail, [self.located(id!("square"), self.cursor)])
    }

    fn step(&mut self, side: &str, down: isize, right: isize) -> Reply {
        let (width, (row, column)) = (self.board.width(), self.board.coordinates(self.cursor));
        let inside = |from: usize, by| from.checked_add_signed(by).filter(|&to| to < width);
        match inside(row, down).zip(inside(column, right)) {
            Some((row, column)) => {
                self.cursor = row * width + column;
                self.focus()
            }
            None => Reply::shown(say!("edge", side = side))
                .cue(self.cue(Sound::Edge))
                .then(self.focus()),
        }
    }

    fn go_to_end(&mut self, is_right: bool) -> Reply {
        let width = self.board.width();
        self.cursor = self.cursor / width * width + if is_right { width - 1 } else { 0 };
        self.focus()
    }

    fn find(&mut self, tile: usize) -> Reply {
        if let (true, Err(refusal)) = (tile != GAP, self.check_tile(tile)) {
            return refusal;
        }
        self.cursor = self.board.square_of(tile);
        Reply::shown(if tile == GAP { self.gap() } else { self.place_of(tile) })
    }

    fn read(&self, command: &Command, across: bool) -> Reply {
        let (row, column) = self.board.coordinates(self.cursor);
        let number = command.number().unwrap_or(1 + if across { row } else { column });
        if !(1..=self.board.width()).contains(&number) {
            return Reply::refusal(say!("no-such-line", high = self.board.width()));
        }
        Reply::message(self.line(number - 1, across))
    }

    fn line(&self, index: usize, across: bool) -> Phrase {
        let width = self.board.width();
        let (id, first, stride) = if across {
            (id!("board-row"), index * width, 1)
        } else {
            (id!("board-column"), index, width)
        };
        let tiles =
            self.board.tiles()[first..].iter().step_by(stride).take(width).map(
                |&tile| match tile {
                    GAP => Value::from(say!("gap")),
                    _ => tile.into(),
                },
            );
        say!(id, number = index + 1, tiles = Value::list(tiles))
    }

    pub fn rows(&self, role: Role) -> Reply {
        Reply::of(role, (0..self.board.width()).map(|index| self.line(index, true)))
    }

    pub fn view(&self, click: Word) -> View {
        let tile = |(square, &tile): (usize, &usize)| Tile {
            face: if tile == GAP { Face::Gap } else { Face::Number(tile as i64) },
            mark: self.board.is_home(square).then_some(Mark::Finished),
            cost: None,
            click: Click::on(click, tile),
        };
        let tiles: Vec<_> = self.board.tiles().iter().enumerate().map(tile).collect();
        let (row, column) = self.board.coordinates(self.cursor);
        View::new(
            tiles.chunks(self.board.width()).map(Vec::from).collect(),
            Cursor::On { row, column },
            vec![say!("count-row", number = row + 1)],
            vec![say!("legend-board")],
        )
    }
}
