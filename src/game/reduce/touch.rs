//! What a tap or a drag on the board does on each screen.

use super::{edit, games, learn, play, views};
use crate::game::{Awaited, Effect, Game, Manner, Notice, Screen, State, Task, Touch};
use crate::solver::Jump;

pub fn apply(state: &mut State, touch: Touch) {
    match (state.screen(), touch) {
        (_, touch) if state.setup.is_some() => edit::touch(state, touch),
        (Screen::Lesson(exercise), touch) if exercise.step.task() == Task::Guess => {
            if let Touch::Tap(hole) = touch {
                learn::change(state, |exercise| exercise.choose(hole));
            }
        }
        (Screen::Lessons | Screen::Search(_), _) => {}
        (_, touch) => {
            let (position, board) = (state.line().position(), state.board_mut());
            let outcome = touch.read(position, &mut board.lifted);
            // A line doesn't play on under the player's hand.
            board.is_playing &= board.lifted.is_none();
            match outcome {
                Ok(Some(jump)) => make(state, jump),
                Ok(None) => {}
                Err(misstep) => state.say(Notice::Misstep(misstep)),
            }
        }
    }
}

fn make(state: &mut State, jump: Jump) {
    let line = state.line().clone();
    let (is_next, step) = (line.upcoming() == Some(jump), line.cursor() + 1);
    match (state.screen(), state.board().manner()) {
        (Screen::Lesson(exercise), _) if exercise.accepts(jump) => {
            learn::change(state, |exercise| exercise.line.play(jump));
        }
        (_, Some(manner @ Manner::Practise(_))) if is_next => {
            state.board_mut().show(Some((line.at(step), manner)))
        }
        (_, Some(_)) if is_next => return play::seek(state, step),
        (_, Some(Manner::Practise(_))) => state.board_mut().wait_for(Awaited::Attempt(jump)),
        (Screen::Lesson(_), _) | (_, Some(Manner::Follow)) => state.say(Notice::WrongJump),
        (_, Some(_)) => take_over(state, jump),
        (_, None) => jump_in_game(state, jump),
    }
    if state.line().is_over() {
        state.say(Notice::Finished);
    }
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
    let today = state.today;
    games::change_here(state, |hand, record| hand.jump(jump, is_advised, today, record));
    views::show(state, views::table_view(state.is_puzzle()));

    let game = state.game().clone();
    if game.line.is_over() {
        let is_unsolved = game.puzzle.is_some_and(|puzzle| state.record.solved(puzzle).is_none());
        state.effects.extend((is_unsolved && game.is_won()).then_some(Effect::KeepStorage));
        state.record.note_result(&game);
    }
}
