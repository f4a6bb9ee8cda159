//! The buttons under the status. Each keeps its place from one toolbar to the next.

use super::alert::{Warning, warning};
use super::button::Button;
use super::offers::{offers, waiting};
use super::{learn, setup};
use crate::game::{Action, Pace, Play, Shown, State, View};

#[derive(Clone, Debug, PartialEq)]
pub struct Controls {
    pub warning: Option<Warning>,
    /// The progress of long work, in percent.
    pub waiting: Option<u8>,
    pub offers: Vec<Button>,
    pub track: Option<Track>,
    /// What a tap on the board sets, in Set up.
    pub tools: Vec<Button>,
    pub toolbar: Vec<Button>,
}

/// The slider along a watched line.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Track {
    pub step: usize,
    pub length: usize,
    /// A line that is followed by hand has none.
    pub pace: Option<Pace>,
}

pub fn controls(state: &State) -> Controls {
    let (offers, line) = (offers(state), state.line());
    let is_compact = state.view() == View::Solutions || state.drawer().is_some();
    let mut toolbar = match state.board.shown() {
        _ if state.view() == View::Setup => setup::toolbar(state),
        Shown::Game if state.view() == View::Solutions => Vec::new(),
        Shown::Game => game(state),
        Shown::Watched(..) => watching(state, is_compact),
        Shown::Practice(..) => practice(state),
        Shown::Lesson(exercise) => learn::toolbar(state, exercise),
    };
    if offers.iter().any(|offer| offer.is_primary) {
        toolbar.iter_mut().for_each(|button| button.is_primary = false);
    }
    let has_track = matches!(state.board.shown(), Shown::Watched(..)) && !is_compact;
    let pace = (!state.storage.follows_along()).then(|| state.storage.pace());
    Controls {
        // Set up shows it beside the field that it is about.
        warning: warning(state).filter(|_| state.view() != View::Setup),
        waiting: waiting(state),
        offers,
        track: has_track.then_some(Track { step: line.cursor(), length: line.jumps().len(), pace }),
        tools: setup::tools(state),
        toolbar,
    }
}

pub(super) fn undo(state: &State) -> Button {
    let has_earlier = state.board.shows_game() && state.earlier_game().is_some();
    Button::with_icon("undo", "Undo", Action::Undo)
        .enabled_if(state.line().cursor() > 0 || has_earlier)
}

pub(super) fn redo(state: &State) -> Button {
    let has_more = state.line().upcoming().is_some() || state.history.later().is_some();
    Button::with_icon("redo", "Redo", Action::Redo).enabled_if(state.board.shows_game() && has_more)
}

pub(super) fn restart() -> Button {
    Button::with_icon("restart", "Restart", Action::Restart)
}

pub(super) fn watch_or_pause(state: &State) -> Button {
    match state.line().upcoming() {
        _ if state.board.is_playing() => Button::with_icon("pause", "Pause", Play::Pause),
        Some(_) => Button::with_icon("play", "Watch", Play::Watch),
        None => Button::with_icon("play", "Replay", Play::Watch),
    }
}

fn solve() -> Button {
    Button::with_icon("solve", "Solve", Play::Solve)
}

fn game(state: &State) -> Vec<Button> {
    let line = state.line();
    let can_solve = !line.start().is_stuck();
    vec![
        undo(state),
        redo(state).class("redo"),
        restart().enabled_if(line.cursor() > 0),
        Button::with_icon("hint", "Hint", Play::Hint).enabled_if(!line.is_over()),
        // It would spoil a puzzle.
        solve().enabled_if(can_solve).primary_if(can_solve && state.game().puzzle.is_none()),
    ]
}

fn watching(state: &State, is_compact: bool) -> Vec<Button> {
    let (has_begun, has_more) = (state.line().cursor() > 0, state.line().upcoming().is_some());
    let back = Button::with_icon("back", "Step back", Action::Undo).enabled_if(has_begun);
    let forward = Button::with_icon("forward", "Step forward", Action::Redo).enabled_if(has_more);
    let watch = watch_or_pause(state);
    if is_compact {
        return vec![back, watch.primary(), forward];
    }
    if state.storage.follows_along() {
        return vec![watch, back, forward.class("big").primary_if(has_more)];
    }
    let practise = Button::with_icon("hand", "Practise", Play::Practise);
    vec![back, forward, restart().enabled_if(has_begun), practise, watch.primary()]
}

fn practice(state: &State) -> Vec<Button> {
    let is_done = state.line().upcoming().is_none();
    let peek = Button::with_icon("peek", "Peek", Play::Hint).enabled_if(!is_done);
    vec![
        undo(state),
        redo(state),
        restart().primary_if(is_done),
        peek.primary_if(!is_done),
        solve(),
    ]
}
