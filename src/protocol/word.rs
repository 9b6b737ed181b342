//! Every verb of every game, by its English word.

use strum::{EnumString, IntoStaticStr};

/// The English word works in every language, and names the verb in the settings file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumString, IntoStaticStr)]
#[cfg_attr(test, derive(strum::VariantArray))]
#[strum(serialize_all = "lowercase")]
pub enum Word {
    Arrangement,
    Ask,
    Board,
    Brief,
    Bubble,
    Card,
    Cards,
    Column,
    Counts,
    Cycles,
    Down,
    Exchange,
    Faster,
    Find,
    Finish,
    First,
    Flip,
    Follow,
    Games,
    Gap,
    Goto,
    Hand,
    Help,
    Hush,
    Last,
    Learn,
    Left,
    Log,
    Look,
    Loyd,
    Melody,
    Menu,
    Neighbour,
    New,
    Newer,
    No,
    Older,
    Order,
    Partner,
    Pause,
    Pick,
    Quit,
    Quiz,
    Repeat,
    Restore,
    Retry,
    Review,
    Right,
    Row,
    Selection,
    Settings,
    Skip,
    Slide,
    Slower,
    Stats,
    Status,
    Step,
    Swap,
    Task,
    Tiles,
    Undo,
    Up,
    Where,
    Why,
    Yes,
}

impl Word {
    pub fn english(self) -> &'static str {
        self.into()
    }
}
