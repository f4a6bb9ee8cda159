//! The Solutions view: the words over the map, the list, and the tools.

use std::rc::Rc;

use super::button::Button;
use super::map::{MapView, map_view};
use super::sharing;
use crate::analysis::{Filter, LIST_LIMIT, Listing, MAP_LIMIT, Pick, Slot};
use crate::game::{Action, Browse, Drawer, Origin, Place, Shown, State, Step};
use crate::notation::{Notation, grouped, in_figures};
use crate::solver::Problem;

#[derive(Clone, Debug, PartialEq)]
pub struct SolutionsView {
    /// What the map shows, or how many pass the filter.
    pub summary: String,
    /// The filters in force. Each button removes one.
    pub chips: Vec<Button>,
    pub map: Option<MapView>,
    /// The jumps of the line on the board, to write beside the map's levels.
    pub levels: Vec<String>,
    pub shows_list: bool,
    /// `None` until the problem has been counted, and if it has no solutions to show.
    pub list: Option<List>,
    /// The map would be too large.
    pub is_list_only: bool,
    pub explore: Option<Button>,
    /// A wide screen lays these out. Elsewhere they join those under More.
    pub tools: Vec<Button>,
    pub more: Vec<Button>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct List {
    pub problem: Problem,
    pub notation: Notation,
    /// How many solutions there are before any filter.
    pub total: u64,
    pub listing: Rc<Listing>,
    /// Every row is written as its moves, which are the filter.
    pub is_by_moves: bool,
    /// So is the selected one, which has the fewest.
    pub is_shortest: bool,
    /// The index of the solution on the board.
    pub selected: Option<u64>,
    /// The number of the solution on the board, and how many of its jumps are played.
    pub shown: Option<(u64, usize)>,
}

pub fn solutions(state: &State) -> SolutionsView {
    let total = state.total().filter(|&total| total > 0 && state.offers_solutions());
    let is_list_only = state.breakdown().is_some_and(|breakdown| breakdown.map.is_none());
    let explore =
        Button::with_icon("filter", "Explore", Action::Go(Place::Drawer(Drawer::Explore)));
    SolutionsView {
        summary: total.map(|total| summary(state, total, is_list_only)).unwrap_or_default(),
        chips: if state.offers_solutions() { chips(state) } else { Vec::new() },
        map: map_view(state),
        levels: state
            .line()
            .jumps()
            .iter()
            .map(|&jump| state.record.notation().jump(jump))
            .collect(),
        shows_list: state.shows_list() || is_list_only,
        list: total.map(|total| list(state, total)),
        is_list_only,
        explore: state.offers_solutions().then_some(explore),
        tools: tools(state, total),
        more: more(state, total),
    }
}

/// Whether there are solutions to show, or may be as soon as they are counted.
pub fn needs_room(state: &State) -> bool {
    state.offers_solutions() && state.total().map_or(state.may_count(), |total| total > 0)
}

pub(super) fn shortest(state: &State) -> Button {
    let is_empty = state.listing().is_some_and(|listing| listing.matching == 0);
    Button::with_icon("shortest", "Shortest", Browse::Pick(Pick::Shortest)).enabled_if(!is_empty)
}

fn tools(state: &State, total: Option<u64>) -> Vec<Button> {
    let matching = state.listing().map(|listing| listing.matching);
    let download = Button::with_icon("download", "Download", Browse::Download)
        .enabled_if(matching.is_some_and(|matching| (1..=LIST_LIMIT).contains(&matching)))
        .note((matching > Some(LIST_LIMIT)).then(|| format!("up to {}", grouped(LIST_LIMIT))))
        .class("once");
    // On a phone it is found in Explore.
    let shortest = (state.offers_solutions() && state.total() != Some(0))
        .then(|| shortest(state).class("wide-only"));
    shortest.into_iter().chain(total.map(|_| download)).collect()
}

fn more(state: &State, total: Option<u64>) -> Vec<Button> {
    let lesson =
        Button::with_icon("steps", "How a computer finds them", Action::Learn(Step::SmallSearch));
    let report = Button::with_icon("list", "Last report", Action::Go(Place::Drawer(Drawer::Check)));
    let more = [
        Some(sharing::share(state)),
        total.map(|_| sharing::print(state)),
        total.map(|_| lesson),
        state.check().and_then(Slot::answer).map(|_| report),
    ];
    more.into_iter().flatten().collect()
}

fn list(state: &State, total: u64) -> List {
    let solution = state.solution();
    List {
        problem: state.problem(),
        notation: state.record.notation(),
        total,
        listing: state.listing().cloned().unwrap_or_default(),
        is_by_moves: state.board.filter.moves.is_some() && total <= LIST_LIMIT,
        is_shortest: matches!(state.board.shown(), Shown::Watched(_, Origin::Shortest)),
        selected: solution.and_then(|solution| solution.index),
        shown: solution.map(|solution| (solution.row.number, state.line().cursor())),
    }
}

fn chips(state: &State) -> Vec<Button> {
    let filter = &state.board.filter;
    let opening = (!filter.opening.is_empty()).then(|| {
        let name = format!("Opens {}", state.record.notation().jumps(&filter.opening, ' '));
        (name, Filter { opening: Vec::new(), ..filter.clone() })
    });
    let moves = (filter.moves)
        .map(|moves| (in_figures(moves as u64, "move"), Filter { moves: None, ..filter.clone() }));
    let family = (filter.family)
        .map(|number| (format!("Family {number}"), Filter { family: None, ..filter.clone() }));
    let chip = |(name, without): (String, Filter)| {
        Button::with_icon("close", &name, Browse::Filter(without))
            .note("remove this filter".to_owned())
            .class("chip")
    };
    [opening, moves, family].into_iter().flatten().map(chip).collect()
}

fn summary(state: &State, total: u64, is_list_only: bool) -> String {
    let all = in_figures(total, "solution");
    match state.listing().map(|listing| listing.matching) {
        _ if state.board.filter == Filter::default() => match (is_list_only, total) {
            (true, _) => format!(
                "There are {all}. They pass through over {} positions: too many for a map.",
                grouped(MAP_LIMIT as u64)
            ),
            (false, 1) => {
                "There is just one solution, from the top of the map to its foot.".to_owned()
            }
            (false, _) => format!("Each thread from top to bottom is one of the {all}."),
        },
        None => "Looking…".to_owned(),
        Some(0) => "No solution matches.".to_owned(),
        Some(1) => format!("1 of {} matches.", grouped(total)),
        Some(matching) => format!("{} of {} match.", grouped(matching), grouped(total)),
    }
}
