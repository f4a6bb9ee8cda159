//! Acting on an answer that was waited for: a line for the board, a pasted text or a file.

use std::rc::Rc;

use super::{browse, edit};
use crate::analysis::{Aim, Pick};
use crate::game::{Alert, Awaited, Effect, Line, Manner, Notice, Practice, State};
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
        let is_puzzle = state.is_puzzle();
        let table = state.puzzles.as_mut().filter(|_| is_puzzle).unwrap_or(&mut state.play);
        let game = table.hand.mark_advised();
        state.record.store_game(game);
        state.record.resume_from(game);
    }
    // Whatever is still to be worked out goes back to waiting.
    let Some(awaited) = state.board_mut().awaited.take() else { return false };
    let is_used = match awaited.clone() {
        Awaited::Linked(..) | Awaited::Solution(..) if state.hides_answers() => None,
        Awaited::Linked(line, manner) => {
            state.board_mut().show(Some((line, manner)));
            Some(())
        }
        Awaited::Solve(manner) => show_advice(state, false, manner),
        Awaited::Rescue => show_advice(state, true, Manner::Watch),
        Awaited::Print => state.advice().is_some().then(|| state.effects.push(Effect::Print)),
        Awaited::Attempt(_) => judge_attempt(state),
        Awaited::Shortest => show_shortest(state),
        Awaited::Match | Awaited::Solution(..) => show_solution(state, &awaited),
    };
    state.board_mut().awaited = Some(awaited).filter(|_| is_used.is_none());
    is_used.is_some()
}

fn show_advice(state: &mut State, is_rescue: bool, manner: Manner) -> Option<()> {
    let (advice, own) = (state.advice()?, &state.game().line);
    // A challenge that is lost has no second best to show.
    let (jumps, step) = match (&advice.rescue, is_rescue || advice.best.len() == own.cursor()) {
        (Some(rescue), true) => (&rescue.plan, rescue.step),
        // A finished game is played again from its start.
        _ if own.is_over() => (&advice.best, 0),
        _ => (&advice.best, own.cursor()),
    };
    let line = Line::new(own.start(), jumps).at(step);
    if line.upcoming().is_some() {
        state.board_mut().play(line, manner);
    }
    Some(())
}

/// Only a jump that loses is a slip. After any other, practice goes on along a line from there.
fn judge_attempt(state: &mut State) -> Option<()> {
    let (advice, practice) = state.work.slots.attempt.answer().zip(state.board().practice())?;
    let (game, old) = (state.game(), state.line().clone());
    let new = Line::new(old.start(), &advice.best).at(old.cursor() + 1);
    let is_as_good = match game.aim() {
        Aim::Goal => new.end().peg_count() <= old.end().peg_count(),
        Aim::Strand(_) | Aim::Moves(_) => game.is_won_by(new.jumps()),
    };
    let slips = practice.slips.saturating_add((!is_as_good).into());
    let manner = Manner::Practise(Practice { slips, ..practice });
    state.board_mut().show(Some((if is_as_good { new } else { old }, manner)));
    state.message = (!is_as_good).then(|| Notice::WrongJump.into());
    Some(())
}

fn show_shortest(state: &mut State) -> Option<()> {
    let line = Line::new(state.problem().start, state.work.slots.shortest.answer()?);
    if !line.jumps().is_empty() {
        state.board_mut().play(line, Manner::Shortest);
    }
    Some(())
}

fn show_solution(state: &mut State, awaited: &Awaited) -> Option<()> {
    let picked = match state.total() {
        Some(0) => None,
        _ => state.work.slots.list.answer()?.picked.as_ref(),
    };
    let line = picked.map(|picked| Line::new(state.problem().start, &picked.row.jumps));
    let (opening, board) = (state.solutions.filter.opening.len(), state.board_mut());
    match (awaited, line) {
        (&Awaited::Solution(_, step, how), Some(line)) => board.show(Some((line.at(step), how))),
        (&Awaited::Solution(Pick::Number(it), ..), None) => state.say(Alert::NoSuchSolution(it)),
        (Awaited::Solution(..), None) => {}
        (_, Some(line)) if board.chosen() == Some(line.jumps()) => {}
        (_, line) => board.show(line.map(|line| (line.at(opening), Manner::Preview))),
    }
    Some(())
}
