//! Everything that one key or word brings about, for any front end to present.

use super::{Phrase, View};
use crate::engine::card::Rank;
use crate::engine::puzzle::Cost;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// The board shows it, so a braille display only redraws.
    Shown,
    /// Said only at full verbosity. The player can always ask for it with one key.
    Detail,
    /// Said only at brief verbosity, in place of details. The board shows it.
    Terse,
    /// A message for a braille display alone, in place of details.
    Braille,
    /// The same, for one that explains the signs of the board.
    Legend,
    /// Reaches every player, and waits on a braille display.
    Message,
    /// A message on a line of its own.
    Line,
    /// One of a list. A player browses these, and a pipe gets a line for each.
    Item,
    /// The same, but a pipe gets them all on one line.
    InlineItem,
}

impl Role {
    pub fn is_item(self) -> bool {
        matches!(self, Self::Item | Self::InlineItem)
    }

    pub fn has_own_line(self) -> bool {
        matches!(self, Self::Line | Self::Item)
    }
}

/// Named by meaning. All but the tone of a hidden card have a text equivalent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Cost(Cost),
    Finished,
    /// The cursor has come to a pile or an end.
    Place,
    Edge,
    /// The cursor has come to the join of a ring.
    Join,
    Refused,
    Won,
    Lost,
    Tone(Rank),
    /// A card leaves the piles.
    Leaving(Rank),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cue {
    pub sound: Sound,
    /// From -1, left, to 1, right.
    pub pan: f32,
}

impl Cue {
    /// Panned to place `index` of `count`.
    pub fn at(sound: Sound, index: usize, count: usize) -> Self {
        let middle = (count - 1) as f32 / 2.0;
        Self { sound, pan: (index as f32 - middle) / middle.max(0.5) }
    }

    pub fn is_tone(&self) -> bool {
        matches!(self.sound, Sound::Tone(_))
    }
}

impl From<Sound> for Cue {
    fn from(sound: Sound) -> Self {
        Self { sound, pan: 0.0 }
    }
}

/// What a reply means for the session.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Consequence {
    /// The command was not carried out.
    Refused,
    /// The solver has helped the player, so the round sets no personal best.
    Aided,
    /// The player has changed the puzzle by hand, so solving it is no longer a win.
    Tampered,
    /// Cards have just been hidden, so the earlier messages that name them must be forgotten.
    Concealed,
    /// The reply does not enter the message log, as when it only repeats an earlier one.
    Unlogged,
    /// The game of this name is to be opened.
    GoTo(&'static str),
}

/// How a front end is to deliver a reply, besides showing it and saying it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Delivery {
    /// Speech is stopped, and the reply is not spoken.
    Silent,
    /// In a pipe, the braille line of this view is printed in place of the words.
    Board(Box<View>),
    /// In this language and not the player's, as a sample of it.
    InLanguage(String),
    /// In this voice, or with no name in the system's usual one, as a sample of it.
    InVoice(Option<String>),
    /// Before the reply, tell how to undo a change of mode, speech, volume, voice or language. That
    /// is worded in the old language, and given in the old mode and voice.
    WayBack { printed: String, spoken: String },
    /// First comes this, in the player's own language and voice, though the reply is in English.
    Foreword(Phrase),
    /// The front end is to list the voices, and answer with `Input::Voices`.
    ListVoices,
    /// This is put on the clipboard.
    Copy(Phrase),
}

#[derive(Clone, Debug, Default, PartialEq)]
#[must_use]
pub struct Reply {
    pub parts: Vec<(Role, Phrase)>,
    /// Played one after another.
    pub cues: Vec<Cue>,
    pub consequences: Vec<Consequence>,
    pub deliveries: Vec<Delivery>,
}

impl Reply {
    pub fn of(role: Role, phrases: impl IntoIterator<Item = Phrase>) -> Self {
        Self::default().add(role, phrases)
    }

    pub fn shown(phrase: Phrase) -> Self {
        Self::of(Role::Shown, [phrase])
    }

    pub fn message(phrase: Phrase) -> Self {
        Self::of(Role::Message, [phrase])
    }

    pub fn refusal(reason: Phrase) -> Self {
        Self::message(reason).cue(Sound::Refused).causing(Consequence::Refused)
    }

    pub fn leading_to(game: &'static str) -> Self {
        Self::default().causing(Consequence::GoTo(game))
    }

    pub fn add(mut self, role: Role, phrases: impl IntoIterator<Item = Phrase>) -> Self {
        self.parts.extend(phrases.into_iter().map(|phrase| (role, phrase)));
        self
    }

    pub fn and(self, message: Phrase) -> Self {
        self.add(Role::Message, [message])
    }

    pub fn cue(self, cue: impl Into<Cue>) -> Self {
        self.cues([cue.into()])
    }

    pub fn cues(mut self, cues: impl IntoIterator<Item = Cue>) -> Self {
        self.cues.extend(cues);
        self
    }

    pub fn causing(mut self, consequence: impl Into<Option<Consequence>>) -> Self {
        self.consequences.extend(consequence.into());
        self
    }

    pub fn delivered(mut self, delivery: impl Into<Option<Delivery>>) -> Self {
        self.deliveries.extend(delivery.into());
        self
    }

    /// Joins two replies into one utterance, so that neither cuts the other off.
    pub fn then(mut self, mut next: Self) -> Self {
        // Silence and the braille line each replace a whole reply, so they would hide the other's words.
        let keeps_words = |it: &Delivery| !matches!(it, Delivery::Silent | Delivery::Board(_));
        if !next.parts.is_empty() {
            self.deliveries.retain(keeps_words);
            self.consequences.retain(|it| !self.parts.is_empty() || *it != Consequence::Unlogged);
        }
        if !self.parts.is_empty() {
            next.deliveries.retain(keeps_words);
        }
        self.parts.extend(next.parts);
        self.cues.extend(next.cues);
        self.consequences.extend(next.consequences);
        self.deliveries.extend(next.deliveries);
        self
    }

    /// Turns the parts that have one role into another.
    pub fn recast(mut self, from: Role, to: Role) -> Self {
        self.parts.iter_mut().filter(|(role, _)| *role == from).for_each(|(role, _)| *role = to);
        self
    }

    /// As the answer to a query: all of it, in every mode and verbosity.
    pub fn asked_for(self) -> Self {
        self.recast(Role::Shown, Role::Message).recast(Role::Detail, Role::Message)
    }

    pub fn causes(&self, consequence: Consequence) -> bool {
        self.consequences.contains(&consequence)
    }

    pub fn next_game(&self) -> Option<&'static str> {
        self.consequences.iter().find_map(|consequence| match consequence {
            Consequence::GoTo(name) => Some(*name),
            _ => None,
        })
    }

    pub fn board(&self) -> Option<&View> {
        self.deliveries.iter().find_map(|delivery| match delivery {
            Delivery::Board(view) => Some(&**view),
            _ => None,
        })
    }

    pub fn language(&self) -> Option<&str> {
        self.deliveries.iter().find_map(|delivery| match delivery {
            Delivery::InLanguage(tag) => Some(tag.as_str()),
            _ => None,
        })
    }

    pub fn foreword(&self) -> Option<&Phrase> {
        self.deliveries.iter().find_map(|delivery| match delivery {
            Delivery::Foreword(phrase) => Some(phrase),
            _ => None,
        })
    }

    pub fn way_back(&self) -> Option<&str> {
        self.deliveries.iter().find_map(|delivery| match delivery {
            Delivery::WayBack { printed, .. } => Some(printed.as_str()),
            _ => None,
        })
    }
}
