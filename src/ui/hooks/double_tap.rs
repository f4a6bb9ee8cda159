use gloo::events::{EventListener, EventListenerOptions, EventListenerPhase};
use gloo::utils::window;
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

const DOUBLE_TAP_MS: f64 = 350.0;
const DOUBLE_TAP_PX: i32 = 24;

struct Tap {
    /// What the control read when it was tapped.
    words: Option<String>,
    counts_once: bool,
    time: f64,
    x: i32,
    y: i32,
}

impl Tap {
    /// A key press has no place on the screen, and the board's taps all count.
    fn of(click: &MouseEvent) -> Option<Self> {
        let target: Element = click.target_dyn_into().filter(|_| click.detail() > 0)?;
        let control = target.closest("button, [role=option]").ok()??;
        let (words, counts_once) = (control.text_content(), control.matches(".once") == Ok(true));
        Some(Self {
            words,
            counts_once,
            time: click.time_stamp(),
            x: click.client_x(),
            y: click.client_y(),
        })
    }

    fn is_echo_of(&self, first: &Self) -> bool {
        self.time - first.time < DOUBLE_TAP_MS
            && (self.x - first.x).abs().max((self.y - first.y).abs()) < DOUBLE_TAP_PX
            && (self.words != first.words || self.counts_once)
    }
}

/// Drops the second half of a double tap, where the first put another control under the finger.
///
/// Within a screen, layout keeps controls in place. This is for taps that change the screen, as
/// Load or a menu does, and for a button of the class `once`.
#[hook]
pub fn use_double_tap_guard() {
    use_effect_with((), |()| {
        let mut last: Option<Tap> = None;
        let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
        let listener = EventListener::new_with_options(&window(), "click", options, move |event| {
            let tap = event.dyn_ref().and_then(Tap::of);
            if tap.as_ref().zip(last.as_ref()).is_some_and(|(tap, first)| tap.is_echo_of(first)) {
                event.prevent_default();
                event.stop_propagation();
            } else {
                last = tap;
            }
        });
        || drop(listener)
    });
}
