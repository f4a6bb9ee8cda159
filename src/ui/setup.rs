//! The panel of Set up: the notation, Paste, and the player's progress, which Puzzles shows too.

use std::cell::RefCell;
use std::rc::Rc;

use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use super::file::{FileField, Purpose};
use super::text::text;
use super::widgets::{InView, alert, button, groups};
use crate::game::{Action, Edit, Place, View};
use crate::present::{Button, Group, Page};

/// `typed` is what stands in the Paste field.
pub fn setup_panel(
    page: &Page,
    settings: &[Group],
    typed: &Rc<RefCell<String>>,
    send: &Callback<Action>,
) -> Html {
    let (edited, loaded) = (typed.clone(), typed.clone());
    let oninput = move |event: InputEvent| {
        edited.replace(event.target_unchecked_into::<HtmlTextAreaElement>().value());
    };
    let onload = send.reform(move |_| Edit::Paste(loaded.borrow().as_str().into()).into());
    let close = Button::with_icon("close", "Close", Place::View(View::Setup));
    html! {
        <section key="settings" class="panel">
            if page.progress.is_some() {
                <div class="drawer-top narrow-only">
                    <h2>{"More settings"}</h2>
                    {button(close.class("bare"))}
                </div>
            }
            {groups(settings.to_vec())}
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
            {alert(page.warning.clone().filter(|_| page.progress.is_some()))}
            {progress_buttons(page)}
        </section>
    }
}

/// Save my progress and Restore progress, with what came of them. The status announces a notice.
pub fn progress_buttons(page: &Page) -> Html {
    let news = page.progress.clone().unwrap_or_default();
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
