//! Moving along the line on the board, and the buttons of Play.

use super::{games, views};
use crate::game::action::Play;
use crate::game::board::{Awaited, Origin, Shown};
use crate::game::exercise::Exercise;
use crate::game::line::{Line, Manner, Practice};
use crate::game::message::Notice;
use crate::game::navigation::{Place, View};
use crate::game::own_game::Game;
use crate::game::puzzle::{Grade, Puzzle};
use crate::game::state::State;

pub fn apply(state: &mut State, action: Play) {
    match action {
        Play::Hint => state.board.give_hint(),
        Play::Solve if state.board.watched().is_some() => watch(state, state.line().clone().at(0)),
        Play::Solve if state.game().line.is_over() => state.board.wait_for(Some(Awaited::Rescue)),
        Play::Solve => state.board.wait_for(Some(Awaited::Solve(Manner::Watch))),
        Play::Rescue => state.board.wait_for(Some(Awaited::Rescue)),
        Play::Rewind => rewind(state),
        Play::Reveal if state.view() == View::Solutions => views::enter(state),
        Play::Reveal => {}
        Play::Show(line) if line.start() != state.problem().start => {}
        Play::Show(line) => watch(state, line),
        Play::Watch => state.board.play(),
        Play::Pause => state.board.set_playing(false),
        Play::FollowAlong => {
            if let Some(line) = state.board.watched() {
                let step = line.shared_with(state.game().line.played());
                state.board.show(Shown::Watched(line.clone().at(step), Origin::Followed));
            }
        }
        Play::Practise => {
            if let Some(line) = state.board.watched() {
                state.board.show(Shown::Practice(line.clone().at(0), Practice::default()));
                views::count_peek(state);
            }
        }
        Play::TurnBoard => {
            if let Some(turned) = state.board.exercise().and_then(Exercise::turned) {
                state.board.show(Shown::Lesson(turned));
            }
        }
        Play::MyGame => my_game(state),
        Play::Reopen(game) => choose_game(state, game),
        Play::Puzzle(puzzle) => views::open_puzzle(state, puzzle),
        Play::NextPuzzle(grade) => {
            if let Some(puzzle) = next_puzzle(state, grade) {
                choose_game(state, Game::of(puzzle));
            }
        }
    }
}

fn choose_game(state: &mut State, game: Game) {
    views::drop_draft(state);
    views::go_with(state, Place::View(View::Play), game.puzzle.is_some());
    games::take_up(state, game);
    games::resume_here(state);
}

pub fn watch(state: &mut State, line: Line) {
    let has_more = line.upcoming().is_some();
    state.board.show(Shown::Watched(line, Origin::Chosen));
    state.board.set_playing(has_more);
}

pub fn undo(state: &mut State) {
    let step = state.line().cursor();
    if let Some(draft) = state.board.draft_mut() {
        draft.undo();
    } else if step == 0 && state.has_earlier_game() {
        state.board.change_game(|hand| hand.undo(&mut state.record));
        games::resume_here(state);
        state.say(Notice::EarlierGame);
    } else {
        seek(state, step.saturating_sub(1));
    }
}

pub fn redo(state: &mut State) {
    let is_at_end = state.line().upcoming().is_none();
    if let Some(draft) = state.board.draft_mut() {
        draft.redo();
    } else if is_at_end && state.board.shows_game() && state.board.hand.has_later_game() {
        state.board.change_game(|hand| hand.redo(&mut state.record));
        games::resume_here(state);
        state.say(Notice::LaterGame);
    } else {
        seek(state, state.line().cursor() + 1);
    }
}

pub fn restart(state: &mut State) {
    match state.board.shown() {
        Shown::Lesson(exercise) => views::open_step(state, exercise.step, exercise.problem()),
        Shown::Practice(..) => apply(state, Play::Practise),
        Shown::Watched(..) => seek(state, 0),
        Shown::Draft(_) => {}
        Shown::Game if state.line().cursor() == 0 => {}
        Shown::Game => {
            games::take_up(state, state.game().restarted());
            games::resume_here(state);
            state.say(Notice::Restarted);
        }
    }
}

pub fn seek(state: &mut State, step: usize) {
    let before = state.line().cursor();
    state.board.seek(step);
    if state.board.shows_game() && state.line().cursor() != before {
        games::resume_here(state);
    }
}

pub fn tick(state: &mut State) {
    if state.alert().is_none() {
        state.message = None;
    }
    state.board.tick();
}

fn rewind(state: &mut State) {
    let Some(step) = state.rescue().map(|rescue| rescue.step) else {
        return;
    };
    state.board.show(Shown::Game);
    seek(state, step);
    if let Some(jump) = state.line().upcoming() {
        state.say(Notice::Rewound(jump));
    }
}

/// From a watched line to the game under it, unless nothing was played there.
fn my_game(state: &mut State) {
    let has_nothing_else = state.board.shows_game() || state.game().line.jumps().is_empty();
    if let Some(&Game { name, .. }) = state.board.hand.set_aside().filter(|_| has_nothing_else) {
        state.board.change_game(|hand| _ = hand.return_to(name.id, &mut state.record));
        games::resume_here(state);
    }
    views::to_game(state);
}

/// Any but the current puzzle, and an unsolved one while there are some.
fn next_puzzle(state: &mut State, grade: Grade) -> Option<Puzzle> {
    let others = (grade.positions().iter().map(|&start| Puzzle::Graded(grade, start)))
        .filter(|&puzzle| Some(puzzle) != state.game().puzzle);
    let (unsolved, solved): (Vec<_>, Vec<_>) =
        others.partition(|&puzzle| state.record.solved(puzzle).is_none());
    state.rng.choice(if unsolved.is_empty() { solved } else { unsolved })
}
