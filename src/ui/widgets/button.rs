use yew::prelude::*;

use super::{icon, text};
use crate::present::{Button, Picture};
use crate::ui::board::diagram;
use crate::ui::hooks::use_send;
use crate::ui::map::small_map;

pub fn button(button: Button) -> Html {
    html! { <ActionButton {button} /> }
}

/// They have no keys, so the one that takes another's place also takes its focus.
pub fn buttons(buttons: &[Button]) -> Html {
    buttons.iter().cloned().map(button).collect()
}

#[derive(PartialEq, Properties)]
struct Props {
    button: Button,
}

#[component]
fn ActionButton(Props { button }: &Props) -> Html {
    let send = use_send();
    let (picture, style) = match &button.picture {
        Some(Picture::Board(position, goal)) => (Some(diagram(*position, *goal, None, None)), None),
        Some(Picture::Strands(map, strands)) => (Some(small_map(map, strands)), None),
        Some(Picture::Bar(percent)) => (None, Some(format!("--share:{percent}%"))),
        None => (None, None),
    };
    html! {
        <button
            class={classes!("button", button.class, button.is_primary.then_some("primary"))}
            type="button"
            {style}
            // Unlike `disabled`, this lets the button keep the focus.
            aria-disabled={button.action.is_none().then_some("true")}
            aria-pressed={button.is_pressed.map(|is_pressed| is_pressed.to_string())}
            onclick={button.action.clone().map(|action| send.reform(move |_| action.clone()))}
        >
            {for picture}
            {for button.icon.map(icon)}
            <span class="label">{text(&button.label)}</span>
            if let Some(note) = &button.note {
                <span class="note">{text(&format!(" {note}"))}</span>
            }
        </button>
    }
}
