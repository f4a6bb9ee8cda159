//! What is drawn over the pegs: an arrow, counts and confetti.

use yew::prelude::*;

use super::geometry::Point;
use crate::analysis::Chance;
use crate::notation::shortened;
use crate::present::Scene;
use crate::solver::{Hole, Jump};

/// Between the labels of the row above, and clear of most of the peg.
const BADGE_OFFSET: Point = Point { x: 0, y: -41 };

#[derive(PartialEq, Properties)]
pub struct Props {
    pub scene: Scene,
    /// The jump that the pointer or the focus is about to make.
    pub previewed: Option<Jump>,
}

#[component]
pub fn Marks(&Props { ref scene, previewed }: &Props) -> Html {
    let holes = scene.position.triangle().holes();
    let badges = holes.filter_map(|hole| Some(badge(hole, scene.chance_at(hole)?)));
    html! {
        <g class="marks" aria-hidden="true">
            {for scene.mistake.map(|jump| arrow(jump, "mistake"))}
            {for previewed.or(scene.arrow).map(|jump| arrow(jump, "arrow"))}
            {for badges}
            {for scene.position.pegs().filter(|_| scene.celebrating).map(confetti)}
        </g>
    }
}

/// A straight arrow passes between the hole numbers. The peg that would go gets a cross.
fn arrow(jump: Jump, class: &'static str) -> Html {
    let lift = Point { x: 0, y: -5 };
    let (from, to) = (Point::of(jump.from()) + lift, Point::of(jump.to()) + lift);
    let shaft = format!("M{from}L{}", from + (to - from).percent(88));
    html! {
        <g {class}>
            <path class="shaft-edge" d={shaft.clone()} />
            <path class="shaft" d={shaft} />
            <use href="#cross" transform={(Point::of(jump.over()) + lift).translation()} />
        </g>
    }
}

fn badge(hole: Hole, chance: Chance) -> Html {
    let transform = (Point::of(hole) + BADGE_OFFSET).translation();
    let Chance::Solutions(count) = chance else {
        return html! { <use class="badge" href="#tick" {transform} /> };
    };
    let text = shortened(count);
    html! {
        <g class={classes!("badge", (count == 0).then_some("lost"))} {transform}>
            <path class="pill" d={format!("M-{0} 0H{0}", 5 * text.len() - 4)} />
            <text>{text}</text>
        </g>
    }
}

/// Not a `<use>`: WebKit runs no animation inside one.
fn confetti(hole: Hole) -> Html {
    html! {
        <g transform={Point::of(hole).translation()}>
            <g class="confetti">
                for (radius, pieces) in [("56", "8"), ("72", "8"), ("86", "16")] {
                    <circle r={radius} pathLength={pieces} />
                }
            </g>
        </g>
    }
}
