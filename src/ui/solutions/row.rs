//! One solution in the list.

use yew::prelude::*;

use crate::game::analysis::{Pick, Row};
use crate::game::{Action, State};
use crate::notation::{grouped, in_figures};
use crate::solver::study::moves_in;
use crate::ui::Ui;
use crate::ui::widgets::{aria, list, span};

/// The id of the row whose solution is on the board.
pub const CURRENT_ID: &str = "current-solution";

const JUMPS_PER_LINE: usize = 7;

/// In pixels: a line for the number, and as many as the jumps need. The stylesheet agrees.
pub fn height(state: &State) -> u64 {
    let jumps = state.problem().start.peg_count().saturating_sub(1);
    28 + 18 * jumps.div_ceil(JUMPS_PER_LINE) as u64
}

pub fn view(ui: &Ui, row: &Row, top: i32) -> Html {
    let state = &ui.state;
    let current = state.watched_number() == Some(row.number);
    // A grid of tabs and line breaks, as an element for each jump would make scrolling slow.
    let mut parts = [String::new(), String::new(), String::new()];
    let marked = if current { state.line().cursor() } else { 0 };
    for (&jump, step) in row.jumps.iter().zip(1..) {
        let part = usize::from(step >= marked) + usize::from(step > marked);
        parts[part] += &state.settings.notation.jump(jump);
        parts[part + usize::from(step == marked)].push(if step % JUMPS_PER_LINE == 0 {
            '\n'
        } else {
            '\t'
        });
    }
    let [before, mark, after] = parts;
    let cells = [
        span("number", grouped(row.number)),
        span("moves", format!(" {}\n", in_figures(moves_in(&row.jumps) as u64, "move"))),
        if mark.is_empty() {
            Html::default()
        } else {
            list([before.into(), span("current", mark)])
        },
        after.into(),
    ];
    let action = if current { Action::Resume } else { Action::Pick(Pick::Number(row.number)) };
    html! {
        <div
            key={row.number}
            role="option"
            id={current.then_some(CURRENT_ID)}
            aria-selected={aria(current)}
            style={format!("top:{top}px")}
            onclick={ui.on(action)}
        >
            {list(cells)}
        </div>
    }
}
