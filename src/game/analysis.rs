//! A slot for each kind of analysis, and the two workers' turns at them.

use super::slot::{Slot, Ticket, Work};
use crate::analysis::{About, Advise, Check, Choices, Count, Export, Group, HoleChances};
use crate::analysis::{Job, Locate, Paste, Pick, Reply, Rows, Shortest, is_quick};
use crate::solver::Problem;

/// A worker. There are two, so that Hint never queues behind a count.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Lane {
    Coach,
    /// The one that keeps finished counts.
    Tables,
}

/// What a worker is to do next.
#[derive(Clone, Debug, PartialEq)]
pub enum Order {
    Run(Lane, Ticket, Job),
    /// End the worker, in the middle of a job that nobody wants any more.
    Stop(Lane),
}

#[derive(Clone, Copy, Debug)]
struct Turn {
    ticket: Ticket,
    /// It will be over in a moment, and stopping it would lose the worker's counts.
    brief: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Analysis {
    pub advice: Slot<Advise>,
    pub hole_chances: Slot<HoleChances>,
    pub paste: Slot<Paste>,
    pub count: Slot<Count>,
    pub pick: Slot<Pick>,
    pub rows: Slot<Rows>,
    pub location: Slot<Locate>,
    pub choices: Slot<Choices>,
    pub groups: Slot<Group>,
    pub export: Slot<Export>,
    pub shortest: Slot<Shortest>,
    pub check: Slot<Check>,
    pub about: Slot<About>,
    /// The slow problems for which the player has pressed Count.
    allowed: Vec<Problem>,
    turns: [Option<Turn>; 2],
    last_ticket: Ticket,
    has_failed: bool,
}

impl Analysis {
    /// Whether `problem` may be counted without asking.
    pub fn may_count(&self, problem: Problem) -> bool {
        is_quick(problem.start) || self.allowed.contains(&problem)
    }

    pub fn has_failed(&self) -> bool {
        self.has_failed
    }

    pub(super) fn allow_count(&mut self, problem: Problem, allowed: bool) {
        self.allowed.retain(|&other| other != problem);
        self.allowed.extend(allowed.then_some(problem));
    }

    pub(super) fn retry(&mut self) {
        self.slots().into_iter().for_each(|(_, slot)| slot.retry());
    }

    pub(super) fn receive(&mut self, ticket: Ticket, reply: &Reply) {
        for turn in &mut self.turns {
            if turn.is_some_and(|turn| turn.ticket == ticket) {
                *turn = match reply {
                    Reply::Answer(_) => None,
                    // A lookup that reports progress is counting again, and a worker that has
                    // failed must be stopped. Neither is about to be free.
                    Reply::Progress(_) | Reply::Failed => Some(Turn { ticket, brief: false }),
                };
            }
        }
        for (_, slot) in self.slots() {
            if slot.is_running(ticket) {
                slot.receive(reply);
            }
        }
    }

    /// Stops abandoned jobs, and gives each free worker the first job that waits for it.
    pub(super) fn schedule(&mut self) -> Vec<Order> {
        let mut orders = Vec::new();
        for lane in [Lane::Coach, Lane::Tables] {
            if let Some(Turn { ticket, brief }) = self.turns[lane as usize] {
                if brief || self.slots().iter().any(|(_, slot)| slot.is_running(ticket)) {
                    continue;
                }
                orders.push(Order::Stop(lane));
            }
            let ticket = self.last_ticket.next();
            let job = (self.slots().into_iter())
                .filter(|&(own_lane, _)| own_lane == lane)
                .find_map(|(_, slot)| slot.start(ticket));
            self.turns[lane as usize] =
                job.as_ref().map(|job| Turn { ticket, brief: job.is_lookup() });
            if let Some(job) = job {
                self.last_ticket = ticket;
                orders.push(Order::Run(lane, ticket, job));
            }
        }
        self.has_failed = self.slots().iter().any(|(_, slot)| slot.has_failed());
        orders
    }

    /// In each lane, the most urgent comes first.
    fn slots(&mut self) -> [(Lane, &mut dyn Work); 13] {
        [
            (Lane::Coach, &mut self.advice),
            (Lane::Coach, &mut self.paste),
            (Lane::Coach, &mut self.hole_chances),
            (Lane::Tables, &mut self.count),
            (Lane::Tables, &mut self.pick),
            (Lane::Tables, &mut self.rows),
            (Lane::Tables, &mut self.location),
            (Lane::Tables, &mut self.choices),
            (Lane::Tables, &mut self.groups),
            (Lane::Tables, &mut self.export),
            (Lane::Tables, &mut self.shortest),
            (Lane::Tables, &mut self.check),
            (Lane::Tables, &mut self.about),
        ]
    }
}
