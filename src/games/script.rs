//! Teaching by playing: a script of small tasks and questions, set in the real games.

use super::{Game, Standing};
use crate::protocol::{
    Action, Command, Effect, Key, MessageId, Phrase, Reply, Role, Sound, Verb, VerbTable, View,
    Word, say,
};

pub const YES: Verb = Verb::new(Word::Yes, &[Key::Char('1')]);
pub const NO: Verb = Verb::new(Word::No, &[Key::Char('2')]);

type Scene = fn() -> Box<dyn Game>;

#[derive(Clone, Copy)]
pub enum Goal {
    /// A question, with its right answer.
    Answer(bool),
    /// Any one of these verbs.
    Use(&'static [Word]),
    Reach(fn(&View) -> bool),
}

pub struct Step {
    /// Every step sets its own, so that any step can be skipped or tried again.
    pub scene: Scene,
    /// Keeps the game of the step before, unless that was skipped.
    pub continues: bool,
    pub task: MessageId,
    pub goal: Goal,
    /// Said once the goal is reached.
    pub moral: Option<MessageId>,
    /// The verbs that the task and the moral mention.
    pub offers: &'static [Word],
}

impl Step {
    pub const fn new(scene: Scene, task: MessageId, goal: Goal) -> Self {
        Self { scene, continues: false, task, goal, moral: None, offers: &[] }
    }

    pub const fn continuing(self) -> Self {
        Self { continues: true, ..self }
    }

    pub const fn then(self, moral: MessageId) -> Self {
        Self { moral: Some(moral), ..self }
    }

    pub const fn offering(self, offers: &'static [Word]) -> Self {
        Self { offers, ..self }
    }
}

pub struct Script {
    steps: &'static [Step],
    next_game: &'static str,
    index: usize,
    is_done: bool,
    game: Box<dyn Game>,
}

impl Script {
    pub fn start(steps: &'static [Step], next_game: &'static str) -> Box<dyn Game> {
        Box::new(Self { steps, next_game, index: 0, is_done: false, game: (steps[0].scene)() })
    }

    fn step(&self) -> &'static Step {
        &self.steps[self.index]
    }

    fn is_asking(&self) -> bool {
        matches!(self.step().goal, Goal::Answer(_))
    }

    fn task(&self) -> Reply {
        let answers = self.is_asking().then(answers);
        Reply::message(Phrase::new(self.step().task).offering(self.step().offers))
            .add(Role::Message, answers)
    }

    fn advance(&mut self, was_skipped: bool) -> Reply {
        if self.index + 1 == self.steps.len() {
            self.is_done = true;
            return Reply::leading_to(self.next_game);
        }
        self.index += 1;
        if was_skipped || !self.step().continues {
            self.restart();
        }
        self.task()
    }

    fn succeed(&mut self, mut reply: Reply) -> Reply {
        // The next task says what matters now.
        reply.parts.retain(|(role, _)| *role != Role::Detail);
        let Step { moral, offers, .. } = self.step();
        let moral = moral.map(|moral| Phrase::new(moral).offering(offers));
        reply.add(Role::Message, moral).then(self.advance(false))
    }

    fn answer(&mut self, command: &Command) -> Reply {
        let is_right =
            matches!(self.step().goal, Goal::Answer(right) if right == (command.word == YES.word));
        self.succeed(verdict(is_right))
    }

    fn forward(&mut self, command: &Command) -> Reply {
        let spends = self.game.verbs().iter().any(|verb| verb.word == command.word && verb.spends);
        let is_asked_for =
            matches!(self.step().goal, Goal::Use(verbs) if verbs.contains(&command.word));
        if spends && !is_asked_for && !matches!(self.step().goal, Goal::Reach(_)) {
            return Reply::refusal(say!("guide-not-yet")).then(self.task());
        }
        let reply = self.game.perform(command);
        match self.step().goal {
            Goal::Use(_) if is_asked_for && !reply.has(&Effect::Refuse) => self.succeed(reply),
            Goal::Reach(is_reached) if is_reached(&self.game.view()) => self.succeed(reply),
            _ if matches!(self.game.standing(), Standing::Over(_)) => {
                self.restart();
                reply.and(say!("guide-again")).then(self.task())
            }
            _ => reply,
        }
    }
}

pub fn answers() -> Phrase {
    say!("yes-or-no").offering(&[YES.word, NO.word])
}

pub fn verdict(is_right: bool) -> Reply {
    if is_right {
        Reply::message(say!("answer-right")).cue(Sound::Won)
    } else {
        Reply::message(say!("answer-wrong")).cue(Sound::Lost)
    }
}

impl VerbTable for Script {
    fn actions(&self) -> Vec<Action<Self>> {
        let own: [Action<Self>; _] = [
            Verb::new(Word::Task, &[Key::Char('i')]).basic().runs(|script, _| script.task()),
            Verb::new(Word::Skip, &[Key::Char('z')])
                .basic()
                .spending()
                .runs(|script, _| script.advance(true)),
        ];
        let answers =
            [YES, NO].into_iter().filter(|_| self.is_asking()).map(|verb| verb.runs(Self::answer));
        let of_game = self.game.verbs().into_iter().map(|mut verb| {
            // The digits answer the question.
            verb.digits.take_if(|_| self.is_asking());
            verb.runs(Self::forward)
        });
        answers.chain(own).chain(of_game).collect()
    }
}

impl Game for Script {
    fn opening(&self) -> Reply {
        let how = (self.index == 0)
            .then(|| say!("guide-how").offering(&[Word::Task, Word::Skip, Word::New]));
        Reply::of(Role::Shown, how).then(self.task())
    }

    fn summary(&self) -> Reply {
        self.game.summary()
    }

    fn view(&self) -> View {
        let mut view = self.game.view();
        // A first question needs no line, and a newcomer should not have to read a legend first.
        if self.index == 0 && self.is_asking() {
            view.legend.clear();
        }
        view
    }

    /// The step, not the whole script.
    fn restart(&mut self) {
        self.game = (self.step().scene)();
    }

    fn standing(&self) -> Standing {
        // Never fresh: N, pressed for "no", must ask before it leaves.
        Standing::of(self.is_done, true, None)
    }
}
