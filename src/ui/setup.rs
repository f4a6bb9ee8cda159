//! The panel of Set up: the notation, Paste, and the player's progress, which Puzzles shows too.

use std::cell::RefCell;
use std::rc::Rc;

use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use super::file::{FileField, Purpose};
use super::hooks::use_send;
use super::text::text;
use super::widgets::{InView, alert, button, groups};
use crate::game::{Action, Edit, Place, View};
use crate::present::{Button, Group, Progress, Warning};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub settings: Vec<Group>,
    pub warning: Option<Warning>,
    pub news: Progress,
    /// What stands in the Paste field.
    pub typed: Rc<RefCell<String>>,
}

#[component]
pub fn SetupPanel(Props { settings, warning, news, typed }: &Props) -> Html {
    let (edited, loaded) = (typed.clone(), typed.clone());
    let oninput = move |event: InputEvent| {
        edited.replace(event.target_unchecked_into::<HtmlTextAreaElement>().value());
    };
    let onload = use_send().reform(move |_| Edit::Paste(loaded.borrow().as_str().into()).into());
    let close = Button::with_icon("close", "Close", Place::View(View::Setup));
    html! {
        <section class="panel">
            <div class="drawer-top narrow-only">
                <h2>{"More settings"}</h2>
                {button(close.class("bare"))}
            </div>
            {groups(settings.clone())}
            <h2><label for="paste">{"Paste jumps or a position"}</label></h2>
            <textarea
                id="paste"
                rows="2"
                spellcheck="false"
                autocapitalize="off"
                placeholder="4-1 6-4, a board in rows, a link, or a list"
                value={typed.borrow().clone()}
                {oninput}
            />
            <button class="button" onclick={onload}>{"Load"}</button>
            {alert(warning.clone())}
            {progress_buttons(news.clone())}
        </section>
    }
}

/// Save my progress and Restore progress, with what came of them. The status announces a notice.
pub fn progress_buttons(news: Progress) -> Html {
    html! {
        <>
            <h2>{"Progress"}</h2>
            <p class="note">{"It is kept in this browser only."}</p>
            <div class="group pair">
                {button(Button::with_icon("download", "Save my progress", Action::SaveProgress).class("once"))}
                <FileField purpose={Purpose::Restore} />
            </div>
            {alert(news.warning)}
            if let Some(words) = news.notice {
                <InView class="notice" words={words.clone()}>{text(&words)}</InView>
            }
        </>
    }
}
