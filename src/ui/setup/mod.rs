//! Set up: the problem, Paste and the notation.

mod panel;
mod paste;
mod toolbar;

pub use panel::SetupPanel;
pub use toolbar::SetupToolbar;
