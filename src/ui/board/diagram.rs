//! A small flat drawing of a position and some jumps: for earlier games, families and paper.

use yew::prelude::*;

use super::geometry::{Frame, Point};
use crate::notation::Notation;
use crate::solver::{Jump, Position};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub position: Position,
    #[prop_or_default]
    pub faint: Vec<Jump>,
    #[prop_or_default]
    pub bold: Vec<Jump>,
    /// Names the holes. Arrows then keep to the lanes between them, and their pegs are ringed.
    #[prop_or_default]
    pub labels: Option<Notation>,
}

#[component]
pub fn Diagram(&Props { position, ref faint, ref bold, labels }: &Props) -> Html {
    let holes = || position.triangle().holes();
    // A line of no length with round caps is a dot, so one path draws them all.
    let dots = |filled: bool| -> String {
        let holes = holes().filter(|&hole| position.has_peg(hole) == filled);
        holes.map(|hole| format!("M{}h0", Point::of(hole))).collect()
    };
    let offset = if labels.is_some() { 22 } else { 5 };
    let arrows = |jumps: &[Jump]| -> String { jumps.iter().map(|&it| arrow(it, offset)).collect() };
    let movers = bold.iter().filter(|_| labels.is_some());
    let movers = movers.map(|jump| format!("M{}h0", Point::of(jump.from()))).collect();
    let names = holes().filter_map(|hole| {
        let name = labels?.hole(hole);
        let class = classes!(position.has_peg(hole).then_some("on-peg"));
        Some(html! { <text {class} transform={Point::of(hole).translation()}>{name}</text> })
    });
    html! {
        <svg
            class="diagram"
            viewBox={Frame::new(position.triangle(), 60).view_box()}
            aria-hidden="true"
        >
            for (class, d) in [
                ("mover", movers),
                ("empty", dots(false)),
                ("full", dots(true)),
                ("faint", arrows(faint)),
                ("bold", arrows(bold)),
            ] {
                <path {class} {d} />
            }
            {for names}
        </svg>
    }
}

/// It keeps `offset` percent of its length to its own right, clear of the jump back.
fn arrow(jump: Jump, offset: i32) -> String {
    let (from, to) = (Point::of(jump.from()), Point::of(jump.to()));
    let along = to - from;
    let aside = along.turned().percent(offset);
    let (tail, tip) = (from + along.percent(6) + aside, to - along.percent(6) + aside);
    let (neck, barb) = (tip - along.percent(12), along.turned().percent(6));
    format!("M{tail}L{tip}M{}L{tip} {}", neck + barb, neck - barb)
}
