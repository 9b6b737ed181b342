//! What a sighted player would jot down: the asks so far, and what follows from them. All is free.

use itertools::Itertools;

use super::GapLogic;
use crate::engine::deduction::{Answer, Pair, distance};
use crate::games::cards::{for_replay, ranks};
use crate::games::round_is_over;
use crate::protocol::{Command, Phrase, Reply, Role, Table, Value, Word, say};

impl GapLogic {
    /// An ask by its number, which is counted from 1.
    pub(super) fn answer(&self, number: usize) -> Phrase {
        let answer = &self.deduction.answers()[number - 1];
        say!(
            "gap-review",
            number = number,
            ranks = ranks(&answer.asked),
            distance = answer.distance
        )
    }

    pub(super) fn table(&self) -> Table {
        let answers = self.deduction.answers();
        let row = |(number, answer): (usize, &Answer)| {
            let cards =
                Value::list(answer.asked.iter().map(|&rank| say!("card-index", rank = rank)));
            say!("table-ask", number = number, cards = cards, distance = answer.distance)
        };
        Table {
            title: say!("table-asks"),
            rows: (1..).zip(answers).map(row).collect(),
            selected: answers.iter().position(|answer| answer.asked == self.row.ranks()),
        }
    }

    /// The number that the command gives, or else the usual one for this many asks.
    fn chosen_ask(
        &self,
        command: &Command,
        usual: impl FnOnce(usize) -> usize,
    ) -> Result<usize, Reply> {
        let asks = self.deduction.answers().len();
        if asks == 0 {
            return Err(Reply::refusal(say!("gap-no-asks").offering(&[Word::Ask])));
        }
        match command.number().unwrap_or_else(|| usual(asks)) {
            number if (1..=asks).contains(&number) => Ok(number),
            _ => Err(Reply::refusal(say!("gap-no-such-ask", high = asks))),
        }
    }

    /// With no number, each ask in turn, round and round.
    pub(super) fn review(&mut self, command: &Command) -> Reply {
        let number = match self.chosen_ask(command, |asks| self.reviewed % asks + 1) {
            Ok(number) => number,
            Err(refusal) => return refusal,
        };
        self.reviewed = number;
        let (earlier, later) = self.deduction.answers().split_at(number - 1);
        let (answer, known) = (&later[0], earlier.last().map_or(&[][..], |it| &it.certain));
        let news = answer.certain.iter().copied().filter(|pair| !known.contains(pair));
        let replay = (self.deduction.is_over() && later.len() == 1)
            .then(|| for_replay(self.deduction.target()));
        Reply::message(self.answer(number))
            .and(say!("gap-ruled-out", count = answer.ruled_out, fitting = answer.fitting))
            .add(Role::Detail, in_words(&news.collect_vec()))
            .add(Role::Message, replay)
    }

    /// With no number, the last ask, or the one before that which the row now repeats.
    pub(super) fn recall(&mut self, command: &Command) -> Reply {
        if self.deduction.is_over() {
            return round_is_over();
        }
        let answers = self.deduction.answers();
        let repeated = answers.iter().position(|answer| answer.asked == self.row.ranks());
        match self.chosen_ask(command, |asks| repeated.filter(|&index| index > 0).unwrap_or(asks)) {
            Ok(number) => {
                let asked = &answers[number - 1].asked;
                self.row = self.row.rearranged(asked).expect("every ask has the row's cards");
                Reply::shown(self.answer(number))
            }
            Err(refusal) => refusal,
        }
    }

    pub(super) fn certain(&self) -> Reply {
        let pairs = self.deduction.answers().last().map_or(&[][..], |answer| &answer.certain);
        Reply::of(
            Role::Message,
            in_words(pairs).into_iter().pad_using(1, |_| say!("gap-uncertain")),
        )
    }

    pub(super) fn fits(&self) -> Reply {
        let row = self.row.ranks();
        let Some(index) = self.deduction.contradicted_by(&row) else {
            return Reply::message(say!("gap-fits"));
        };
        let answer = &self.deduction.answers()[index];
        Reply::message(say!(
            "gap-contradicts",
            number = index + 1,
            distance = distance(&answer.asked, &row),
            answer = answer.distance
        ))
    }
}

/// A sentence for each card that is known to come before others.
fn in_words(pairs: &[Pair]) -> Vec<Phrase> {
    let sentence = |pairs: &[Pair]| {
        let later = pairs.iter().map(|&(_, second)| second).collect_vec();
        match later[..] {
            [second] => say!("gap-before", first = pairs[0].0, second = second),
            _ => say!("gap-before-several", first = pairs[0].0, ranks = ranks(&later)),
        }
    };
    pairs.chunk_by(|one, next| one.0 == next.0).map(sentence).collect()
}
