//! Reading taps and drags on the board as jumps, and making those.

use super::{edit, games, play, views};
use crate::game::action::Touch;
use crate::game::board::Shown;
use crate::game::effect::Effect;
use crate::game::line::Line;
use crate::game::message::{Misstep, Notice};
use crate::game::navigation::View;
use crate::game::own_game::Game;
use crate::game::state::State;
use crate::solver::{Hole, Jump};

/// Trying another jump after Undo drops this many on purpose. A longer line is kept as a game.
const DISPOSABLE_JUMPS: usize = 2;

pub fn apply(state: &mut State, touch: Touch) {
    match (touch, state.is_choosing()) {
        (Touch::Tap(hole), true) => choose(state, hole),
        (Touch::Mark { holes, has_peg }, true) => edit::mark(state, &holes, has_peg),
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
    match state.board.exercise() {
        Some(exercise) => state.board.show(Shown::Lesson(exercise.with_choice(hole))),
        None => edit::use_tool(state, hole),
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
    let Some(jump) = jumps.find(|it| Some(it.from()) == state.board.lifted() && it.to() == hole)
    else {
        return false;
    };
    state.board.lift(None);
    if let Shown::Watched(line, _) = state.board.shown() {
        take_over(state, Line::new(line.start(), line.played()).at_end());
    }
    if state.board.shows_game() {
        jump_in_game(state, jump);
    } else if !state.board.jump(jump, state.today) {
        state.say(Notice::WrongJump);
    } else if state.line().is_over() {
        state.say(Notice::Finished { meets_challenge: false });
    }
    play::note_lesson(state);
    true
}

/// Makes the player's game stand where a watched line does.
fn take_over(state: &mut State, line: Line) {
    let own = state.game();
    if own.line.played() == line.jumps() {
        state.board.show(Shown::Game);
    } else if own.line.jumps().starts_with(line.jumps()) {
        let given = own.given.map(|given| given.min(line.cursor()));
        games::replace(state, Game { line, given, ..*own });
    } else {
        games::replace(state, own.given(line));
    }
}

fn jump_in_game(state: &mut State, jump: Jump) {
    if state.view() == View::Solutions {
        views::to_game(state);
    }
    let is_guided = state.board.hint().is_some() || state.shows_counts();
    if let Some(advice) = state.advice().filter(|_| is_guided) {
        games::note_answer(state, &Line::new(state.problem().start, &advice.best));
    }
    let mut before = state.game().clone();
    let (step, is_branch) =
        (before.line.cursor(), before.line.upcoming().is_some_and(|it| it != jump));
    before.line.seek(usize::MAX);
    if is_branch && before.line.cursor() <= step + DISPOSABLE_JUMPS && !before.line.is_over() {
        state.storage.discard(&before, step);
    } else if is_branch {
        state.storage.save(&before);
    }
    state.board.jump(jump, state.today);
    state.history.end_redo();
    games::save(state);

    if state.line().is_over() {
        let game = state.board.game();
        if game.is_won() && game.puzzle.is_some_and(|it| state.storage.solved(it).is_none()) {
            state.effects.push(Effect::KeepStorage);
        }
        state.storage.note_try(game);
        let meets_challenge = state.storage.note_result(game);
        state.say(Notice::Finished { meets_challenge });
    }
}
