//! The panel of Set up: the notation, Paste, and the player's progress, which Puzzles shows too.

use std::cell::RefCell;
use std::rc::Rc;

use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use super::file::{FileField, Purpose};
use super::hooks::use_send;
use super::text::{icon, text};
use super::widgets::{Alert, groups};
use crate::game::Edit;
use crate::present::{self, Group, Progress, Warning};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub notations: Group,
    pub warning: Option<Warning>,
    pub news: Progress,
    /// What stands in the Paste field.
    pub typed: Rc<RefCell<String>>,
}

#[component]
pub fn SetupPanel(Props { notations, warning, news, typed }: &Props) -> Html {
    // With a message to show, the panel is open on a phone too.
    let has_news = warning.is_some() || *news != Progress::default();
    let is_open = use_state_eq(|| false);
    use_effect_with(has_news, {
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
    let expanded = (*is_open || has_news).to_string();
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
            {progress(news.clone())}
        </section>
    }
}

/// Save my progress and Restore progress, with what came of them. The status announces a notice.
pub fn progress(Progress { warning, notice }: Progress) -> Html {
    html! {
        <>
            {groups(vec![present::puzzles::progress()])}
            <FileField purpose={Purpose::Restore} />
            {for warning.map(|warning| html! { <Alert {warning} /> })}
            {for notice.map(|notice| html! { <p class="notice">{text(&notice)}</p> })}
        </>
    }
}
