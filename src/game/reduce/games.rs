//! Which board is out, and which game is in hand on it.

use std::mem;

use fastrand::Rng;

use crate::game::board::Board;
use crate::game::hand::Hand;
use crate::game::own_game::{Game, Name};
use crate::game::puzzle::Puzzle;
use crate::game::record::Record;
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
        board_with(game, &state.record, &mut state.rng)
    });
    state.spare_board = Some(mem::replace(&mut state.board, board));
    let slots = &mut state.work.slots;
    mem::swap(&mut slots.count, &mut slots.spare_count);
}

pub fn board_with(game: Game, record: &Record, rng: &mut Rng) -> Board {
    let mut hand = Hand::new(named(game, rng));
    hand.find_entry(record);
    Board::new(hand)
}

/// Goes on with a game that has a name, or begins one. Undo leads to the game that it displaces.
pub fn take_up(state: &mut State, game: Game) {
    let game = named(game, &mut state.rng);
    state.board.change_game(|hand| hand.take_up(game, &mut state.record));
}

/// Begins a game that the player has set up or pasted, and stores it if there is anything to lose.
pub fn begin(state: &mut State, game: Game) {
    let mut game = Game { name: Name::new(&mut state.rng), date: Some(state.today), ..game };
    if game.is_worth_keeping() {
        let is_unplayed = game.line.jumps().is_empty();
        state.record.add_game(&mut game, is_unplayed);
    }
    state.board.change_game(|hand| hand.take_up(game, &mut state.record));
    resume_here(state);
}

/// Has a fresh visit resume the game in hand. One that was only looked at isn't the one to resume.
pub fn resume_here(state: &mut State) {
    state.record.resume_from(state.board.game());
}

/// On the board of Puzzles, goes on with this puzzle.
pub fn turn_to(state: &mut State, puzzle: Puzzle) {
    if state.game().puzzle == Some(puzzle) {
        state.board.change_game(|_| {});
    } else {
        take_up(state, under_way(state, puzzle));
    }
}

fn named(game: Game, rng: &mut Rng) -> Game {
    if game.name == Name::default() { Game { name: Name::new(rng), ..game } } else { game }
}

/// The latest game of a puzzle, unless that is over.
fn under_way(state: &State, puzzle: Puzzle) -> Game {
    let fresh = Game::of(puzzle);
    let latest = state.record.games_from(&fresh).next();
    latest.filter(|game| !game.line.is_over()).unwrap_or(fresh)
}

/// What Play opens with, when the visit began in Puzzles.
fn own(state: &State) -> Game {
    let stored = || state.record.games().find(|game| game.puzzle.is_none());
    let last = state.record.last_in_play().or_else(|| stored().filter(|it| !it.line.is_over()));
    last.unwrap_or(Game::new(Problem::CLASSIC))
}
