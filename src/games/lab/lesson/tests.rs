//! A student who knows every answer, and one who makes every mistake.

use itertools::Itertools;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::chapters::{CHAPTERS, start_of};
use super::{Lesson, Moment, Place, Question, STEPS};
use crate::games::lab::figure::Figure;
use crate::games::{Game, Playable};
use crate::locale::{Languages, Register, by_word};
use crate::protocol::{Argument, Command, Word};

struct Student {
    lesson: Lesson,
    transcript: String,
}

impl Student {
    fn new(seed: u64) -> Self {
        let lesson = Lesson::at(Place { seed, task: 0, tries: 0, has_begun: false });
        let mut student = Self { lesson, transcript: String::new() };
        student.give(Word::Task, &[]);
        student
    }

    fn give(&mut self, word: Word, numbers: &[usize]) {
        thread_local!(static ENGLISH: crate::locale::Locale = Languages::built_in().open_english());
        let argument = match *numbers {
            [one, other] => Argument::TwoNumbers(one, other),
            [number] => Argument::Number(number),
            _ => Argument::None,
        };
        let reply = self.lesson.perform(&Command { word, argument });
        let said = ENGLISH.with(|english| english.lines(&reply, Register::Full, &by_word)).concat();
        assert!(said.split(' ').count() <= 45, "{said}");
        let typed = format!("{} {}", word.english(), numbers.iter().join(" "));
        self.transcript += &format!("> {}\n{said}\n", typed.trim_end());
    }

    fn is_done(&self) -> bool {
        matches!(self.lesson.moment, Moment::Done)
    }

    /// `mistake` picks one of the wrong answers, the foreseen ones first.
    fn act(&mut self, mistake: Option<usize>) {
        match (self.lesson.question().cloned(), &self.lesson.figure) {
            (Some(Question::Number { answer, mistakes, .. }), _) => {
                let wrong = mistakes.iter().map(|it| it.0).chain([99]).filter(|&it| it != answer);
                let wrong = wrong.collect_vec();
                self.give(
                    Word::Answer,
                    &[mistake.map_or(answer, |index| wrong[index % wrong.len()])],
                );
            }
            (Some(Question::Swap { judge, .. }), Figure::Row(row)) => {
                let tokens = &row.tokens;
                // Those that mend a pair come first, so that sorting by hand comes to an end.
                let swaps = (0..tokens.len()).tuple_combinations();
                let swaps = swaps.sorted_by_key(|&(one, other)| tokens[one] < tokens[other]);
                let (good, bad): (Vec<_>, Vec<_>) =
                    swaps.partition(|&swap| judge(tokens, swap).is_ok());
                let bad = mistake.and_then(|index| bad.get(index % bad.len().max(1)));
                let (one, other) = *bad.unwrap_or(&good[0]);
                self.give(Word::Swap, &[one + 1, other + 1]);
            }
            _ => self.give(Word::Next, &[]),
        }
    }

    fn finish(&mut self) {
        for _ in 0..200 {
            if !self.is_done() {
                self.act(None);
            }
        }
        assert!(self.is_done(), "{}", self.transcript);
    }
}

#[test]
fn the_lesson_with_right_answers() {
    let mut student = Student::new(1);
    student.finish();
    assert!(!student.transcript.contains("Not quite"));
    insta::assert_snapshot!(student.transcript);
}

#[test]
fn the_lesson_with_wrong_answers() {
    let mut student = Student::new(1);
    while !student.is_done() {
        for mistake in 0..2 {
            if student.lesson.question().is_some() {
                student.act(Some(mistake));
            }
            if matches!(student.lesson.moment, Moment::Mistaken(_)) {
                let problem = |lesson: &Lesson| (lesson.view().rows, lesson.problem.moral.clone());
                let before = problem(&student.lesson);
                student.act(None);
                assert_ne!(problem(&student.lesson), before);
            }
        }
        student.give(Word::Skip, &[]);
    }
    insta::assert_snapshot!(student.transcript);
}

#[test]
fn each_chapter_can_be_entered() {
    assert!(CHAPTERS.map(start_of).all(|start| start.is_some_and(|start| start < STEPS.len())));
    assert_eq!([start_of(0), start_of(CHAPTERS.end() + 1)], [None; 2]);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 100, failure_persistence: None, rng_seed: RngSeed::Fixed(17), ..Default::default() })]

    #[test]
    fn no_order_of_answers_skips_and_retries_leaves_a_task_that_cannot_be_done(
        seed: u64,
        acts in prop::collection::vec((0..9_usize, 0..9_usize, 0..9_usize), 0..150),
    ) {
        let mut student = Student::new(seed);
        for (act, one, other) in acts {
            match act {
                _ if student.is_done() => {}
                0 | 1 => student.act(None),
                2 | 3 => student.act(Some(one)),
                4 => student.give(Word::Skip, &[]),
                5 => student.lesson.restart(),
                6 => student.give(Word::Swap, &[one, other]),
                7 => student.give(Word::Pick, &[one]),
                _ => student.give([Word::Answer, Word::Chapter][other % 2], &[one]),
            }
        }
        student.finish();
    }
}
