use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::window;
use wasm_bindgen::JsCast;
use web_sys::{Element, KeyboardEvent};
use yew::{Callback, TargetCast};

use crate::game::Action;

/// The usual undo and redo keys, and the browser's own Print.
pub fn listen(send: Callback<Action>) -> [EventListener; 2] {
    ["keydown", "beforeprint"].map(|kind| {
        let (send, options) = (send.clone(), EventListenerOptions::enable_prevent_default());
        EventListener::new_with_options(&window(), kind, options, move |event| {
            if kind == "beforeprint" {
                send.emit(Action::Print);
            } else if let Some(action) = event.dyn_ref().and_then(action_for) {
                event.prevent_default();
                send.emit(action);
            }
        })
    })
}

/// A text field keeps its own undo.
fn action_for(event: &KeyboardEvent) -> Option<Action> {
    let typing = (event.target_dyn_into::<Element>())
        .is_some_and(|target| target.matches("textarea, [type=text]") == Ok(true));
    if typing || event.alt_key() || !(event.ctrl_key() || event.meta_key()) {
        return None;
    }
    match event.key().as_str() {
        "z" | "Z" if !event.shift_key() => Some(Action::Undo),
        "z" | "Z" | "y" | "Y" => Some(Action::Redo),
        _ => None,
    }
}
