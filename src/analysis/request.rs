//! Something to work out, and its slot: from being wanted to being ready or having failed.

use std::fmt::Debug;
use std::rc::Rc;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{OnProgress, Tables};
use crate::solver::{Position, Triangle};

/// There are two workers, so that a hint never queues behind a count, and giving up other work
/// never loses one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum WorkerId {
    /// This worker keeps finished counts, and answers all that reads them.
    Counts,
    Other,
}

/// Something to work out, with its own type of answer.
pub trait Request: Clone + PartialEq {
    type Answer: Clone + Debug + Serialize + DeserializeOwned;

    const WORKER: WorkerId = WorkerId::Counts;

    /// Works it out, however long that takes. The worker calls this.
    fn answer(&self, tables: &mut Tables, progress: OnProgress) -> Self::Answer;

    /// The answer, if the page can work it out without a pause.
    ///
    /// The page calls only this, so the code behind slow answers stays out of its download.
    fn answer_now(&self, _: &mut Tables) -> Option<Self::Answer> {
        None
    }

    /// Whether the worker is to be ended afterwards, as WebAssembly never gives memory back.
    fn is_heavy(&self) -> bool {
        false
    }
}

/// Whether the board is so small that solving it takes no noticeable time.
pub fn is_small_board(position: Position) -> bool {
    position.triangle().side() <= Triangle::CLASSIC.side()
}

/// Tells one job from every other, so that a late reply can't be taken for a current one.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Ticket(pub u32);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phase {
    Idle,
    Wanted,
    Running { ticket: Ticket, percent: u8 },
    Ready,
    Failed,
}

impl Phase {
    pub fn is_running(self, wanted: Ticket) -> bool {
        matches!(self, Self::Running { ticket, .. } if ticket == wanted)
    }
}

#[derive(Clone, Debug)]
pub struct Slot<R: Request> {
    pub(super) phase: Phase,
    request: Option<Rc<R>>,
    latest: Option<(Rc<R>, Rc<R::Answer>)>,
}

impl<R: Request> Default for Slot<R> {
    fn default() -> Self {
        Self { phase: Phase::Idle, request: None, latest: None }
    }
}

impl<R: Request> Slot<R> {
    pub fn request(&self) -> Option<&R> {
        self.request.as_deref()
    }

    /// The answer to what is wanted now.
    pub fn answer(&self) -> Option<&Rc<R::Answer>> {
        self.latest().filter(|_| self.phase == Phase::Ready).map(|(_, answer)| answer)
    }

    /// The last answer that came, with its request. It can stay on show until the next has come.
    pub fn latest(&self) -> Option<(&R, &Rc<R::Answer>)> {
        self.latest.as_ref().map(|(request, answer)| (&**request, answer))
    }

    /// How far the work has got, while it is still to finish.
    pub fn percent(&self) -> Option<u8> {
        match self.phase {
            Phase::Wanted => Some(0),
            Phase::Running { percent, .. } => Some(percent),
            Phase::Idle | Phase::Ready | Phase::Failed => None,
        }
    }

    pub fn has_failed(&self) -> bool {
        self.phase == Phase::Failed
    }

    /// Says what is wanted now. Work on the same request goes on, and any other is abandoned.
    pub fn want(&mut self, wanted: Option<R>, tables: &mut Tables) {
        match wanted {
            None => self.clear(),
            Some(request) if self.request() == Some(&request) => {}
            Some(request) => {
                let answer = request.answer_now(tables);
                self.ask(request);
                if let Some(answer) = answer {
                    self.fill(answer);
                }
            }
        }
    }

    /// Hands `request` to a worker, even if it has been answered before.
    pub fn ask(&mut self, request: R) {
        (self.phase, self.request) = (Phase::Wanted, Some(Rc::new(request)));
    }

    pub fn clear(&mut self) {
        *self = Self::default();
    }

    /// Empties a slot that is ready, for an answer that is used only once.
    pub fn take(&mut self) -> Option<(Rc<R>, Rc<R::Answer>)> {
        let taken = self.latest.take_if(|_| self.phase == Phase::Ready)?;
        self.clear();
        Some(taken)
    }

    pub(super) fn fill(&mut self, answer: R::Answer) {
        self.latest = self.request.clone().map(|request| (request, Rc::new(answer)));
        self.phase = Phase::Ready;
    }
}
