use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::window;
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

use super::use_send;
use crate::game::{Action, Place, View};

/// The usual Undo and Redo keys, the arrow keys to step along a line, and Escape to close the
/// drawer that is open over a view.
#[hook]
pub fn use_shortcuts(arrows_step: bool, under_drawer: Option<View>) {
    let send = use_send();
    use_effect_with((arrows_step, under_drawer), move |_| {
        let options = EventListenerOptions::enable_prevent_default();
        let listener =
            EventListener::new_with_options(&window(), "keydown", options, move |event| {
                if let Some(action) =
                    event.dyn_ref().and_then(|key| meaning(key, arrows_step, under_drawer))
                {
                    event.prevent_default();
                    send.emit(action);
                }
            });
        || drop(listener)
    });
}

fn meaning(key: &KeyboardEvent, arrows_step: bool, under_drawer: Option<View>) -> Option<Action> {
    let is_in = |selector| {
        key.target_dyn_into::<Element>().is_some_and(|it| it.matches(selector) == Ok(true))
    };
    // The board or the map has used the key already, or a text field is about to.
    if key.default_prevented() || key.alt_key() || is_in("textarea, [type=text]") {
        return None;
    }
    let command = key.ctrl_key() || key.meta_key();
    let steps = arrows_step && !command && !is_in("input, select");
    // A Russian or Greek keyboard has no Z, so there the key's place stands for it.
    let name = if key.key().is_ascii() { key.key() } else { key.code() };
    match name.as_str() {
        "z" | "Z" | "KeyZ" if command && !key.shift_key() => Some(Action::Undo),
        "z" | "Z" | "KeyZ" | "y" | "Y" | "KeyY" if command => Some(Action::Redo),
        "ArrowLeft" if steps => Some(Action::Undo),
        "ArrowRight" if steps => Some(Action::Redo),
        "Escape" => under_drawer.map(|view| Action::Go(Place::View(view))),
        _ => None,
    }
}
