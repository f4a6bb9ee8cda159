//! One kind of analysis, from being wanted to being ready or having failed.

use std::mem;
use std::rc::Rc;

use crate::analysis::{Job, Reply, Request};

/// Tells one job from every other, so that a late reply can't be taken for a current one.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Ticket(u32);

impl Ticket {
    pub(super) fn next(self) -> Self {
        Self(self.0.wrapping_add(1))
    }
}

#[derive(Clone, Debug, Default)]
pub enum Slot<R: Request> {
    #[default]
    Idle,
    Wanted(R),
    Running {
        request: R,
        ticket: Ticket,
        percent: u8,
    },
    Ready(R, Rc<R::Answer>),
    Failed(R),
}

impl<R: Request> Slot<R> {
    pub fn request(&self) -> Option<&R> {
        match self {
            Self::Idle => None,
            Self::Wanted(request)
            | Self::Running { request, .. }
            | Self::Ready(request, _)
            | Self::Failed(request) => Some(request),
        }
    }

    pub fn answer(&self) -> Option<&Rc<R::Answer>> {
        match self {
            Self::Ready(_, answer) => Some(answer),
            _ => None,
        }
    }

    /// How far the work has got, while it is still to finish.
    pub fn percent(&self) -> Option<u8> {
        match self {
            Self::Wanted(_) => Some(0),
            Self::Running { percent, .. } => Some(*percent),
            _ => None,
        }
    }

    /// Says what is wanted now. Work on the same request goes on, and any other is abandoned.
    pub(super) fn want(&mut self, wanted: Option<R>) {
        if wanted.as_ref() != self.request() {
            *self = wanted.map_or(Self::Idle, |request| match request.answer_now() {
                Some(answer) => Self::Ready(request, Rc::new(answer)),
                None => Self::Wanted(request),
            });
        }
    }

    /// Like [`want`](Self::want), for a button that may be pressed again after a failure.
    pub(super) fn demand(&mut self, request: R) {
        if matches!(self, Self::Failed(_)) {
            *self = Self::Idle;
        }
        self.want(Some(request));
    }

    /// Empties a slot that is ready, for an answer that is used only once.
    pub(super) fn take(&mut self) -> Option<(R, Rc<R::Answer>)> {
        match mem::take(self) {
            Self::Ready(request, answer) => Some((request, answer)),
            other => {
                *self = other;
                None
            }
        }
    }
}

/// What the scheduler needs of a slot, whatever its kind.
pub(super) trait Work {
    /// The job to run under `ticket`, if one is wanted.
    fn start(&mut self, ticket: Ticket) -> Option<Job>;
    fn is_running(&self, ticket: Ticket) -> bool;
    fn receive(&mut self, reply: &Reply);
    fn has_failed(&self) -> bool;
    fn retry(&mut self);
}

impl<R: Request + Into<Job>> Work for Slot<R> {
    fn start(&mut self, ticket: Ticket) -> Option<Job> {
        let Self::Wanted(request) = self else {
            return None;
        };
        let request = request.clone();
        *self = Self::Running { request: request.clone(), ticket, percent: 0 };
        Some(request.into())
    }

    fn is_running(&self, wanted: Ticket) -> bool {
        matches!(self, Self::Running { ticket, .. } if *ticket == wanted)
    }

    fn receive(&mut self, reply: &Reply) {
        let Self::Running { request, percent, .. } = self else {
            return;
        };
        let answer = match reply {
            Reply::Progress(done) => return *percent = *done,
            Reply::Answer(bytes) => postcard::from_bytes(bytes).ok(),
            Reply::Failed => None,
        };
        *self = match answer {
            Some(answer) => Self::Ready(request.clone(), Rc::new(answer)),
            None => Self::Failed(request.clone()),
        };
    }

    fn has_failed(&self) -> bool {
        matches!(self, Self::Failed(_))
    }

    fn retry(&mut self) {
        if let Self::Failed(request) = self {
            *self = Self::Wanted(request.clone());
        }
    }
}
