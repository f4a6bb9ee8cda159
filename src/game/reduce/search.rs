//! Stepping through the search of a lesson.

use crate::game::action::Searching;
use crate::game::board::{Awaited, Shown};
use crate::game::exercise::{Exercise, Run};
use crate::game::lesson::Step;
use crate::game::line::Line;
use crate::game::state::State;
use crate::solver::Problem;

/// After a longer gap the page must have been out of sight, and the search doesn't catch up.
const LONGEST_TICK_MS: u32 = 1_000;

pub fn apply(state: &mut State, action: Searching) {
    let Some(run) = state.run() else { return };
    let is_playing = state.board.is_playing();
    match action {
        Searching::Run => {
            show(state, Run { steps: if run.has_ended { 0 } else { run.steps }, ..run }, true);
        }
        Searching::SkipToEnd => show(state, Run { steps: u64::MAX, ..run }, false),
        Searching::Speed(speed) => show(state, Run { speed, ..run }, is_playing),
        Searching::Remember(remembers) => _ = open(state, Run { remembers, ..run }),
        Searching::UseClassic => {
            let exercise = Exercise::new(Step::OwnSearch, Problem::CLASSIC, &mut state.rng);
            state.board.show(Shown::Lesson(exercise));
            state.board.wait_for(Some(Awaited::Search));
        }
    }
}

/// Goes to the step at which the page opens, and says whether the search has come.
pub fn open(state: &mut State, run: Run) -> bool {
    let Some(search) = state.search() else { return false };
    let meets = state.board.exercise().is_some_and(|lesson| lesson.step == Step::Remember);
    let steps = if meets { search.meeting[usize::from(run.remembers)] } else { 0 };
    show(state, Run { steps, ..run }, false);
    true
}

pub fn step(state: &mut State, run: Run, by: i64) {
    show(state, Run { steps: run.steps.saturating_add_signed(by), ..run }, false);
}

pub fn tick(state: &mut State, run: Run, millis: u32) {
    if let Some(search) = state.search().filter(|_| state.board.is_playing()) {
        let due = run.steps_a_second(search) * f64::from(millis.min(LONGEST_TICK_MS)) / 1_000.0;
        show(state, Run { steps: run.steps + (due.round() as u64).max(1), ..run }, true);
    }
}

/// On the page of sums, goes to a position of the picture. It keeps to the line, if that leads there.
pub fn visit(state: &mut State, spot: usize) {
    let Some((search, exercise)) = state.search().zip(state.board.exercise()) else { return };
    let (map, line) = (&search.map, &exercise.line);
    let line = match map.spots_along(line.jumps()).iter().position(|&own| own == spot) {
        Some(step) => line.clone().at(step),
        None => Line::new(line.start(), &map.jumps_of(&search.first_route(spot))).at_end(),
    };
    state.board.show(Shown::Lesson(Exercise { line, ..*exercise }));
}

fn show(state: &mut State, run: Run, plays: bool) {
    let Some((search, exercise)) = state.search().zip(state.board.exercise()) else { return };
    let last = search.step_count(run.remembers);
    let run = Run { steps: run.steps.min(last), has_ended: run.steps >= last, ..run };
    // If the next step is a jump, the line has that as its upcoming one.
    let [now, next] = [0, 1].map(|more| search.moment(run.steps + more, run.remembers).path);
    let jumps = search.map.jumps_of(if next.len() > now.len() { &next } else { &now });
    let line = Line::new(exercise.line.start(), &jumps).at(now.len());
    state.board.show(Shown::Lesson(Exercise { line, run, ..*exercise }));
    state.board.set_playing(plays && !run.has_ended);
}
