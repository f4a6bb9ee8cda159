//! Going from one view or drawer to another, and what each puts on the board.

use super::games;
use crate::analysis::Pick;
use crate::game::board::{Awaited, Board, Origin, Shown};
use crate::game::draft::{Draft, Tool};
use crate::game::exercise::Exercise;
use crate::game::lesson::Step;
use crate::game::message::Notice;
use crate::game::navigation::{Drawer, Place, View};
use crate::game::own_game::Game;
use crate::game::puzzle::{Date, Puzzle};
use crate::game::record::Setting;
use crate::game::state::State;
use crate::solver::Problem;

/// Puzzles has its own board, and every other tab has Play's. A drawer opens beside either.
pub fn go(state: &mut State, place: Place) {
    let is_puzzle = match place {
        Place::View(view) if view != state.view() => view == View::Puzzles,
        _ => state.is_puzzle(),
    };
    state.board.set_just_ended(false);
    go_with(state, place, is_puzzle);
}

/// Goes to `place` with the board of Puzzles, or that of Play.
pub fn go_with(state: &mut State, place: Place, is_puzzle: bool) {
    // A file's report could give a puzzle's answers away.
    let is_puzzle = is_puzzle && place != Place::Drawer(Drawer::Check);
    let place = match place {
        Place::View(View::Play) if is_puzzle => Place::View(View::Puzzles),
        place => place,
    };
    let left = state.view();
    let stays = [left, state.navigation.place.view()].contains(&place.view())
        || (left, place.view()) == (View::Puzzles, View::Play);
    if stays && is_puzzle == state.is_puzzle() {
        state.navigation.place = place;
    } else {
        leave(state);
        games::bring_out(state, is_puzzle);
        state.navigation.place = place;
        enter(state);
        if let Some(draft) = state.board.draft_mut().filter(|_| left == View::Solutions) {
            draft.opened_from = left;
        }
    }
    count_peek(state);
}

/// Practice counts a peek wherever its jumps are written out.
pub fn count_peek(state: &mut State) {
    let shows_the_line = state.view() == View::Solutions
        || matches!(state.drawer(), Some(Drawer::Jumps | Drawer::Card));
    if shows_the_line && state.board.practice().is_some() {
        state.board.give_hint();
    }
}

/// Shows the game in hand, where it is played. A draft is dropped.
pub fn to_game(state: &mut State) {
    state.board.show(Shown::Game);
    go_with(state, Place::View(View::Play), state.is_puzzle());
}

pub fn open_puzzle(state: &mut State, puzzle: Puzzle) {
    go(state, Place::View(View::Puzzles));
    games::turn_to(state, puzzle);
}

pub fn drop_draft(state: &mut State) {
    if state.board.draft().is_some() {
        state.board.show(Shown::Game);
    }
}

/// Makes the draft the player's game, if it was edited.
pub fn take_draft(state: &mut State) {
    let Some(draft) = state.board.draft() else { return };
    let (game, is_from_elsewhere) =
        (draft.applied_to(state.game()), draft.tool.is_for_wooden_board());
    state.board.show(Shown::Game);
    if game != *state.game() {
        change_problem(state, Game { is_from_elsewhere, ..game });
    }
}

/// A finished game that is given another goal has a result under that one too.
pub fn change_problem(state: &mut State, game: Game) {
    if game.line.is_over() && game.line.cursor() > 0 {
        state.record.note_result(&game);
    }
    games::begin(state, game);
}

fn leave(state: &mut State) {
    take_draft(state);
    if matches!(state.board.shown(), Shown::Lesson(_) | Shown::Watched(_, Origin::Preview)) {
        state.board.show(Shown::Game);
    }
    // A numbered solution is still wanted: it may be waiting for Count.
    let is_numbered =
        |awaited: &&Awaited| matches!(awaited, Awaited::Solution { pick: Pick::Number(_), .. });
    state.board.wait_for(state.board.awaited().filter(is_numbered).cloned());
}

/// Puts on the board what the current view opens with.
pub fn enter(state: &mut State) {
    let was_practising = state.board.practice().is_some();
    match state.view() {
        View::Play | View::Puzzles => {}
        View::Solutions if state.board.watched().is_some() || state.board.awaited().is_some() => {}
        View::Solutions if !state.offers_solutions() => {}
        View::Solutions if state.game().is_won() => {
            state.board.show(Shown::Watched(state.line().clone(), Origin::Preview));
        }
        View::Solutions => state.board.wait_for(Some(Awaited::Preview)),
        // The first time, it shows only the list of lessons.
        View::Learn => match state.record.last_lesson() {
            Some(lesson) => open_step(state, state.record.step_in(lesson), state.problem()),
            None => state.board.show(Shown::Game),
        },
        View::Setup => {
            let draft =
                Draft::new(state.game(), Tool::for_start(state.problem().start), View::Play);
            state.board.show(Shown::Draft(draft));
        }
    }
    if was_practising && state.board.practice().is_none() {
        state.say(Notice::PracticeEnded);
    }
}

pub fn learn(state: &mut State, step: Step) {
    let before = state.board.exercise().map(Exercise::problem);
    go(state, Place::View(View::Learn));
    open_step(state, step, before.unwrap_or(state.problem()));
}

pub fn open_step(state: &mut State, step: Step, before: Problem) {
    let before = if step == Step::OwnSearch { state.problem() } else { before };
    state.board.show(Shown::Lesson(Exercise::new(step, before, &mut state.rng)));
    state.board.wait_for(state.run().map(|_| Awaited::Search));
    state.record.set(Setting::Lesson(step.lesson()));
    state.record.note_step(step);
}

/// Leads on from an earlier day's puzzle that is done with, or not begun, to today's.
pub fn begin_day(state: &mut State) {
    let today = state.today;
    if let Some(board) = state.spare_board.take_if(|board| is_stale(board, today)) {
        state.record.leave_game(&mut board.game().clone());
    }
    if state.view() == View::Puzzles && is_stale(&state.board, today) {
        open_puzzle(state, Puzzle::Daily(today));
    }
}

fn is_stale(board: &Board, today: Date) -> bool {
    let game = board.game();
    let is_past = matches!(game.puzzle, Some(Puzzle::Daily(day)) if day < today);
    let is_idle = game.line.is_over() || game.line.jumps().is_empty();
    is_past && is_idle && board.shows_game() && game.date < Some(today)
}
