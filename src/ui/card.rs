//! The printed page: the line on the board as numbered diagrams. It is hidden on screen.

use yew::prelude::*;

use super::diagram::{Lane, diagram};
use super::geometry::Point;
use super::widgets::{block, list, paragraph};
use crate::game::State;
use crate::notation::grouped;

pub fn view(state: &State) -> Html {
    let (start, jumps) = (state.problem().start, state.line().jumps());
    let title = match state.watched_number() {
        Some(number) => format!("Peg Triangle: solution {}", grouped(number)),
        None => "Peg Triangle".to_owned(),
    };
    let (notation, goal) = (state.settings.notation, state.goal_text());
    let frames = (0..=jumps.len()).map(|step| {
        let position = start.after(&jumps[..step]);
        let (jump, caption) = match jumps.get(step) {
            Some(&jump) => (vec![jump], format!("{}.  {}", step + 1, notation.jump(jump))),
            None => (Vec::new(), "End".to_owned()),
        };
        let labels = html! { <use href="#card-labels" /> };
        block(
            "frame",
            [diagram(position, &jump, Lane::Right, labels), paragraph("caption", caption)],
        )
    });
    let labels = start.triangle().holes().map(|hole| {
        html! { <text transform={Point::of(hole).translation()}>{notation.hole(hole)}</text> }
    });
    block(
        "card",
        [
            paragraph("title", title),
            paragraph("note", format!("Black dots are pegs. The goal is one peg, {goal}.")),
            html! { <svg class="sprite"><defs><g id="card-labels">{list(labels)}</g></defs></svg> },
            block(if jumps.len() < 16 { "frames" } else { "frames many" }, frames),
        ],
    )
}
