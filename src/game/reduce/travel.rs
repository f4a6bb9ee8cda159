//! Going from one view or drawer to another.

use crate::analysis::Which;
use crate::game::board::{Awaited, Manner};
use crate::game::navigation::{Place, View};
use crate::game::state::State;

pub fn go(state: &mut State, place: Place) {
    let left = state.view();
    state.navigation.go(place);
    if place.view() == left {
        return;
    }
    state.exercise.set_playing(false);
    state.board.pause();
    if state.board.manner() == Some(Manner::Preview) {
        state.board.show_own_game();
    }
    // A numbered solution is still wanted: it may be waiting for Count.
    if !matches!(state.board.awaited(), Some(Awaited::Solution { which: Which::Number(_), .. })) {
        state.board.stop_waiting();
    }
    match place.view() {
        View::Setup => {
            state.board.show_own_game();
            state.setup.open_on(state.problem().start);
        }
        View::Solutions => state.board.end_practice(),
        View::Play | View::Puzzles | View::Learn => {}
    }
}

/// Shows the player's own game in Play.
pub fn to_own_game(state: &mut State) {
    go(state, Place::View(View::Play));
    state.board.show_own_game();
}
