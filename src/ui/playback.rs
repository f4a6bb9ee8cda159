//! The controls of a line that is being watched.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::Ui;
use super::button::Button;
use super::widgets::{block, span};
use crate::game::{Action, Mode, Settings};

/// Step back, step forward, and pause or resume. All are disabled when nothing is being watched.
pub fn transport(ui: &Ui) -> [Html; 3] {
    let watch = ui.state.watch.as_ref();
    let toggle = if watch.is_some_and(|watch| watch.mode == Mode::Playing) {
        Button::new("Pause").icon("pause").class("primary").sends(ui, Action::Pause)
    } else {
        let label = if watch.is_some() && ui.state.is_over() { "Replay" } else { "Watch" };
        Button::new(label)
            .icon("play")
            .class("primary")
            .enabled(watch.is_some())
            .sends(ui, Action::Resume)
    };
    let step = |way: &'static str, enabled, action| {
        Button::new("Step ")
            .class("terse")
            .icon(way)
            .detail(span("way", way.to_owned()))
            .enabled(enabled)
            .sends(ui, action)
    };
    let can_go_back = watch.is_some_and(|watch| watch.line.cursor() > 0);
    let can_go_on = watch.is_some_and(|watch| watch.line.upcoming().is_some());
    [step("back", can_go_back, Action::Undo), step("forward", can_go_on, Action::Redo), toggle]
}

/// The slider through the line, and the speed.
pub fn scrubber(ui: &Ui) -> Html {
    let watch = ui.state.watch.as_ref();
    let (step, length) =
        watch.map_or((0, 0), |watch| (watch.line.cursor(), watch.line.jumps().len()));
    let oninput = ui.send.reform(|event: InputEvent| {
        Action::Scrub(event.target_unchecked_into::<HtmlInputElement>().value_as_number() as usize)
    });
    let slider = html! {
        <input
            type="range"
            aria-label="Jump"
            aria-valuetext={format!("{step} of {length}")}
            disabled={watch.is_none()}
            max={length.to_string()}
            value={step.to_string()}
            {oninput}
        />
    };
    let settings = ui.state.settings;
    let speed = Button::new("Speed ")
        .class("terse speed")
        .detail(span("factor", format!("{}×", settings.speed.factor())))
        .sends(ui, Action::Settings(Settings { speed: settings.speed.next(), ..settings }));
    block("scrubber", [slider, span("progress", format!("{step} / {length}")), speed])
}
