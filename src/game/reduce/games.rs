//! Which game is in hand, in Play and in Puzzles.

use fastrand::Rng;

use crate::game::{Game, Hand, Name, Puzzle, Record, State, Step, Table, View};

pub fn table_with(game: Game, rng: &mut Rng) -> Table {
    Table { hand: Hand::new(named(game, rng)), board: Default::default() }
}

/// Changes the hand of Puzzles or of Play, and shows its game there.
///
/// What other views have made of its problem ends with that problem.
pub fn change(state: &mut State, is_puzzle: bool, change: impl FnOnce(&mut Hand, &mut Record)) {
    let table = state.puzzles.as_mut().filter(|_| is_puzzle).unwrap_or(&mut state.play);
    let before = table.hand.game().restarted();
    change(&mut table.hand, &mut state.record);
    table.board.show(None);
    let now = table.hand.game().restarted();
    if now == before {
        return;
    }
    if !is_puzzle || state.solutions.is_of_puzzle {
        state.solutions.turn_to(false);
    }
    if !is_puzzle && state.learn.step() == Some(Step::OwnSearch) {
        state.learn.search(now.problem());
    }
    let count = &mut state.work.slots.slow_count;
    if count.answer().is_none() && count.request().is_some_and(|it| it.0 == before.problem()) {
        count.clear();
    }
}

/// Changes the hand of the view that is showing, and has a fresh visit resume its game.
pub fn change_here(state: &mut State, step: impl FnOnce(&mut Hand, &mut Record)) {
    change(state, state.is_puzzle(), |hand, record| {
        step(hand, record);
        record.resume_from(hand.game());
    });
}

/// Goes on with a game that has a name, or begins one. Undo leads to the game that it displaces.
pub fn take_up(state: &mut State, game: Game) {
    if game.puzzle.is_some() && state.puzzles.is_none() {
        state.puzzles = Some(table_with(game, &mut state.rng));
    } else {
        let game = named(game, &mut state.rng);
        change(state, game.puzzle.is_some(), |hand, record| hand.take_up(game, record));
    }
}

/// Begins a game in Play that was set up or pasted, and stores it if there is anything to lose.
pub fn begin(state: &mut State, game: Game) {
    let (name, date) = (Name::new(&mut state.rng), Some(state.today));
    let mut game = Game { name, date, puzzle: None, ..game };
    // A finished game that is given another goal has a result under that one too.
    if game.line.is_over() && game.line.cursor() > 0 {
        state.record.note_result(&game);
    }
    if game.is_worth_keeping() {
        let is_unplayed = game.line.jumps().is_empty();
        state.record.add_game(&mut game, is_unplayed);
    }
    state.record.resume_from(&game);
    take_up(state, game);
}

/// Has Puzzles go on with `puzzle`: with its latest game, unless that is over.
pub fn turn_to(state: &mut State, puzzle: Puzzle) {
    if state.table_of(true).hand.game().puzzle == Some(puzzle) {
        return change(state, true, |_, _| {});
    }
    let fresh = Game::of(puzzle);
    let latest = state.record.games_from(&fresh).next();
    take_up(state, latest.filter(|game| !game.line.is_over()).unwrap_or(fresh));
}

/// Leads on from an earlier day's puzzle that is done with, or not begun, to today's.
pub fn begin_day(state: &mut State) {
    let Table { hand, board } = state.table_of(true);
    let (game, today) = (hand.game(), state.today);
    let is_past = matches!(game.puzzle, Some(Puzzle::Daily(day)) if day < today);
    let is_idle = game.line.is_over() || game.line.jumps().is_empty();
    let is_browsed = state.view() == View::Solutions && state.is_puzzle();
    let is_in_use = is_browsed || board.watched.is_some() || board.awaited.is_some();
    if is_past && is_idle && !is_in_use && game.date < Some(today) {
        turn_to(state, Puzzle::Daily(today));
    }
}

fn named(game: Game, rng: &mut Rng) -> Game {
    if game.name == Name::default() { Game { name: Name::new(rng), ..game } } else { game }
}
