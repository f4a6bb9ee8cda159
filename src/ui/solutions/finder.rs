use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::game::{Action, Browse, Drawer, Place};
use crate::ui::hooks::use_send;
use crate::ui::widgets::ActionButton;

/// Go to, and Filter.
#[component]
pub fn Finder() -> Html {
    let field = use_node_ref();
    let onsubmit = use_send().reform({
        let field = field.clone();
        move |event: SubmitEvent| {
            event.prevent_default();
            let typed = field.cast::<HtmlInputElement>().map(|field| field.value());
            Browse::GoTo(typed.unwrap_or_default()).into()
        }
    });
    let onfocus = |event: FocusEvent| event.target_unchecked_into::<HtmlInputElement>().select();
    html! {
        <>
            <form {onsubmit}>
                <input
                    ref={field}
                    type="text"
                    inputmode="numeric"
                    autocomplete="off"
                    aria-label="Go to solution"
                    placeholder="Go to solution"
                    {onfocus}
                />
                <button class="button">{"Go"}</button>
            </form>
            <ActionButton
                icon="filter"
                class="filter"
                label="Filter"
                action={Action::Go(Place::Drawer(Drawer::Filter))}
            />
        </>
    }
}
