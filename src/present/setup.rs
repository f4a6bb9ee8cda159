//! Set up: its tools, and the choices beside the board.

use super::button::{Button, Group};
use super::controls::{redo, undo};
use super::words;
use crate::game::{Action, Edit, Place, Setting, State, Tool, View};
use crate::notation::Notation;
use crate::solver::{Goal, Problem, Triangle};

const TOOLS: [(&str, Tool); 3] =
    [("Empty hole", Tool::EmptyHole), ("Goal", Tool::Goal), ("Edit pegs", Tool::Pegs)];
const NOTATIONS: [(&str, Notation); 3] =
    [("From 1", Notation::FromOne), ("From 0", Notation::FromZero), ("a1, a2, b2", Notation::Bell)];

pub(super) fn tools(state: &State) -> Vec<Button> {
    if state.view() != View::Setup || state.setup.tool.is_for_wooden_board() {
        return Vec::new();
    }
    TOOLS
        .map(|(name, tool)| {
            Button::new(name, Edit::Tool(tool)).pressed_if(tool == state.setup.tool)
        })
        .into()
}

pub(super) fn toolbar(state: &State) -> Vec<Button> {
    let close = Action::Go(Place::View(View::Play));
    let fill = Button::with_icon("fill", "Fill", Edit::Fill);
    let clear = Button::with_icon("clear", "Clear", Edit::Clear);
    let [third, fourth] = match state.setup.tool {
        Tool::WinFrom => return vec![Button::with_icon("return", "Back", close)],
        Tool::Copy => {
            let has_pegs = state.line().position().peg_count() > 0;
            let way = Button::with_icon("done", "Show the way", Edit::ShowTheWay).class("big");
            return vec![undo(state), fill, way.enabled_if(has_pegs).primary()];
        }
        Tool::Pegs => [fill, clear],
        Tool::EmptyHole | Tool::Goal => [
            Button::with_icon("flag", "Finish anywhere", Edit::Goal(Goal::Anywhere))
                .pressed_if(state.problem().goal == Goal::Anywhere),
            Button::with_icon("counts", "Ways to win", Edit::ShowCounts(!state.setup.shows_counts))
                .pressed_if(state.setup.shows_counts),
        ],
    };
    vec![
        undo(state),
        redo(state),
        third,
        fourth,
        Button::with_icon("done", "Done", close).primary(),
    ]
}

pub fn groups(state: &State) -> Vec<Group> {
    let problem = state.problem();
    let triangles = (Triangle::MIN_SIDE..=Triangle::MAX_SIDE).filter_map(Triangle::new);
    let boards = triangles.map(|triangle| {
        Button::new(words::board(triangle), Edit::Side(triangle))
            .pressed_if(triangle == problem.start.triangle())
    });
    let classic = Button::new("Back to the classic game", Edit::Problem(Problem::CLASSIC));
    let notations = NOTATIONS.map(|(name, notation)| {
        Button::new(name, Action::Set(Setting::Notation(notation)))
            .pressed_if(notation == state.storage.notation())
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
