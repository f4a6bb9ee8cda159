//! Reading taps and drags on the board as jumps.

use super::{edit, line, playback};
use crate::game::action::{Playback, Touch};
use crate::game::message::{Misstep, Notice};
use crate::game::state::State;
use crate::solver::{Hole, Position};

pub fn apply(state: &mut State, touch: Touch) {
    match (touch, state.position_in_play()) {
        (Touch::Tap(hole), None) => edit::use_tool(state, hole),
        (Touch::Tap(hole), Some(position)) => tap(state, position, hole),
        (Touch::Lift(hole), Some(position)) => _ = lift(state, position, hole),
        (Touch::Drop { from, to }, Some(position)) if lift(state, position, from) => {
            if !land(state, position, to) {
                state.say(Notice::Misstep(Misstep::OutOfReach(to)));
            }
        }
        (Touch::PutBack, _) => state.hand.put_back(),
        (Touch::Lift(_) | Touch::Drop { .. }, _) => {}
    }
}

fn tap(state: &mut State, position: Position, hole: Hole) {
    let held = state.hand.peg();
    if held == Some(hole) {
        return state.hand.put_back();
    }
    if land(state, position, hole) || lift(state, position, hole) {
        return;
    }
    let misstep = match held {
        _ if position.has_peg(hole) => {
            state.hand.put_back();
            Misstep::StuckPeg(hole)
        }
        Some(_) => Misstep::OutOfReach(hole),
        None => Misstep::NoPegChosen,
    };
    state.say(Notice::Misstep(misstep));
}

/// A line doesn't play on under the player's hand.
fn lift(state: &mut State, position: Position, hole: Hole) -> bool {
    let lifted = state.hand.lift(position, hole);
    if lifted {
        playback::apply(state, Playback::Pause);
    }
    lifted
}

/// Jumps the held peg into `hole`, if it can go there.
fn land(state: &mut State, position: Position, hole: Hole) -> bool {
    let held = state.hand.peg();
    let jump = position.jumps().find(|jump| Some(jump.from()) == held && jump.to() == hole);
    if let Some(jump) = jump {
        state.hand.put_back();
        line::jump(state, jump);
    }
    jump.is_some()
}
