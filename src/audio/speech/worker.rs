//! The thread that owns the speech engine.
//!
//! Cancelling a message before it has begun can silence Speech Dispatcher for every client, the
//! player's screen reader included. So one message is in flight at a time, it is never cancelled
//! before it has begun, and only the newest text waits behind it.

use std::sync::mpsc::{Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

use super::engine::Engine;
use super::{PATIENCE, Request, Shared, Trouble, Utterance, platform};

/// How often an idle engine is checked, and a lost one looked for.
const HEARTBEAT: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Flight {
    Idle,
    Sent(Instant),
    Speaking,
}

struct Worker {
    callbacks: Sender<Request>,
    status: Shared,
    engine: Option<Engine>,
    flight: Flight,
    /// The newest text. It is kept until it begins, so that it can be sent again.
    newest: Option<Utterance>,
    must_cut: bool,
    is_resting: bool,
    has_listed_voices: bool,
    next_beat: Instant,
}

pub fn spawn(inbox: Receiver<Request>, callbacks: Sender<Request>, status: Shared) {
    thread::spawn(move || {
        let mut worker = Worker {
            callbacks,
            status,
            engine: None,
            flight: Flight::Idle,
            newest: None,
            must_cut: false,
            is_resting: false,
            has_listed_voices: false,
            next_beat: Instant::now(),
        };
        // Left idle, the worker would list the voices, and the first word would wait for that.
        let mut next = inbox.recv().ok();
        loop {
            let asked = next
                .into_iter()
                .chain(inbox.try_iter())
                .map(|request| worker.take_in(request))
                .sum::<usize>();
            worker.act();
            let mut status = worker.status.lock();
            status.unread -= asked;
            status.is_pending = worker.newest.is_some() || worker.must_cut;
            status.is_speaking = worker.flight != Flight::Idle;
            status.waiting_since = worker.awaited_since();
            drop(status);
            let patience = worker.next_deadline().saturating_duration_since(Instant::now());
            next = inbox.recv_timeout(patience).ok();
        }
    });
}

impl Worker {
    /// Since when a message that may not yet be cancelled has been in flight.
    fn awaited_since(&self) -> Option<Instant> {
        match self.flight {
            Flight::Sent(since) if platform::MUST_AWAIT_BEGINNING => Some(since),
            _ => None,
        }
    }

    /// The engine has taken the message that was sent, so it works.
    fn confirm(&mut self) {
        self.newest.take_if(|_| !self.must_cut);
        let mut status = self.status.lock();
        (status.trouble, status.waiting_since) = (None, None);
    }

    fn next_deadline(&self) -> Instant {
        let can_send = self.engine.is_some() && self.awaited_since().is_none();
        let due = self.newest.as_ref().filter(|_| can_send).map(|utterance| utterance.not_before);
        due.map_or(self.next_beat, |due| due.min(self.next_beat))
    }

    /// Returns how many of the game's requests this was.
    fn take_in(&mut self, request: Request) -> usize {
        match request {
            Request::Began => {
                if self.awaited_since().is_some() {
                    self.confirm();
                }
                self.flight = Flight::Speaking;
                return 0;
            }
            // While a message waits to begin, an end can only be that of the one before.
            Request::Ended if self.flight == Flight::Speaking => {
                self.flight = Flight::Idle;
                return 0;
            }
            Request::Ended => return 0,
            Request::Say(utterance) => (self.newest, self.is_resting) = (Some(utterance), false),
            Request::Hush => self.newest = None,
            Request::Rest => (self.newest, self.is_resting) = (None, true),
        }
        self.must_cut = true;
        1
    }

    fn act(&mut self) {
        let is_beat = Instant::now() >= self.next_beat;
        if is_beat {
            self.next_beat = Instant::now() + HEARTBEAT;
        }
        self.status.lock().waiting_since.get_or_insert_with(Instant::now);
        if self.drive(is_beat && !self.is_resting).is_err() {
            self.status.lock().trouble = Some(Trouble::Absent);
            // After an error the old engine is of no more use.
            (self.engine, self.flight, self.must_cut) = (None, Flight::Idle, false);
            self.has_listed_voices = self.status.lock().voices.is_some();
        }
    }

    fn drive(&mut self, is_beat: bool) -> Result<(), tts::Error> {
        let awaited = self.awaited_since().map(|since| since.elapsed());
        let engine = match &mut self.engine {
            Some(engine) => engine,
            None if is_beat => self.engine.insert(Engine::connect(&self.callbacks)?),
            None => return Ok(()),
        };
        match awaited {
            Some(time) if time <= PATIENCE => return Ok(()),
            Some(_) => _ = self.status.lock().trouble.get_or_insert(Trouble::Stuck),
            None => {}
        }
        let must_cut = std::mem::take(&mut self.must_cut) || awaited.is_some();
        if must_cut && self.flight != Flight::Idle {
            engine.stop()?;
            self.flight = Flight::Idle;
        }
        match &self.newest {
            Some(Utterance { text, style, not_before }) if *not_before <= Instant::now() => {
                engine.speak(text, style)?;
                self.flight = Flight::Sent(Instant::now());
                if !platform::MUST_AWAIT_BEGINNING {
                    self.confirm();
                }
            }
            // Only once the first word is under way, since the list takes a while. With no sound
            // device a message still begins, and the daemon's hanging here is the only sign.
            None if !self.has_listed_voices => {
                self.has_listed_voices = true;
                let status = self.status.clone();
                engine.list_voices(move |voices| status.lock().voices = Some(voices.into()));
            }
            _ if is_beat => engine.check()?,
            _ => {}
        }
        Ok(())
    }
}
