//! The panel of Set up: the board's size, the notation, Paste and the player's progress.

use std::cell::RefCell;
use std::rc::Rc;

use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use super::file::{FileField, Purpose};
use super::hooks::use_send;
use super::widgets::{Alert, Deferred, groups};
use crate::game::Edit;
use crate::present::{self, Group, Warning};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub choices: Vec<Group>,
    pub warning: Option<Warning>,
    /// The warning belongs under Restore progress, and not under Load.
    pub is_about_progress: bool,
    /// What stands in the Paste field.
    pub typed: Rc<RefCell<String>>,
}

#[component]
pub fn SetupPanel(Props { choices, warning, is_about_progress, typed }: &Props) -> Html {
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
    let alert_if = |is_here: bool| {
        warning.clone().filter(|_| is_here).map(|warning| html! { <Alert {warning} /> })
    };
    html! {
        <section class="panel">
            <Deferred>
                {groups(choices.clone())}
                <h2><label for="paste">{"Paste jumps or a position"}</label></h2>
                <textarea
                    id="paste"
                    rows="3"
                    spellcheck="false"
                    autocapitalize="off"
                    placeholder="A game, a picture of a board, a link, or your program’s whole list"
                    value={typed.borrow().clone()}
                    {oninput}
                />
                <button class="button" onclick={onload}>{"Load"}</button>
                {alert_if(!is_about_progress)}
                {groups(vec![present::setup::progress()])}
                <FileField purpose={Purpose::Restore} />
                {alert_if(*is_about_progress)}
            </Deferred>
        </section>
    }
}
