//! Learn: the list of lessons, and the buttons that turn their steps.

use super::button::{Button, Group};
use super::controls::{restart, undo, watch_or_pause};
use crate::game::{Action, Exercise, Lesson, Place, Play, State, Step, Task, View};

pub const KEYS: &str = "With a keyboard, the arrows move round the board or the map. Enter lifts a \
                        peg or lands it, Escape puts it back, and Ctrl+Z undoes.";

pub(super) fn title(lesson: Lesson) -> &'static str {
    match lesson {
        Lesson::Rules => "The rules",
        Lesson::Win => "Win from any hole",
        Lesson::Thumb => "A rule of thumb",
        Lesson::Colours => "Where the last peg can end",
        Lesson::Records => "Records",
    }
}

/// `step 2 of 6`
fn progress(step: Step) -> String {
    let before = step.lesson().steps().take_while(|&other| other != step).count();
    format!("step {} of {}", before + 1, step.lesson().steps().count())
}

pub(super) fn heading(step: Step) -> String {
    format!("{}: {}", title(step.lesson()), progress(step))
}

pub fn lessons(state: &State) -> Group {
    let current = state.board.exercise().map(|exercise| exercise.step.lesson());
    let buttons = Lesson::ALL.map(|lesson| {
        let (left_at, first) = (state.storage.step_in(lesson), lesson.step_at(1));
        let is_finished = state.storage.has_finished(lesson);
        let step = if is_finished && left_at.ends_lesson() { first } else { left_at };
        let (icon, note) = match is_finished {
            true => ("solved", Some("finished".to_owned())),
            false => ("unsolved", (step != first).then(|| progress(step))),
        };
        Button::with_icon(icon, title(lesson), Action::Learn(step))
            .note(note)
            .pressed_if(current == Some(lesson))
    });
    Group::new("Lessons", "rows", buttons.into())
}

pub(super) fn toolbar(state: &State, exercise: &Exercise) -> Vec<Button> {
    let (step, task, is_done) = (exercise.step, exercise.step.task(), exercise.is_done());
    let previous =
        Button::with_icon("left", "Previous", Action::Learn(step.previous().unwrap_or(step)));
    let again = match task {
        Task::Win | Task::Guess => Button::with_icon("restart", "New hole", Action::Restart),
        _ => restart().enabled_if(exercise.has_begun()),
    };
    let help = match task {
        Task::Win => Button::with_icon("hint", "Hint", Play::Hint).enabled_if(!is_done),
        Task::Watch { .. } => watch_or_pause(state).primary_if(!is_done),
        _ if exercise.is_scripted() => watch_or_pause(state),
        _ => Button::with_icon("play", "Watch", Play::Watch).enabled_if(false),
    };
    let next = match step.next() {
        Some(next) if step.ends_lesson() => {
            Button::with_icon("right", "Next lesson", Action::Learn(next))
        }
        Some(next) => Button::with_icon("right", "Next", Action::Learn(next)),
        None => Button::with_icon("right", "Done", Action::Go(Place::View(View::Play))),
    };
    vec![
        previous.enabled_if(step.previous().is_some()).class("once"),
        undo(state).enabled_if(exercise.has_begun()),
        again,
        help,
        next.primary_if(is_done).class("once"),
    ]
}
