//! Watching and practising a line.

use super::travel;
use crate::game::action::Playback;
use crate::game::board::{Awaited, Manner, Watch};
use crate::game::navigation::{Place, View};
use crate::game::state::State;

pub fn apply(state: &mut State, action: Playback) {
    let learning = state.view() == View::Learn;
    match action {
        Playback::Play if learning => state.exercise.set_playing(true),
        Playback::Pause if learning => state.exercise.set_playing(false),
        Playback::Solve if state.board.watch().is_some() => state.board.play(),
        Playback::Solve if state.game().line.is_over() => state.board.wait_for(Awaited::Rescue),
        Playback::Solve => state.board.wait_for(Awaited::Solve),
        Playback::Rescue => state.board.wait_for(Awaited::Rescue),
        Playback::Show(line) if line.start() == state.problem().start => {
            state.board.show(Watch { line, number: None, manner: Manner::Playing });
        }
        Playback::Show(_) => {}
        Playback::Play => state.board.play(),
        Playback::Pause => state.board.pause(),
        Playback::Practise => {
            state.board.start_practice();
            travel::go(state, Place::View(View::Play));
        }
        Playback::Peek => state.board.peek(),
    }
}

pub fn tick(state: &mut State) {
    if state.alert().is_none() {
        state.message = None;
    }
    state.exercise.tick();
    state.board.tick();
}
