//! The two workers' turns at the slots.

use super::effect::Effect;
use crate::analysis::{Phase, Reply, Slots, Tables, Ticket, WorkerId};

#[derive(Clone, Default)]
pub struct Work {
    pub slots: Slots,
    /// The page's own counts, of boards small enough to need no worker.
    pub(super) tables: Tables,
    pub(super) may_work_ahead: bool,
    turns: [Option<Turn>; 2],
    last_ticket: Ticket,
}

/// A worker's latest job.
#[derive(Clone, Copy)]
struct Turn {
    ticket: Ticket,
    /// If nobody wants the job any more, its worker is to be ended. Otherwise the job is nearly
    /// over, and waiting for it keeps the worker's counts.
    is_worth_stopping: bool,
    is_heavy: bool,
}

impl Work {
    pub fn has_failed(&self) -> bool {
        self.slots.phases().any(|phase| phase == Phase::Failed)
    }

    pub(super) fn retry(&mut self) {
        for phase in self.slots.phases_mut().filter(|phase| **phase == Phase::Failed) {
            *phase = Phase::Wanted;
        }
    }

    pub(super) fn receive(&mut self, ticket: Ticket, reply: &Reply) {
        let is_answer = matches!(reply, Reply::Answer(_));
        for turn in &mut self.turns {
            if let Some(done) = turn.take_if(|turn| turn.ticket == ticket) {
                *turn = (done.is_heavy || !is_answer)
                    .then_some(Turn { is_worth_stopping: true, ..done });
            }
        }
        if let Reply::Answer(answer) = reply {
            self.slots.fill(ticket, answer);
        }
        for phase in self.slots.phases_mut().filter(|phase| phase.is_running(ticket)) {
            *phase = match *reply {
                Reply::Progress(percent) => Phase::Running { ticket, percent },
                Reply::Answer(_) | Reply::Failed => Phase::Failed,
            };
        }
    }

    /// Stops abandoned jobs, and gives each free worker the first job that waits for it.
    pub(super) fn schedule(&mut self, effects: &mut Vec<Effect>) {
        for worker in [WorkerId::Counts, WorkerId::Other] {
            if let Some(Turn { ticket, is_worth_stopping, .. }) = self.turns[worker as usize] {
                if !is_worth_stopping || self.slots.phases().any(|phase| phase.is_running(ticket)) {
                    continue;
                }
                effects.push(Effect::Stop(worker));
            }
            let ticket = Ticket(self.last_ticket.0.wrapping_add(1));
            self.turns[worker as usize] = self.slots.start(worker, ticket).map(|job| {
                let is_heavy = job.is_heavy();
                self.last_ticket = ticket;
                effects.push(Effect::Run(worker, ticket, job));
                Turn { ticket, is_worth_stopping: is_heavy, is_heavy }
            });
        }
    }
}
