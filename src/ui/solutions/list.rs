//! The list of solutions. Only the rows near the visible ones exist.

use web_sys::Element;
use yew::prelude::*;

use super::row;
use crate::game::analysis::Pick;
use crate::game::{Action, State};
use crate::notation::grouped;
use crate::ui::Ui;
use crate::ui::button::Button;
use crate::ui::widgets::{block, list, note, span};

/// The rows that one scroll bar spans. Browsers cap an element's height at 17 million pixels.
const PAGE: u64 = 100_000;
/// Rows are fetched in steps of this many.
const STEP: u64 = 3;
/// More rows than any screen shows, in case the stylesheet fails to bound the list.
const MOST_ROWS: u64 = 60;

#[derive(Default)]
pub struct List {
    element: NodeRef,
    /// The state's first row, when the scroll position last agreed with it.
    settled: Option<u64>,
    /// The place of the solution on the board, and the pick, when last brought into view.
    revealed: Option<(u64, usize)>,
}

impl Component for List {
    /// The list was scrolled.
    type Message = Event;
    type Properties = Ui;

    fn create(_: &Context<Self>) -> Self {
        Self::default()
    }

    fn update(&mut self, ctx: &Context<Self>, _: Event) -> bool {
        let Ui { state, send } = ctx.props();
        if let Some(element) = self.element.cast::<Element>().filter(|_| state.rows().is_some()) {
            fit(&element, ctx.props());
            let top_row = element.scroll_top().max(0) as u64 / row::height(state);
            let first_row = page(state) + top_row / STEP * STEP;
            if self.settled.replace(first_row) != Some(first_row) {
                send.emit(Action::Scroll(first_row));
            }
        }
        false
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let ui = ctx.props();
        let state = &ui.state;
        let Some(rows) = state.rows() else {
            return block("list", Vec::new());
        };
        if rows.matching == 0 {
            return block("list", [note("No solutions to list.")]);
        }
        let current = state.watched_number();
        let drawn = (rows.rows.iter().zip(rows.first..))
            .filter_map(|(row, place)| Some((row, top_of(place, state)?)));
        let options = list(drawn.map(|(row, top)| row::view(ui, row, top)));
        let is_drawn = rows.rows.iter().any(|row| Some(row.number) == current);
        let height = rows.matching.saturating_sub(page(state)).min(PAGE) * row::height(state);
        let onkeydown = ui.send.filter_reform(move |key| action_for(&key, current));
        let listbox = html! {
            <div
                ref={&self.element}
                class="rows"
                role="listbox"
                tabindex="0"
                aria-label="Solutions"
                aria-activedescendant={is_drawn.then_some(row::CURRENT_ID)}
                style={format!("--row:{}px;--all:{height}px", row::height(state))}
                onscroll={ctx.link().callback(|scroll| scroll)}
                onkeydown={move |key| _ = onkeydown.emit(key)}
            >
                {options}
            </div>
        };
        block("list", [listbox, pager(ui, rows.matching)])
    }

    fn rendered(&mut self, ctx: &Context<Self>, _: bool) {
        let Ui { state, send } = ctx.props();
        let (Some(element), Some(rows)) = (self.element.cast::<Element>(), state.rows()) else {
            (self.settled, self.revealed) = (None, None);
            return;
        };
        if self.settled.is_none() {
            fit(&element, ctx.props());
        }
        if self.settled.replace(state.first_row) != Some(state.first_row) {
            element.set_scroll_top(top_of(state.first_row, state).unwrap_or(0));
        }

        let marked = rows.marked.map(|place| (place, state.picks));
        if std::mem::replace(&mut self.revealed, marked) != marked
            && let Some((place, _)) = marked
        {
            match top_of(place, state) {
                Some(top) => {
                    let lowest = top + row::height(state) as i32 - element.client_height();
                    element.set_scroll_top(element.scroll_top().max(lowest).min(top));
                }
                None => send.emit(Action::Scroll(place)),
            }
        }
    }
}

/// Asks for more rows if there is room for them. Measuring forces a layout, so it is done seldom.
fn fit(element: &Element, Ui { state, send }: &Ui) {
    let visible = (element.client_height() as u64).div_ceil(row::height(state));
    let row_count = (visible + 3 * STEP).min(MOST_ROWS);
    if row_count > state.row_count() {
        send.emit(Action::Fit(row_count));
    }
}

/// The place in the list at which the scroll bar begins.
fn page(state: &State) -> u64 {
    state.first_row / PAGE * PAGE
}

/// How far down the page a row is, in pixels, if it is on this page.
fn top_of(place: u64, state: &State) -> Option<i32> {
    let rows_above = place.checked_sub(page(state)).filter(|&rows| rows < PAGE)?;
    Some((rows_above * row::height(state)) as i32)
}

fn action_for(key: &KeyboardEvent, current: Option<u64>) -> Option<Action> {
    let action = match key.key().as_str() {
        "ArrowDown" => Action::Pick(Pick::After(current.unwrap_or(0))),
        "ArrowUp" => Action::Pick(Pick::Before(current.unwrap_or(0))),
        "Home" => Action::Pick(Pick::After(0)),
        "End" => Action::Pick(Pick::Before(0)),
        "Enter" | " " => current.map_or(Action::Pick(Pick::After(0)), |_| Action::Resume),
        _ => return None,
    };
    key.prevent_default();
    Some(action)
}

fn pager(ui: &Ui, matching: u64) -> Html {
    if matching <= PAGE {
        return Html::default();
    }
    let page = page(&ui.state);
    let button = |label, icon, enabled, place| {
        Button::new(label)
            .icon(icon)
            .class("bare")
            .enabled(enabled)
            .sends(ui, Action::Scroll(place))
    };
    block(
        "pager",
        [
            button("Earlier page", "back", page > 0, page.saturating_sub(PAGE)),
            span(
                "note",
                format!(
                    "Page {} of {}",
                    grouped(page / PAGE + 1),
                    grouped(matching.div_ceil(PAGE))
                ),
            ),
            button("Later page", "forward", page + PAGE < matching, page + PAGE),
        ],
    )
}
