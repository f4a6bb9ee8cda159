//! Effects, each under a name.

mod double_tap;
mod focus;
mod playback;
mod send;
mod shortcuts;

pub use double_tap::use_double_tap_guard;
pub use focus::{focus, use_focus_rescue};
pub use playback::{use_ticker, use_wake_lock};
pub use send::use_send;
pub use shortcuts::use_shortcuts;
