//! The choices of Set up, and the player's progress.

use super::button::{Button, Group};
use super::words;
use crate::game::{Action, Draft, Edit, Setting, State};
use crate::notation::Notation;
use crate::solver::{Goal, Triangle};

const NOTATIONS: [(&str, Notation); 3] =
    [("From 1", Notation::FromOne), ("From 0", Notation::FromZero), ("a1, a2, b2", Notation::Bell)];

pub(super) fn choices(draft: &Draft) -> Vec<Group> {
    if draft.tool.is_for_wooden_board() {
        return Vec::new();
    }
    let (problem, has_flag) = (draft.problem(), draft.problem().goal != Goal::Anywhere);
    let flag = if has_flag { Edit::Goal(problem.goal) } else { Edit::RaiseFlag };
    let goals = vec![
        Button::new("Finish anywhere", Edit::Goal(Goal::Anywhere)).pressed_if(!has_flag),
        Button::new("Finish at a flag", flag).pressed_if(has_flag),
    ];
    let triangles = (Triangle::MIN_SIDE..=Triangle::MAX_SIDE).filter_map(Triangle::new);
    let boards = triangles.map(|triangle| {
        Button::new(words::board(triangle), Edit::Side(triangle))
            .pressed_if(triangle == problem.start.triangle())
    });
    vec![Group::new("", "segmented", goals), Group::new("", "segmented", boards.collect())]
}

pub fn notations(state: &State) -> Group {
    let buttons = NOTATIONS.map(|(name, notation)| {
        Button::new(name, Action::Set(Setting::Notation(notation)))
            .pressed_if(notation == state.record.notation())
    });
    Group::new("Hole numbers", "segmented", buttons.into())
}

pub fn progress() -> Group {
    let save =
        Button::with_icon("download", "Save my progress", Action::SaveProgress).class("once");
    Group::new("Progress", "", vec![save]).note(
        "Your results, lessons and games live in this browser, and Safari may clear them after a \
         week without a visit. A file keeps them safe, or takes them to another device. On an \
         iPhone the app on the home screen starts empty: save in Safari, then restore in the app.",
    )
}
