//! The holes, which are the board's buttons.

use yew::prelude::*;

use super::geometry::Point;
use crate::analysis::proofs::{is_corner, is_inner};
use crate::present::{COLOUR_NAMES, Overlay, Scene};
use crate::solver::{Goal, Hole};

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
                aria-label={scene.name(hole)}
                aria-pressed={scene.can_jump(hole).then(|| (scene.lifted == Some(hole)).to_string())}
            >
                <use href="#hole" />
                <circle class="focus" r="39" cy="-5" />
                <text key={&*scene.labels[hole.index()]}>{&scene.labels[hole.index()]}</text>
            </g>
        }
    }
}

fn classes(scene: &Scene, hole: Hole) -> Classes {
    let zone = match scene.overlay {
        Overlay::Zones if is_corner(hole) => Some("corner-zone".to_owned()),
        Overlay::Zones if is_inner(hole) => Some("inner-zone".to_owned()),
        Overlay::Colours => Some(format!("third-{}", COLOUR_NAMES[hole.colour()])),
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
