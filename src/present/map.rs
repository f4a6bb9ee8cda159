//! The map, with the line on the board as a thread through it.

use std::rc::Rc;

use crate::analysis::{Map, Pick};
use crate::game::{Awaited, State};
use crate::notation::{grouped, in_figures};
use crate::solver::Jump;

#[derive(Clone, Debug, PartialEq)]
pub struct MapView {
    pub map: Rc<Map>,
    /// The strands that a filter lets through, if there is one.
    pub lit: Option<Vec<usize>>,
    /// The spots of the line, from the start.
    pub thread: Vec<usize>,
    /// The line goes on where no solution does.
    pub leaves: bool,
    /// The spot of the position on the board, if that is on the map.
    pub bead: Option<usize>,
}

impl MapView {
    /// With the thread of a solution through `spot`.
    pub fn bent(&self, spot: usize, jumps: &[Jump]) -> Self {
        let thread = self.map.spots_along(jumps);
        Self { thread, bead: Some(spot), leaves: false, ..self.clone() }
    }
}

pub(super) fn map_view(state: &State) -> Option<MapView> {
    let (map, line) = (state.map()?, state.line());
    let jumps = if state.shows_game() { line.played() } else { line.jumps() };
    let thread = map.spots_along(jumps);
    let breakdown = state.breakdown().filter(|_| state.is_filtered());
    let view = MapView {
        lit: breakdown.map(|breakdown| breakdown.strands.clone()),
        leaves: thread.len() <= jumps.len(),
        bead: thread.get(line.cursor()).copied(),
        map: map.clone(),
        thread,
    };
    // A thread stays where the finger left it, until the worker has found the closest match.
    Some(match &state.board().awaited {
        Some(Awaited::Solution(Pick::Through(spot, jumps), ..)) => view.bent(*spot, jumps),
        _ => view,
    })
}

/// What stands in the map's place until it has come.
pub(super) fn absence(state: &State) -> &'static str {
    let has_failed = state.work.slots.breakdown.has_failed();
    if has_failed { "The map couldn’t be drawn." } else { "Drawing the map…" }
}

/// How many solutions pass through the position on the board, and why.
pub(super) fn ways(state: &State) -> Option<String> {
    let map = state.map()?;
    let spot = map.spots[*map.spots_along(state.line().played()).get(state.line().cursor())?];
    let (here, on) = (in_figures(spot.ways_here, "way"), in_figures(spot.ways_on, "way"));
    let through = format!("{} solutions pass through here", grouped(spot.ways_here * spot.ways_on));
    Some(match spot.ways_here * spot.ways_on {
        _ if spot.level == 0 => "Every solution starts from this position.".to_owned(),
        1 => "No other solution passes through here.".to_owned(),
        _ if state.is_filtered() => format!("Without the filter, {through}."),
        _ => format!("{through}: {here} to arrive, times {on} to finish."),
    })
}
