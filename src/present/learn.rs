//! What all the lessons share: their names, their list, and the way from step to step.

use super::button::{Button, Group};
use crate::game::{Action, Lesson, Place, Record, State, Step, Study, View};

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

fn open(step: Step) -> Action {
    Action::Learn(Study::Open(step))
}

/// A step's own `tools`, between Previous and Next.
pub(super) fn toolbar(
    record: &Record,
    step: Step,
    tools: Vec<Button>,
    is_done: bool,
) -> Vec<Button> {
    // The lesson before opens where the reader left it, as opening its end would count as reading it.
    let previous =
        step.previous().map(|it| if it.ends_lesson() { record.step_in(it.lesson()) } else { it });
    let previous =
        Button { action: previous.map(open), ..Button::with_icon("left", "Previous", open(step)) };
    let next = match step.next() {
        Some(next) if step.ends_lesson() => Button::with_icon("right", "Next lesson", open(next)),
        Some(next) => Button::with_icon("right", "Next", open(next)),
        None => Button::with_icon("right", "Done", Action::Go(Place::View(View::Play))),
    };
    [vec![previous.class("once")], tools, vec![next.primary_if(is_done).class("once")]].concat()
}

pub fn lessons(state: &State) -> Group {
    let current = state.learn.step().map(Step::lesson);
    let buttons = Lesson::ALL.map(|lesson| {
        let (left_at, first) = (state.record.step_in(lesson), lesson.step_at(1));
        let is_finished = state.record.has_finished(lesson);
        let step = if is_finished && left_at.ends_lesson() { first } else { left_at };
        let (icon, note) = match is_finished {
            true => ("solved", Some("finished".to_owned())),
            false if step != first => ("unsolved", Some(progress(step))),
            false => ("unsolved", Some(blurb(lesson).to_owned())),
        };
        Button::with_icon(icon, title(lesson), open(step))
            .note(note)
            .pressed_if(current == Some(lesson))
    });
    Group::new("Lessons", "rows lessons", buttons.into())
}
