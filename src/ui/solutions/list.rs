//! The list: an ARIA listbox that draws only the rows in view.

use yew::prelude::*;

use super::row::{ListRow, row_id};
use crate::analysis::Pick;
use crate::game::{Action, Browse, Play};
use crate::notation::grouped;
use crate::present::solutions::List;
use crate::ui::hooks::use_send;
use crate::ui::window::use_window;

/// How far Page Up and Page Down go.
const PAGE_STEP: u64 = 10;
/// The rows asked for beyond each end of those that are drawn.
const SPARE_ROWS: u64 = 8;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub list: List,
    /// The uses of Go to, and whether a drawer is open. At a change the list finds its row again.
    pub recall: (usize, bool),
}

#[component]
pub fn SolutionList(Props { list, recall }: &Props) -> Html {
    let (send, listing) = (use_send(), &list.listing);
    let (length, scroller) = (listing.matching, use_node_ref());
    let recall = (*recall, list.shown.map(|(number, _)| number));
    let (window, onscroll) = use_window(&scroller, length, list.selected, recall);

    let (drawn, first) = (window.drawn(length), listing.first_row);
    let is_lacking = drawn.start < first || drawn.end > first + listing.rows.len() as u64;
    let needed = is_lacking.then(|| drawn.start.saturating_sub(SPARE_ROWS)..drawn.end + SPARE_ROWS);
    use_effect_with((needed, send.clone()), |(needed, send)| {
        if let Some(rows) = needed.clone() {
            send.emit(Browse::NeedRows(rows).into());
        }
    });

    let row_at = |index: u64| listing.rows.get(usize::try_from(index.checked_sub(first)?).ok()?);
    let rows = drawn.clone().filter_map(|index| {
        let row = row_at(index)?.clone();
        let above = index.checked_sub(1).and_then(row_at).map_or(&[][..], |above| &above.jumps);
        let shared = row.jumps.iter().zip(above).take_while(|(own, other)| own == other).count();
        let played = list.shown.filter(|&(number, _)| number == row.number).map(|(_, step)| step);
        let (key, notation) = (row.number, list.notation);
        let is_by_moves = list.is_by_moves || (list.is_shortest && played.is_some());
        Some(
            html! { <ListRow {key} {row} {index} {length} {shared} {played} {is_by_moves} {notation} /> },
        )
    });
    let active = list.selected.filter(|index| drawn.contains(index)).and_then(row_at);
    let selected = list.selected;
    let onkeydown = move |key: KeyboardEvent| {
        if let Some(action) = meaning(&key.key(), selected, length) {
            key.prevent_default();
            send.emit(action);
        }
    };
    let columns =
        format!(";--number:{}ch;--jump:{}ch", grouped(list.total).len(), widest_jump(list));
    let style = window.style(length, drawn.start.max(first)) + &columns;
    html! {
        <div
            ref={scroller}
            class={classes!("list", (list.total > 999_999).then_some("long"))}
            role="listbox"
            tabindex="0"
            aria-label="Solutions"
            aria-activedescendant={active.map(|row| row_id(row.number))}
            {onscroll}
            {onkeydown}
        >
            <div role="presentation" {style}>{for rows}</div>
        </div>
    }
}

/// Nothing is `selected` if the filter hides the solution on the board.
fn meaning(key: &str, selected: Option<u64>, length: u64) -> Option<Action> {
    let last = length.checked_sub(1)?;
    let index = match key {
        "Enter" | " " => return Some(Play::Watch.into()),
        "Home" => 0,
        "End" => last,
        "ArrowDown" => selected.map_or(0, |index| index + 1),
        "ArrowUp" => selected.unwrap_or(0).saturating_sub(1),
        "PageDown" => selected.unwrap_or(0).saturating_add(PAGE_STEP),
        "PageUp" => selected.unwrap_or(0).saturating_sub(PAGE_STEP),
        _ => return None,
    };
    Some(Browse::Pick(Pick::Index(index.min(last))).into())
}

/// In characters. Every jump gets this much room, so that the rows' columns line up.
fn widest_jump(list: &List) -> usize {
    let jumps = list.problem.start.triangle().jumps().iter();
    jumps.last().map_or(0, |&jump| list.notation.jump(jump).len())
}
