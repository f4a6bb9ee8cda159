//! The state as sentences, scenes and each view's data. Nothing here changes the state.

pub mod explore;
pub mod learn;
pub mod past;
pub mod pasted;
pub mod puzzles;
pub mod report;

mod alert;
mod button;
mod map;
mod notice;
mod page;
mod scene;
mod screen;
mod sharing;
mod words;

pub use alert::{Warning, too_large};
pub use button::{Button, Group, Picture};
pub use map::MapView;
pub use page::{Figure, Page, Panel, Progress};
pub use scene::{COLOUR_NAMES, Overlay, Scene};
pub use screen::{page, search, solutions};
pub use sharing::{Card, card};
pub use words::{Status, WEEKDAYS, month};
