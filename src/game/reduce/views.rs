//! Going from one view or drawer to another, and what each puts on the board.

use super::games;
use crate::analysis::Pick;
use crate::game::board::{Awaited, Origin, Shown};
use crate::game::exercise::Exercise;
use crate::game::lesson::{Lesson, Step};
use crate::game::message::Notice;
use crate::game::navigation::{Drawer, Place, View};
use crate::game::own_game::Game;
use crate::game::puzzle::Puzzle;
use crate::game::setup::Tool;
use crate::game::state::State;
use crate::solver::Problem;

pub fn go(state: &mut State, place: Place) {
    let (left, was_practising) = (state.view(), state.board.practice().is_some());
    state.navigation.place = place;
    if place.view() != left {
        leave(state, left);
        enter(state);
    }
    if was_practising && state.board.practice().is_none() {
        state.say(Notice::PracticeEnded);
    }
    count_peek(state);
}

/// Practice counts a peek wherever its jumps are written out.
pub fn count_peek(state: &mut State) {
    let shows_the_line = state.view() == View::Solutions || state.drawer() == Some(Drawer::Jumps);
    if shows_the_line && state.board.practice().is_some() {
        state.board.give_hint();
    }
}

/// Shows the player's own game in Play.
pub fn to_game(state: &mut State) {
    state.board.show(Shown::Game);
    go(state, Place::View(View::Play));
}

fn leave(state: &mut State, left: View) {
    let is_last_step = state.board.exercise().is_some_and(|it| it.step.next().is_none());
    if is_last_step && state.view() == View::Play {
        state.storage.note_lesson_finished(Lesson::Records);
    }
    // Backing out of Copy my board leaves things as they were.
    if left == View::Setup
        && state.setup.tool == Tool::Copy
        && state.problem().start.peg_count() == 0
    {
        let before = state.history.undo(state.board.game());
        games::switch(state, before.unwrap_or(Game::new(Problem::CLASSIC)));
        state.history.end_redo();
    }
    if matches!(state.board.shown(), Shown::Lesson(_) | Shown::Watched(_, Origin::Preview)) {
        state.board.show(Shown::Game);
    }
    // A numbered solution is still wanted: it may be waiting for Count.
    let is_numbered = |it: &&Awaited| matches!(it, Awaited::Solution { pick: Pick::Number(_), .. });
    state.board.wait_for(state.board.awaited().filter(is_numbered).cloned());

    // A daily puzzle stays in Puzzles, unless the player has played it and asks for its solutions.
    let follows = state.view() == View::Solutions && !state.line().jumps().is_empty();
    if left == View::Puzzles && !follows {
        let game = state
            .history
            .earlier()
            .find(|game| !game.puzzle.is_some_and(Puzzle::is_daily))
            .cloned();
        games::replace(state, game.unwrap_or(Game::new(Problem::CLASSIC)));
    }
}

/// Puts on the board what the current view opens with.
pub fn enter(state: &mut State) {
    match state.view() {
        View::Play => {}
        View::Puzzles => games::resume(state, Puzzle::Daily(state.today)),
        View::Solutions if state.board.watched().is_some() || state.board.awaited().is_some() => {}
        View::Solutions if !state.offers_solutions() => {}
        View::Solutions if state.game().is_won() => {
            state.board.show(Shown::Watched(state.line().clone(), Origin::Preview));
        }
        View::Solutions => state.board.wait_for(Some(Awaited::Preview)),
        View::Learn => open_step(state, state.storage.last_step(), state.problem()),
        View::Setup => {
            state.board.show(Shown::Game);
            state.setup.tool = Tool::for_start(state.problem().start);
        }
    }
}

pub fn learn(state: &mut State, step: Step) {
    let current = state.board.exercise().map(|exercise| (exercise.step, exercise.problem()));
    if let Some((left, _)) =
        current.filter(|(left, _)| left.ends_lesson() && left.next() == Some(step))
    {
        state.storage.note_lesson_finished(left.lesson());
    }
    let before = current.map_or(state.problem(), |(_, problem)| problem);
    go(state, Place::View(View::Learn));
    open_step(state, step, before);
}

pub fn open_step(state: &mut State, step: Step, before: Problem) {
    state.board.show(Shown::Lesson(Exercise::new(step, before, &mut state.rng)));
    state.storage.note_step(step);
}

/// Leads on from an earlier day's puzzle that is done with, or not begun, to today's.
pub fn begin_day(state: &mut State) {
    let game = state.game();
    let is_past = matches!(game.puzzle, Some(Puzzle::Daily(day)) if day < state.today);
    let is_idle =
        game.line.is_over() || (state.view() == View::Puzzles && !game.is_worth_keeping());
    let is_shown = matches!(state.view(), View::Play | View::Puzzles) && state.board.shows_game();
    if is_past && is_idle && is_shown && game.date < Some(state.today) {
        state.navigation.place = Place::View(View::Puzzles);
        enter(state);
    }
}
