//! Learn: the list of lessons.

use super::button::{Button, Group};
use crate::game::{Action, Lesson, State, Step};

pub const KEYS: &str = "With a keyboard, the arrows move round the board or the map. Enter lifts a \
                        peg or lands it, Escape puts it back, and Ctrl+Z undoes.";

pub(super) fn title(lesson: Lesson) -> &'static str {
    match lesson {
        Lesson::Rules => "The rules",
        Lesson::Win => "Win from any hole",
        Lesson::Thumb => "A rule of thumb",
        Lesson::Colours => "Where the last peg can end",
        Lesson::Records => "Records",
        Lesson::Search => "How a computer finds them",
    }
}

fn blurb(lesson: Lesson) -> &'static str {
    match lesson {
        Lesson::Rules => "how to jump, and how to win",
        Lesson::Win => "one ending to learn by heart",
        Lesson::Thumb => "better odds, with nothing to remember",
        Lesson::Colours => "why some holes are out of reach",
        Lesson::Records => "the fewest moves, and the worst loss",
        Lesson::Search => "watch it try every game",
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
        let (left_at, first) = (state.record.step_in(lesson), lesson.step_at(1));
        let is_finished = state.record.has_finished(lesson);
        let step = if is_finished && left_at.ends_lesson() { first } else { left_at };
        let (icon, note) = match is_finished {
            true => ("solved", Some("finished".to_owned())),
            false if step != first => ("unsolved", Some(progress(step))),
            false => ("unsolved", Some(blurb(lesson).to_owned())),
        };
        Button::with_icon(icon, title(lesson), Action::Learn(step))
            .note(note)
            .pressed_if(current == Some(lesson))
    });
    Group::new("Lessons", "rows lessons", buttons.into())
}
