//! What the reducer asks of the browser, and the one loop that has it done.

use super::action::Event;
use super::message::Alert;
use super::navigation::AddressChange;
use super::record::{self, Change, Storage};
use crate::analysis::{Job, Ticket, WorkerId};

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    Save(Vec<Change>),
    /// Asks the browser not to clear storage when it is short of room.
    KeepStorage,
    /// Puts `link` in the address bar. The browser keeps `note` with it, unseen.
    Address {
        link: String,
        note: String,
        change: AddressChange,
    },
    Run(WorkerId, Ticket, Job),
    /// Ends a worker, even in the middle of a job.
    Stop(WorkerId),
    Download {
        name: &'static str,
        text: String,
    },
    Share {
        text: String,
        link: String,
    },
    Print,
}

/// A browser: the real one, or the stand-in of the tests. Slow outcomes come back as events.
pub trait Host: Storage {
    fn keep_storage(&mut self);
    fn set_address(&mut self, link: String, note: String, change: AddressChange);
    fn run(&mut self, worker: WorkerId, ticket: Ticket, job: Job);
    fn stop(&mut self, worker: WorkerId);
    /// Says whether the browser allowed it.
    fn download(&mut self, name: &'static str, text: &str) -> bool;
    fn share(&mut self, text: String, link: String);
    fn print(&mut self);
}

impl Effect {
    /// Returns the event to send, if the outcome is known at once and matters.
    pub fn perform(self, host: &mut impl Host) -> Option<Event> {
        match self {
            Self::Save(changes) => return Some(Event::Saved(record::save(changes, host))),
            Self::Download { name, text } => {
                let refusal = Event::Outcome(Alert::DownloadRefused.into());
                return (!host.download(name, &text)).then_some(refusal);
            }
            Self::KeepStorage => host.keep_storage(),
            Self::Address { link, note, change } => host.set_address(link, note, change),
            Self::Run(worker, ticket, job) => host.run(worker, ticket, job),
            Self::Stop(worker) => host.stop(worker),
            Self::Share { text, link } => host.share(text, link),
            Self::Print => host.print(),
        }
        None
    }
}
