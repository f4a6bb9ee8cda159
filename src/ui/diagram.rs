//! Small flat drawings of a position and some jumps, for families and the printed card.

use yew::prelude::*;

use super::geometry::{Frame, Point};
use super::widgets::{list, path};
use crate::solver::{Jump, Position};

/// The side of their line that arrows keep to. A mirror image takes the other.
#[derive(Clone, Copy)]
pub enum Lane {
    Left = -1,
    Right = 1,
}

/// `labels` are drawn over the pegs.
pub fn diagram(position: Position, jumps: &[Jump], lane: Lane, labels: Html) -> Html {
    // A line of no length with round caps is a dot, so one path draws them all.
    let mut dots = [String::new(), String::new()];
    for hole in position.triangle().holes() {
        dots[usize::from(position.has_peg(hole))] += &format!("M{}h0", Point::of(hole));
    }
    let mut arrows = String::new();
    for (index, jump) in jumps.iter().enumerate() {
        let repeats = jumps.iter().take(index).filter(|&earlier| earlier == jump).count();
        arrows += &arrow(*jump, lane, repeats);
    }
    let [empty, full] = dots;
    let shapes = [path("empty", empty), path("full", full), path("arrows", arrows)];
    let view_box = Frame::new(position.triangle(), 44).view_box();
    html! {
        <svg class="diagram" viewBox={view_box} aria-hidden="true">{list(shapes)}{labels}</svg>
    }
}

/// Arrows keep to one side of their line, and repeats further out, so that none hides another.
fn arrow(jump: Jump, lane: Lane, repeats: usize) -> String {
    let (from, to) = (Point::of(jump.from()), Point::of(jump.to()));
    let along = to - from;
    let aside = along.turned().percent((6 + 10 * repeats as i32) * lane as i32);
    let (tail, tip) = (from + along.percent(12) + aside, to - along.percent(12) + aside);
    let (neck, barb) = (tip - along.percent(13), along.turned().percent(7));
    format!("M{tail}L{tip}M{}L{tip} {}", neck + barb, neck - barb)
}
