use gloo::utils::{body, document};
use wasm_bindgen::JsCast;
use web_sys::{Element, FocusOptions, HtmlElement};
use yew::prelude::*;

/// The parts of the screen, from the smallest, each with what takes the focus in it.
const REGIONS: [(&str, &str); 5] = [
    (".group", "button"),
    (".drawer", "button"),
    (".solutions", ".bar > .button"),
    ("main", ".controls .primary"),
    ("body", "main"),
];

/// Moves the focus without scrolling.
pub fn focus(element: Option<Element>) {
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    // SVG elements have the same `focus` method.
    let _ = element.map(|it| it.unchecked_into::<HtmlElement>().focus_with_options(&options));
}

/// When a render removes the focused control, gives the focus to another near it.
#[hook]
pub fn use_focus_rescue() {
    // This runs before the render is applied, and the effect after.
    let focused = document().active_element();
    let regions =
        REGIONS.map(|(region, heir)| Some((focused.as_ref()?.closest(region).ok()??, heir)));
    use_effect(move || {
        let is_unclaimed = || document().active_element() == Some(body().into());
        if focused.is_some_and(|element| !element.is_connected()) {
            for (region, heir) in regions.into_iter().flatten().take_while(|_| is_unclaimed()) {
                focus(region.query_selector(heir).ok().flatten());
            }
        }
    });
}
