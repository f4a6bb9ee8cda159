//! Everything under the status: a warning, what is on offer, and the toolbar.

use std::rc::Rc;

use web_sys::{HtmlInputElement, HtmlSelectElement};
use yew::prelude::*;

use super::hooks::{use_in_view, use_send};
use super::text::icon;
use super::widgets::{alert, button, buttons, groups, waiting};
use crate::game::{Action, Pace, Setting};
use crate::present::{Page, Panel};

/// In the order of [`Pace::ALL`].
const PACES: [&str; 5] = ["5 seconds a jump", "Slow", "Normal", "Fast", "Fastest"];

#[derive(PartialEq, Properties)]
pub struct Props {
    pub page: Rc<Page>,
    pub pace: Pace,
    /// A screen's own fields, above the toolbar.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn Controls(Props { page, pace, children }: &Props) -> Html {
    // An offer is no successor to the one before it, so the key keeps it from inheriting the focus.
    let offered: String = page.offers.iter().map(|offer| &*offer.label).collect();
    let [redo, restart] = page.sides.clone();
    let send = use_send();
    let oninput = send.reform(|event: InputEvent| {
        Action::Seek(event.target_unchecked_into::<HtmlInputElement>().value_as_number() as usize)
    });
    // A toolbar that begins otherwise is another, so that Solve hands the focus to the green Pause.
    let toolbar =
        format!("{} {}", page.toolbar.len(), page.toolbar.first().map_or("", |it| &it.label));
    let element = use_in_view(format!("{} {} {offered} {toolbar}", page.heading, page.status.text));
    html! {
        <div ref={element} class="controls">
            // The settings show a warning beside the field that it is about.
            {alert(page.warning.clone().filter(|_| page.progress.is_none() || page.panel == Panel::Puzzles))}
            <div class="offers">
                <div class="aside">
                    {for redo.map(button)}
                    if page.track.is_some() {
                        {pace_menu(*pace, &send)}
                    }
                </div>
                <div key={offered} class="offered">{waiting(page.waiting)}{buttons(&page.offers)}</div>
                <div class="aside">{for restart.map(button)}</div>
            </div>
            {children.clone()}
            {groups(page.choices.clone())}
            <div key={toolbar} class="toolbar">{buttons(&page.toolbar)}</div>
            if let Some((step, length)) = page.track {
                <input
                    type="range"
                    class="track"
                    aria-label="Jump"
                    aria-valuetext={format!("{step} of {length}")}
                    max={length.to_string()}
                    value={step.to_string()}
                    {oninput}
                />
            }
        </div>
    }
}

/// The browser's own menu, laid invisibly over a button's face.
fn pace_menu(pace: Pace, send: &Callback<Action>) -> Html {
    let onchange = send.reform(|event: Event| {
        let index = event.target_unchecked_into::<HtmlSelectElement>().selected_index();
        Action::Set(Setting::Pace(Pace::ALL.get(index as usize).copied().unwrap_or_default()))
    });
    html! {
        <div class="button side">
            {icon("pace")}
            <span aria-hidden="true">{"Pace"}</span>
            <select aria-label="Pace" {onchange}>
                // An option that has been chosen ignores `selected`, so the key has it replaced.
                for (name, own) in PACES.into_iter().zip(Pace::ALL) {
                    <option key={format!("{name} {}", own == pace)} selected={own == pace}>{name}</option>
                }
            </select>
        </div>
    }
}
