//! Learn: opening a page, and working through it.

use super::views;
use crate::game::{Board, Draft, Exercise, LessonPage, Run, Screen, Setting};
use crate::game::{State, Step, Study, Task, View};
use crate::solver::Problem;

pub fn apply(state: &mut State, action: Study) {
    match (action, state.screen()) {
        (Study::Open(step), Screen::Search(run)) if run.step == step => {}
        (Study::Open(step), Screen::Lesson(exercise)) => open(state, step, exercise.problem()),
        (Study::Open(step), _) => {
            let in_play = state.play.hand.game().problem();
            open(state, step, state.setup.as_ref().map_or(in_play, Draft::problem));
            views::show(state, View::Learn);
        }
        (Study::TurnBoard, _) => change(state, |it| *it = it.turned().unwrap_or(it.clone())),
        (Study::SearchClassic, _) => state.learn.search(Problem::CLASSIC),
    }
}

/// `before` is the problem that the reader comes from.
pub fn open(state: &mut State, step: Step, before: Problem) {
    state.learn.board = Board::default();
    state.learn.page = Some(match step.task() {
        Task::Search => LessonPage::Search(Run::new(step, state.play.hand.game().problem())),
        _ => LessonPage::Exercise(Exercise::new(step, before, &mut state.rng)),
    });
    state.record.set(Setting::Lesson(step.lesson()));
    state.record.note_step(step);
}

/// Changes the exercise, and brings its board to rest.
pub fn change(state: &mut State, change: impl FnOnce(&mut Exercise)) {
    if let Some(LessonPage::Exercise(exercise)) = &mut state.learn.page {
        change(exercise);
        state.learn.board.show(None);
        if exercise.is_done() {
            state.record.note_step_done(exercise.step);
        }
    }
}

/// A page that has just been left may still tell of its run.
pub fn note_run(state: &mut State, run: Run) {
    if state.search().is_some_and(|search| run.has_ended(search)) {
        state.record.note_step_done(run.step);
    }
    if let Some(LessonPage::Search(held)) = &mut state.learn.page
        && (held.step, held.problem) == (run.step, run.problem)
    {
        *held = Run { is_running: false, notice: None, ..run };
    }
}
