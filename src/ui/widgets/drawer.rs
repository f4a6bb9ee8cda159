use gloo::utils::document;
use yew::prelude::*;

use super::button;
use crate::game::{Action, Place, View};
use crate::present::Button;
use crate::ui::hooks::focus;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub title: &'static str,
    /// The view that it opens over.
    pub view: View,
    pub children: Html,
}

/// A dialog in the panel's place. It isn't modal: the board stays in use beside it.
#[component]
pub fn DrawerFrame(props: &Props) -> Html {
    let close = Button::with_icon("close", "Close", Action::Go(Place::View(props.view)));
    let dialog = use_node_ref();
    // This is read before the render hides the opener, and so takes the focus from it.
    let opener = document().active_element();
    use_effect_with(dialog.clone(), move |dialog| {
        focus(dialog.cast());
        move || focus(opener)
    });
    html! {
        <section
            ref={dialog}
            class="panel drawer"
            role="dialog"
            aria-labelledby="drawer-title"
            tabindex="-1"
        >
            <div class="drawer-top">
                <h2 id="drawer-title">{props.title}</h2>
                {button(close.class("bare"))}
            </div>
            <div class="drawer-body">{props.children.clone()}</div>
        </section>
    }
}
