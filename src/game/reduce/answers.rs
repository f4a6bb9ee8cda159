//! Acting on an answer that was waited for: a line for the board, a pasted text or a file.

use std::rc::Rc;

use super::{browse, edit, play, search};
use crate::analysis::{Pick, Picked};
use crate::game::board::{Awaited, Origin, Shown};
use crate::game::line::Line;
use crate::game::message::{Alert, Notice};
use crate::game::state::State;
use crate::import::ReadError;

/// Uses one such answer, and says whether there was one.
pub fn use_next(state: &mut State) -> bool {
    if let Some((request, answer)) = state.work.slots.paste.take() {
        match &*answer {
            Ok(pasted) => {
                edit::load(state, &pasted.reading);
                state.say(Notice::Pasted(Rc::new(pasted.clone())));
            }
            Err(ReadError::SeveralGames) => browse::check(state, Some(request.text.clone())),
            Err(error) => state.say(Alert::Paste(error.clone())),
        }
        return true;
    }
    if let Some((request, text)) = state.work.slots.export.take() {
        let is_whole = request.only.is_none();
        let name = if is_whole { "peg-triangle-solutions.txt" } else { "peg-triangle-missing.txt" };
        browse::download(state, name, Rc::unwrap_or_clone(text));
        return true;
    }
    match state.board.awaited().cloned() {
        Some(awaited @ (Awaited::Solve | Awaited::Rescue)) => {
            show_advice(state, awaited == Awaited::Rescue)
        }
        Some(Awaited::Search) => state.run().is_some_and(|run| search::open(state, run)),
        Some(awaited) => show_solution(state, awaited),
        None => false,
    }
}

fn show_advice(state: &mut State, is_rescue: bool) -> bool {
    let (Some(advice), own) = (state.advice(), &state.game().line) else {
        return false;
    };
    let (jumps, step) = match &advice.rescue {
        // A challenge that is lost has no second best to show.
        Some(rescue) if is_rescue || advice.best.len() == own.cursor() => {
            (&rescue.plan, rescue.step)
        }
        // A finished game is played again from its start.
        _ if own.is_over() => (&advice.best, 0),
        _ => (&advice.best, own.cursor()),
    };
    let line = Line::new(own.start(), jumps).at(step);
    state.board.wait_for(None);
    if line.upcoming().is_some() {
        play::watch(state, line);
    }
    true
}

fn show_solution(state: &mut State, awaited: Awaited) -> bool {
    let picked = match state.work.slots.list.answer() {
        Some(listing) => listing.picked.clone(),
        None if state.total() == Some(0) => None,
        None => return false,
    };
    let (origin, step, practice) = match awaited {
        Awaited::Solution { pick: Pick::Shortest, step, .. } => (Origin::Shortest, step, None),
        Awaited::Solution { step, practice, .. } => (Origin::Chosen, step, practice),
        _ => (Origin::Preview, state.board.filter.opening.len(), None),
    };
    match (picked, awaited) {
        (Some(Picked { row, .. }), _) => {
            let line = Line::new(state.problem().start, &row.jumps).at(step);
            state.board.show(Shown::line(line, origin, practice));
            if origin == Origin::Shortest {
                state.board.play();
            }
        }
        (None, Awaited::Solution { pick: Pick::Number(number), .. }) => {
            state.board.wait_for(None);
            state.say(Alert::NoSuchSolution(number));
        }
        (None, _) => state.board.show(Shown::Game),
    }
    true
}
