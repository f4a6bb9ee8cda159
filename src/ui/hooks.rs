//! Effects, each under a name.

use std::rc::Rc;

use gloo::events::{EventListener, EventListenerOptions, EventListenerPhase};
use gloo::render::request_animation_frame;
use gloo::timers::callback::Timeout;
use gloo::utils::{body, document, window};
use wasm_bindgen::JsCast;
use web_sys::{Element, FocusOptions, HtmlElement, ScrollIntoViewOptions, ScrollLogicalPosition};
use yew::prelude::*;

use crate::browser::clock;
use crate::browser::wake_lock::WakeLock;
use crate::game::Action;
use crate::present::Page;

/// Ticks that would come faster than this come once in each frame.
const FRAME_MS: u32 = 16;
/// How often a widget that draws its own frames has the rest of the screen follow.
pub const SAMPLE_MS: u32 = 400;

/// The way to the reducer, which the root provides as context.
#[hook]
pub fn use_send() -> Callback<Action> {
    use_context().unwrap_or_default()
}

/// While a line or a search is playing, ticks `millis` after each `step` is reached.
#[hook]
pub fn use_ticker(millis: Option<u32>, step: u64, ontick: Callback<u32>) {
    let last_tick = use_mut_ref(|| None);
    use_effect_with((millis, step), move |&(millis, _)| {
        // Drawing takes time too, so each tick says how long it is since the one before.
        let since = last_tick.take().unwrap_or_else(clock::now);
        let tick = move || {
            last_tick.replace(Some(clock::now()));
            ontick.emit((clock::now() - since) as u32);
        };
        let timers = match millis {
            Some(..=FRAME_MS) => (None, Some(request_animation_frame(move |_| tick()))),
            _ => (millis.map(|millis| Timeout::new(millis, tick)), None),
        };
        || drop(timers)
    });
}

/// Gives `value`. While it `is_changing` in every frame, only a few of its values a second get through.
#[hook]
pub fn use_sampled<T: Clone + 'static>(value: &T, is_changing: bool) -> T {
    let (sample, redraw) = (use_mut_ref(|| (None, value.clone())), use_force_update());
    let period = clock::now() as u64 / u64::from(SAMPLE_MS);
    let ontick = Callback::from(move |_| redraw.force_update());
    use_ticker(is_changing.then_some(SAMPLE_MS), period, ontick);
    if !is_changing || sample.borrow().0 != Some(period) {
        sample.replace((is_changing.then_some(period), value.clone()));
    }
    sample.borrow().1.clone()
}

#[hook]
pub fn use_wake_lock(wanted: bool) {
    use_effect_with(wanted, |wanted| {
        let lock = wanted.then(WakeLock::acquire);
        || drop(lock)
    });
}

/// Scrolls an element into view, by as little as will do.
pub fn reveal(element: Option<Element>) {
    let options = ScrollIntoViewOptions::new();
    options.set_block(ScrollLogicalPosition::Nearest);
    element.inspect(|element| element.scroll_into_view_with_scroll_into_view_options(&options));
}

/// Reveals an element whenever its `content` changes.
#[hook]
pub fn use_in_view(content: String) -> NodeRef {
    let element = use_node_ref();
    use_effect_with((element.clone(), content), |(element, _)| reveal(element.cast()));
    element
}

/// Draws the component again whenever the window changes its size.
#[hook]
pub fn use_resize() {
    let redraw = use_force_update();
    use_window_event("resize", Callback::from(move |_| redraw.force_update()));
}

/// Tells `onevent`, as it is at the latest render, of each such event.
#[hook]
pub fn use_window_event(kind: &'static str, onevent: Callback<Event>) {
    let latest = use_mut_ref(Callback::default);
    latest.replace(onevent);
    use_effect_with(kind, move |&kind| {
        let options = EventListenerOptions::enable_prevent_default();
        let listener = EventListener::new_with_options(&window(), kind, options, move |event| {
            let onevent: Callback<Event> = latest.borrow().clone();
            onevent.emit(event.clone());
        });
        || drop(listener)
    });
}

#[hook]
pub fn use_escape(onescape: Callback<()>) {
    let onkeydown = move |event: Event| {
        if event.dyn_ref().is_some_and(|key: &KeyboardEvent| key.key() == "Escape") {
            onescape.emit(());
        }
    };
    use_window_event("keydown", onkeydown.into());
}

#[hook]
pub fn use_media_query(query: &str) -> bool {
    use_resize();
    window().match_media(query).ok().flatten().is_some_and(|query| query.matches())
}

/// The usual Undo and Redo keys, and what the `page` has the arrows and Escape do.
#[hook]
pub fn use_shortcuts(onaction: Callback<Action>, page: Rc<Page>) {
    let onkeydown = move |event: Event| {
        if let Some(action) = event.dyn_ref().and_then(|key| meaning(key, &page)) {
            event.prevent_default();
            onaction.emit(action);
        }
    };
    use_window_event("keydown", onkeydown.into());
}

fn meaning(key: &KeyboardEvent, Page { arrows, escape, .. }: &Page) -> Option<Action> {
    let is_in = |selector| {
        key.target_dyn_into::<Element>().is_some_and(|target| target.matches(selector) == Ok(true))
    };
    // The board or the map has used the key already, or a text field is about to.
    if key.default_prevented() || key.alt_key() || is_in("textarea, [type=text]") {
        return None;
    }
    let command = key.ctrl_key() || key.meta_key();
    let arrows = arrows.clone().filter(|_| !command && !is_in("input"));
    // A Russian or Greek keyboard has no Z, so there the key's place stands for it.
    let name = if key.key().is_ascii() { key.key() } else { key.code() };
    match name.as_str() {
        "z" | "Z" | "KeyZ" if command && !key.shift_key() => Some(Action::Undo),
        "z" | "Z" | "KeyZ" | "y" | "Y" | "KeyY" if command => Some(Action::Redo),
        "ArrowLeft" => arrows.map(|[back, _]| back),
        "ArrowRight" => arrows.map(|[_, forward]| forward),
        "Escape" => escape.clone(),
        _ => None,
    }
}

/// The parts of the screen, from the smallest, each with what takes the focus in it.
const REGIONS: [(&str, &str); 6] = [
    (".group", "button"),
    (".calendar", "button"),
    (".drawer", "button"),
    (".solutions", ".bar > .button:not(.clear)"),
    ("main", ".controls .primary"),
    ("body", "main"),
];

/// Moves the focus without scrolling.
pub fn focus(element: Option<Element>) {
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    // SVG elements have the same `focus` method.
    _ = element.map(|element| element.unchecked_into::<HtmlElement>().focus_with_options(&options));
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

const DOUBLE_TAP_MS: f64 = 350.0;
const DOUBLE_TAP_PX: i32 = 24;

struct Tap {
    /// What the control read when it was tapped.
    words: Option<String>,
    counts_once: bool,
    click: MouseEvent,
}

impl Tap {
    /// A key press has no place on the screen, and the board's taps all count.
    fn of(click: &MouseEvent) -> Option<Self> {
        let target: Element = click.target_dyn_into().filter(|_| click.detail() > 0)?;
        let control = target.closest("button, [role=option]").ok()??;
        let (words, counts_once) = (control.text_content(), control.matches(".once") == Ok(true));
        Some(Self { words, counts_once, click: click.clone() })
    }

    fn is_echo_of(&self, first: &Self) -> bool {
        let (now, then) = (&self.click, &first.click);
        now.time_stamp() - then.time_stamp() < DOUBLE_TAP_MS
            && (now.x() - then.x()).abs().max((now.y() - then.y()).abs()) < DOUBLE_TAP_PX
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
