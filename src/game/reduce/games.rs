//! Which board is out, and which game is in hand on it.

use std::mem;

use crate::game::board::Board;
use crate::game::hand::{Hand, Source};
use crate::game::own_game::Game;
use crate::game::puzzle::Puzzle;
use crate::game::state::State;
use crate::solver::Problem;

/// Brings out the board of Puzzles, or that of Play. The other waits as it is.
pub fn bring_out(state: &mut State, is_puzzle: bool) {
    if state.is_puzzle() == is_puzzle {
        return;
    }
    state.board.set_playing(false);
    let board = state.spare_board.take().unwrap_or_else(|| {
        let game =
            if is_puzzle { under_way(state, Puzzle::Daily(state.today)) } else { own(state) };
        Board::new(Hand::new(game, &state.record))
    });
    state.spare_board = Some(mem::replace(&mut state.board, board));
    state.board.hand.look_back(&state.record);
    let slots = &mut state.work.slots;
    mem::swap(&mut slots.count, &mut slots.spare_count);
}

/// Shows `game` as the player's, on the board that is out. Undo leads to the one before.
pub fn take_up(state: &mut State, game: Game, source: Source) {
    state.board.change_game(|hand| hand.take_up(game, source, &state.record));
}

/// Has a fresh visit resume the game in hand. One that was only looked at isn't the one to resume.
pub fn resume_here(state: &mut State) {
    state.record.resume_from(state.board.game());
}

/// On the board of Puzzles, goes on with this puzzle.
pub fn turn_to(state: &mut State, puzzle: Puzzle) {
    let is_in_hand = state.game().puzzle == Some(puzzle);
    let game = if is_in_hand { state.game().clone() } else { under_way(state, puzzle) };
    take_up(state, game, Source::Chosen);
}

/// The latest game of a puzzle, unless that is over.
fn under_way(state: &State, puzzle: Puzzle) -> Game {
    let fresh = Game::of(puzzle);
    let latest = state.record.games_from(&fresh).next();
    latest.filter(|game| !game.line.is_over()).unwrap_or(fresh)
}

/// What Play opens with, when the visit began in Puzzles.
fn own(state: &State) -> Game {
    let stored =
        || state.record.games().find(|game| game.puzzle.is_none()).filter(Game::is_under_way);
    state.record.last_in_play().or_else(stored).unwrap_or(Game::new(Problem::CLASSIC))
}
