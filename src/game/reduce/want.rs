//! The analysis that a state needs. Each function answers for one slot.

use crate::analysis::{AdviceRequest, Aim, BadgeRequest, BreakdownRequest, CountRequest};
use crate::analysis::{ListRequest, MapRequest, NumbersRequest, Pick, StatisticsRequest};
use crate::analysis::{is_instant, is_quick};
use crate::game::board::Awaited;
use crate::game::navigation::{Drawer, View};
use crate::game::setup::Tool;
use crate::game::state::State;
use crate::solver::{Goal, Problem};

pub fn all(state: &mut State) {
    // The rest wait for these two, which on a small board are answered at once.
    let (advice, count) = (advice(state), count(state));
    state.work.slots.advice.want(advice, &mut state.work.tables);
    state.work.slots.count.want(count, &mut state.work.tables);

    let (list, badges, map) = (list(state), badges(state), map(state));
    let (breakdown, statistics, numbers) = (breakdown(state), statistics(state), numbers(state));
    let (slots, tables) = (&mut state.work.slots, &mut state.work.tables);
    slots.list.want(list, tables);
    slots.badges.want(badges, tables);
    slots.map.want(map, tables);
    slots.breakdown.want(breakdown, tables);
    slots.statistics.want(statistics, tables);
    slots.numbers.want(numbers, tables);
    drop_abandoned_texts(state);
}

fn advice(state: &State) -> Option<AdviceRequest> {
    let game = state.game();
    let played = game.line.played().into();
    let request = AdviceRequest { problem: game.problem(), aim: game.aim(), played };
    let is_asked = (state.board.shows_game() && state.board.hint().is_some())
        || matches!(state.board.awaited(), Some(Awaited::Solve | Awaited::Rescue))
        || state.drawer() == Some(Drawer::Jumps)
        || game.line.is_over();
    // An answer that is still true is kept, for the words about the line that it led to.
    let is_known = state.advice().is_some() && state.work.slots.advice.request() == Some(&request);
    let is_free = is_instant(game.line.start()) && game.aim() == Aim::Goal;
    (is_asked || is_known || is_free).then_some(request)
}

fn count(state: &State) -> Option<CountRequest> {
    let problem = state.problem();
    let is_needed = state.view() == View::Solutions
        || pick(state).is_some()
        || is_instant(problem.start)
        // A count that the player asked for goes on while its problem is on the board.
        || !is_quick(problem.start);
    (is_needed && state.may_count() && problem.obeys_colour_rule()).then_some(CountRequest(problem))
}

fn list(state: &State) -> Option<ListRequest> {
    let (pick, is_browsing) = (pick(state), is_browsing(state));
    let (filter, rows) = match is_browsing {
        true => (state.filter.clone(), state.rows.clone()),
        false => Default::default(),
    };
    let is_needed = has_solutions(state) && (pick.is_some() || is_browsing);
    is_needed.then_some(ListRequest { problem: state.problem(), filter, rows, pick })
}

/// The solution that is awaited, or else the one that may be on the board.
fn pick(state: &State) -> Option<Pick> {
    match (state.board.awaited(), state.solution()) {
        (Some(Awaited::Preview), _) => Some(Pick::Index(0)),
        (Some(Awaited::Solution { pick, .. }), _) => Some(pick.clone()),
        _ if state.game().aim() != Aim::Goal || state.board.exercise().is_some() => None,
        _ if state.board.watched().is_none() && !state.game().is_won() => None,
        (_, Some(known)) => Some(Pick::Number(known.row.number)),
        (_, None) => Some(Pick::Jumps(state.line().jumps().into())),
    }
}

fn badges(state: &State) -> Option<BadgeRequest> {
    let position = state.line().position();
    match (state.view(), state.setup.tool) {
        (View::Setup, Tool::EmptyHole) => {
            let (triangle, chosen_goal) = (position.triangle(), state.setup.chosen_goal);
            state.setup.shows_counts.then_some(BadgeRequest::Starts { triangle, chosen_goal })
        }
        (View::Setup, Tool::Goal) => Some(BadgeRequest::Goals(position)),
        (View::Learn, _) => state.is_choosing().then_some(BadgeRequest::Goals(position)),
        (View::Play, _) if state.shows_counts() && state.board.shows_game() => {
            let is_countable = is_quick(position) || has_solutions(state);
            is_countable.then_some(BadgeRequest::Jumps(state.problem(), position))
        }
        _ => None,
    }
}

/// A lost game is drawn on the map of every way to one peg, since any of those is a win.
fn map(state: &State) -> Option<MapRequest> {
    let (problem, line) = (state.problem(), state.line());
    if is_browsing(state) {
        return has_solutions(state).then_some(MapRequest(problem));
    }
    let is_lost = state.board.shows_game() && line.is_over() && line.position().peg_count() > 1;
    let can_tell = state.offers_solutions() && state.rescue().is_some() && is_quick(problem.start);
    (is_lost && can_tell).then_some(MapRequest(Problem { goal: Goal::Anywhere, ..problem }))
}

fn breakdown(state: &State) -> Option<BreakdownRequest> {
    (is_browsing(state) && has_solutions(state))
        .then(|| BreakdownRequest { problem: state.problem(), filter: state.filter.clone() })
}

fn statistics(state: &State) -> Option<StatisticsRequest> {
    let is_asked = state.drawer() == Some(Drawer::Explore) || is_quick(state.problem().start);
    (is_browsing(state) && is_asked).then_some(StatisticsRequest(state.problem()))
}

fn numbers(state: &State) -> Option<NumbersRequest> {
    let games = state.storage.games().map(|game| (game.problem(), game.line.jumps().into()));
    (state.drawer() == Some(Drawer::Earlier)).then(|| NumbersRequest(games.collect()))
}

/// Paste and Download last as long as their view, and a finished report as long as its problem.
fn drop_abandoned_texts(state: &mut State) {
    let (view, drawer, problem) = (state.view(), state.drawer(), state.problem());
    let slots = &mut state.work.slots;
    if view != View::Setup {
        slots.paste.clear();
    }
    if view != View::Solutions {
        slots.export.clear();
    }
    // Puzzles only borrows the board.
    let is_outdated = view != View::Puzzles
        && slots.check.request().is_some_and(|check| check.problem != problem);
    if is_outdated || (slots.check.answer().is_none() && drawer != Some(Drawer::Check)) {
        slots.check.clear();
    }
}

fn is_browsing(state: &State) -> bool {
    state.view() == View::Solutions && state.offers_solutions()
}

fn has_solutions(state: &State) -> bool {
    state.total() > Some(0)
}
