use wasm_bindgen::JsCast;
use web_sys::Node;
use yew::prelude::*;

use super::icon;
use crate::ui::hooks::focus;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub children: Html,
}

/// More: a disclosure of the buttons that are rarely needed. Choosing one closes it.
#[component]
pub fn Menu(props: &Props) -> Html {
    let open = use_state_eq(|| false);
    let (menu, toggle) = (use_node_ref(), use_node_ref());

    let close = Callback::from({
        let (open, toggle) = (open.clone(), toggle.clone());
        move |()| {
            if *open {
                open.set(false);
                focus(toggle.cast());
            }
        }
    });
    let ontoggle = {
        let open = open.clone();
        move |_| open.set(!*open)
    };
    let onkeydown = {
        let close = close.clone();
        move |key: KeyboardEvent| {
            if key.key() == "Escape" {
                close.emit(());
            }
        }
    };
    let onfocusout = {
        let (open, menu) = (open.clone(), menu.clone());
        move |event: FocusEvent| {
            let next = event.related_target().and_then(|next| next.dyn_into::<Node>().ok());
            if next.zip(menu.get()).is_some_and(|(next, menu)| !menu.contains(Some(&next))) {
                open.set(false);
            }
        }
    };
    html! {
        // Safari doesn't focus a button that is clicked, so the menu itself takes the focus.
        <div
            ref={menu}
            class={classes!("menu", open.then_some("open"))}
            tabindex="-1"
            {onkeydown}
            {onfocusout}
        >
            <button
                ref={toggle}
                class="button bare"
                aria-expanded={open.to_string()}
                onclick={ontoggle}
            >
                {icon("more")}
                <span class="label">{"More"}</span>
            </button>
            <div class="backdrop" onclick={close.reform(drop)} />
            <div class="menu-items" onclick={close.reform(drop)}>{props.children.clone()}</div>
        </div>
    }
}
