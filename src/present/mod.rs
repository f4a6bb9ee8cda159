//! The state as sentences, scenes and each view's data. Nothing here changes the state.

pub mod check;
pub mod explore;
pub mod learn;
pub mod past;
pub mod puzzles;
pub mod report;
pub mod search;
pub mod setup;
pub mod solutions;

mod alert;
mod button;
mod controls;
mod map;
mod offers;
pub mod pasted;
mod scene;
mod sharing;
mod stage;
mod status;
mod words;

pub use alert::{Warning, progress_warning, too_large, warning};
pub use button::{Button, Group, Picture};
pub use controls::{Controls, arrows_step, controls, has_track, keeps_awake, tick_millis};
pub use map::MapView;
pub use offers::offers;
pub use scene::{COLOUR_NAMES, Overlay, Scene, scene};
pub use sharing::{Card, card};
pub use stage::{Figure, Stage, is_result_screen, stage};
pub use status::{progress_notice, status};
pub use words::{Status, month};
