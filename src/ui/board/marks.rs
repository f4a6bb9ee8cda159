//! What is drawn over the pegs: an arrow, counts and confetti.

use yew::prelude::*;

use super::geometry::Point;
use crate::analysis::Chance;
use crate::notation::shortened;
use crate::present::Scene;
use crate::solver::{Hole, Jump};

/// Between the labels of the row above, and clear of most of the peg.
const BADGE_OFFSET: Point = Point { x: 0, y: -41 };

/// `previewed` is the jump that the pointer or the focus is about to make.
pub fn marks(scene: &Scene, previewed: Option<Jump>) -> Html {
    let next = previewed.or(scene.arrow).map(|jump| (jump.from(), jump.to()));
    html! {
        <g class="marks" aria-hidden="true">
            {for scene.mistake.map(|holes| arrow(holes, "mistake"))}
            {for next.map(|holes| arrow(holes, "arrow"))}
            {for scene.badges.iter().map(|&(hole, chance)| badge(hole, chance))}
            {for scene.position.pegs().filter(|_| scene.is_celebrating && scene.position.peg_count() == 1).map(confetti)}
        </g>
    }
}

/// A straight arrow passes between the hole numbers. The peg that would go gets a dotted ring.
fn arrow((from, to): (Hole, Hole), class: &'static str) -> Html {
    let lift = Point { x: 0, y: -5 };
    let (from, to) = (Point::of(from) + lift, Point::of(to) + lift);
    let shaft = format!("M{from}L{}", from + (to - from).percent(88));
    html! {
        <g {class}>
            <circle class="going" r="33" transform={(from + (to - from).percent(50)).translation()} />
            <path class="shaft-edge" d={shaft.clone()} />
            <path class="shaft" d={shaft} />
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
            <text key={&*text}>{&text}</text>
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
