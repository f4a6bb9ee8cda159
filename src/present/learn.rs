//! What all the lessons share: their names, their list, and the way from step to step.

use super::button::{Button, Group, Picture};
use crate::game::{Drawer, Lesson, Place, Record, State, Step, Study, View};
use crate::solver::{Goal, Position};

pub const KEYS: &str = "With a keyboard, the arrows move round the board or the map. Enter lifts a \
                        peg or lands it, Escape puts it back, and Ctrl+Z undoes.";

pub(super) const ALL_LESSONS: (&str, View) = ("Lessons", View::Learn);

/// A lesson's title, and what it is about.
pub(super) fn names(lesson: Lesson) -> (&'static str, &'static str) {
    match lesson {
        Lesson::Rules => ("The rules", "how to jump, and how to win"),
        Lesson::Win => ("Win from any hole", "one ending to remember"),
        Lesson::Thumb => ("A simple rule", "win more often, with little to learn"),
        Lesson::Colours => ("Where the last peg can end", "why some holes are impossible"),
        Lesson::Records => ("Records", "the fewest moves, and the worst loss"),
        Lesson::Search => ("How a computer solves it", "watch it try every game"),
    }
}

/// A position that the lesson passes through, and its flag.
fn picture(lesson: Lesson) -> Option<Picture> {
    let (pegs, flag) = match lesson {
        Lesson::Rules => ("010100000000000", 1),
        Lesson::Win => ("101100111111111", 1),
        Lesson::Thumb => ("111011111111111", 0),
        Lesson::Colours => ("011111111111111", 2),
        Lesson::Records => ("111101100110101", 0),
        Lesson::Search => ("1011111111", 3),
    };
    let position: Position = pegs.parse().ok()?;
    let goal = position.triangle().hole(flag).map_or(Goal::Anywhere, Goal::Hole);
    Some(Picture::Board(position, goal))
}

/// `step 2 of 6`
fn progress(step: Step) -> String {
    let before = step.lesson().steps().take_while(|&other| other != step).count();
    format!("step {} of {}", before + 1, step.lesson().steps().count())
}

pub(super) fn heading(step: Step) -> String {
    format!("{}: {}", names(step.lesson()).0, progress(step))
}

/// A step's own `tools`, between Previous and Next.
pub(super) fn toolbar(record: &Record, step: Step, tools: &[Button], is_done: bool) -> Vec<Button> {
    let open = |icon, label, step| Button::with_icon(icon, label, Study::Open(step));
    let previous = match step.previous() {
        // The lesson before opens where the reader left it: opening its end would count as reading it.
        Some(end) if end.ends_lesson() => open("left", "Previous", record.step_in(end.lesson())),
        previous => {
            open("left", "Previous", previous.unwrap_or(step)).enabled_if(previous.is_some())
        }
    };
    let next = match step.next() {
        Some(next) => open("right", if step.ends_lesson() { "Next lesson" } else { "Next" }, next),
        None => Button::with_icon("check", "Check a file", Place::Drawer(Drawer::Check)),
    };
    [&[previous.class("once")], tools, &[next.primary_if(is_done).class("once")]].concat()
}

/// The green card is the lesson that was open last, or else the first that is still to finish.
pub fn lessons(state: &State) -> Group {
    let is_open = |&lesson: &Lesson| !state.record.has_finished(lesson);
    let all = Lesson::NAMES.map(|(_, lesson)| lesson);
    let next = state.record.last_lesson().into_iter().chain(all).find(is_open);
    let buttons = all.map(|lesson| {
        let (left_at, first) = (state.record.step_in(lesson), lesson.step_at(1));
        let step = if !is_open(&lesson) && left_at.ends_lesson() { first } else { left_at };
        let (icon, note) = match is_open(&lesson) {
            false => (Some("solved"), "finished".to_owned()),
            true if step != first => (None, progress(step)),
            true => (None, names(lesson).1.to_owned()),
        };
        let card = Button::new(names(lesson).0, Study::Open(step)).note(note);
        Button { icon, picture: picture(lesson), ..card }.primary_if(next == Some(lesson))
    });
    Group::new("Lessons", "lessons", buttons.into())
}
