//! What the reducer asks of the browser. Outcomes come back as events.

use super::{AddressChange, Change};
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
