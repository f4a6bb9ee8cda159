//! The pegs: those at rest, and over them any that is moving.

use yew::prelude::*;

use super::{Board, Motion};
use crate::game::Scene;
use crate::solver::Hole;
use crate::ui::geometry::Point;
use crate::ui::widgets::list;

const COLOURS: [&str; 4] = ["red", "yellow", "blue", "ivory"];

impl Board {
    pub(super) fn pegs(&self, scene: &Scene) -> Html {
        let carried = self.drag.and_then(|drag| Some((drag.from, drag.at?)));
        let mut resting = scene.position;
        let mut moving = Vec::new();

        if let Some(Motion { flight, taken, dropped }) = self.motion {
            let (jump, over) = (flight.jump, flight.jump.over());
            let (from, to) =
                if flight.backwards { (jump.to(), jump.from()) } else { (jump.from(), jump.to()) };
            // Keys that name the jump make each new one start its animation afresh.
            let key = |role: &str| format!("{role}{}-{}", from.number(), to.number());
            let fading = if flight.backwards { "returning" } else { "taken" };
            moving.push(peg(key(fading), fading, taken, Point::of(over), None));
            resting = resting.without(over);
            if !dropped && self.selected != Some(to) {
                let way = Point::of(from) - Point::of(to);
                moving.push(peg(
                    key("flying"),
                    "flying",
                    scene.origins[to.index()],
                    Point::of(to),
                    Some(way),
                ));
                resting = resting.without(to);
            }
        }
        if let Some((from, at)) = carried {
            moving.push(peg(
                "carried".to_owned(),
                "lifted carried",
                scene.origins[from.index()],
                at,
                None,
            ));
            resting = resting.without(from);
        }

        let at_rest = resting.pegs().map(|hole| {
            let class = if self.selected == Some(hole) { "lifted" } else { "" };
            peg(
                hole.number().to_string(),
                class,
                scene.origins[hole.index()],
                Point::of(hole),
                None,
            )
        });
        list(at_rest.chain(moving))
    }
}

/// A peg that began the game in `origin`. If it is flying, `way` leads back to where it took off.
fn peg(key: String, class: &'static str, origin: Hole, at: Point, way: Option<Point>) -> Html {
    // No two neighbours start with the same colour.
    let colour = COLOURS[usize::from(origin.row() % 2 * 2 + origin.place() % 2)];
    let style = way.map(|Point { x, y }| format!("--way:{x}px,{y}px"));
    html! {
        <g {key} class={classes!("peg", colour, class)} transform={at.translation()} {style}>
            <g>
                <use href="#peg-shadow" />
                <use href="#peg" class="head" />
            </g>
        </g>
    }
}
