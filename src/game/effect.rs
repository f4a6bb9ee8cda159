use super::analysis::Order;
use super::navigation::Stamp;

/// What the reducer asks of the browser.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// Writes an item of local storage, or removes it.
    Store {
        key: String,
        value: Option<String>,
    },
    /// Puts `link` in the address bar.
    Address {
        link: String,
        stamp: Stamp,
        urgency: Urgency,
    },
    Work(Order),
    File {
        name: &'static str,
        text: String,
        delivery: Delivery,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Urgency {
    /// In a new entry, so that Back returns to the old one.
    NewEntry,
    /// The player's game has changed, and a reload must find it.
    Now,
    /// Playback can change the link more often than browsers allow.
    Soon,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Delivery {
    #[default]
    Download,
    ShareSheet,
}
