//! Putting a line on the board once it has been worked out.

use crate::analysis::{Advice, Which};
use crate::game::board::{Awaited, Manner, Watch};
use crate::game::line::Line;
use crate::game::message::Alert;
use crate::game::state::State;
use crate::solver::Jump;

enum Outcome {
    Pending,
    Nothing,
    Found(Watch),
}

/// Solutions opens with a solution on the board.
pub fn preview(state: &mut State) {
    let listed = state.analysis.rows.answer().is_some_and(|page| page.matching > 0);
    if listed && state.board.watch().is_none() && state.board.awaited().is_none() {
        let (which, manner) = (Which::Index(0), Manner::Preview);
        state.board.wait_for(Awaited::Solution { which, step: 0, manner });
    }
}

pub fn show(state: &mut State) {
    let Some(awaited) = state.board.awaited() else {
        return;
    };
    match outcome(state, awaited) {
        Outcome::Pending => {}
        Outcome::Found(watch) => state.board.show(watch),
        Outcome::Nothing => {
            state.board.stop_waiting();
            if let Awaited::Solution { which: Which::Number(number), .. } = awaited {
                state.say(Alert::NoSuchSolution { number, total: state.total().unwrap_or(0) });
            }
        }
    }
}

fn outcome(state: &State, awaited: Awaited) -> Outcome {
    let playing = |jumps: &[Jump], step| Watch {
        line: Line::new(state.problem().start, jumps).at(step),
        number: None,
        manner: Manner::Playing,
    };
    let own = &state.game().line;
    match awaited {
        Awaited::Solve | Awaited::Rescue => match state.advice() {
            None => Outcome::Pending,
            Some(advice) if advice.line().is_empty() => Outcome::Nothing,
            Some(Advice::Lost { rescue: Some(rescue), .. }) if awaited == Awaited::Rescue => {
                Outcome::Found(playing(&rescue.plan, rescue.step))
            }
            // A finished game is played again from its start.
            Some(advice) if own.is_over() => Outcome::Found(playing(advice.line(), 0)),
            Some(advice) => Outcome::Found(playing(advice.line(), own.cursor())),
        },
        Awaited::Shortest => match state.analysis.shortest.answer().map(AsRef::as_ref) {
            None => Outcome::Pending,
            Some(None) => Outcome::Nothing,
            Some(Some(jumps)) => Outcome::Found(playing(jumps, 0)),
        },
        Awaited::Solution { .. } if state.total() == Some(0) => Outcome::Nothing,
        Awaited::Solution { step, manner, .. } => {
            match state.analysis.pick.answer().map(AsRef::as_ref) {
                None => Outcome::Pending,
                Some(None) => Outcome::Nothing,
                Some(Some(row)) => Outcome::Found(Watch {
                    number: Some(row.number),
                    manner,
                    ..playing(&row.jumps, step)
                }),
            }
        }
    }
}
