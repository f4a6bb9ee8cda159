//! The panel of Set up: the notation, Paste, and the player's progress, which Puzzles shows too.

use std::cell::RefCell;
use std::rc::Rc;

use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use super::file::{FileField, Purpose};
use super::hooks::use_send;
use super::text::{icon, text};
use super::widgets::{Alert, groups};
use crate::game::{Edit, State};
use crate::present::{self, Group, Warning};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub notations: Group,
    pub warning: Option<Warning>,
    /// There is a message to show, so the panel is open on a phone too.
    pub has_news: bool,
    /// What stands in the Paste field.
    pub typed: Rc<RefCell<String>>,
    pub children: Html,
}

#[component]
pub fn SetupPanel(Props { notations, warning, has_news, typed, children }: &Props) -> Html {
    let is_open = use_state_eq(|| false);
    use_effect_with(*has_news, {
        let is_open = is_open.clone();
        move |&has_news| is_open.set(*is_open || has_news)
    });
    let oninput = {
        let typed = typed.clone();
        move |event: InputEvent| {
            typed.replace(event.target_unchecked_into::<HtmlTextAreaElement>().value());
        }
    };
    let onload = use_send().reform({
        let typed = typed.clone();
        move |_| Edit::Paste(typed.borrow().as_str().into()).into()
    });
    let expanded = (*is_open || *has_news).to_string();
    html! {
        <section class="panel">
            <button class="button plain deeper" aria-expanded={expanded} onclick={move |_| is_open.set(!*is_open)}>
                <span>{"Numbers, Paste and progress"}</span>
                {icon("right")}
            </button>
            {groups(vec![notations.clone()])}
            <h2><label for="paste">{"Paste jumps or a position"}</label></h2>
            <textarea
                id="paste"
                rows="3"
                spellcheck="false"
                autocapitalize="off"
                placeholder="Jumps like 4-1 6-4, a board typed out in rows, a link, or your program’s whole list"
                value={typed.borrow().clone()}
                {oninput}
            />
            <button class="button" onclick={onload}>{"Load"}</button>
            {for warning.clone().map(|warning| html! { <Alert {warning} /> })}
            {children.clone()}
        </section>
    }
}

/// Save my progress and Restore progress, with what came of them. The status announces a notice.
pub fn progress(state: &State) -> Html {
    html! {
        <>
            {groups(vec![present::setup::progress()])}
            <FileField purpose={Purpose::Restore} />
            {for present::progress_warning(state).map(|warning| html! { <Alert {warning} /> })}
            {for present::progress_notice(state).map(|notice| html! { <p class="notice">{text(&notice)}</p> })}
        </>
    }
}
