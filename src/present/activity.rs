//! What the page has to keep doing while nobody touches it.

use crate::game::{Origin, Shown, State};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Activity {
    /// The time to the next jump, while a line is playing.
    pub tick_millis: Option<u32>,
    /// A line is being followed, perhaps with both hands on a wooden board.
    pub keeps_awake: bool,
    /// The arrow keys step along the line.
    pub arrows_step: bool,
}

pub fn activity(state: &State) -> Activity {
    let shown = state.board.shown();
    let is_followed = matches!(shown, Shown::Practice(..))
        || matches!(shown, Shown::Watched(_, origin) if *origin != Origin::Preview);
    Activity {
        tick_millis: state.board.is_playing().then_some(state.storage.pace().millis()),
        keeps_awake: is_followed && state.line().upcoming().is_some(),
        arrows_step: matches!(shown, Shown::Watched(..) | Shown::Lesson(_)),
    }
}
