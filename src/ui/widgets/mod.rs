//! Small pieces that know nothing of any one view.

mod alert;
mod button;
mod deferred;
mod drawer;
mod group;
mod menu;
mod text;
mod waiting;

pub use alert::Alert;
pub use button::{button, buttons};
pub use deferred::Deferred;
pub use drawer::DrawerFrame;
pub use group::groups;
pub use menu::Menu;
pub use text::{icon, text};
pub use waiting::waiting;
