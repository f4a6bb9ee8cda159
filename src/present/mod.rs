//! The state as sentences, scenes and each view's data. Nothing here changes the state.

pub mod about;
pub mod controls;
pub mod families;
pub mod filters;
pub mod puzzles;
pub mod report;
pub mod solutions;
pub mod stage;
pub mod words;

mod activity;
mod alert;
mod offers;
mod past;
mod pasted;
mod scene;
mod sharing;
mod status;

pub use activity::activity;
pub use alert::{Trouble, trouble};
pub use controls::controls;
pub use offers::{Offer, offers};
pub use past::{EarlierGame, earlier_games, losing_step};
pub use scene::{Scene, scene};
pub use sharing::{Card, Sharing, card, daily_result};
pub use stage::stage;
pub use status::{Status, status};
