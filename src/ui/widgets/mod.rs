//! Small components that know nothing of any one view.

mod alert;
mod button;
mod drawer;
mod icon;
mod menu;
mod meter;
mod segmented;

pub use alert::Alert;
pub use button::{ActionButton, Button};
pub use drawer::DrawerFrame;
pub use icon::Icon;
pub use menu::Menu;
pub use meter::{Meter, Waiting};
pub use segmented::Segmented;
