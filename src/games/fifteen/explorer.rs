//! A sliding board under a cursor: all the ways to read it, none of which moves a tile.

use itertools::Itertools;

use crate::engine::permutation::Parity;
use crate::engine::sliding::{Board, GAP};
use crate::games::row_cursor::{DOWN, FIRST, LAST, LEFT, RIGHT, UP, WHERE, edge};
use crate::protocol::{
    Actions, Command, Cue, Cursor, Face, Mark, MessageId, Phrase, Purpose, Reply, Role, Side,
    Sound, Tile, Value, Verb, View, Word, id, say,
};

#[derive(Clone)]
pub struct Explorer {
    pub board: Board,
    /// A square, counted row by row from 0.
    pub cursor: usize,
}

#[derive(Clone, Copy)]
enum Axis {
    Row,
    Column,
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
pub fn side_of_slide(board: &Board, tile: usize) -> Side {
    match board.square_of(GAP) as isize - board.square_of(tile) as isize {
        -1 => Side::Left,
        1 => Side::Right,
        ..=0 => Side::Up,
        _ => Side::Down,
    }
}

impl Explorer {
    pub fn new(board: Board) -> Self {
        Self { board, cursor: 0 }
    }

    pub fn actions() -> Actions<Self> {
        let find = Verb::new(Word::Find, Purpose::Goto).described(id!("help-board-find"));
        Actions::<Self>::new()
            .plain(LEFT, |it| it.step(Side::Left))
            .plain(RIGHT, |it| it.step(Side::Right))
            .plain(UP.described(id!("help-board-up")), |it| it.step(Side::Up))
            .plain(DOWN.described(id!("help-board-down")), |it| it.step(Side::Down))
            .plain(FIRST, |it| it.go_to_column(0))
            .plain(LAST, |it| it.go_to_column(it.board.width() - 1))
            .number(find, id!("ask-tile"), Self::find)
            .plain(Verb::new(Word::Gap, Purpose::Keyless), |it| it.find(GAP))
            .optional_number(Verb::new(Word::Row, Purpose::Line), |it, row| it.read(Axis::Row, row))
            .optional_number(Verb::new(Word::Column, Purpose::Keyless), |it, column| {
                it.read(Axis::Column, column)
            })
            .plain(Verb::new(Word::Tiles, Purpose::Everything), |it| it.rows(Role::Message))
            .plain(WHERE, |it| it.focus().asked_for())
    }

    pub fn tile(&self) -> usize {
        self.board.tiles()[self.cursor]
    }

    pub fn check_tile(&self, tile: usize) -> Result<usize, Reply> {
        if self.board.has_tile(tile) {
            Ok(tile)
        } else {
            Err(Reply::refusal(say!("no-such-tile", high = self.board.tiles().len() - 1)))
        }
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
            self.board.slidable().into_iter().sorted_by_key(|&tile| self.board.square_of(tile));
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

    fn step(&mut self, side: Side) -> Reply {
        let (width, (row, column)) = (self.board.width(), self.board.coordinates(self.cursor));
        self.cursor = match side {
            Side::Left if column > 0 => self.cursor - 1,
            Side::Right if column + 1 < width => self.cursor + 1,
            Side::Up if row > 0 => self.cursor - width,
            Side::Down if row + 1 < width => self.cursor + width,
            _ => return edge(side, self.cue(Sound::Edge)).then(self.focus()),
        };
        self.focus()
    }

    fn go_to_column(&mut self, column: usize) -> Reply {
        let (row, _) = self.board.coordinates(self.cursor);
        self.cursor = row * self.board.width() + column;
        self.focus()
    }

    fn find(&mut self, tile: usize) -> Result<Reply, Reply> {
        let place = if tile == GAP { self.gap() } else { self.place_of(self.check_tile(tile)?) };
        self.cursor = self.board.square_of(tile);
        Ok(Reply::shown(place))
    }

    /// The row or the column of this number, or else the cursor's.
    fn read(&self, axis: Axis, number: Option<usize>) -> Reply {
        let (row, column) = self.board.coordinates(self.cursor);
        let number = number.unwrap_or(match axis {
            Axis::Row => row + 1,
            Axis::Column => column + 1,
        });
        if !(1..=self.board.width()).contains(&number) {
            return Reply::refusal(say!("no-such-line", high = self.board.width()));
        }
        Reply::message(self.in_words(axis, number - 1))
    }

    fn in_words(&self, axis: Axis, index: usize) -> Phrase {
        let width = self.board.width();
        let (id, first, stride) = match axis {
            Axis::Row => (id!("board-row"), index * width, 1),
            Axis::Column => (id!("board-column"), index, width),
        };
        let name = |&tile| if tile == GAP { Value::from(say!("gap")) } else { Value::from(tile) };
        let tiles = self.board.tiles()[first..].iter().step_by(stride).take(width);
        say!(id, number = index + 1, tiles = Value::list(tiles.map(name)))
    }

    pub fn rows(&self, role: Role) -> Reply {
        Reply::of(role, (0..self.board.width()).map(|index| self.in_words(Axis::Row, index)))
    }

    pub fn view(&self, click: Word) -> View {
        let tile = |(square, &tile): (usize, &usize)| Tile {
            face: if tile == GAP { Face::Gap } else { Face::Number(tile as i64) },
            mark: self.board.is_home(square).then_some(Mark::Finished),
            cost: None,
            click: Some(Command::at(click, tile)),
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
