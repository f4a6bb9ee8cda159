use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use super::button::Button;
use super::widgets::block;
use super::{Ui, message};
use crate::game::Action;

/// The field keeps its own text, so a refusal leaves it there to be mended.
#[component]
pub fn Paste(ui: &Ui) -> Html {
    let field = use_node_ref();
    let onload = ui.send.reform({
        let (field, notation) = (field.clone(), ui.state.settings.notation);
        move |_| {
            let text = field
                .cast::<HtmlTextAreaElement>()
                .map(|field| field.value());
            Action::Paste(text.unwrap_or_default(), notation)
        }
    });
    let textarea = html! {
        <textarea
            ref={field}
            aria-label="Paste jumps or a position"
            placeholder="Jumps like 4-1 6-4 1-6, or a position like 101011111111111"
            rows="3"
            spellcheck="false"
            autocapitalize="off"
        />
    };
    let load = Button::new("Load").class("accent").calls(onload);
    block("paste", vec![textarea, load, message::alert(ui, true)])
}
