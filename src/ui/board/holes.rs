//! The holes, which are the board's buttons.

use yew::prelude::*;

use super::Board;
use crate::game::Scene;
use crate::game::analysis::Chance;
use crate::notation::{Notation, in_words};
use crate::solver::{Goal, Hole};
use crate::ui::geometry::Point;
use crate::ui::widgets::{aria, list};

impl Board {
    pub(super) fn holes(&self, scene: &Scene) -> Html {
        let triangle = scene.position.triangle();
        let tab_stop =
            self.focused.and_then(|hole| triangle.hole(hole.number())).map_or(1, Hole::number);
        let holes = triangle.holes().map(|hole| {
            let class = classes!(
                "hole",
                (scene.goal == Goal::Hole(hole)).then_some("goal"),
                (scene.hinted_peg == Some(hole)).then_some("hinted"),
                scene.can_jump(hole).then_some("movable"),
                self.jump_to(scene, hole).map(|_| "landing"),
            );
            html! {
                <g
                    {class}
                    transform={Point::of(hole).translation()}
                    data-hole={hole.number().to_string()}
                    role="button"
                    tabindex={if hole.number() == tab_stop { "0" } else { "-1" }}
                    aria-label={self.name(scene, hole)}
                    aria-pressed={scene.can_jump(hole).then(|| aria(self.selected == Some(hole)))}
                >
                    <use href="#hole" />
                    <circle class="focus" r="41" cy="-4" />
                    <text>{scene.notation.hole(hole)}</text>
                </g>
            }
        });
        list(holes)
    }

    fn name(&self, scene: &Scene, hole: Hole) -> String {
        let content = if scene.position.has_peg(hole) { "peg" } else { "empty" };
        let mut name = format!("Hole {}, {content}", hole.number());
        let mut add = |applies: bool, words: &str| {
            if applies {
                name.push_str(", ");
                name.push_str(words);
            }
        };
        add(scene.notation != Notation::FromOne, &scene.notation.hole(hole));
        add(scene.goal == Goal::Hole(hole), "goal");
        add(scene.can_jump(hole), "can jump");
        add(self.jump_to(scene, hole).is_some(), "can land here");
        match scene.hole_chances.get(hole.index()) {
            Some(&Chance::Count(count)) => add(true, &in_words(count, "solution")),
            Some(Chance::Winnable) => add(true, "solvable"),
            Some(Chance::Unsure) => add(true, "not sure"),
            None => {}
        }
        name
    }
}
