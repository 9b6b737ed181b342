//! The one table of keys, for every game. A key has one purpose, and a game says which of its verbs
//! serves that purpose. Help, key learning, the menu of actions and the manual are made from it.

use super::Key::{self, Char, Function};
use super::{MessageId, SPACE, id};

/// What a key is for, with the most used first. Help and the menu keep this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(test, derive(strum::VariantArray))]
pub enum Purpose {
    Yes,
    No,
    Left,
    Right,
    Up,
    Down,
    /// The game's main move, at the cursor.
    Act,
    Look,
    Lead,
    Check,
    Reach,
    Undo,
    Rewind,
    Review,
    Solution,
    Pause,
    Share,
    Board,
    Hint,
    Onward,
    Again,
    /// The verb has no key, and is wanted often enough to be on the first page of actions.
    Featured,
    Spell,
    Status,
    Line,
    Everything,
    Later,
    Where,
    /// The verb has no key. Its word and the menu reach it.
    Keyless,
    Help,
    SlideUp,
    SlideDown,
    SlideLeft,
    SlideRight,
    Goto,
    First,
    Last,
    Repeat,
    Older,
    Newer,
    Hush,
    Faster,
    Slower,
    Brief,
    Restore,
    Keys,
    Learn,
    Stats,
    Today,
    Journey,
    Games,
    Settings,
    Menu,
    Quit,
}

impl Purpose {
    pub fn keys(self) -> &'static [Key] {
        self.row().0
    }

    /// The sentence with which help opens, where several games put the key to their own use.
    /// `None` if the verb's description says it all: only one verb has the key, or the key acts on
    /// the game's own board.
    pub fn sentence(self) -> Option<MessageId> {
        self.row().1
    }

    /// A key that `may_be_accidental` must have a purpose that spends no move.
    fn row(self) -> (&'static [Key], Option<MessageId>) {
        match self {
            Self::Yes => (&[Char('1')], None),
            Self::No => (&[Char('2')], None),
            Self::Left => (&[Key::Left], None),
            Self::Right => (&[Key::Right], None),
            Self::Up => (&[Key::Up], None),
            Self::Down => (&[Key::Down], None),
            Self::Act => (&[Key::Enter, SPACE], None),
            Self::Look => (&[Char('l')], Some(id!("purpose-look"))),
            Self::Lead => (&[Char('f')], Some(id!("purpose-lead"))),
            Self::Check => (&[Char('y')], Some(id!("purpose-check"))),
            Self::Reach => (&[Char('a')], Some(id!("purpose-reach"))),
            Self::Undo => (&[Char('u')], None),
            Self::Rewind => (&[Char('/')], None),
            Self::Review => (&[Char('v')], Some(id!("help-review"))),
            Self::Solution => (&[Char('d')], Some(id!("help-solution"))),
            Self::Pause => (&[Char('p')], None),
            Self::Share => (&[Char('z')], None),
            Self::Board => (&[Char('b')], None),
            // Not a letter, since a slip would cost the round its record.
            Self::Hint => (&[Function(6)], None),
            Self::Onward => (&[Char('n')], Some(id!("help-new"))),
            Self::Again => (&[Char('t')], Some(id!("help-retry"))),
            Self::Spell => (&[Char('x')], Some(id!("purpose-spell"))),
            Self::Status => (&[Char('s')], Some(id!("help-status"))),
            Self::Line => (&[Char('o')], Some(id!("help-order"))),
            Self::Everything => (&[Char('c')], Some(id!("help-cards"))),
            Self::Later => (&[Char('e')], None),
            Self::Where => (&[Char('w')], None),
            Self::Keyless | Self::Featured => (&[], None),
            Self::Help => (&[Char('h'), Function(1)], None),
            Self::SlideUp => (&[Char('i')], None),
            Self::SlideDown => (&[Char('m')], None),
            Self::SlideLeft => (&[Char('j')], None),
            Self::SlideRight => (&[Char('k')], None),
            Self::Goto => (&[Char('g')], Some(id!("help-goto"))),
            Self::First => (&[Key::Home], None),
            Self::Last => (&[Key::End], None),
            Self::Repeat => (&[Char('r')], None),
            Self::Older => (&[Char(','), Key::PageUp], None),
            Self::Newer => (&[Char('.'), Key::PageDown], None),
            Self::Hush => (&[Key::Escape], None),
            Self::Faster => (&[Char('+'), Char('=')], None),
            Self::Slower => (&[Char('-')], None),
            Self::Brief => (&[Function(7)], None),
            Self::Restore => (&[Function(8)], None),
            Self::Keys => (&[Char('?')], None),
            Self::Learn => (&[Function(2)], None),
            Self::Stats => (&[Function(5)], None),
            Self::Today => (&[Function(9)], None),
            Self::Journey => (&[Function(12)], None),
            Self::Games => (&[Function(3)], None),
            Self::Settings => (&[Function(4)], None),
            Self::Menu => (&[Key::Tab], None),
            Self::Quit => (&[Char('q')], None),
        }
    }

    /// Whether its keys act on the game's own board, so that nothing can be played without them.
    pub fn is_of_board(self) -> bool {
        self <= Self::Act
    }

    /// Whether the help gives it before offering the rest.
    pub fn is_for_playing(self) -> bool {
        self <= Self::Again
    }

    /// Whether it belongs on the first page of the menu of actions. Nobody moves a cursor by menu.
    pub fn is_common(self) -> bool {
        self <= Self::Help && !(Self::Left..=Self::Down).contains(&self)
    }

    /// Whether the main menu has it, or is it, so that the menu of actions need not.
    pub fn is_in_main_menu(self) -> bool {
        (Self::Stats..=Self::Menu).contains(&self)
    }
}
