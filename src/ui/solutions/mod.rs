//! Solutions: the map and the list, with a switch between them where there is room for only one.

mod list;
mod map;
mod row;

use web_sys::HtmlInputElement;
use yew::prelude::*;

use self::{list::SolutionList, map::SolutionMap};
use super::file::{FileField, Purpose};
use super::hooks::{reveal, use_media_query, use_send};
use super::text::text;
use super::widgets::{Menu, button, buttons, groups, waiting};
use crate::analysis::Pick;
use crate::game::{Action, Alert, Browse, Event::Outcome};
use crate::notation::read_count;
use crate::present::report::{Check, WHAT_TO_CHECK};
use crate::present::solutions::SolutionsView;
use crate::present::{Button, Group};

/// Where solutions.css sets the map and the list side by side.
const WIDE: &str = "(min-width: 900px) and (min-height: 500px)";

#[derive(PartialEq, Properties)]
pub struct Props {
    pub solutions: SolutionsView,
    pub drawer: Html,
}

#[component]
pub fn SolutionsPanel(Props { solutions, drawer }: &Props) -> Html {
    let shows_list = solutions.shows_list;
    let switch = [("Map", false), ("List", true)].map(|(name, is_list)| {
        button(Button::new(name, Browse::ShowList(is_list)).pressed_if(is_list == shows_list))
    });
    let is_dragging = use_state_eq(bool::default);
    let ondrag = use_callback(is_dragging.setter(), |is_dragging, setter| setter.set(is_dragging));
    // The list waits for a drag over the map to end: it takes longer to draw than all the rest.
    let held = use_memo(*is_dragging, |_| solutions.list.clone());
    let list = if *is_dragging { &held } else { &solutions.list };
    let is_wide = use_media_query(WIDE);
    let list = list.clone().filter(|_| is_wide || shows_list);
    let times_gone_to = use_state(usize::default);
    let recall = (*times_gone_to, *drawer != Html::default());
    let go_to = go_to_field(use_send(), times_gone_to);
    let tools = html! {
        <>
            {buttons(&solutions.tools)}
            if solutions.offers_check {
                <FileField purpose={Purpose::Check} />
            }
        </>
    };
    let class = classes!(
        "panel",
        "solutions",
        if shows_list { "shows-list" } else { "shows-map" },
        solutions.is_list_only.then_some("list-only"),
        solutions.list.is_some().then_some("listed"),
        solutions.map.is_some().then_some("mapped"),
    );
    html! {
        <section {class}>
            <div class="bar">
                if solutions.list.is_some() && !solutions.is_list_only {
                    <div class="segmented" role="group" aria-label="Show as">{for switch}</div>
                }
                if let Some(clear) = solutions.clear.clone() {
                    {button(clear)}
                } else if solutions.list.is_some() && !is_wide {
                    {go_to.clone()}
                }
                {buttons(solutions.explore.as_slice())}
                if is_wide {
                    {tools.clone()}
                }
                <Menu>
                    if !is_wide {
                        {tools}
                    }
                    {buttons(&solutions.more)}
                </Menu>
            </div>
            <p class="summary">
                <span aria-live="polite">{text(&solutions.summary)}</span>
                if solutions.map.is_some() && solutions.clear.is_none() {
                    <span class="tip">{" Tap or drag to follow another."}</span>
                }
            </p>
            if let Some(view) = solutions.map.clone() {
                <SolutionMap {view} jumps={solutions.levels.clone()} is_dragging={*is_dragging} {ondrag} />
                <p class="printed">{text(&solutions.legend)}</p>
            }
            if let Some(list) = list {
                <div class="finder">
                    if is_wide {
                        {go_to}
                    }
                    <SolutionList {list} {recall} />
                </div>
            }
            {drawer.clone()}
        </section>
    }
}

/// An iPhone's keypad has only a Done, so any change counts. Enter also repeats an unchanged text.
fn go_to_field(send: Callback<Action>, times_gone_to: UseStateHandle<usize>) -> Html {
    let onchange = Callback::from(move |event: Event| {
        let field: HtmlInputElement = event.target_unchecked_into();
        let typed = field.value();
        // A number would soon be out of date. Anything else stays, to be corrected.
        if let Some(number) = read_count(&typed) {
            field.set_value("");
            times_gone_to.set(*times_gone_to + 1);
            send.emit(Browse::Pick(Pick::Number(number)).into());
        } else if !typed.trim().is_empty() {
            send.emit(Outcome(Alert::NotANumber(typed.trim().into()).into()).into());
        }
    });
    let onenter = onchange.clone();
    let onkeydown = move |key: KeyboardEvent| {
        if key.key() == "Enter" {
            onenter.emit(key.into());
        }
    };
    html! {
        <input
            type="text"
            inputmode="numeric"
            enterkeyhint="go"
            autocomplete="off"
            aria-label="Go to solution"
            placeholder="Go to solution"
            {onchange}
            {onkeydown}
        />
    }
}

/// The verdict on a checked file, or why there is none.
pub fn report(check: &Check) -> Html {
    let verdict = if let Check::Ready { lines, .. } = check { &lines[..] } else { &[] };
    let ontoggle = |event: Event| reveal(event.target_dyn_into());
    let body = match check {
        Check::Working(percent) => waiting(Some(*percent)),
        Check::Absent => html! { <p>{WHAT_TO_CHECK}</p> },
        Check::Refused(reason) => html! { <p class="verdict" role="alert">{text(reason)}</p> },
        Check::Ready { offers, sections, .. } => html! {
            <>
                for section in sections {
                    <details key={&*section.heading} {ontoggle}>
                        <summary>{&section.heading}</summary>
                        {groups(vec![Group { heading: String::new(), ..section.clone() }])}
                    </details>
                }
                {buttons(offers)}
            </>
        },
    };
    html! {
        <>
            // A status is announced only if its region was there before its words.
            <p class="verdict" role="status">{for verdict.iter().map(|line| text(&format!("{line} ")))}</p>
            {body}
            <FileField purpose={Purpose::Check} />
        </>
    }
}
