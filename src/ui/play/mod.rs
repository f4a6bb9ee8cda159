//! Play: its toolbars, its menu and its drawers.

mod earlier;
mod jumps;
mod more;
mod playback;
mod toolbar;

pub use earlier::EarlierGames;
pub use jumps::Jumps;
pub use more::More;
pub use playback::{BrowseToolbar, WatchToolbar};
pub use toolbar::{GameToolbar, PracticeToolbar};
