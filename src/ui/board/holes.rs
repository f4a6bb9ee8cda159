//! The holes, which are the board's buttons.

use yew::prelude::*;

use super::geometry::Point;
use crate::analysis::Chance;
use crate::lessons::{self, Overlay};
use crate::notation::{Notation, in_words};
use crate::present::Scene;
use crate::solver::{Goal, Hole};

pub const THIRDS: [&str; 3] = ["A", "B", "C"];

#[derive(PartialEq, Properties)]
pub struct Props {
    pub scene: Scene,
    pub focused: Option<Hole>,
}

#[component]
pub fn Holes(&Props { ref scene, focused }: &Props) -> Html {
    let triangle = scene.position.triangle();
    let tab_stop = focused.and_then(|hole| triangle.hole(hole.number())).or(triangle.hole(1));
    html! {
        for hole in triangle.holes() {
            <g
                class={classes(scene, hole)}
                transform={Point::of(hole).translation()}
                data-hole={hole.to_string()}
                role="button"
                tabindex={if Some(hole) == tab_stop { "0" } else { "-1" }}
                aria-label={name(scene, hole)}
                aria-pressed={scene.can_jump(hole).then(|| (scene.lifted == Some(hole)).to_string())}
            >
                <use href="#hole" />
                <circle class="focus" r="39" cy="-5" />
                <text>{label(scene, hole)}</text>
            </g>
        }
    }
}

fn classes(scene: &Scene, hole: Hole) -> Classes {
    let zone = match scene.overlay {
        Overlay::Zones if lessons::is_corner(hole) => Some("corner-zone".to_owned()),
        Overlay::Zones if lessons::is_inner(hole) => Some("inner-zone".to_owned()),
        Overlay::Thirds => Some(format!("third-{}", THIRDS[hole.colour()])),
        Overlay::Zones | Overlay::None => None,
    };
    classes!(
        "hole",
        zone,
        (scene.goal == Goal::Hole(hole)).then_some("goal"),
        scene.ringed.contains(&hole).then_some("ringed"),
        scene.can_jump(hole).then_some("movable"),
        scene.jump_to(hole).map(|_| "landing"),
    )
}

fn label(scene: &Scene, hole: Hole) -> String {
    match scene.overlay {
        Overlay::Thirds => THIRDS[hole.colour()].to_owned(),
        Overlay::Zones | Overlay::None => scene.notation.hole(hole),
    }
}

/// `Hole 4, peg, can jump`
fn name(scene: &Scene, hole: Hole) -> String {
    let relabelled = scene.notation != Notation::FromOne || scene.overlay == Overlay::Thirds;
    let arrow = scene.arrow.filter(|jump| jump.from() == hole);
    let chance = scene.chance_at(hole).map(|chance| match chance {
        Chance::Solutions(count) => in_words(count, "solution"),
        Chance::Uncounted => "solvable".to_owned(),
    });
    let parts = [
        Some(format!("Hole {hole}")),
        Some(if scene.position.has_peg(hole) { "peg" } else { "empty" }.to_owned()),
        relabelled.then(|| label(scene, hole)),
        (scene.goal == Goal::Hole(hole)).then(|| "goal".to_owned()),
        scene.can_jump(hole).then(|| "can jump".to_owned()),
        scene.jump_to(hole).map(|_| "can land here".to_owned()),
        arrow.map(|jump| format!("arrow to {}", scene.notation.hole(jump.to()))),
        (scene.choosing && scene.ringed.contains(&hole)).then(|| "possible".to_owned()),
        chance,
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
}
