//! Everything under the status: a warning, what is on offer, and the toolbar.

use std::rc::Rc;

use web_sys::{HtmlInputElement, HtmlSelectElement};
use yew::prelude::*;

use super::hooks::use_send;
use super::text::icon;
use super::widgets::{Alert, button, buttons, groups, waiting};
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
    html! {
        <div class="controls">
            // Set up shows a warning beside the field that it is about.
            if let Some(warning) = page.warning.clone().filter(|_| !matches!(page.panel, Panel::SetUp(_))) {
                <Alert {warning} />
            }
            <div class="offers">
                <div class="aside">{for redo.map(button)}</div>
                <div key={offered} class="offered">{waiting(page.waiting)}{buttons(&page.offers)}</div>
                <div class="aside">{for restart.map(button)}</div>
            </div>
            if let Some((step, length)) = page.track {
                <Track {step} {length} pace={*pace} />
            }
            {children.clone()}
            {groups(page.choices.clone())}
            <div key={page.toolbar.len()} class="toolbar">{buttons(&page.toolbar)}</div>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct TrackProps {
    step: usize,
    length: usize,
    pace: Pace,
}

/// The slider along a watched line.
#[component]
fn Track(&TrackProps { step, length, pace }: &TrackProps) -> Html {
    let send = use_send();
    let oninput = send.reform(|event: InputEvent| {
        Action::Seek(event.target_unchecked_into::<HtmlInputElement>().value_as_number() as usize)
    });
    let onchange = send.reform(|event: Event| {
        let index = event.target_unchecked_into::<HtmlSelectElement>().selected_index();
        Action::Set(Setting::Pace(Pace::ALL.get(index as usize).copied().unwrap_or_default()))
    });
    // An option's `selected` attribute counts only until the player has chosen one.
    let menu = use_node_ref();
    use_effect_with((menu.clone(), pace), |(menu, pace)| {
        if let Some(menu) = menu.cast::<HtmlSelectElement>() {
            menu.set_selected_index(*pace as i32);
        }
    });
    html! {
        <div class="track">
            <input
                type="range"
                aria-label="Jump"
                aria-valuetext={format!("{step} of {length}")}
                max={length.to_string()}
                value={step.to_string()}
                {oninput}
            />
            // The browser's own menu, laid invisibly over a button's face.
            <div class="button bare">
                {icon("pace")}
                <select ref={menu} aria-label="Pace" {onchange}>
                    for name in PACES {
                        <option>{name}</option>
                    }
                </select>
            </div>
        </div>
    }
}
