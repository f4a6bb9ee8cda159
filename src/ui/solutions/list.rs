//! The list of solutions. Only the rows near the visible ones exist.

use web_sys::Element;
use yew::prelude::*;

use crate::game::Action;
use crate::game::analysis::{Pick, Row};
use crate::notation::{Notation, grouped};
use crate::solver::study::moves_in;
use crate::ui::Ui;
use crate::ui::button::Button;
use crate::ui::widgets::{aria, block, note, span};

/// The rows that one scroll bar spans. Browsers cap an element's height at 17 million pixels.
const PAGE: u64 = 100_000;
/// Rows are fetched in steps of this many, and from one step above the view.
const STEP: u64 = 4;
const JUMPS_PER_LINE: usize = 7;

#[component]
pub fn List(ui: &Ui) -> Html {
    let state = &ui.state;
    let rows = state.rows();
    let matching = rows.map_or(0, |rows| rows.matching);
    let lines = state
        .problem()
        .start
        .peg_count()
        .saturating_sub(1)
        .div_ceil(JUMPS_PER_LINE);
    let window = Window {
        element: use_node_ref(),
        page: state.first_row / PAGE * PAGE,
        row_height: 28 + 18 * lines as u64,
    };

    let marked = rows.and_then(|rows| rows.marked);
    use_effect_with(
        (window.page, state.problem(), state.filter.clone(), matching),
        {
            let (window, first_row) = (window.clone(), state.first_row);
            move |_| window.scroll_to(first_row)
        },
    );
    use_effect_with(marked, {
        let (window, send) = (window.clone(), ui.send.clone());
        move |&marked| match marked {
            Some(place) if place / PAGE * PAGE == window.page => window.reveal(place),
            Some(place) => send.emit(Action::Scroll(place)),
            None => {}
        }
    });

    let onscroll = Callback::from({
        let (window, ui) = (window.clone(), ui.clone());
        move |_| {
            let first_row = window.first_row();
            if first_row != ui.state.first_row {
                ui.send.emit(Action::Scroll(first_row));
            }
        }
    });
    let current = state.watched_number();
    let onkeydown = Callback::from({
        let send = ui.send.clone();
        move |key: KeyboardEvent| {
            if let Some(action) = action_for(&key, current) {
                key.prevent_default();
                send.emit(action);
            }
        }
    });

    let places = rows.map_or(0, |rows| rows.first)..;
    let drawn = rows.iter().flat_map(|rows| &rows.rows).zip(places);
    let options = drawn
        .filter(|(_, place)| place / PAGE * PAGE == window.page)
        .map(|(row, place)| {
            let props = ItemProps {
                row: row.clone(),
                top: window.top_of(place),
                notation: state.settings.notation,
                step: (current == Some(row.number)).then(|| state.line().cursor()),
                send: ui.send.clone(),
            };
            html! { <Item key={row.number} ..props /> }
        });
    let options: Vec<Html> = options.collect();
    if options.is_empty() && rows.is_some_and(|rows| rows.matching == 0) {
        return block("list", vec![note("No solutions to list.")]);
    }
    let is_drawn = rows.is_some_and(|rows| rows.rows.iter().any(|row| Some(row.number) == current));
    let height = matching.saturating_sub(window.page).min(PAGE) * window.row_height;
    let listbox = html! {
        <div
            ref={&window.element}
            class="rows"
            role="listbox"
            tabindex="0"
            aria-label="Solutions"
            aria-activedescendant={is_drawn.then_some("current-solution")}
            style={format!("--row:{}px;--all:{height}px", window.row_height)}
            {onscroll}
            {onkeydown}
        >
            {options}
        </div>
    };
    block("list", vec![listbox, pager(ui, window.page, matching)])
}

fn action_for(key: &KeyboardEvent, current: Option<u64>) -> Option<Action> {
    Some(match key.key().as_str() {
        "ArrowDown" => Action::Pick(Pick::After(current.unwrap_or(0))),
        "ArrowUp" => Action::Pick(Pick::Before(current.unwrap_or(0))),
        "Home" => Action::Pick(Pick::After(0)),
        "End" => Action::Pick(Pick::Before(0)),
        "Enter" | " " => current.map_or(Action::Pick(Pick::After(0)), |_| Action::Resume),
        _ => return None,
    })
}

fn pager(ui: &Ui, page: u64, matching: u64) -> Html {
    if matching <= PAGE {
        return Html::default();
    }
    let button = |label, icon| Button::new(label).icon(icon).class("bare");
    block(
        "pager",
        vec![
            button("Earlier page", "back")
                .enabled(page > 0)
                .sends(ui, Action::Scroll(page.saturating_sub(PAGE))),
            span(
                "note",
                format!(
                    "Page {} of {}",
                    grouped(page / PAGE + 1),
                    grouped(matching.div_ceil(PAGE))
                ),
            ),
            button("Later page", "forward")
                .enabled(matching - page > PAGE)
                .sends(ui, Action::Scroll(page + PAGE)),
        ],
    )
}

/// The scrolling element, and the page of the list that it spans.
#[derive(Clone)]
struct Window {
    element: NodeRef,
    page: u64,
    row_height: u64,
}

impl Window {
    fn top_of(&self, place: u64) -> i32 {
        ((place - self.page) * self.row_height) as i32
    }

    /// The first row worth drawing at the present scroll position.
    fn first_row(&self) -> u64 {
        let scrolled = self
            .element
            .cast::<Element>()
            .map_or(0, |element| element.scroll_top());
        let top_row = scrolled.max(0) as u64 / self.row_height;
        self.page + (top_row / STEP).saturating_sub(1) * STEP
    }

    fn scroll_to(&self, place: u64) {
        if let Some(element) = self
            .element
            .cast::<Element>()
            .filter(|_| self.first_row() != place)
        {
            element.set_scroll_top(self.top_of(place));
        }
    }

    /// Scrolls just far enough to show the row.
    fn reveal(&self, place: u64) {
        if let Some(element) = self.element.cast::<Element>() {
            let lowest = self.top_of(place + 1) - element.client_height();
            element.set_scroll_top(element.scroll_top().max(lowest).min(self.top_of(place)));
        }
    }
}

#[derive(PartialEq, Properties)]
struct ItemProps {
    row: Row,
    top: i32,
    notation: Notation,
    /// How many of its jumps are on the board, if it is the one there.
    step: Option<usize>,
    send: Callback<Action>,
}

#[component]
fn Item(
    ItemProps {
        row,
        top,
        notation,
        step,
        send,
    }: &ItemProps,
) -> Html {
    let mut cells = vec![
        span("number", grouped(row.number) + " "),
        span("moves", format!("{} moves ", moves_in(&row.jumps))),
    ];
    for (&jump, ordinal) in row.jumps.iter().zip(1..) {
        cells.push(span(
            if *step == Some(ordinal) {
                "current"
            } else {
                ""
            },
            notation.jump(jump) + " ",
        ));
    }
    let action = if step.is_some() {
        Action::Resume
    } else {
        Action::Pick(Pick::Number(row.number))
    };
    html! {
        <div
            role="option"
            id={step.map(|_| "current-solution")}
            aria-selected={aria(step.is_some())}
            style={format!("top:{top}px")}
            onclick={send.reform(move |_| action.clone())}
        >
            {cells}
        </div>
    }
}
