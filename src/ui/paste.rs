use yew::prelude::*;

use super::button::Button;
use super::widgets::{block, typed_in};
use super::{Ui, message};
use crate::game::Action;

/// The field keeps its own text, so a refusal leaves it there to be mended.
pub fn view(ui: &Ui) -> Html {
    let field = html! {
        <textarea
            id="paste"
            aria-label="Paste jumps or a position"
            placeholder="Jumps like 4-1 6-4 1-6, or a position like 101011111111111"
            rows="3"
            spellcheck="false"
            autocapitalize="off"
        />
    };
    let notation = ui.state.settings.notation;
    let onload = ui.send.reform(move |_| Action::Paste(typed_in("paste"), notation));
    block(
        "paste",
        [field, Button::new("Load").class("accent").calls(onload), message::alert(ui, true)],
    )
}
