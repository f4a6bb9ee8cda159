//! Reading taps and drags on the board as jumps, and making those.

use super::{edit, games, search, views};
use crate::game::action::Touch;
use crate::game::board::{Awaited, Shown};
use crate::game::draft::Tool;
use crate::game::effect::Effect;
use crate::game::hand::Source;
use crate::game::line::{Line, Manner};
use crate::game::message::{Misstep, Notice};
use crate::game::navigation::View;
use crate::game::state::State;
use crate::solver::{Hole, Jump};

pub fn apply(state: &mut State, touch: Touch) {
    match (touch, state.is_choosing()) {
        (Touch::Tap(hole), true) => choose(state, hole),
        (Touch::Mark { holes, has_peg }, true) => {
            if let Some(draft) = state.board.draft_mut() {
                draft.mark(&holes, has_peg);
            }
        }
        (Touch::Tap(hole), false) => tap(state, hole),
        (Touch::Lift(hole), false) => lift(state, hole),
        (Touch::Drop { from, to }, false) => {
            lift(state, from);
            if state.board.lifted().is_some() && !land(state, to) {
                state.say(Notice::Misstep(Misstep::OutOfReach(to)));
            }
        }
        (Touch::PutBack, _) => state.board.lift(None),
        (Touch::Lift(_) | Touch::Drop { .. }, true) | (Touch::Mark { .. }, false) => {}
    }
}

fn choose(state: &mut State, hole: Hole) {
    if let Some(exercise) = state.board.exercise() {
        state.board.show(Shown::Lesson(exercise.with_choice(hole)));
    } else if let Some(draft) = state.board.draft_mut() {
        draft.tap(hole);
        if draft.tool == Tool::WinFrom {
            edit::show_the_way(state);
        }
    }
}

fn tap(state: &mut State, hole: Hole) {
    match state.board.lifted() {
        Some(peg) if peg == hole => state.board.lift(None),
        _ if state.line().position().has_peg(hole) => lift(state, hole),
        Some(_) if land(state, hole) => {}
        Some(_) => state.say(Notice::Misstep(Misstep::OutOfReach(hole))),
        None => state.say(Notice::Misstep(Misstep::NoPegChosen)),
    }
}

fn lift(state: &mut State, hole: Hole) {
    let position = state.line().position();
    let can_jump = position.jumps().any(|jump| jump.from() == hole);
    state.board.lift(can_jump.then_some(hole));
    if !can_jump {
        let misstep = if position.has_peg(hole) { Misstep::StuckPeg } else { Misstep::NoPegChosen };
        state.say(Notice::Misstep(misstep));
    }
}

/// Jumps the lifted peg into `hole`, if it can go there.
fn land(state: &mut State, hole: Hole) -> bool {
    let mut jumps = state.line().position().jumps();
    let Some(jump) =
        jumps.find(|jump| Some(jump.from()) == state.board.lifted() && jump.to() == hole)
    else {
        return false;
    };
    state.board.lift(None);
    if let Some(line) =
        state.board.watched().filter(|_| state.board.manner() == Some(Manner::Watch))
    {
        take_over(state, Line::new(line.start(), line.played()).at_end());
    }
    let is_next = state.line().upcoming() == Some(jump);
    if state.board.shows_game() {
        jump_in_game(state, jump);
    } else if let Some(run) = state.run().filter(|_| is_next) {
        search::step(state, run, 1);
    } else if state.board.practice().is_some() && !is_next {
        state.board.wait_for(Some(Awaited::Attempt(jump)));
    } else if !state.board.attempt(jump) {
        state.say(Notice::WrongJump);
    } else if state.line().is_over() {
        state.say(Notice::Finished);
    }
    true
}

/// Makes the player's game stand where a watched line does.
fn take_over(state: &mut State, line: Line) {
    if state.game().line.jumps().starts_with(line.jumps()) {
        state.board.change_game(|hand| hand.seek(line.cursor()));
    } else {
        let game = state.game().given(line);
        games::take_up(state, game.clone(), Source::of(&game));
    }
}

fn jump_in_game(state: &mut State, jump: Jump) {
    if state.view() == View::Solutions {
        views::to_game(state);
    }
    state.board.change_game(|hand| hand.jump(jump, state.today, &mut state.record, &mut state.rng));
    games::resume_here(state);

    if state.line().is_over() {
        let game = state.board.game();
        if game.is_won() && game.puzzle.is_some_and(|puzzle| state.record.solved(puzzle).is_none())
        {
            state.effects.push(Effect::KeepStorage);
        }
        state.record.note_try(game);
        state.record.note_result(game);
        state.board.set_just_ended(true);
        state.say(Notice::Finished);
    }
}
