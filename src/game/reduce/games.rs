//! Changing which game is the player's.

use crate::analysis::Filter;
use crate::game::board::Shown;
use crate::game::line::Line;
use crate::game::own_game::Game;
use crate::game::puzzle::{Challenge, Puzzle};
use crate::game::state::State;
use crate::game::storage::{CAPACITY, Item};

/// The one way to replace the player's game. The old one stays in storage, and one Undo away.
///
/// A game that is only looked at isn't the one to resume, so a caller that changes it also saves.
pub fn replace(state: &mut State, game: Game) {
    let old = switch(state, game);
    let was_glance = old.puzzle.is_some_and(Puzzle::is_daily) && old.line.jumps().is_empty();
    if !old.is_same_as(state.game()) {
        state.history.replace((!was_glance).then_some(old), state.board.game());
    }
}

/// Puts `game` on the board, and returns the one before. It leaves the history to its caller.
pub fn switch(state: &mut State, game: Game) -> Game {
    let old = state.board.replace_game(game);
    state.storage.keep(&old);
    if old.problem() != state.problem() {
        state.filter = Filter::default();
    }
    if state.game().has_given_jumps() {
        note_help(state);
    }
    old
}

pub fn save(state: &mut State) {
    state.storage.save(state.board.game());
}

pub fn begin(state: &mut State, game: Game) {
    replace(state, game);
    save(state);
}

/// Goes on with the latest game of this puzzle, unless that is over and has been left.
pub fn resume(state: &mut State, puzzle: Puzzle) {
    if state.game().puzzle == Some(puzzle) {
        return state.board.show(Shown::Game);
    }
    let latest = state.storage.games().find(|game| game.puzzle == Some(puzzle));
    replace(state, latest.filter(|game| !game.line.is_over()).cloned().unwrap_or(Game::of(puzzle)));
}

/// The one rule for help: it marks the puzzle in hand, in storage, at once.
pub fn note_help(state: &mut State) {
    if let Some(puzzle) = state.game().puzzle {
        state.storage.note_help(puzzle);
    }
}

/// Any game can meet a challenge, so being shown a way to meet one is help with it.
pub fn note_answer(state: &mut State, answer: &Line) {
    let answer = answer.clone().at_end();
    for challenge in Challenge::all().filter(|challenge| challenge.is_met_by(&answer)) {
        state.storage.note_help(Puzzle::Challenge(challenge));
    }
}

/// Takes in another tab's change, which may be the removal of the game in hand.
pub fn merge(state: &mut State, item: &Item) {
    let was_stored = state.storage.holds(state.game());
    state.storage.merge(item);
    if was_stored && state.storage.games().count() < CAPACITY {
        state.storage.keep(state.board.game());
    }
}
