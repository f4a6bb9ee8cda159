//! The controls for a line that is being watched.

use web_sys::{HtmlInputElement, HtmlSelectElement};
use yew::prelude::*;

use crate::game::{Action, Pace, Playback, Setting};
use crate::present::controls::WatchBar;
use crate::ui::hooks::use_send;
use crate::ui::widgets::{ActionButton, Icon};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub bar: WatchBar,
}

#[component]
pub fn WatchToolbar(&Props { bar }: &Props) -> Html {
    html! {
        <>
            <div class="transport">
                {step_back(bar)}
                <Scrubber {bar} />
                {step_forward(bar)}
            </div>
            <div class="toolbar">
                <PaceMenu {bar} />
                {practise(bar)}
                <ActionButton icon="restart" label="Restart" action={Action::Restart} />
                {watch_or_pause(bar)}
                // It keeps its place, so that a second tap on it presses nothing else.
                <ActionButton icon="solve" label="Solve" action={None::<Action>} />
            </div>
        </>
    }
}

#[component]
pub fn BrowseToolbar(&Props { bar }: &Props) -> Html {
    html! {
        <div class="toolbar browse">
            <Scrubber {bar} />
            <PaceMenu {bar} />
            {practise(bar)}
            {watch_or_pause(bar)}
            {step_back(bar)}
            {step_forward(bar)}
        </div>
    }
}

fn step_back(bar: WatchBar) -> Html {
    let action = (bar.step > 0).then_some(Action::Undo);
    html! { <ActionButton class="step-back" icon="back" label="Step back" {action} /> }
}

fn step_forward(bar: WatchBar) -> Html {
    let action = (bar.step < bar.length).then_some(Action::Redo);
    let primary = !bar.playing && action.is_some();
    html! {
        <ActionButton class="step-forward" icon="forward" label="Step forward" {action} {primary} />
    }
}

fn practise(bar: WatchBar) -> Html {
    let action = (bar.length > 0).then_some(Action::Playback(Playback::Practise));
    html! { <ActionButton icon="hand" label="Practise" {action} /> }
}

fn watch_or_pause(bar: WatchBar) -> Html {
    let ended = bar.step == bar.length;
    let (icon, label, action) = match (bar.playing, ended) {
        (true, _) => ("pause", "Pause", Playback::Pause),
        (false, false) => ("play", "Watch", Playback::Play),
        (false, true) => ("play", "Replay", Playback::Play),
    };
    html! {
        <ActionButton
            {icon}
            {label}
            action={Action::Playback(action)}
            primary={bar.playing || ended}
        />
    }
}

#[component]
fn Scrubber(&Props { bar }: &Props) -> Html {
    let oninput = use_send().reform(|event: InputEvent| {
        Action::Seek(event.target_unchecked_into::<HtmlInputElement>().value_as_number() as usize)
    });
    html! {
        <input
            type="range"
            aria-label="Jump"
            aria-valuetext={format!("{} of {}", bar.step, bar.length)}
            max={bar.length.to_string()}
            value={bar.step.to_string()}
            {oninput}
        />
    }
}

/// The browser's own menu, laid invisibly over a face like that of the other buttons.
#[component]
fn PaceMenu(&Props { bar }: &Props) -> Html {
    let onchange = use_send().reform(|event: Event| {
        let index = event.target_unchecked_into::<HtmlSelectElement>().selected_index();
        Action::Set(Setting::Pace(Pace::ALL.get(index as usize).copied().unwrap_or_default()))
    });
    html! {
        <div class="button pace">
            <Icon name="pace" />
            <span class="label" aria-hidden="true">{names(bar.pace).0}</span>
            <select aria-label="Pace" {onchange}>
                for pace in Pace::ALL {
                    <option selected={pace == bar.pace}>{names(pace).1}</option>
                }
            </select>
        </div>
    }
}

/// On the button, and in the menu.
fn names(pace: Pace) -> (&'static str, &'static str) {
    match pace {
        Pace::Table => ("5 s", "5 seconds a jump"),
        Pace::Slow => ("Slow", "Slow"),
        Pace::Normal => ("Pace", "Normal"),
        Pace::Fast => ("Fast", "Fast"),
        Pace::Fastest => ("Fastest", "Fastest"),
    }
}
