//! The words under the board.

mod lesson;
mod notice;
mod own;
mod problem;
mod result;
mod text;
mod watch;

pub(super) use problem::is_impossible;
pub use text::Status;

use super::puzzles;
use crate::game::{State, View};

pub fn status(state: &State) -> Status {
    let usual = match (state.view(), state.board.watch()) {
        (View::Learn, _) => lesson::status(&state.exercise),
        (View::Puzzles, _) => Status::plain(puzzles::today(state)),
        (View::Setup, _) => problem::setup(state),
        (_, Some(watch)) => problem::waiting(state).unwrap_or_else(|| watch::status(state, watch)),
        (_, None) => (problem::waiting(state).or_else(|| problem::hopeless(state)))
            .unwrap_or_else(|| own::status(state)),
    };
    match state.notice().and_then(|notice| notice::text(state, notice)) {
        Some(text) => Status { text, ..usual },
        None => usual,
    }
}
