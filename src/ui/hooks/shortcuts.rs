use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::window;
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

use super::use_send;
use crate::game::Action;

/// The usual Undo and Redo keys, and the arrow keys to step through a line that is being watched.
#[hook]
pub fn use_shortcuts(undoes: bool, arrows_step: bool) {
    let send = use_send();
    use_effect_with((undoes, arrows_step), move |_| {
        let options = EventListenerOptions::enable_prevent_default();
        let listener =
            EventListener::new_with_options(&window(), "keydown", options, move |event| {
                let action = event.dyn_ref().and_then(|key| meaning(key, arrows_step));
                if let Some(action) = action.filter(|_| undoes) {
                    event.prevent_default();
                    send.emit(action);
                }
            });
        || drop(listener)
    });
}

fn meaning(key: &KeyboardEvent, arrows_step: bool) -> Option<Action> {
    let is_in = |selector| {
        key.target_dyn_into::<Element>().is_some_and(|it| it.matches(selector) == Ok(true))
    };
    // The board has used the key already, or a text field is about to.
    if key.default_prevented() || key.alt_key() || is_in("textarea, [type=text]") {
        return None;
    }
    let command = key.ctrl_key() || key.meta_key();
    let steps = arrows_step && !command && !is_in("input, select");
    match key.key().as_str() {
        "z" | "Z" if command && !key.shift_key() => Some(Action::Undo),
        "z" | "Z" | "y" | "Y" if command => Some(Action::Redo),
        "ArrowLeft" if steps => Some(Action::Undo),
        "ArrowRight" if steps => Some(Action::Redo),
        _ => None,
    }
}
