//! What is drawn over the pegs: previews, hints, counts and the celebration.

use yew::prelude::*;

use super::Board;
use crate::game::Scene;
use crate::game::analysis::Chance;
use crate::notation::shortened;
use crate::solver::Jump;
use crate::ui::geometry::Point;
use crate::ui::widgets::{list, path};

/// A hole's badge sits low, to leave in view whether the hole has a peg.
const BELOW_CENTRE: Point = Point { x: 0, y: 16 };

impl Board {
    pub(super) fn marks(&self, scene: &Scene) -> Html {
        let mut marks = Vec::new();
        let counted = scene
            .jump_counts
            .iter()
            .filter(|(jump, _)| self.selected.is_none_or(|peg| peg == jump.from()));
        for &(jump, count) in counted {
            marks.push(count_on(jump, count));
        }
        let previewed = self.pointed.and_then(|hole| self.jump_to(scene, hole));
        marks.extend(previewed.or(scene.hinted_jump).map(preview));
        for (hole, &chance) in scene.position.triangle().holes().zip(&scene.hole_chances) {
            marks.push(badge(Point::of(hole) + BELOW_CENTRE, chance));
        }
        if scene.celebrating {
            marks.extend(scene.position.pegs().map(|hole| symbol("#burst", Point::of(hole))));
        }
        html! { <g class="marks" aria-hidden="true">{list(marks)}</g> }
    }
}

/// An arc to the landing hole, and a cross on the peg that would go.
fn preview(jump: Jump) -> Html {
    let (from, over, to) = (Point::of(jump.from()), Point::of(jump.over()), Point::of(jump.to()));
    let aside = (to - from).turned().percent(45);
    let peak = if aside.y < 0 { over + aside } else { over - aside };
    let (tail, tip) = (from + (peak - from).percent(22), to + (peak - to).percent(20));
    let arc = format!("M{tail}Q{peak} {tip}");
    list([symbol("#cross", over), path("arc-edge", arc.clone()), path("arc", arc)])
}

/// A badge in front of the landing hole, on an arrow from the peg that jumps.
fn count_on(jump: Jump, count: u64) -> Html {
    let (from, to) = (Point::of(jump.from()), Point::of(jump.to()));
    let along = to - from;
    let trail = format!("M{}L{}", from + along.percent(4), from + along.percent(72));
    let class = if count == 0 { "trail lost" } else { "trail" };
    list([path(class, trail), badge(from + along.percent(74), Chance::Count(count))])
}

fn badge(at: Point, chance: Chance) -> Html {
    let text = match chance {
        Chance::Count(count) => shortened(count),
        Chance::Unsure => "?".to_owned(),
        Chance::Winnable => return symbol("#tick", at),
    };
    let class = if chance.is_winnable() { "badge" } else { "badge lost" };
    let width = 16 + 9 * text.len() as i32;
    html! {
        <g {class} transform={at.translation()}>
            {path("pill", format!("M-{0} 0H{0}", width / 2 - 12))}
            <text>{text}</text>
        </g>
    }
}

fn symbol(href: &'static str, at: Point) -> Html {
    html! { <use {href} transform={at.translation()} /> }
}
