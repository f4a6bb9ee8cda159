//! Reading taps and drags on the board as jumps, and making those.

use super::{edit, games, search, views};
use crate::game::action::Touch;
use crate::game::board::{Awaited, Shown};
use crate::game::draft::Tool;
use crate::game::effect::Effect;
use crate::game::line::Manner;
use crate::game::message::{Misstep, Notice};
use crate::game::navigation::View;
use crate::game::own_game::Game;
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
    let is_next = state.line().upcoming() == Some(jump);
    if state.board.shows_game() {
        jump_in_game(state, jump);
    } else if is_next && matches!(state.board.shown(), Shown::Watched(..)) {
        state.board.seek(state.line().cursor() + 1);
    } else if state.board.manner() == Some(Manner::Watch) {
        take_over(state, jump);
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

/// Leaves a watched line by a jump of the player's. Of its jumps, those that they played are theirs.
fn take_over(state: &mut State, jump: Jump) {
    let (own, line) = (state.game(), state.line().so_far());
    let game = own.branch(line.clone(), line.shared_with(own.line.jumps()));
    games::take_up(state, Game { is_from_elsewhere: true, ..game });
    jump_in_game(state, jump);
}

fn jump_in_game(state: &mut State, jump: Jump) {
    let has_counts = state.shows_counts() && state.work.slots.badges.answer().is_some();
    let (game, is_advised) = (state.game(), has_counts || state.hinted_jump().is_some());
    if game.is_settled() && !game.is_redone_by(jump) {
        let branch = game.branch(game.line.so_far(), game.line.cursor());
        games::take_up(state, Game { is_from_elsewhere: branch.given != 0, ..branch });
    }
    state.board.change_game(|hand| hand.jump(jump, is_advised, state.today, &mut state.record));
    games::resume_here(state);
    if state.view() == View::Solutions {
        views::to_game(state);
    }

    if state.line().is_over() {
        let game = state.board.game();
        if game.is_won() && game.puzzle.is_some_and(|puzzle| state.record.solved(puzzle).is_none())
        {
            state.effects.push(Effect::KeepStorage);
        }
        state.record.note_result(game);
        state.board.set_just_ended(true);
        state.say(Notice::Finished);
    }
}
