//! The words under the board.

mod argument;
mod lesson;
mod notice;
mod own;
mod problem;
mod result;
mod setup;
mod text;
mod watch;

pub(super) use problem::{is_impossible, needs_count};
pub use text::Status;

use crate::game::{Shown, State, View};

pub fn status(state: &State) -> Status {
    let usual = match state.board.shown() {
        _ if state.view() == View::Setup => setup::status(state),
        Shown::Lesson(exercise) => lesson::status(state, exercise),
        Shown::Game => problem::waiting(state)
            .or_else(|| problem::hopeless(state))
            .unwrap_or_else(|| own::status(state)),
        Shown::Watched(line, origin) => {
            problem::waiting(state).unwrap_or_else(|| watch::watching(state, line, *origin))
        }
        Shown::Practice(line, practice) => watch::practising(state, line, *practice),
    };
    match state.notice().and_then(|notice| notice::text(state, notice, &usual.text)) {
        // Set up's title is a question, which a notice doesn't answer.
        Some(text) if state.view() == View::Setup => Status::plain(text),
        Some(text) => Status { text, ..usual },
        None => usual,
    }
}
