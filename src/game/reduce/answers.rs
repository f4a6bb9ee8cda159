//! Acting on an answer that was waited for: a line for the board, a pasted text or a file.

use std::rc::Rc;

use super::{browse, edit, games, search};
use crate::analysis::{Aim, Pick, Picked};
use crate::game::board::{Awaited, Origin, Shown};
use crate::game::effect::Effect;
use crate::game::line::{Line, Manner, Practice};
use crate::game::link::LinkedLine;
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
    if state.hinted_jump().is_some() && !state.game().is_advised {
        state.board.hand.mark_advised(&mut state.record);
        games::resume_here(state);
    }
    match state.board.awaited().cloned() {
        Some(Awaited::Linked(..)) if state.hides_answers() => false,
        Some(Awaited::Linked(LinkedLine::Jumps(line), manner)) => {
            state.board.show(Shown::line(line, manner));
            true
        }
        Some(Awaited::Linked(LinkedLine::Solution { number, step }, manner)) => {
            let pick = Pick::Number(number);
            state.board.wait_for(Some(Awaited::Solution { pick, step, manner }));
            true
        }
        Some(Awaited::Solve(manner)) => show_advice(state, false, manner),
        Some(Awaited::Rescue) => show_advice(state, true, Manner::Watch),
        Some(Awaited::Print) if state.advice().is_some() => {
            state.board.wait_for(None);
            state.effects.push(Effect::Print);
            true
        }
        Some(Awaited::Print) => false,
        Some(Awaited::Attempt(_)) => judge_attempt(state),
        Some(Awaited::Search) => state.run().is_some_and(|run| search::open(state, run)),
        Some(awaited) => show_solution(state, awaited),
        None => false,
    }
}

fn show_advice(state: &mut State, is_rescue: bool, manner: Manner) -> bool {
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
        state.board.show(Shown::line(line, manner));
        state.board.set_playing(manner == Manner::Watch);
    }
    true
}

/// Only a jump that loses is a slip. After any other, practice goes on along a line from there.
fn judge_attempt(state: &mut State) -> bool {
    let Some((advice, practice)) = state.work.slots.attempt.answer().zip(state.board.practice())
    else {
        return false;
    };
    let (game, old) = (state.game(), state.line());
    let new = Line::new(old.start(), &advice.best).at(old.cursor() + 1);
    let is_as_good = match game.aim() {
        Aim::Goal => new.end().peg_count() <= old.end().peg_count(),
        Aim::Strand(_) | Aim::Moves(_) => game.is_won_by(new.jumps()),
    };
    if is_as_good {
        state.board.show(Shown::Practice(new, practice));
    } else {
        let slips = practice.slips.saturating_add(1);
        state.board.show(Shown::Practice(old.clone(), Practice { slips, ..practice }));
        state.say(Notice::WrongJump);
    }
    true
}

fn show_solution(state: &mut State, awaited: Awaited) -> bool {
    let picked = match state.work.slots.list.answer() {
        Some(listing) => listing.picked.clone(),
        None if state.total() == Some(0) => None,
        None => return false,
    };
    match (picked, awaited) {
        (Some(Picked { row, .. }), awaited) => {
            let line = Line::new(state.problem().start, &row.jumps);
            let is_shortest = matches!(awaited, Awaited::Solution { pick: Pick::Shortest, .. });
            state.board.show(match awaited {
                _ if is_shortest => Shown::Watched(line, Origin::Shortest),
                Awaited::Solution { step, manner, .. } => Shown::line(line.at(step), manner),
                _ => Shown::Watched(line.at(state.board.filter.opening.len()), Origin::Preview),
            });
            state.board.set_playing(is_shortest);
        }
        (None, Awaited::Solution { pick: Pick::Number(number), .. }) => {
            state.board.wait_for(None);
            state.say(Alert::NoSuchSolution(number));
        }
        (None, Awaited::Solution { .. }) => state.board.wait_for(None),
        (None, _) => state.board.show(Shown::Game),
    }
    true
}
