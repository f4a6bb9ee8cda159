//! Keyboard focus and the page's scroll position.

use gloo::utils::{document, window};
use wasm_bindgen::JsCast;
use web_sys::{FocusOptions, HtmlElement};

/// Whether some control has the focus.
pub fn is_held() -> bool {
    document().active_element().is_some_and(|element| element.tag_name() != "BODY")
}

/// Focuses the first element that matches `selector`.
pub fn move_to(selector: &str) {
    if let Ok(Some(element)) = document().query_selector(selector) {
        let options = FocusOptions::new();
        options.set_prevent_scroll(true);
        // SVG elements have the same `focus` method.
        let _ = element.unchecked_ref::<HtmlElement>().focus_with_options(&options);
    }
}

pub fn scroll_to_top() {
    window().scroll_to_with_x_and_y(0.0, 0.0);
}
