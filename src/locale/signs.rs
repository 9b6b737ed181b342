//! What a board is written in: a language's own print signs, or dots.

use super::cells::Ruler;
use super::{Locale, Register, dots};
use crate::engine::puzzle::Cost;
use crate::protocol::{Face, Mark, Phrase, View, say};

pub enum Signs<'a> {
    /// With the ruler of the braille that the player reads them in.
    Print(&'a Locale, Ruler),
    Dots,
}

impl<'a> Signs<'a> {
    /// For computer braille, a pipe or a screen.
    pub fn of(locale: &'a Locale) -> Self {
        Self::Print(locale, locale.ruler())
    }

    fn write(&self, print: Phrase, dots: &str) -> String {
        match self {
            Self::Print(locale, _) => locale.text_in(&print, Register::Braille),
            Self::Dots => dots.into(),
        }
    }

    pub fn ruler(&self) -> Ruler {
        if let Self::Print(_, ruler) = self { ruler.clone() } else { Ruler::default() }
    }

    pub fn face(&self, face: Face) -> String {
        self.write(label(face), &dots::face(face))
    }

    pub fn widest_tile(&self) -> usize {
        if matches!(self, Self::Dots) { 1 } else { 2 }
    }

    pub fn boundary(&self, cost: Option<Cost>) -> String {
        let print = match cost {
            Some(Cost::Fewer) => say!("mark-fewer"),
            Some(Cost::More) => say!("mark-more"),
            Some(Cost::Same) | None => say!("mark-boundary"),
        };
        self.write(print, dots::boundary(cost))
    }

    pub fn mark(&self, mark: Mark) -> String {
        let print = match mark {
            Mark::Finished => say!("mark-finished"),
            Mark::Picked => say!("mark-picked"),
        };
        self.write(print, dots::mark(mark))
    }

    pub fn continues(&self) -> String {
        self.write(say!("mark-continues"), "⠜")
    }

    pub fn counts(&self, view: &View) -> Vec<String> {
        match self {
            Self::Print(..) => {
                view.counts.iter().map(|count| self.write(count.clone(), "")).collect()
            }
            Self::Dots => dots::counts(view),
        }
    }
}

/// A tile's index letter or number.
pub fn label(face: Face) -> Phrase {
    match face {
        Face::Card(card) => say!("card-index", rank = card.rank),
        Face::Number(number) => say!("name", name = number),
        Face::Hidden => say!("mark-hidden"),
        Face::Gap => say!("mark-gap"),
        Face::Join => say!("name", name = ""),
    }
}
