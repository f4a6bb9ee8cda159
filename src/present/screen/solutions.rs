//! Solutions: the chosen one on the board, the words over the map, the list, and the tools.

use std::rc::Rc;

use super::{problem, table, watch};
use crate::analysis::{Aim, Filter, LIST_LIMIT, Listing, MAP_LIMIT, Slot};
use crate::game::{Action, Awaited, Browse, Drawer, Edit, Line, Manner};
use crate::game::{Place, Play, State, Step, Study, View};
use crate::notation::{Notation, grouped, in_figures};
use crate::present::map::{self, MapView, map_view};
use crate::present::{Button, Page, Panel, Scene, Status};
use crate::present::{Warning, alert, explore, puzzles, sharing, words};
use crate::solver::{Problem, moves_in};

#[derive(Clone, Debug, PartialEq)]
pub struct SolutionsView {
    /// What the map shows, or what the filter is and how many pass it.
    pub summary: String,
    /// Removes the filter.
    pub clear: Option<Button>,
    pub map: Option<MapView>,
    /// The jumps of the line on the board, to write beside the map's levels.
    pub levels: Vec<String>,
    /// What the map means, for paper.
    pub legend: String,
    pub shows_list: bool,
    /// `None` until the problem has been counted, and if it has no solutions to show.
    pub list: Option<List>,
    /// The map would be too large.
    pub is_list_only: bool,
    pub explore: Option<Button>,
    /// A wide screen lays these out. Elsewhere they join those under More.
    pub tools: Vec<Button>,
    /// A report has a Check a file of its own.
    pub offers_check: bool,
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

pub(super) fn page(state: &State) -> Page {
    let (manner, drawer) = (state.board().manner(), state.drawer());
    let mut scene = Scene::of(state, state.game().goal);
    scene.arrow = manner.and(watch::arrow(state));
    if let (Some(Manner::Mistake(from, to)), None) = (manner, state.line().upcoming()) {
        scene.mistake = Some((from, to));
    }
    // Beside a file's report, the holes are named as the file names them.
    let (triangle, report) = (scene.position.triangle(), state.check().and(state.report()));
    let labels = report.filter(|_| drawer == Some(Drawer::Check)).map(|report| {
        triangle.holes().map(|hole| report.convention.hole_name(triangle, hole)).collect()
    });
    let labels = labels.filter(|labels| *labels != scene.labels);
    Page {
        layout: match (has_list(state), drawer) {
            (true, None) => "compact browse",
            (true, Some(Drawer::Check)) => "compact browse covered reporting",
            (true, Some(_)) => "compact browse covered exploring",
            (false, None) => "full",
            (false, Some(Drawer::Check)) => "compact covered reporting",
            (false, Some(_)) => "compact covered",
        },
        is_wide: has_list(state),
        heading: match labels {
            Some(_) => "Numbered as in your file".to_owned(),
            None => puzzles::summary(state.game(), state.notation(), state.today),
        },
        heading_leads: (labels.is_none() && !state.is_puzzle()).then_some(table::SET_UP),
        scene: Some(Scene { labels: labels.unwrap_or(scene.labels), ..scene }),
        status: waiting(state).unwrap_or_else(|| chosen(state, state.line())),
        warning: alert::failure(state).or_else(|| unfit_filter(state)),
        waiting: problem::progress(state),
        offers: offers(state),
        toolbar: manner.map(|_| watch::player(state)).unwrap_or_default(),
        panel: Panel::Solutions,
        arrows: manner.map(|_| [Action::Undo, Action::Redo]),
        escape: drawer.map(|_| Action::Go(Place::View(View::Solutions))),
        keeps_awake: state.board().chosen().is_some() && state.line().upcoming().is_some(),
        prints_map: state.map().is_some(),
        ..Page::default()
    }
}

/// Whether there are solutions to show, or may be as soon as they are counted.
fn has_list(state: &State) -> bool {
    let has_some = state.total().map_or(state.count().is_some(), |total| total > 0);
    has_some && state.offers_solutions() && !state.problem().start.is_stuck()
}

/// Why no solution is on the board, or not yet the one that was asked for.
fn waiting(state: &State) -> Option<Status> {
    let board = state.board();
    let text = match (&board.watched, &board.awaited) {
        _ if state.work.slots.export.percent().is_some() => "Writing the file…",
        _ if state.problem().start.is_stuck() => return problem::hopeless(state, true),
        (Some(_), None) => return None,
        _ if state.game().aim() != Aim::Goal => {
            "This challenge has no list of solutions. Hint and Solve can help with it."
        }
        _ if state.hides_answers() => {
            "The answers are hidden. If you look, the puzzle will say “solved with help”."
        }
        _ if state.total() == Some(0) => return problem::hopeless(state, true),
        _ if state.total().is_none() || state.work.has_failed() => {
            return problem::uncounted(state);
        }
        (_, Some(Awaited::Shortest)) => "Looking for the fewest moves…",
        // Another solution comes in a moment, and the words needn't flicker.
        (Some(_), _) => return None,
        (None, Some(_)) => return Some(Status::thinking()),
        (None, None) if state.listing().is_some_and(|listing| listing.matching == 0) => {
            "No solution matches. Clear the filter to see some."
        }
        (None, None) => "Choose a solution.",
    };
    Some(Status::plain(text))
}

fn chosen(state: &State, line: &Line) -> Status {
    if matches!(state.board().manner(), Some(Manner::Mistake(..))) && line.upcoming().is_none() {
        let title = format!("Jump {} is wrong.", line.cursor() + 1);
        return Status::titled(title, "It is the dotted one.");
    }
    let title = watch::shortfall(state, line).unwrap_or_else(|| number(state));
    let mut status = Status::titled(title, remark(state, line));
    if line.cursor() > 0 && !state.board().is_playing {
        status.unseen = watch::latest_jump(state, line).to_string();
    }
    status
}

fn number(state: &State) -> String {
    match (state.solution().filter(|_| state.game().aim() == Aim::Goal), state.total()) {
        // Two numbers of twenty digits would crowd out all else.
        (Some(picked), Some(total)) if total < 1_000_000_000_000 => {
            format!("Solution {} of {}.", grouped(picked.row.number), grouped(total))
        }
        (Some(picked), _) => format!("Solution {}.", grouped(picked.row.number)),
        (None, _) => "A solution.".to_owned(),
    }
}

fn remark(state: &State, line: &Line) -> String {
    if let (Some(Manner::Shortest), Some(listing)) = (state.board().manner(), state.listing()) {
        let moves = in_figures(moves_in(line.jumps()) as u64, "move");
        let listed = grouped(listing.matching);
        return format!("It takes {moves}, and none of the {listed} listed takes fewer.");
    }
    let is_hidden =
        state.listing().is_some() && state.solution().is_some_and(|picked| picked.index.is_none());
    let is_running = state.board().is_playing && line.cursor() > 0;
    match (map::ways(state), line.upcoming()) {
        _ if is_hidden => "This one doesn’t match the filter.".to_owned(),
        _ if is_running => watch::latest_jump(state, line).to_string(),
        (Some(ways), Some(_)) => ways,
        _ => watch::progress(state, line).to_string(),
    }
}

fn offers(state: &State) -> Vec<Button> {
    let is_impossible = state.total() == Some(0);
    if state.offers_solutions() && problem::needs_count(state) {
        return vec![problem::count()];
    }
    let is_whole_game = !state.is_puzzle() && state.problem().start.sole_vacancy().is_some();
    if is_whole_game || problem::progress(state).is_some() {
        return if is_impossible { problem::ways_out(state) } else { Vec::new() };
    }
    let total = grouped(Problem::CLASSIC.solve().map_or(0, |solutions| solutions.count()));
    let classic = match state.play.hand.game().problem() {
        own if state.is_puzzle() && own != Problem::CLASSIC => {
            Button::new("See my game’s solutions", Edit::Problem(own))
        }
        _ => Button::new(format!("See the classic {total}"), Edit::Problem(Problem::CLASSIC)),
    };
    let can_reveal = state.hides_answers() && state.game().aim() == Aim::Goal;
    let reveal = can_reveal.then(|| Button::new("Show the answers", Play::Reveal).helps_if(true));
    let other = reveal.or_else(|| problem::finish_anywhere(state).filter(|_| is_impossible));
    let classic = classic.primary_if(!state.offers_solutions() || is_impossible);
    other.into_iter().chain([classic]).collect()
}

/// A link may ask for a family that doesn't exist, or for filters on a list too long for them.
fn unfit_filter(state: &State) -> Option<Warning> {
    let (filter, limit) = (&state.solutions.filter, grouped(LIST_LIMIT));
    let families = state.work.slots.breakdown.answer()?.families.len();
    let text = if state.total()? > LIST_LIMIT && filter.needs_catalogue() {
        format!("Moves and families can only filter a list of up to {limit} solutions.")
    } else {
        let family = filter.family.filter(|&family| family > families)?;
        format!("There is no family {family}: this board has {families}.")
    };
    let without = Filter { opening: filter.opening.clone(), ..Filter::default() };
    Some(Warning { text, button: Button::new("Clear", Browse::Filter(without)) })
}

pub fn solutions(state: &State) -> SolutionsView {
    let (total, jumps) = (state.total().filter(|_| has_list(state)), state.line().jumps());
    let is_list_only = state.breakdown().is_some_and(|breakdown| breakdown.map.is_none());
    let explore = Button::with_icon("filter", "Explore", Place::Drawer(Drawer::Explore));
    let clear = Button::with_icon("close", "Clear filter", Browse::Filter(Filter::default()));
    SolutionsView {
        summary: total.map(|total| summary(state, total, is_list_only)).unwrap_or_default(),
        clear: (state.is_filtered() && state.offers_solutions()).then(|| clear.class("clear")),
        map: map_view(state),
        levels: jumps.iter().map(|&jump| state.notation().jump(jump)).collect(),
        legend: legend(state),
        shows_list: state.solutions.shows_list || is_list_only,
        list: total.map(|total| list(state, total)),
        is_list_only,
        explore: state.offers_solutions().then_some(explore),
        tools: tools(state, total),
        offers_check: state.drawer() != Some(Drawer::Check),
        more: more(state, total),
    }
}

fn legend(state: &State) -> String {
    let filtered = "Each thread from top to bottom is a solution. The darker ones match.";
    let green = table::solution_name(state)
        .map(|name| format!("The green thread is {name}. Its jumps are on the left."));
    words::sentences([state.is_filtered().then(|| filtered.into()), green])
}

fn tools(state: &State, total: Option<u64>) -> Vec<Button> {
    let matching = state.listing().map(|listing| listing.matching);
    let download = Button::with_icon("download", "Download", Browse::Download)
        .enabled_if(matching.is_some_and(|matching| (1..=LIST_LIMIT).contains(&matching)))
        .note((matching > Some(LIST_LIMIT)).then(|| format!("up to {}", grouped(LIST_LIMIT))))
        .class("once");
    // On a phone it is found in Explore.
    let shortest = (state.offers_solutions() && state.total() != Some(0))
        .then(|| explore::shortest(state).class("wide-only"));
    shortest.into_iter().chain(total.map(|_| download)).collect()
}

fn more(state: &State, total: Option<u64>) -> Vec<Button> {
    let lesson =
        Button::with_icon("steps", "How a computer solves it", Study::Open(Step::SmallSearch));
    let report = Button::with_icon("list", "Last report", Place::Drawer(Drawer::Check));
    let more = [
        state.board().manner().map(|_| watch::follow_along()),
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
        notation: state.notation(),
        total,
        listing: state.listing().cloned().unwrap_or_default(),
        is_by_moves: state.solutions.filter.moves.is_some() && total <= LIST_LIMIT,
        is_shortest: state.board().manner() == Some(Manner::Shortest),
        selected: solution.and_then(|solution| solution.index),
        shown: solution.map(|solution| (solution.row.number, state.line().cursor())),
    }
}

/// How many solutions pass the filter, and what that is.
fn matches(state: &State, matching: u64, total: u64) -> String {
    let Filter { opening, moves, family } = &state.solutions.filter;
    let names = vec![
        (!opening.is_empty()).then(|| format!("opens {}", state.notation().jumps(opening, ' '))),
        moves.map(|moves| in_figures(moves as u64, "move")),
        family.map(|number| format!("family {number}")),
    ];
    let filter = words::join_some(names, ", ");
    let verb = if matching == 1 { "matches" } else { "match" };
    format!("{} of {} {verb} the filter: {filter}.", grouped(matching), grouped(total))
}

fn summary(state: &State, total: u64, is_list_only: bool) -> String {
    let (all, limit) = (in_figures(total, "solution"), grouped(MAP_LIMIT as u64));
    let text = match (state.is_filtered(), state.listing().map(|listing| listing.matching)) {
        (true, None) => "Looking…",
        (true, Some(matching)) => &matches(state, matching, total),
        _ if is_list_only => &format!(
            "There are {all}. They pass through over {limit} positions: too many for a map."
        ),
        _ if state.map().is_none() => map::absence(state),
        _ if total == 1 => "There is just one solution, from the top of the map to the bottom.",
        _ => &format!("Each thread from top to bottom is one of the {all}."),
    };
    text.to_owned()
}
