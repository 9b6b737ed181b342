//! The thread that owns the speech engine.
//!
//! Cancelling a message before it has begun can silence Speech Dispatcher for every client, the
//! player's screen reader included. So one message is in flight at a time, it is not cancelled
//! before it has begun, and only the newest reply waits behind it.

use std::collections::VecDeque;
use std::sync::mpsc::{Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

use super::engine::Engine;
use super::{Request, Shared, Trouble, Utterance, platform};

/// How often the engine is checked, and a lost one looked for.
const HEARTBEAT: Duration = Duration::from_secs(1);
/// A message that has not begun after this many answered heartbeats is lost, and is sent again.
const LOST_AFTER: usize = 30;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Flight {
    Idle,
    /// Not yet begun.
    Sent {
        since: Instant,
        beats: usize,
    },
    Speaking,
}

struct Worker {
    callbacks: Sender<Request>,
    status: Shared,
    engine: Option<Engine>,
    flight: Flight,
    /// The newest reply. Each part is kept until it begins, so that it can be sent again.
    queue: VecDeque<Utterance>,
    /// What is in flight belongs to an older reply.
    must_cut: bool,
    must_list: bool,
    is_resting: bool,
    next_beat: Instant,
}

pub fn spawn(inbox: Receiver<Request>, callbacks: Sender<Request>, status: Shared) {
    thread::spawn(move || {
        let mut worker = Worker {
            callbacks,
            status,
            engine: None,
            flight: Flight::Idle,
            queue: VecDeque::new(),
            must_cut: false,
            must_list: false,
            is_resting: false,
            next_beat: Instant::now(),
        };
        let mut next = inbox.recv().ok();
        loop {
            let requests: Vec<_> = next.into_iter().chain(inbox.try_iter()).collect();
            let is_from_game = |it: &&Request| !matches!(it, Request::Began | Request::Ended);
            let asked = requests.iter().filter(is_from_game).count();
            requests.into_iter().for_each(|request| worker.take_in(request));
            worker.act();
            worker.report(asked);
            let patience = worker.next_deadline().saturating_duration_since(Instant::now());
            next = inbox.recv_timeout(patience).ok();
        }
    });
}

impl Worker {
    fn take_in(&mut self, request: Request) {
        match request {
            Request::Began if matches!(self.flight, Flight::Sent { .. }) => self.confirm(),
            // While a message waits to begin, an end can only be that of the one before.
            Request::Ended if self.flight == Flight::Speaking => self.flight = Flight::Idle,
            Request::Began | Request::Ended => {}
            Request::Say(utterances) => {
                self.is_resting &= utterances.is_empty();
                (self.queue, self.must_cut) = (utterances.into(), true);
            }
            Request::Rest => self.is_resting = true,
            Request::ListVoices => self.must_list = true,
        }
    }

    /// The engine has begun the message that was sent, so it works.
    fn confirm(&mut self) {
        self.flight = Flight::Speaking;
        if !self.must_cut {
            self.queue.pop_front();
        }
        let mut status = self.status.lock();
        (status.trouble, status.waiting_since) = (None, None);
    }

    fn act(&mut self) {
        let is_due = Instant::now() >= self.next_beat;
        if is_due {
            self.next_beat = Instant::now() + HEARTBEAT;
        }
        self.status.lock().waiting_since.get_or_insert_with(Instant::now);
        let is_wanted = !self.is_resting || !self.queue.is_empty();
        if self.drive(is_due && is_wanted).is_err() {
            self.status.lock().trouble = Some(Trouble::Absent);
            // After an error the old engine is of no more use.
            (self.engine, self.flight, self.must_cut) = (None, Flight::Idle, false);
            self.must_list = false;
        }
    }

    fn drive(&mut self, is_beat: bool) -> Result<(), tts::Error> {
        if self.engine.is_none() && is_beat {
            let engine = self.engine.insert(Engine::connect(&self.callbacks)?);
            self.status.lock().prosody = Some(engine.system_prosody());
        }
        let Some(engine) = &mut self.engine else { return Ok(()) };
        let must_stop = match self.flight {
            Flight::Idle => self.must_cut && !engine.reports_progress(),
            Flight::Sent { beats, .. } => beats >= LOST_AFTER,
            Flight::Speaking => self.must_cut,
        };
        if must_stop {
            engine.stop()?;
            self.flight = Flight::Idle;
        }
        if self.flight == Flight::Idle {
            self.must_cut = false;
            if let Some(next) = self.queue.front().filter(|it| it.not_before <= Instant::now()) {
                engine.speak(&next.text, &next.style)?;
                self.flight = Flight::Sent { since: Instant::now(), beats: 0 };
                let reports_progress = engine.reports_progress();
                if !platform::MUST_AWAIT_BEGINNING {
                    self.confirm();
                }
                if !reports_progress {
                    self.flight = Flight::Idle;
                }
                return Ok(());
            }
        }
        if self.must_list && self.flight == Flight::Idle {
            self.must_list = false;
            self.status.lock().is_listing = true;
            let status = self.status.clone();
            engine.list_voices(move |survey| {
                let mut status = status.lock();
                (status.is_listing, status.waiting_since) = (false, None);
                status.survey = survey.map(Into::into).or(status.survey.take());
            });
        } else if !matches!(self.flight, Flight::Sent { .. }) && self.status.lock().survey.is_none()
        {
            // Only now, so that the first word does not wait for it.
            let survey = engine.survey()?;
            self.status.lock().survey = Some(survey.into());
        } else if is_beat {
            engine.check()?;
            if let Flight::Sent { beats, .. } = &mut self.flight {
                *beats += 1;
            }
        }
        Ok(())
    }

    /// `asked` is how many of the game's requests have just been dealt with.
    fn report(&self, asked: usize) {
        let mut status = self.status.lock();
        status.unread -= asked;
        status.is_pending = !self.queue.is_empty() || self.must_cut || self.must_list;
        status.is_speaking = self.flight != Flight::Idle;
        status.waiting_since =
            if let Flight::Sent { since, .. } = self.flight { Some(since) } else { None };
    }

    fn next_deadline(&self) -> Instant {
        let can_send = self.engine.is_some() && self.flight == Flight::Idle;
        let due = self.queue.front().filter(|_| can_send).map(|utterance| utterance.not_before);
        due.map_or(self.next_beat, |due| due.min(self.next_beat))
    }
}
