//! The player's own game: hints, the ways back, and puzzles.

use super::travel;
use crate::game::action::Play;
use crate::game::message::Notice;
use crate::game::own_game::Game;
use crate::game::puzzle::{Grade, Puzzle};
use crate::game::state::State;

pub fn apply(state: &mut State, action: Play) {
    match action {
        Play::Hint => state.board.give_more_away(),
        Play::Rewind => rewind(state),
        Play::MyGame => {
            let had_nothing_else =
                state.board.watch().is_none() || !state.game().is_worth_keeping();
            travel::to_own_game(state);
            if had_nothing_else && state.history.has_set_aside() && state.history.go_back() {
                state.say(Notice::EarlierGame);
            }
        }
        Play::Reopen(key) => {
            travel::to_own_game(state);
            state.history.reopen(key);
        }
        Play::Puzzle(puzzle) => resume_puzzle(state, puzzle),
        Play::NextPuzzle(grade) => {
            if let Some(puzzle) = next_puzzle(state, grade) {
                begin_puzzle(state, puzzle);
            }
        }
    }
}

fn rewind(state: &mut State) {
    let Some(step) = state.rescue().map(|rescue| rescue.step) else {
        return;
    };
    state.board.show_own_game();
    state.history.seek(step);
    if let Some(jump) = state.game().line.upcoming() {
        state.say(Notice::Rewound(jump));
    }
}

/// Goes on with the latest game of this puzzle, unless that is over.
fn resume_puzzle(state: &mut State, puzzle: Puzzle) {
    let latest = state.history.games().filter(|game| game.puzzle == Some(puzzle)).last();
    match latest.filter(|game| !game.line.is_over()).cloned() {
        Some(game) => {
            travel::to_own_game(state);
            state.history.open(game);
        }
        None => begin_puzzle(state, puzzle),
    }
}

pub fn begin_puzzle(state: &mut State, puzzle: Puzzle) {
    travel::to_own_game(state);
    if state.game().line.is_over() {
        state.history.begin(Game::of(puzzle));
    } else {
        state.history.interrupt(Game::of(puzzle));
    }
}

/// Any but the current puzzle, and an unsolved one while there are some.
fn next_puzzle(state: &mut State, grade: Grade) -> Option<Puzzle> {
    let others = (grade.positions().map(|start| Puzzle::Graded(grade, start)))
        .filter(|&puzzle| Some(puzzle) != state.game().puzzle);
    let (unsolved, solved): (Vec<_>, Vec<_>) =
        others.partition(|&puzzle| state.progress.solved(puzzle).is_none());
    state.rng.choice(if unsolved.is_empty() { solved } else { unsolved })
}
