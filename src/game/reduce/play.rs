//! Moving along the line on the board, and the buttons of Play.

use super::{games, learn, views};
use crate::game::{Awaited, Drawer, Game, Grade, Hand, Hint, Manner};
use crate::game::{Message, Notice, Play, Practice, Puzzle, Screen, State, View};

pub fn apply(state: &mut State, action: Play) {
    let (line, shows_game) = (state.line().clone(), state.shows_game());
    match action {
        Play::Hint if state.view() == View::Learn => state.learn.board.hint = Some(Hint::Jump),
        Play::Hint => state.board_mut().give_hint(),
        Play::Solve if !shows_game => state.board_mut().play(line.at(0), Manner::Watch),
        Play::Solve if !line.is_over() => state.board_mut().wait_for(Awaited::Solve(Manner::Watch)),
        Play::Solve | Play::Rescue => state.board_mut().wait_for(Awaited::Rescue),
        Play::Rewind => rewind(state),
        Play::Reveal => {}
        Play::Show(line) if line.start() != state.problem().start => {}
        Play::Show(line) => state.board_mut().play(line, Manner::Watch),
        Play::Watch if shows_game => {}
        Play::Watch => {
            seek(state, line.upcoming().map_or(0, |_| line.cursor()));
            state.board_mut().is_playing = state.line().upcoming().is_some();
            if let Some((_, manner @ Manner::Follow)) = &mut state.board_mut().watched {
                *manner = Manner::Watch;
            }
        }
        Play::Pause => state.board_mut().is_playing = false,
        Play::FollowAlong => {
            let step = line.shared_with(state.game().line.played());
            views::to_table(state, state.is_puzzle());
            state.board_mut().show(Some((line.at(step), Manner::Follow)));
        }
        Play::Practise => {
            state.board_mut().show(Some((line.at(0), Manner::Practise(Practice::default()))));
            views::open_drawer(state, state.drawer().filter(|&drawer| drawer != Drawer::Card));
        }
        Play::MyGame => my_game(state),
        Play::Reopen(game) => choose_game(state, game),
        Play::Puzzle(puzzle) => {
            games::turn_to(state, puzzle);
            views::to_table(state, true);
        }
        Play::NextPuzzle(grade) => {
            if let Some(puzzle) = next_puzzle(state, grade) {
                choose_game(state, Game::of(puzzle));
            }
        }
    }
}

fn choose_game(state: &mut State, game: Game) {
    let is_puzzle = game.puzzle.is_some();
    views::open_drawer(state, None);
    games::take_up(state, game);
    views::to_table(state, is_puzzle);
    games::change_here(state, |_, _| {});
}

pub fn undo(state: &mut State) {
    let step = state.line().cursor();
    if let Some(draft) = &mut state.setup {
        draft.undo();
    } else if step == 0 && state.has_earlier_game() {
        games::change_here(state, Hand::undo);
        state.say(Notice::EarlierGame);
    } else {
        seek(state, step.saturating_sub(1));
    }
}

pub fn redo(state: &mut State) {
    let is_at_end = state.line().upcoming().is_none();
    if let Some(draft) = &mut state.setup {
        draft.redo();
    } else if is_at_end && state.shows_game() && state.table().hand.has_later_game() {
        games::change_here(state, Hand::redo);
        state.say(Notice::LaterGame);
    } else {
        seek(state, state.line().cursor() + 1);
    }
}

pub fn restart(state: &mut State) {
    match state.screen() {
        Screen::Lesson(exercise) => learn::open(state, exercise.step, exercise.problem()),
        Screen::Practising(..) => apply(state, Play::Practise),
        Screen::Playing | Screen::Result if state.line().cursor() > 0 => {
            games::take_up(state, state.game().restarted());
            games::change_here(state, |_, _| {});
            state.say(Notice::Restarted);
        }
        _ => seek(state, 0),
    }
}

/// Moves along the line on the board, and pauses. Practice can only go backwards.
pub fn seek(state: &mut State, step: usize) {
    let line = state.line().clone();
    match (state.screen(), state.board().manner()) {
        (Screen::Lesson(_), _) => learn::change(state, |exercise| exercise.seek(step)),
        (_, Some(Manner::Practise(_))) if step > line.cursor() => {}
        (_, Some(Manner::Preview)) => state.board_mut().show(Some((line.at(step), Manner::Watch))),
        (_, Some(manner)) => state.board_mut().show(Some((line.at(step), manner))),
        _ if line.clone().at(step) == line => {}
        (Screen::Playing | Screen::Result | Screen::Card, None) => {
            games::change_here(state, |hand, _| hand.seek(step))
        }
        (_, None) => {}
    }
}

pub fn tick(state: &mut State) {
    if state.board().is_playing {
        state.message.take_if(|message| matches!(message, Message::Notice(_)));
        seek(state, state.line().cursor() + 1);
        state.board_mut().is_playing = state.line().upcoming().is_some();
    }
}

fn rewind(state: &mut State) {
    if let Some(step) = state.rescue().map(|rescue| rescue.step) {
        games::change_here(state, |hand, _| hand.seek(step));
        state.message = state.line().upcoming().map(|jump| Notice::Rewound(jump).into());
    }
}

/// From a watched line to the game under it, unless nothing was played there.
fn my_game(state: &mut State) {
    let has_nothing_else = state.shows_game() || state.game().line.jumps().is_empty();
    match state.table().hand.set_aside().filter(|_| has_nothing_else).map(|game| game.name.id) {
        Some(id) => games::change_here(state, |hand, record| hand.return_to(id, record)),
        None => state.board_mut().show(None),
    }
    views::open_drawer(state, None);
}

/// Any but the current puzzle, and an unsolved one while there are some.
fn next_puzzle(state: &mut State, grade: Grade) -> Option<Puzzle> {
    let others = (grade.positions().iter().map(|&start| Puzzle::Graded(grade, start)))
        .filter(|&puzzle| Some(puzzle) != state.game().puzzle);
    let (unsolved, solved): (Vec<_>, Vec<_>) =
        others.partition(|&puzzle| state.record.solved(puzzle).is_none());
    state.rng.choice(if unsolved.is_empty() { solved } else { unsolved })
}
