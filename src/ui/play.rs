//! The panel in Play: all that is one tap deeper than the board.

use yew::prelude::*;

use super::button::Button;
use super::widgets::{block, group, note, section, span};
use super::{Ui, coach, count, take_away};
use crate::game::Action;

pub fn panel(ui: &Ui) -> Vec<Html> {
    let practising = ui.state.is_practising();
    vec![
        if ui.state.awaits_count() { count::view(ui) } else { coach::review(ui) },
        jumps(ui),
        if ui.state.watch.is_none() { coach::counts(ui) } else { Html::default() },
        if practising { Html::default() } else { section("Take away", [take_away::view(ui)]) },
    ]
}

fn jumps(ui: &Ui) -> Html {
    let state = &ui.state;
    let line = state.line();
    // Practice is from memory, so its list ends at the last jump made.
    let listed = if state.is_practising() { line.played() } else { line.jumps() };
    let step_button = |step: usize, label: &str| {
        let action = if state.watch.is_some() { Action::Scrub(step) } else { Action::Seek(step) };
        let class = if step > line.cursor() { "ahead" } else { "" };
        let number =
            if step > 0 { span("step", format!(" (jump {step})")) } else { Html::default() };
        Button::new(label)
            .class(class)
            .detail(number)
            .pressed(step == line.cursor())
            .sends(ui, action)
    };
    let list = if listed.is_empty() {
        note("Your jumps will be listed here. Tap a peg and then a hole, or drag it there.")
    } else {
        let mut buttons = vec![step_button(0, "Start")];
        buttons.extend(
            (listed.iter().zip(1..))
                .map(|(&jump, step)| step_button(step, &state.settings.notation.jump(jump))),
        );
        group("jumps", "Jumps", buttons)
    };
    let recover = (state.watch.is_none() && state.can_recover()).then(|| {
        block(
            "row",
            [Button::new("Back to my earlier game").icon("undo").sends(ui, Action::Recover)],
        )
    });
    section("Jumps", [list, recover.unwrap_or_default()])
}
