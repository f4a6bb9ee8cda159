//! What the reducer asks of the browser. Outcomes come back as events.

use super::{AddressChange, Change};
use crate::analysis::{Job, Ticket, WorkerId};

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// Makes these changes in storage, in order.
    Save(Vec<Change>),
    /// Asks the browser not to clear storage when it is short of room.
    KeepStorage,
    /// Puts `link` in the address bar. The browser keeps `note` with it, unseen.
    Address { link: String, note: Vec<u8>, change: AddressChange },
    /// Gives a job to a worker, which is started if need be.
    Run(WorkerId, Ticket, Job),
    /// Ends a worker, even in the middle of a job.
    Stop(WorkerId),
    /// Saves `text` as a file.
    Download { name: &'static str, text: String },
    /// Sends some words, and a link's fragment, to the share sheet or the clipboard.
    Share(String, String),
    /// Opens the browser's print dialog.
    Print,
}
