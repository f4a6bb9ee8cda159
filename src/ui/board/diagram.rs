//! A small flat drawing of a position: for challenges, earlier games and paper.

use yew::prelude::*;

use super::geometry::{Frame, Point, outline};
use crate::notation::Notation;
use crate::solver::{Goal, Hole, Jump, Position};

/// With `labels`, the holes are named. The arrow of `jump` keeps to the lane beside them.
pub fn diagram(
    position: Position,
    goal: Goal,
    jump: Option<Jump>,
    labels: Option<Notation>,
) -> Html {
    let holes = position.triangle().holes();
    // A line of no length with round caps is a dot, so one path draws them all.
    let dots = |is_wanted: &dyn Fn(Hole) -> bool| -> String {
        holes
            .clone()
            .filter(|&hole| is_wanted(hole))
            .map(|hole| format!("M{}h0", Point::of(hole)))
            .collect()
    };
    let flag = match goal {
        Goal::Hole(hole) => format!("M{}v-84l60 22-60 22", Point::of(hole)),
        Goal::Anywhere => String::new(),
    };
    let paths = [
        ("plank", outline(position.triangle())),
        ("mover", dots(&|hole| jump.is_some_and(|jump| jump.from() == hole))),
        ("empty", dots(&|hole| !position.has_peg(hole))),
        ("full", dots(&|hole| position.has_peg(hole))),
        ("flag", flag),
        ("bold", jump.map(arrow).unwrap_or_default()),
    ];
    let names = holes.filter_map(|hole| {
        let name = labels?.hole(hole);
        let class = position.has_peg(hole).then_some("on-peg");
        Some(html! { <text key={&*name} {class} transform={Point::of(hole).translation()}>{&name}</text> })
    });
    html! {
        <svg class="diagram" viewBox={Frame::new(position.triangle(), 94).view_box()} aria-hidden="true">
            for (class, d) in paths {
                <path {class} {d} />
            }
            {for names}
        </svg>
    }
}

fn arrow(jump: Jump) -> String {
    let (from, to) = (Point::of(jump.from()), Point::of(jump.to()));
    let along = to - from;
    let aside = along.turned().percent(22);
    let (tail, tip) = (from + along.percent(6) + aside, to - along.percent(6) + aside);
    let (neck, barb) = (tip - along.percent(12), along.turned().percent(6));
    format!("M{tail}L{tip}M{}L{tip} {}", neck + barb, neck - barb)
}
