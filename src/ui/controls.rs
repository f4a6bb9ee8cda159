//! The two rows under the board in Play.

use yew::prelude::*;

use super::button::Button;
use super::widgets::{block, group, span};
use super::{Ui, playback};
use crate::game::{Action, Watch};
use crate::solver::Goal;

pub fn view(ui: &Ui) -> Vec<Html> {
    let (upper, buttons) = match &ui.state.watch {
        None => (goal_switch(ui), own_game(ui)),
        Some(watch) => {
            let mut buttons = vec![
                Button::new("My game").icon("close").sends(ui, Action::StopWatching),
                restart(ui, true),
            ];
            let upper = if let Some(slips) = watch.mode.slips() {
                buttons.extend(practice(ui, watch));
                block("scrubber", [span("progress", format!("Practice · slips so far: {slips}"))])
            } else {
                buttons.extend(playback::transport(ui));
                playback::scrubber(ui)
            };
            (upper, buttons)
        }
    };
    vec![
        upper,
        block(if ui.state.watch.is_some() { "buttons watching" } else { "buttons" }, buttons),
    ]
}

fn own_game(ui: &Ui) -> Vec<Html> {
    let state = &ui.state;
    vec![
        Button::new("Undo").icon("undo").enabled(state.can_undo()).sends(ui, Action::Undo),
        Button::new("Redo").icon("redo").enabled(state.can_redo()).sends(ui, Action::Redo),
        restart(ui, !state.line().jumps().is_empty()),
        Button::new("Hint").icon("hint").enabled(!state.is_over()).sends(ui, Action::Hint),
        Button::new("Solve").icon("play").class("primary").sends(ui, Action::Solve),
    ]
}

fn practice(ui: &Ui, watch: &Watch) -> [Html; 2] {
    [
        Button::new("Undo").icon("undo").enabled(watch.line.cursor() > 0).sends(ui, Action::Undo),
        Button::new("Peek")
            .icon("peek")
            .class("primary")
            .enabled(!ui.state.is_over())
            .sends(ui, Action::Peek),
    ]
}

fn restart(ui: &Ui, enabled: bool) -> Html {
    Button::new("Restart").icon("restart").enabled(enabled).sends(ui, Action::Restart)
}

fn goal_switch(ui: &Ui) -> Html {
    let state = &ui.state;
    let anywhere = state.problem().goal == Goal::Anywhere;
    let label = state.goal_hole().map_or("In hole…".to_owned(), |hole| {
        format!("In hole {}", state.settings.notation.hole(hole))
    });
    let options = vec![
        Button::new(&label).icon("flag").pressed(!anywhere).sends(ui, state.aim_at_hole()),
        Button::new("Anywhere").pressed(anywhere).sends(ui, Action::SetGoal(Goal::Anywhere)),
    ];
    block("goal", [span("caption", "Last peg".to_owned()), group("segments", "Goal", options)])
}
