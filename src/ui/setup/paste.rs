use std::cell::RefCell;
use std::rc::Rc;

use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use crate::game::Edit;
use crate::ui::hooks::use_send;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub typed: Rc<RefCell<String>>,
}

#[component]
pub fn PasteForm(Props { typed }: &Props) -> Html {
    let oninput = {
        let typed = typed.clone();
        move |event: InputEvent| {
            typed.replace(event.target_unchecked_into::<HtmlTextAreaElement>().value());
        }
    };
    let onsubmit = use_send().reform({
        let typed = typed.clone();
        move |event: SubmitEvent| {
            event.prevent_default();
            Edit::Paste(typed.borrow().as_str().into()).into()
        }
    });
    html! {
        <form class="paste" {onsubmit}>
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
            <button class="button">{"Load"}</button>
        </form>
    }
}
