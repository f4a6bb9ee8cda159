//! Every kind of request. To add one, implement [`Request`] and name it at the foot of this file.

use serde::{Deserialize, Serialize};

use super::search::SearchRequest;
use super::{AdviceRequest, BadgeRequest, BreakdownRequest, CheckRequest, CountRequest};
use super::{ExportRequest, ListRequest, OnProgress, PasteRequest, Phase};
use super::{Request, ShortestRequest, Slot, StatisticsRequest, Tables};
use super::{Ticket, WorkerId};

/// What a worker sends back.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply {
    /// In percent.
    Progress(u8),
    /// Only the slot that asked knows its type again.
    Answer(Vec<u8>),
    Failed,
}

/// Defines [`Job`] and [`Slots`], with a variant and a field for each kind.
macro_rules! kinds {
    ($($slot:ident: $job:ident($request:ident),)*) => {
        /// Any request, on its way to a worker.
        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        pub enum Job {
            $($job($request),)*
        }

        impl Job {
            pub fn run(&self, tables: &mut Tables, progress: OnProgress) -> Reply {
                let encoded = match self {
                    $(Self::$job(request) => {
                        postcard::to_allocvec(&request.answer(tables, progress))
                    })*
                };
                encoded.map_or(Reply::Failed, Reply::Answer)
            }

            pub fn is_heavy(&self) -> bool {
                match self {
                    $(Self::$job(request) => request.is_heavy(),)*
                }
            }
        }

        #[derive(Clone, Debug, Default)]
        pub struct Slots {
            $(pub $slot: Slot<$request>,)*
        }

        impl Slots {
            pub fn phases(&self) -> impl Iterator<Item = Phase> {
                [$(self.$slot.phase,)*].into_iter()
            }

            pub fn phases_mut(&mut self) -> impl Iterator<Item = &mut Phase> {
                [$(&mut self.$slot.phase,)*].into_iter()
            }

            /// Starts the first job that waits for `worker`.
            pub fn start(&mut self, worker: WorkerId, ticket: Ticket) -> Option<Job> {
                $(if self.$slot.phase == Phase::Wanted && $request::WORKER == worker {
                    self.$slot.phase = Phase::Running { ticket, percent: 0 };
                    return self.$slot.request().cloned().map(Job::$job);
                })*
                None
            }

            /// Fills the slot that waits under `ticket`, if the answer can be read.
            pub fn fill(&mut self, ticket: Ticket, answer: &[u8]) {
                $(if self.$slot.phase.is_running(ticket)
                    && let Ok(answer) = postcard::from_bytes(answer)
                {
                    self.$slot.fill(answer);
                })*
            }
        }
    };
}

// A worker takes the most urgent first.
kinds! {
    advice: Advice(AdviceRequest),
    attempt: Attempt(AdviceRequest),
    paste: Paste(PasteRequest),
    check: Check(CheckRequest),
    count: Count(CountRequest),
    slow_count: SlowCount(CountRequest),
    shortest: Shortest(ShortestRequest),
    list: List(ListRequest),
    export: Export(ExportRequest),
    badges: Badges(BadgeRequest),
    breakdown: Breakdown(BreakdownRequest),
    search: Search(SearchRequest),
    statistics: Statistics(StatisticsRequest),
    next_map: NextMap(BreakdownRequest),
}
