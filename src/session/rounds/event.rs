//! What can happen to a round. `Rounds` returns these, and `announcements` puts them into words.

use crate::games::{GameSpec, RoundKind};
use crate::protocol::Reply;
use crate::settings::Level;
use crate::store::{Best, Suggestion};

/// Each is about the current round, unless it says otherwise.
pub enum Event {
    /// The program has started with it, or the player has asked for the round that they were in.
    Opened,
    /// The player has come to it from another round.
    Arrived(Previous),
    /// It takes the place of a round of the same game, which had this level.
    Dealt(Option<Level>),
    /// It is back at its start.
    Restarted,
    /// The round before was given up, and this is the same deal.
    Retried,
    /// The round before was given up, and counts as lost.
    GaveUp,
    /// It can no longer be won.
    Hopeless,
    /// It is back before its first detour, with the game's own words for that.
    Rewound(Reply),
    NothingToRewind,
    /// The round before was of this kind, and had no other deal to follow it.
    NoOtherDeal(RoundKind),
    /// A new level or size waits for the next round.
    SettingDeferred,
    /// The player has had their first hint, so the round cannot set a personal best.
    Aided,
    /// The player has changed its puzzle by hand. It is now a loss, or else practice.
    Tampered {
        is_loss: bool,
    },
    Finished {
        ending: Ending,
        /// The player had not finished a round of its game before.
        is_first: bool,
    },
    /// The last of the records that were waiting for room on the disk has been written.
    CaughtUp,
    /// The program is ending. `is_safe` is true if all that was played is on disk.
    Left {
        is_safe: bool,
    },
}

/// The round that the player has come from.
pub struct Previous {
    pub spec: &'static GameSpec,
    pub kind: RoundKind,
    pub level: Option<Level>,
}

/// What has become of a round that was won or lost.
pub enum Ending {
    /// It was practice, its game is not counted, or no history is kept, as in a pipe.
    Uncounted,
    /// The history cannot be written yet. `is_safe` is true if a save file holds the record.
    Waiting { is_safe: bool },
    /// It is a daily puzzle whose first try is in the history already.
    SecondTry,
    Recorded {
        best: Option<Best>,
        /// It is a better win than any earlier try at the same date or number.
        is_improvement: bool,
        suggestions: Vec<Suggestion>,
    },
}
