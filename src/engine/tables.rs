//! The solvers' tables. Each is built when first needed, and then serves every later deal.

use std::cell::{OnceCell, RefCell};
use std::collections::HashMap;
use std::rc::Rc;

use super::coach::GoalTable;
use super::flips::{FlipTable, LONGEST_ROW};
use super::sliding_puzzle::SlideTable;

/// A clone shares its tables.
#[derive(Clone, Default)]
pub struct Tables(Rc<Cells>);

#[derive(Default)]
struct Cells {
    /// By the row's length.
    flips: [OnceCell<Rc<FlipTable>>; LONGEST_ROW + 1],
    slides: OnceCell<Rc<SlideTable>>,
    /// By the board's width and the goal's number.
    goals: RefCell<HashMap<(usize, usize), Rc<GoalTable>>>,
}

impl Tables {
    /// Returns `None` for a row that is too long.
    pub fn flips(&self, length: usize) -> Option<Rc<FlipTable>> {
        Some(self.0.flips.get(length)?.get_or_init(|| FlipTable::new(length).into()).clone())
    }

    pub fn goal(&self, width: usize, number: usize) -> Rc<GoalTable> {
        let mut goals = self.0.goals.borrow_mut();
        goals.entry((width, number)).or_insert_with(|| GoalTable::new(width, number).into()).clone()
    }

    pub fn slides(&self) -> Rc<SlideTable> {
        self.0.slides.get_or_init(|| SlideTable::new().into()).clone()
    }
}
