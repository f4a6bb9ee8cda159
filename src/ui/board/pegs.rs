//! The pegs. Their animation is derived from the positions before and after.

use yew::prelude::*;

use super::geometry::Point;
use crate::present::{COLOUR_NAMES, Overlay};
use crate::solver::{Hole, Jump, Position};

const COLOURS: [&str; 4] = ["red", "yellow", "blue", "ivory"];

#[derive(PartialEq, Properties)]
pub struct Props {
    pub position: Position,
    pub overlay: Overlay,
    pub lifted: Option<Hole>,
    /// Where the lifted peg has been dragged to.
    pub carried: Option<Point>,
    pub dropped: Option<Jump>,
}

/// The one jump, played or taken back, between two positions.
#[derive(Clone, Copy)]
struct Flight {
    from: Hole,
    over: Hole,
    to: Hole,
    backwards: bool,
    /// The player dragged the peg there, so it needn't travel again.
    dropped: bool,
}

impl Flight {
    fn between(before: Position, after: Position, dropped: Option<Jump>) -> Option<Self> {
        let backwards = after.peg_count() > before.peg_count();
        let jump = if backwards { after.jump_to(before) } else { before.jump_to(after) }?;
        let (from, to) =
            if backwards { (jump.to(), jump.from()) } else { (jump.from(), jump.to()) };
        Some(Self { from, over: jump.over(), to, backwards, dropped: dropped == Some(jump) })
    }

    /// A key that names the flight makes each new one start its animation afresh.
    fn key(self, role: &str) -> String {
        format!("{role} {}-{}", self.from, self.to)
    }
}

#[hook]
fn use_flight(position: Position, dropped: Option<Jump>) -> Option<Flight> {
    let before = use_mut_ref(|| position);
    *use_memo(position, |&position| Flight::between(before.replace(position), position, dropped))
}

#[component]
pub fn Pegs(&Props { position, overlay, lifted, carried, dropped }: &Props) -> Html {
    let flight = use_flight(position, dropped);
    let peg = |key: String, hole: Hole, at: Point, class: &'static str, way: Option<Point>| {
        let in_hand = lifted == Some(hole) && carried.is_some() && class != "carried";
        let (lifted, away) =
            ((lifted == Some(hole)).then_some("lifted"), in_hand.then_some("away"));
        let class = classes!("peg", colour(hole, overlay), class, lifted, away);
        let style = way.map(|Point { x, y }| format!("--way:{x}px,{y}px"));
        html! {
            <g {key} {class} transform={at.translation()} {style}>
                <g>
                    <use href="#peg-shadow" />
                    <use href="#peg" class="head" />
                </g>
            </g>
        }
    };

    // The pegs that move come last, so that they pass over the rest.
    let in_flight = |hole| flight.is_some_and(|flight| [flight.over, flight.to].contains(&hole));
    // An empty hole keeps a hidden peg: making pegs anew slows a drag over the map.
    let resting = position.triangle().holes().map(|hole| {
        let class = if position.has_peg(hole) && !in_flight(hole) { "" } else { "away" };
        peg(hole.to_string(), hole, Point::of(hole), class, None)
    });
    let mut pegs: Vec<Html> = resting.collect();
    if let Some(flight @ Flight { from, over, to, backwards, dropped }) = flight {
        let fading = if backwards { "returning" } else { "taken" };
        let (flying, way) = (if dropped { "" } else { "flying" }, Point::of(from) - Point::of(to));
        pegs.push(peg(flight.key("over"), over, Point::of(over), fading, None));
        pegs.push(peg(flight.key("to"), to, Point::of(to), flying, Some(way)));
    }
    pegs.extend(lifted.zip(carried).map(|(it, at)| peg("carried".into(), it, at, "carried", None)));
    html! { {for pegs} }
}

/// A jump goes two rows or two places or both, so a peg keeps its usual colour as it travels.
fn colour(hole: Hole, overlay: Overlay) -> String {
    match overlay {
        Overlay::Colours => format!("third-{}", COLOUR_NAMES[hole.colour()]),
        _ => COLOURS[usize::from(hole.row() % 2 * 2 + hole.place() % 2)].to_owned(),
    }
}
