//! Moving along whichever line is on the board.

use super::{play, storage, travel};
use crate::game::exercise::Exercise;
use crate::game::history::Reached;
use crate::game::line::Line;
use crate::game::message::Notice;
use crate::game::navigation::View;
use crate::game::own_game::{Game, Help};
use crate::game::puzzle::{Challenge, Puzzle};
use crate::game::record::Record;
use crate::game::state::State;
use crate::solver::Jump;

pub fn jump(state: &mut State, jump: Jump) {
    let accepted = match state.view() {
        View::Learn => state.exercise.play(jump),
        View::Puzzles => {
            play::begin_puzzle(state, Puzzle::Daily(state.today));
            return take_over(state, state.line().clone(), jump);
        }
        _ if state.board.practice().is_some() => state.board.recall(jump),
        _ => return take_over(state, state.line().clone(), jump),
    };
    if !accepted {
        state.say(Notice::WrongJump);
    } else if state.line().is_over() {
        state.say(Notice::Finished { ticks_a_challenge: false });
    }
}

/// Makes `jump` in the player's own game, which first becomes `line` if it stands elsewhere.
fn take_over(state: &mut State, line: Line, jump: Jump) {
    if line.position().play(jump).is_err() {
        return;
    }
    let own = state.game();
    if line.played() != own.line.played() {
        let given = !own.line.played().starts_with(line.played());
        let help = if given { Help::GivenJumps } else { own.help };
        let line = Line::new(line.start(), line.played()).at_end();
        state.history.interrupt(Game { line, help, ..own.clone() });
    }
    if state.view() != View::Play {
        travel::to_own_game(state);
    }
    state.board.show_own_game();
    state.history.play(jump);
    if state.game().line.is_over() {
        finish(state);
    }
}

fn finish(state: &mut State) {
    let before = state.progress.clone();
    record_result(state);
    let ticks_a_challenge = Challenge::met_by(&state.game().line).any(|challenge| {
        let puzzle = Puzzle::Challenge(challenge);
        before.solved(puzzle).is_none() && state.progress.solved(puzzle).is_some()
    });
    state.say(Notice::Finished { ticks_a_challenge });
}

/// Notes how the player's game has ended, if it has.
pub fn record_result(state: &mut State) {
    if state.game().line.is_over() && state.game().line.cursor() > 0 {
        for (name, score) in state.progress.note(state.history.game()) {
            storage::store(state, &Record::Score(name, score));
        }
    }
}

pub fn undo(state: &mut State) {
    if !is_own_game(state) {
        return seek(state, state.line().cursor().saturating_sub(1));
    }
    state.board.show_own_game();
    if state.history.undo() == Reached::AnotherGame {
        state.say(Notice::EarlierGame);
    }
}

pub fn redo(state: &mut State) {
    if !is_own_game(state) {
        return seek(state, state.line().cursor() + 1);
    }
    state.board.show_own_game();
    if state.history.redo() == Reached::AnotherGame {
        state.say(Notice::LaterGame);
    }
}

pub fn restart(state: &mut State) {
    if state.view() == View::Learn {
        state.exercise =
            Exercise::new(state.exercise.lesson(), state.exercise.index(), &mut state.rng);
    } else if state.board.practice().is_some() {
        state.board.start_practice();
    } else if state.board.watch().is_some() {
        state.board.seek(0);
    } else if state.game().line.cursor() > 0 {
        state.board.show_own_game();
        state.history.begin(state.game().restarted());
        state.say(Notice::Restarted);
    }
}

pub fn seek(state: &mut State, step: usize) {
    if state.view() == View::Learn {
        state.exercise.seek(step);
    } else if state.board.watch().is_some() {
        state.board.seek(step);
    } else {
        state.board.show_own_game();
        state.history.seek(step);
    }
}

fn is_own_game(state: &State) -> bool {
    state.view() != View::Learn && state.board.watch().is_none()
}
