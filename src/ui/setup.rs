//! Set up: the tools under the board, and the panel beside it.

use yew::prelude::*;

use super::button::Button;
use super::widgets::{block, group, note, section, span};
use super::{Ui, paste};
use crate::game::{Action, Settings, Tool, View};
use crate::notation::Notation;
use crate::solver::{Goal, Position, Triangle};

pub fn controls(ui: &Ui) -> Vec<Html> {
    let state = &ui.state;
    let tools = [(Tool::Start, "Empty hole"), (Tool::Goal, "Goal"), (Tool::Pegs, "Edit pegs")].map(
        |(tool, name)| Button::new(name).pressed(tool == state.tool).sends(ui, Action::Tool(tool)),
    );

    let triangle = state.position().triangle();
    let mut buttons = if state.tool == Tool::Pegs {
        vec![
            Button::new("Clear")
                .icon("clear")
                .sends(ui, Action::SetPegs(Position::empty(triangle))),
            Button::new("Fill").icon("fill").sends(ui, Action::SetPegs(Position::full(triangle))),
        ]
    } else {
        let anywhere = state.problem().goal == Goal::Anywhere;
        let action = if anywhere { state.aim_at_hole() } else { Action::SetGoal(Goal::Anywhere) };
        vec![Button::new("Finish anywhere").class("switch").pressed(anywhere).sends(ui, action)]
    };
    buttons.push(Button::new("Solve").icon("play").sends(ui, Action::Solve));
    buttons.push(
        Button::new("Done").icon("done").class("primary").sends(ui, Action::Show(View::Play)),
    );
    vec![group("segments", "A tap on the board sets", tools), block("buttons", buttons)]
}

pub fn panel(ui: &Ui) -> Vec<Html> {
    vec![
        colour_rule(ui),
        section("Board", [sides(ui)]),
        section("Paste a game", [paste::view(ui)]),
        section("Notation", [notations(ui)]),
    ]
}

fn colour_rule(ui: &Ui) -> Html {
    if !ui.state.breaks_colour_rule() {
        return Html::default();
    }
    let text = "Imagine the holes in three colours, so that any three in a line all differ. \
        A jump adds or removes one peg in each colour, so the three counts switch between odd \
        and even together. The start alone thus decides the colour of the last peg’s hole, or \
        that there can be no last peg.";
    section("Why not? The colour rule", [note(text)])
}

fn sides(ui: &Ui) -> Html {
    let current = ui.state.position().triangle();
    let buttons =
        (Triangle::MIN_SIDE..=Triangle::MAX_SIDE).filter_map(Triangle::new).map(|triangle| {
            Button::new(&format!("Side {}", triangle.side()))
                .detail(span("detail", format!(" {} holes", triangle.holes().len())))
                .pressed(triangle == current)
                .sends(ui, Action::SetTriangle(triangle))
        });
    group("segments tall", "Board", buttons)
}

fn notations(ui: &Ui) -> Html {
    let settings = ui.state.settings;
    let example = Triangle::CLASSIC.jumps()[0];
    let buttons =
        Notation::ALL.into_iter().zip(["From 1", "From 0", "Bell’s"]).map(|(notation, name)| {
            Button::new(name)
                .detail(span("detail", format!(" {}", notation.jump(example))))
                .pressed(notation == settings.notation)
                .sends(ui, Action::Settings(Settings { notation, ..settings }))
        });
    group("segments tall", "Notation", buttons)
}
