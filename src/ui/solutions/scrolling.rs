//! Keeps a [`Window`] in step with the box that scrolls.

use gloo::events::EventListener;
use web_sys::Element;
use yew::prelude::*;

use super::window::Window;

/// Follows the scrolling, and brings the selected row to the middle: when that changes, when the
/// box first shows, and whenever `recalls` grows.
#[hook]
pub fn use_window(
    scroller: &NodeRef,
    length: u64,
    selected: Option<u64>,
    recalls: u32,
) -> (Window, Callback<Event>) {
    let window = use_state_eq(Window::default);

    let redraw = use_force_update();
    use_effect_with((), |()| {
        let listener =
            EventListener::new(&gloo::utils::window(), "resize", move |_| redraw.force_update());
        || drop(listener)
    });
    // A row's height depends on the width, the notation and the size of the text.
    use_effect({
        let (window, scroller) = (window.clone(), scroller.clone());
        move || {
            if let Some(measured) = scroller.cast().and_then(|it| measure(*window, &it)) {
                window.set(measured);
            }
        }
    });
    use_effect_with((selected, length, recalls, window.size()), {
        let (window, scroller) = (window.clone(), scroller.clone());
        move |&(selected, length, ..)| {
            if let Some((index, scroller)) = selected.zip(scroller.cast::<Element>()) {
                let next = window.holding(index, length);
                let spare = f64::from(scroller.client_height()) - next.row_height();
                scroller.set_scroll_top((next.offset(index) - spare / 2.0) as i32);
                window.set(next.scrolled(scroller.scroll_top().into()));
            }
        }
    });

    let onscroll = Callback::from({
        let window = window.clone();
        move |event: Event| {
            let scroller: Element = event.target_unchecked_into();
            let (next, shift) = window.scrolled(scroller.scroll_top().into()).slid(length);
            if shift != 0.0 {
                scroller.set_scroll_top(scroller.scroll_top() - shift as i32);
            }
            window.set(next);
        }
    });
    (*window, onscroll)
}

fn measure(window: Window, scroller: &Element) -> Option<Window> {
    let row = scroller.query_selector("[role=option]").ok()??.get_bounding_client_rect().height();
    // Far down a list the measurement wavers, so only a real change is taken.
    let height = if (row - window.row_height()).abs() < 0.6 { window.row_height() } else { row };
    (height > 0.0).then(|| window.measured(height, scroller.client_height().into()))
}
