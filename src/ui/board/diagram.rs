//! A small flat drawing of a position: for challenges, earlier games and paper.

use yew::prelude::*;

use super::geometry::{Frame, Point, outline};
use crate::notation::Notation;
use crate::solver::{Goal, Jump, Position};

/// With `labels`, the holes are named in that notation, and the jump's arrow runs between the names.
pub fn diagram(position: Position, goal: Goal, labels: Option<(Notation, Option<Jump>)>) -> Html {
    // A line of no length with round caps is a dot, so one path draws them all.
    let dots = |at: Position| at.pegs().map(|hole| format!("M{}h0", Point::of(hole))).collect();
    let flag = match goal {
        Goal::Hole(hole) => format!("M{}v-84l60 22-60 22", Point::of(hole)),
        Goal::Anywhere => String::new(),
    };
    let paths = [
        ("plank", outline(position.triangle())),
        ("empty", dots(position.complement())),
        ("rim", dots(position)),
        ("full", dots(position)),
        ("flag", flag),
        ("bold", labels.and_then(|(_, jump)| jump).map(arrow).unwrap_or_default()),
    ];
    let names = position.triangle().holes().filter_map(|hole| {
        let name = labels?.0.hole(hole);
        Some(html! { <text key={&*name} y="52" transform={Point::of(hole).translation()}>{&name}</text> })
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
    let (neck, barb) = (to - along.percent(12), along.turned().percent(8));
    format!("M{from}L{to}M{}L{to} {}", neck + barb, neck - barb)
}
