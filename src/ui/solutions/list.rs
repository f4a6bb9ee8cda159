//! The list, as an ARIA listbox that draws only the rows in view.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::events::EventListener;
use web_sys::Element;
use yew::prelude::*;

use super::filters::Chips;
use super::row::{Row, row_id};
use super::window::Window;
use crate::analysis::{Page, Rows, Which};
use crate::game::{Action, Browse, Playback};
use crate::notation::grouped;
use crate::present::{filters, solutions};
use crate::ui::hooks::use_send;

/// How far Page Up and Page Down go.
const PAGE_STEP: u64 = 10;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub list: solutions::List,
}

#[component]
pub fn List(Props { list }: &Props) -> Html {
    let send = use_send();
    let page = use_latest_page(list);
    let length = page.as_ref().map_or(0, |page| page.matching);
    let scroller = use_node_ref();
    let (window, onscroll) = use_window(&scroller, length, list.selected);

    let drawn = window.drawn(length);
    let loaded = page.as_ref().map_or(0..0, |page| page.first..page.first + page.rows.len() as u64);
    let lacking = drawn.start < loaded.start || drawn.end > loaded.end;
    let needed = lacking.then(|| drawn.start.saturating_sub(Rows::LENGTH / 4));
    use_effect_with(needed, {
        let send = send.clone();
        move |&needed| {
            if let Some(first) = needed {
                send.emit(Browse::NeedRows(first).into());
            }
        }
    });

    let row_at = |index: u64| page.as_ref()?.rows.get(index.checked_sub(loaded.start)? as usize);
    let rows = drawn.clone().filter_map(|index| {
        let row = row_at(index)?;
        let above = index.checked_sub(1).and_then(row_at).map_or(&[][..], |above| &above.jumps);
        let shared = row.jumps.iter().zip(above).take_while(|(own, other)| own == other).count();
        let played = list.shown.filter(|&(number, _)| number == row.number).map(|(_, step)| step);
        Some(html! {
            <Row
                key={row.number}
                row={row.clone()}
                {index}
                {length}
                {shared}
                {played}
                notation={list.notation}
            />
        })
    });
    let active = list.selected.filter(|index| drawn.contains(index)).and_then(row_at);
    let (selected, shown) = (list.selected, list.shown.map(|(number, _)| number));
    let onkeydown = move |key: KeyboardEvent| {
        if let Some(action) = meaning(&key.key(), selected, shown, length) {
            key.prevent_default();
            send.emit(action);
        }
    };
    let heading = solutions::heading(list.total, if page.is_some() { length } else { list.total });
    let style = format!(
        "height:{}px;padding-top:{}px;--number:{}ch;--jump:{}ch",
        window.height(length) as u64,
        window.offset(drawn.start.max(loaded.start)) as u64,
        grouped(list.total).len(),
        widest_jump(list),
    );
    html! {
        <>
            <div class="list-heading">
                <h2>{heading}</h2>
                <Chips chips={filters::chips(&list.filter, list.notation)} />
            </div>
            <div
                ref={scroller}
                class="list"
                role="listbox"
                tabindex="0"
                aria-label="Solutions"
                aria-activedescendant={active.map(|row| row_id(row.number))}
                {onscroll}
                {onkeydown}
            >
                <div role="presentation" {style}>{for rows}</div>
            </div>
        </>
    }
}

/// The rows that came last, which stay until those that replace them have come too.
#[hook]
fn use_latest_page(list: &solutions::List) -> Option<Rc<Page>> {
    let latest = use_memo((list.problem, list.filter.clone()), |_| RefCell::new(None));
    if list.page.is_some() {
        latest.replace(list.page.clone());
    }
    latest.borrow().clone()
}

/// Follows the scrolling, and brings the selected row to the middle.
#[hook]
fn use_window(scroller: &NodeRef, length: u64, selected: Option<u64>) -> (Window, Callback<Event>) {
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
    use_effect_with((selected, length, window.row_height()), {
        let (window, scroller) = (window.clone(), scroller.clone());
        move |&(selected, length, _)| {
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

/// The solution that is `shown` has no index while that is being looked up, or if it is filtered out.
fn meaning(key: &str, selected: Option<u64>, shown: Option<u64>, length: u64) -> Option<Action> {
    let last = length.checked_sub(1)?;
    let index = match (key, selected) {
        ("Enter" | " ", _) => return Some(Playback::Play.into()),
        ("ArrowDown", None) => return Some(Browse::Pick(Which::After(shown?)).into()),
        ("ArrowUp", None) => return Some(Browse::Pick(Which::Before(shown?)).into()),
        ("Home", _) => 0,
        ("End", _) => last,
        ("ArrowDown", Some(index)) => index + 1,
        ("ArrowUp", Some(index)) => index.saturating_sub(1),
        ("PageDown", Some(index)) => index.saturating_add(PAGE_STEP),
        ("PageUp", Some(index)) => index.saturating_sub(PAGE_STEP),
        _ => return None,
    };
    Some(Browse::Pick(Which::Index(index.min(last))).into())
}

/// In characters. Every jump gets this much room, so that the rows' columns line up.
fn widest_jump(list: &solutions::List) -> usize {
    let jumps = list.problem.start.triangle().jumps().iter();
    jumps.last().map_or(0, |&jump| list.notation.jump(jump).len())
}
