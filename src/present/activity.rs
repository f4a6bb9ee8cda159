//! What the page has to keep doing while nobody touches it.

use crate::game::{Manner, State, View};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Activity {
    /// The time to the next jump, while a line is playing.
    pub tick_millis: Option<u32>,
    /// A line is being followed, perhaps with both hands on a wooden board.
    pub keeps_awake: bool,
    /// Whether there is a line for Undo and Redo, and whether the arrow keys step along it too.
    pub undoes: bool,
    pub arrows_step: bool,
}

pub fn activity(state: &State) -> Activity {
    let manner = state.board.manner();
    let playing = manner == Some(Manner::Playing) || state.exercise.is_playing();
    let following = manner.is_some_and(|manner| manner != Manner::Preview);
    let undoes = state.view() != View::Puzzles;
    let watching = manner.is_some() && state.board.practice().is_none();
    Activity {
        tick_millis: playing.then_some(state.settings.pace().millis()),
        keeps_awake: following && state.line().upcoming().is_some(),
        undoes,
        arrows_step: undoes && (watching || state.view() == View::Learn),
    }
}
