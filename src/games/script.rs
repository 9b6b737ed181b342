//! Teaching by playing: a script of small tasks and questions, set in the real games.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Game, Status, saved};
use crate::protocol::{
    Actions, Command, Consequence, MessageId, Phrase, Purpose, Reply, Role, Sound, Verb, View,
    Word, say,
};

pub const YES: Verb = Verb::new(Word::Yes, Purpose::Yes);
pub const NO: Verb = Verb::new(Word::No, Purpose::No);

pub const TASK: Verb = Verb::new(Word::Task, Purpose::Again);
pub const SKIP: Verb = Verb::new(Word::Skip, Purpose::Onward).spending();

type Scene = fn() -> Box<dyn Game>;

#[derive(Clone, Copy)]
pub enum Objective {
    /// A question, with its right answer.
    Answer(bool),
    /// Any one of these verbs.
    Use(&'static [Word]),
    /// A place for the cursor. No move may be made on the way.
    Visit(fn(&View) -> bool),
    /// One move, which must bring this about.
    Move(fn(&View) -> bool),
    /// As many moves as it takes.
    Reach(fn(&View) -> bool),
}

impl Objective {
    /// Whether a verb that changes the puzzle is in order.
    fn allows(self, word: Word) -> bool {
        match self {
            Self::Answer(_) | Self::Visit(_) => false,
            Self::Use(words) => words.contains(&word),
            Self::Move(_) | Self::Reach(_) => true,
        }
    }
}

pub struct Step {
    /// Sets up the game as the task describes it. Each step has its own scene, so that any step can
    /// be skipped, tried again or resumed.
    pub scene: Scene,
    /// Keeps the game of the step before, unless that was skipped.
    pub continues: bool,
    pub task: MessageId,
    pub objective: Objective,
    /// Said once the objective is reached.
    pub moral: Option<MessageId>,
    /// The moral tells something that the player could not go on without.
    pub is_moral_needed: bool,
    /// The verbs that the task and the moral mention.
    pub offers: &'static [Word],
}

impl Step {
    pub const fn new(scene: Scene, task: MessageId, objective: Objective) -> Self {
        Self {
            scene,
            continues: false,
            task,
            objective,
            moral: None,
            is_moral_needed: false,
            offers: &[],
        }
    }

    pub const fn continuing(self) -> Self {
        Self { continues: true, ..self }
    }

    pub const fn then(self, moral: MessageId) -> Self {
        Self { moral: Some(moral), ..self }
    }

    pub const fn then_tell(self, moral: MessageId) -> Self {
        Self { is_moral_needed: true, ..self.then(moral) }
    }

    pub const fn offering(self, offers: &'static [Word]) -> Self {
        Self { offers, ..self }
    }
}

/// A scene in which this verb has been given already.
pub fn after(word: Word, mut game: Box<dyn Game>) -> Box<dyn Game> {
    let _reply = game.perform(&word.into());
    game
}

#[derive(Serialize, Deserialize)]
struct Save {
    /// Counted from 0.
    task: usize,
}

pub struct Script {
    steps: &'static [Step],
    next_game: &'static str,
    index: usize,
    is_done: bool,
    game: Box<dyn Game>,
}

impl Script {
    fn at(steps: &'static [Step], next_game: &'static str, index: usize) -> Option<Box<dyn Game>> {
        let game = (steps.get(index)?.scene)();
        Some(Box::new(Self { steps, next_game, index, is_done: false, game }))
    }

    pub fn start(steps: &'static [Step], next_game: &'static str) -> Box<dyn Game> {
        Self::at(steps, next_game, 0).expect("a script has steps")
    }

    pub fn resume(
        steps: &'static [Step],
        next_game: &'static str,
        state: Value,
    ) -> Option<Box<dyn Game>> {
        Self::at(steps, next_game, serde_json::from_value::<Save>(state).ok()?.task)
    }

    fn step(&self) -> &'static Step {
        &self.steps[self.index]
    }

    fn is_asking(&self) -> bool {
        matches!(self.step().objective, Objective::Answer(_))
    }

    fn task(&self) -> Reply {
        let answers = self.is_asking().then(answers);
        // A braille reader is told once how to answer.
        let is_first = !self.steps[..self.index]
            .iter()
            .any(|step| matches!(step.objective, Objective::Answer(_)));
        Reply::message(Phrase::new(self.step().task).offering(self.step().offers))
            .add(if is_first { Role::Message } else { Role::Shown }, answers)
    }

    /// Repeats the task. A one-move task describes the cursor's place, so its scene is reset first.
    fn repeat_task(&mut self) -> Reply {
        if matches!(self.step().objective, Objective::Move(_)) {
            self.restart();
        }
        self.task()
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

    fn succeed(&mut self, mut reply: Reply, was_mistaken: bool) -> Reply {
        // Drop the game's details, since the next task tells the player what matters now.
        reply.parts.retain(|(role, _)| *role != Role::Detail);
        let Step { moral, offers, is_moral_needed, .. } = self.step();
        // Braille is slow to read, so there a moral that only confirms is left out.
        let role = if *is_moral_needed || was_mistaken { Role::Message } else { Role::Shown };
        let moral = moral.map(|moral| Phrase::new(moral).offering(offers));
        reply.add(role, moral).then(self.advance(false))
    }

    fn answer(&mut self, is_yes: bool) -> Reply {
        let is_correct =
            matches!(self.step().objective, Objective::Answer(correct) if correct == is_yes);
        self.succeed(verdict(is_correct), !is_correct)
    }

    fn forward(&mut self, command: &Command) -> Reply {
        let spends = self.game.verbs().iter().any(|verb| verb.word == command.word && verb.spends);
        let objective = self.step().objective;
        if spends && !objective.allows(command.word) {
            return Reply::refusal(say!("guide-not-yet")).then(self.task());
        }
        let reply = self.game.perform(command);
        if reply.causes(Consequence::Refused) {
            return reply;
        }
        let is_reached = match objective {
            Objective::Answer(_) => false,
            Objective::Use(words) => words.contains(&command.word),
            Objective::Visit(holds) | Objective::Move(holds) | Objective::Reach(holds) => {
                holds(&self.game.view())
            }
        };
        let is_missed = (spends && matches!(objective, Objective::Move(_)))
            || self.game.is_hopeless()
            || matches!(self.game.status(), Status::Over(_));
        if is_reached {
            self.succeed(reply, false)
        } else if is_missed {
            self.restart();
            reply.and(say!("guide-again")).then(self.task())
        } else {
            reply
        }
    }
}

pub fn answers() -> Phrase {
    say!("yes-or-no").offering(&[YES.word, NO.word])
}

pub fn verdict(is_correct: bool) -> Reply {
    if is_correct {
        Reply::message(say!("answer-right")).cue(Sound::Won)
    } else {
        Reply::message(say!("answer-wrong")).cue(Sound::Lost)
    }
}

impl Game for Script {
    fn actions(&self) -> Actions<Self> {
        let mut own = Actions::<Self>::new();
        if self.is_asking() {
            own = own
                .plain(YES, |script| script.answer(true))
                .plain(NO, |script| script.answer(false));
        }
        let own = own.plain(TASK, Self::repeat_task).plain(SKIP, |script| script.advance(true));
        let verbs = self.game.verbs().into_iter().filter(|verb| verb.word != Word::Tutorial);
        let giving_way = verbs.map(|verb| {
            let verb = if self.is_asking() { verb.without_digits() } else { verb };
            verb.listed_if(verb.listed && (!verb.spends || self.step().objective.allows(verb.word)))
        });
        own.forwarded(giving_way, Self::forward)
    }

    fn opening(&self) -> Reply {
        let how = (self.index == 0)
            .then(|| say!("guide-keys").offering(&[Word::Task, Word::Skip, Word::Games]));
        Reply::of(Role::Shown, how).then(self.task())
    }

    fn summary(&self) -> Reply {
        self.game.summary()
    }

    fn recap(&self) -> Reply {
        Reply::shown(say!("guide-place", number = self.index + 1, count = self.steps.len()))
            .then(self.task())
    }

    fn view(&self) -> View {
        let mut view = self.game.view();
        // An opening question does not use the braille line, so a beginner is spared its legend.
        if self.index == 0 && self.is_asking() {
            view.legend.clear();
        }
        view
    }

    /// Restarts the current step, not the whole script.
    fn restart(&mut self) {
        self.game = (self.step().scene)();
    }

    fn status(&self) -> Status {
        Status::of(self.is_done, self.index > 0, None)
    }

    fn save(&self) -> Value {
        saved(&Save { task: self.index })
    }
}
