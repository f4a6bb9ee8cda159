use gloo::utils::{body, document};
use wasm_bindgen::JsCast;
use web_sys::{Element, FocusOptions, HtmlElement};
use yew::prelude::*;

/// Moves the focus without scrolling.
pub fn focus(element: Option<Element>) {
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    // SVG elements have the same `focus` method.
    let _ = element.map(|it| it.unchecked_into::<HtmlElement>().focus_with_options(&options));
}

/// When a render removes the focused control, gives the focus to its successor.
///
/// That is a button that reads the same, such as Solve in another toolbar, or else `fallback`.
#[hook]
pub fn use_focus_rescue(fallback: &NodeRef) {
    // This runs before the render is applied, and the effect after.
    let focused = document().active_element();
    let fallback = fallback.clone();
    use_effect(move || {
        let unclaimed = document().active_element() == Some(body().into());
        let Some(removed) = focused.filter(|element| unclaimed && !element.is_connected()) else {
            return;
        };
        let buttons = document().get_elements_by_tag_name("button");
        let mut buttons = (0..).map_while(|index| buttons.item(index));
        let twin = buttons.find(|button| button.text_content() == removed.text_content());
        focus(twin.or_else(|| fallback.cast()));
    });
}
