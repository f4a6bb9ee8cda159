//! A list that draws only the rows in view.

use std::ops::Range;

use web_sys::Element;
use yew::prelude::*;

use super::hooks::use_resize;

/// Browsers can't scroll a box much taller than this many rows, so a longer list slides under it.
const MAX_SPAN: u64 = 50_000;
/// The rows drawn beyond each end of the view.
const OVERSCAN: u64 = 6;

/// Which rows the scrolling box holds, and which of them are in view.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Window {
    /// The index of the box's first row.
    base: u64,
    /// The index of the first row in view.
    top: u64,
    rows_in_view: u64,
    row_height: f64,
}

impl Default for Window {
    /// A guess that is good enough to draw a first row and measure it.
    fn default() -> Self {
        Self { base: 0, top: 0, rows_in_view: 1, row_height: 48.0 }
    }
}

impl Window {
    /// The indexes to draw, in a list of this `length`.
    pub fn drawn(self, length: u64) -> Range<u64> {
        let end = self.top.saturating_add(self.rows_in_view + OVERSCAN);
        self.top.saturating_sub(OVERSCAN).max(self.base)..end.min(self.base + span(length))
    }

    /// How far down the box the row at `index` begins, in pixels.
    fn offset(self, index: u64) -> f64 {
        index.saturating_sub(self.base) as f64 * self.row_height
    }

    /// For the element that holds the rows, of which the first that is drawn is at `index`.
    pub fn style(self, length: u64, index: u64) -> String {
        let (height, top) = (self.height(length) as u64, self.offset(index) as u64);
        format!("height:{height}px;padding-top:{top}px")
    }

    fn height(self, length: u64) -> f64 {
        span(length) as f64 * self.row_height
    }

    fn scrolled(self, scroll_top: f64) -> Self {
        Self { top: self.base + (scroll_top / self.row_height) as u64, ..self }
    }

    /// Slides the list under the box if need be, so that `index` is well inside it.
    fn holding(self, index: u64, length: u64) -> Self {
        let margin = MAX_SPAN / 100;
        if (margin..MAX_SPAN - margin).contains(&index.saturating_sub(self.base)) {
            return self;
        }
        let base = index.saturating_sub(MAX_SPAN / 2).min(length - span(length));
        Self { base, top: index.max(base), ..self }
    }

    /// The window after the box has scrolled, and how many pixels the list slid up under it.
    fn slid(self, length: u64) -> (Self, f64) {
        let next = self.holding(self.top, length);
        (next, self.offset(self.top) - next.offset(self.top))
    }
}

fn span(length: u64) -> u64 {
    length.min(MAX_SPAN)
}

/// Follows the scrolling, and brings the selected row to the middle: when that changes, when the
/// box first shows, and whenever `recall` changes.
#[hook]
pub fn use_window<T: PartialEq + 'static>(
    scroller: &NodeRef,
    length: u64,
    selected: Option<u64>,
    recall: T,
) -> (Window, Callback<Event>) {
    let window = use_state_eq(Window::default);

    use_resize();
    // A row's height depends on the width, the notation and the size of the text.
    use_effect({
        let (window, scroller) = (window.clone(), scroller.clone());
        move || {
            if let Some(measured) = scroller.cast().and_then(|it| measure(*window, &it)) {
                window.set(measured);
            }
        }
    });
    use_effect_with((selected, length, recall, window.row_height, window.rows_in_view), {
        let (window, scroller) = (window.clone(), scroller.clone());
        move |&(selected, length, ..)| {
            if let Some((index, scroller)) = selected.zip(scroller.cast::<Element>()) {
                let next = window.holding(index, length);
                let spare = f64::from(scroller.client_height()) - next.row_height;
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
    let row =
        scroller.first_element_child()?.first_element_child()?.get_bounding_client_rect().height();
    // Far down a list the measurement wavers, so only a real change is taken.
    let height = if (row - window.row_height).abs() < 0.6 { window.row_height } else { row };
    let rows_in_view = (f64::from(scroller.client_height()) / height) as u64;
    let measured = Window { row_height: height, rows_in_view: rows_in_view + 2, ..window };
    // A box that was hidden may have scrolled without saying so.
    (height > 0.0).then(|| measured.scrolled(scroller.scroll_top().into()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_row_of_a_huge_list_can_be_scrolled_to() {
        let length = 422_164_782_932_465_379;
        for index in [0, 49_999, 50_000, length / 2, length - 1] {
            let window = Window::default().holding(index, length);
            assert!(window.offset(index) < window.height(length));
            assert!(window.scrolled(window.offset(index)).drawn(length).contains(&index));
        }
    }

    #[test]
    fn scrolling_to_the_end_of_the_box_slides_the_list_and_keeps_the_same_row_in_view() {
        let scroll_top = 49_900.0 * 48.0;
        let (window, shift) = Window::default().scrolled(scroll_top).slid(1_000_000);
        assert!(shift > 0.0);
        assert_eq!(window.scrolled(scroll_top - shift).top, 49_900);
        assert_eq!(Window::default().scrolled(48.0 * 6_800.0).slid(6_816).1, 0.0);
    }
}
