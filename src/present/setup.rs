//! Set up: its tools, and the choices beside the board.

use super::button::{Button, Group};
use super::words;
use crate::game::{Action, Edit, Setting, State, Tool};
use crate::notation::Notation;
use crate::solver::{Problem, Triangle};

const TOOLS: [(&str, Tool); 3] =
    [("Empty hole", Tool::EmptyHole), ("Goal", Tool::Goal), ("Edit pegs", Tool::Pegs)];
const NOTATIONS: [(&str, Notation); 3] =
    [("From 1", Notation::FromOne), ("From 0", Notation::FromZero), ("a1, a2, b2", Notation::Bell)];

pub(super) fn tools(state: &State) -> Vec<Button> {
    let Some(chosen) = state.tool().filter(|tool| !tool.is_for_wooden_board()) else {
        return Vec::new();
    };
    TOOLS.map(|(name, tool)| Button::new(name, Edit::Tool(tool)).pressed_if(tool == chosen)).into()
}

pub fn groups(state: &State) -> Vec<Group> {
    let problem = state.shown_problem();
    let triangles = (Triangle::MIN_SIDE..=Triangle::MAX_SIDE).filter_map(Triangle::new);
    let boards = triangles.map(|triangle| {
        Button::new(words::board(triangle), Edit::Side(triangle))
            .pressed_if(triangle == problem.start.triangle())
    });
    let classic = Button::new("Back to the classic game", Edit::Problem(Problem::CLASSIC));
    let notations = NOTATIONS.map(|(name, notation)| {
        Button::new(name, Action::Set(Setting::Notation(notation)))
            .pressed_if(notation == state.record.notation())
    });
    vec![
        Group::new("Board", "segmented", boards.collect()),
        Group::new("", "", vec![classic.enabled_if(problem != Problem::CLASSIC)]),
        Group::new("Hole numbers", "segmented", notations.into()),
    ]
}

pub fn progress() -> Group {
    let save =
        Button::with_icon("download", "Save my progress", Action::SaveProgress).class("once");
    Group::new("Progress", "", vec![save]).note(
        "Your results, lessons and games live in this browser, and Safari may clear them after a \
         week without a visit. A file keeps them safe, or takes them to another device.",
    )
}
