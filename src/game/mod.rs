//! The app's state and its one reducer. Nothing here touches the browser.

mod action;
pub mod analysis;
mod answers;
mod games;
mod line;
mod link;
mod offers;
mod problems;
mod record;
mod reduce;
mod scene;
mod settings;
mod state;
mod status;
mod watch;

pub use action::{Action, Misstep};
pub use games::Game;
pub use line::Line;
pub use offers::Offer;
pub use record::may_overwrite;
pub use scene::{Flight, Scene};
pub use settings::{Settings, Speed};
pub use state::{Alert, Counting, Drawer, State, Tool, View};
pub use status::THINKING;
pub use watch::{Mode, Watch};
