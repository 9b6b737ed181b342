//! Endless questions, each with its working on request.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::exercise::{Answer, Exercise, Topic};
use super::figure::Figure;
use super::{ANSWER, NEXT, TOKENS};
use crate::engine::permutation::Parity;
use crate::games::script::{NO, SKIP, TASK, YES, answers, verdict};
use crate::games::{Game, GameSpec, Setup, Standing, saved};
use crate::protocol::{
    Action, Command, Key, Phrase, Reply, Role, Verb, VerbTable, View, Word, id, say,
};

/// After so many questions the next seed takes over, so that finding one's place stays quick.
const SERIES: usize = 100;

pub const PRACTICE: GameSpec = GameSpec {
    is_counted: false,
    sizes: TOKENS,
    unit: id!("size-tokens"),
    parts: &["exercises", "lab", "fifteen"],
    ..GameSpec::new("lab-practice", start, |state, _, _| {
        let place: Place = serde_json::from_value(state).ok()?;
        TOKENS.contains(&place.size).then(|| Box::new(Practice::at(place)) as _)
    })
};

fn start(setup: Setup) -> Box<dyn Game> {
    let topic = setup.part.and_then(|number| Topic::VARIANTS.get(number - 1)).copied();
    Box::new(Practice::at(Place { seed: setup.seed, topic, size: setup.size, done: 0 }))
}

#[derive(Clone, Copy, Serialize, Deserialize)]
struct Place {
    seed: u64,
    /// With none, the topics take turns.
    topic: Option<Topic>,
    size: usize,
    done: u32,
}

struct Practice {
    place: Place,
    exercise: Exercise,
    figure: Figure,
    is_answered: bool,
}

impl Practice {
    fn at(place: Place) -> Self {
        let done = place.done as usize;
        let topic = place.topic.unwrap_or(Topic::VARIANTS[done % Topic::VARIANTS.len()]);
        let size = if topic == Topic::Boards { topic.usual_size() } else { place.size };
        let mut exercises = topic.exercises(place.seed.wrapping_add((done / SERIES) as u64), size);
        let exercise = exercises.nth(done % SERIES).expect("the series is endless");
        Self { place, figure: Figure::new(&exercise.given), exercise, is_answered: false }
    }

    fn wants_number(&self) -> bool {
        matches!(self.exercise.answer, Answer::Count(_))
    }

    fn question(&self) -> Reply {
        let how = if self.wants_number() { say!("give-number") } else { answers() };
        self.figure
            .in_words()
            .and(Phrase::of("question", self.exercise.topic))
            .add(Role::Detail, [how])
    }

    fn task(&self) -> Reply {
        if self.is_answered { self.afterwards() } else { self.question() }
    }

    fn afterwards(&self) -> Reply {
        Reply::message(self.exercise.answer.in_words())
            .add(Role::Detail, [say!("practice-next").offering(&[Word::Why, Word::Next])])
    }

    fn answer(&mut self, command: &Command) -> Reply {
        let is_yes = command.word == YES.word;
        let is_correct = match self.exercise.answer {
            _ if self.is_answered => return self.afterwards(),
            Answer::Count(count) => command.number() == Some(count),
            Answer::Parity(parity) => is_yes == (parity == Parity::Even),
            Answer::Solvable(solvable) => is_yes == solvable,
        };
        self.is_answered = true;
        verdict(is_correct).then(self.afterwards())
    }

    fn go_to(&mut self, place: Place) -> Reply {
        *self = Self::at(place);
        self.question()
    }

    fn next(&mut self, _: &Command) -> Reply {
        self.go_to(Place { done: self.place.done.wrapping_add(1), ..self.place })
    }

    /// The number after the last topic's stands for all of them.
    fn choose_topic(&mut self, command: &Command) -> Reply {
        match command.numbers[0].checked_sub(1).filter(|&index| index <= Topic::VARIANTS.len()) {
            Some(index) => {
                self.go_to(Place { topic: Topic::VARIANTS.get(index).copied(), ..self.place })
            }
            None => Reply::refusal(say!("ask-topic")),
        }
    }
}

impl VerbTable for Practice {
    fn actions(&self) -> Vec<Action<Self>> {
        let answering = if self.wants_number() { vec![ANSWER] } else { vec![YES, NO] };
        let answering = answering.into_iter().map(|verb| verb.basic().spending());
        // Enter opens the answer while one is due, and then goes on.
        let is_due = self.wants_number() && !self.is_answered;
        let answering =
            answering.map(|verb| if self.is_answered { verb.set_aside() } else { verb });
        let next = if is_due { Verb::new(Word::Next, SKIP.keys).basic().spending() } else { NEXT };
        let own: [Action<Self>; _] = [
            next.described(id!("help-next-question")).runs(Self::next),
            Verb::new(Word::Why, &[Key::Char('y')])
                .basic()
                .described(id!("help-working"))
                .runs(|game, _| Reply::of(Role::InlineItem, game.exercise.working.clone())),
            TASK.runs(|game, _| game.task().asked_for()),
            Verb::new(Word::Topic, &[Key::Char('v')])
                .needs(1, id!("ask-topic"))
                .spending()
                .runs(Self::choose_topic),
        ];
        let reading = self.figure.verbs(!self.is_answered);
        let reading =
            reading.map(|verb| verb.runs(|game: &mut Self, it| game.figure.reader().perform(it)));
        itertools::chain!(answering.map(|verb| verb.runs(Self::answer)), own, reading).collect()
    }
}

impl Game for Practice {
    fn opening(&self) -> Reply {
        self.task()
    }

    fn summary(&self) -> Reply {
        self.figure.in_words()
    }

    fn recap(&self) -> Reply {
        self.task()
    }

    fn view(&self) -> View {
        self.figure.view(Word::Goto)
    }

    fn restart(&mut self) {
        *self = Self::at(self.place);
    }

    fn standing(&self) -> Standing {
        Standing::of(false, self.place.done > 0, None)
    }

    fn save(&self) -> serde_json::Value {
        saved(&self.place)
    }
}
