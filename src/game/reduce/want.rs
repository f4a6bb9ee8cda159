//! The analysis that a state needs. Each function answers for one slot.

use std::mem;

use crate::analysis::{AdviceRequest, BadgeRequest, BreakdownRequest, CountRequest, Filter};
use crate::analysis::{ListRequest, Pick, SearchRequest, ShortestRequest, StatisticsRequest};
use crate::analysis::{is_slow_to_count, is_small_board};
use crate::game::{Awaited, Challenge, Draft, Drawer, Exercise, Puzzle};
use crate::game::{Screen, State, Step, Tool, View};
use crate::solver::{Goal, Problem};

pub fn all(state: &mut State) {
    // The rest wait for these two, which on a small board are answered at once.
    let (advice, count) = (advice(state), count(state));
    state.work.slots.advice.want(advice, &mut state.work.tables);
    state.work.slots.count.want(count, &mut state.work.tables);

    let (list, badges, search) = (list(state), badges(state), search(state));
    let (breakdown, statistics, attempt) = (breakdown(state), statistics(state), attempt(state));
    // Nobody has asked for the next map, so its failure is neither shown nor tried again.
    state.work.may_work_ahead &= !state.work.slots.next_map.has_failed();
    let (shortest, next_map) = (shortest(state), next_map(state));
    let (slots, tables) = (&mut state.work.slots, &mut state.work.tables);
    slots.list.want(list, tables);
    slots.badges.want(badges, tables);
    slots.attempt.want(attempt, tables);
    slots.shortest.want(shortest, tables);
    slots.search.want(search, tables);
    if slots.next_map.request().is_some_and(|ready| Some(ready) == breakdown.as_ref()) {
        slots.breakdown = mem::take(&mut slots.next_map);
    }
    slots.breakdown.want(breakdown, tables);
    slots.next_map.want(next_map, tables);
    slots.statistics.want(statistics, tables);
    drop_abandoned_texts(state);
}

/// Advice is at hand for Hint, Solve and the printed card, but a slow board waits to be asked.
fn advice(state: &State) -> Option<AdviceRequest> {
    let (game, board) = (state.game(), state.board());
    let played = game.line.played().into();
    let request = AdviceRequest { problem: game.problem(), aim: game.aim(), played };
    let is_asked = (state.shows_game() && board.hint.is_some())
        || matches!(board.awaited, Some(Awaited::Solve(_) | Awaited::Rescue | Awaited::Print))
        || (board.watched.is_some() && state.view() != View::Solutions)
        || state.shows_counts()
        || state.drawer() == Some(Drawer::Jumps)
        || game.line.is_over();
    // An answer that is still true is kept, for the card that it is printed on.
    let is_known = state.advice().is_some() && state.work.slots.advice.request() == Some(&request);
    (is_asked || is_known || !is_slow_to_count(game.line.start())).then_some(request)
}

fn attempt(state: &State) -> Option<AdviceRequest> {
    let Some(Awaited::Attempt(jump)) = state.board().awaited else { return None };
    let played = [state.line().played(), &[jump]].concat();
    Some(AdviceRequest { problem: state.problem(), aim: state.game().aim(), played })
}

/// A slow count has a slot of its own, in which it goes on through every view.
fn count(state: &State) -> Option<CountRequest> {
    let problem = state.problem();
    let is_needed =
        state.view() == View::Solutions || pick(state).is_some() || is_small_board(problem.start);
    (is_needed && !is_slow_to_count(problem.start) && problem.obeys_colour_rule())
        .then_some(CountRequest(problem))
}

/// A challenge says how few moves it can take.
fn shortest(state: &State) -> Option<ShortestRequest> {
    let filter = match (state.view(), state.game().puzzle, &state.board().awaited) {
        (View::Puzzles, Some(Puzzle::Challenge(Challenge::Finish { .. })), _) => Filter::default(),
        (.., Some(Awaited::Shortest)) if state.total().is_some() => state.solutions.filter.clone(),
        _ => return None,
    };
    Some(ShortestRequest(state.problem(), filter))
}

fn list(state: &State) -> Option<ListRequest> {
    let (pick, is_browsing) = (pick(state), is_browsing(state));
    let (filter, rows) = match is_browsing {
        true => (state.solutions.filter.clone(), state.solutions.rows.clone()),
        false => Default::default(),
    };
    let is_needed = has_solutions(state) && (pick.is_some() || is_browsing);
    is_needed.then_some(ListRequest { problem: state.problem(), filter, rows, pick })
}

/// The solution that is awaited, or else the one that may be on the board.
fn pick(state: &State) -> Option<Pick> {
    let board = state.board();
    match (&board.awaited, state.solution()) {
        _ if !state.offers_solutions() => None,
        (Some(Awaited::Match), _) => Some(Pick::Matching(board.chosen().unwrap_or(&[]).into())),
        (Some(Awaited::Solution(pick, ..)), _) => Some(pick.clone()),
        _ if board.watched.is_none() && !(state.shows_game() && state.game().is_won()) => None,
        (_, Some(known)) => Some(Pick::Number(known.row.number)),
        (_, None) => Some(Pick::Jumps(state.line().jumps().into())),
    }
}

fn badges(state: &State) -> Option<BadgeRequest> {
    let (position, problem) = (state.line().position(), state.problem());
    match state.screen() {
        Screen::SetUp(Draft { tool: Tool::EmptyHole, shows_counts: true, chosen_goal, .. }) => {
            Some(BadgeRequest::Starts(position.triangle(), chosen_goal.unwrap_or(Goal::Anywhere)))
        }
        Screen::SetUp(Draft { tool: Tool::Goal, .. }) => Some(BadgeRequest::Goals(position)),
        Screen::Lesson(Exercise { step: Step::Guess, .. }) => Some(BadgeRequest::Goals(position)),
        Screen::Playing if state.shows_counts() && is_slow_to_count(position) => {
            has_solutions(state).then_some(BadgeRequest::Jumps(problem, position))
        }
        Screen::Playing if state.shows_counts() => {
            Some(BadgeRequest::Jumps(Problem { goal: state.live_goal()?, ..problem }, position))
        }
        _ => None,
    }
}

fn breakdown(state: &State) -> Option<BreakdownRequest> {
    if is_browsing(state) {
        let (problem, filter) = (state.problem(), state.solutions.filter.clone());
        return has_solutions(state).then_some(BreakdownRequest { problem, filter });
    }
    let had_chance = state.rescue().is_some() || state.line().position().peg_count() == 1;
    game_map(state).filter(|_| state.screen() == Screen::Result && had_chance)
}

/// While a game goes on, a worker makes ready the map that its result or Solutions is likely to want.
fn next_map(state: &State) -> Option<BreakdownRequest> {
    game_map(state).filter(|_| state.work.may_work_ahead && state.screen() == Screen::Playing)
}

/// A game in Play is drawn on the map of the goal that Hint would go for.
fn game_map(state: &State) -> Option<BreakdownRequest> {
    let problem = Problem { goal: state.live_goal()?, ..state.problem() };
    let is_drawn = !state.is_puzzle() && is_small_board(problem.start);
    is_drawn.then_some(BreakdownRequest { problem, filter: Filter::default() })
}

fn search(state: &State) -> Option<SearchRequest> {
    if let Screen::Search(run) = state.screen() { Some(SearchRequest(run.problem)) } else { None }
}

fn statistics(state: &State) -> Option<StatisticsRequest> {
    // Quick ones are made ready for Explore, but not so soon as to hold up the map.
    let is_idle =
        state.work.slots.breakdown.latest().is_some() && !is_slow_to_count(state.problem().start);
    let is_asked = is_idle || state.drawer() == Some(Drawer::Explore);
    (is_browsing(state) && is_asked).then_some(StatisticsRequest(state.problem()))
}

/// Paste and Download last as long as their view, and an unfinished check as long as its drawer.
fn drop_abandoned_texts(state: &mut State) {
    let (view, drawer) = (state.view(), state.solutions.board.drawer);
    let slots = &mut state.work.slots;
    if view != View::Setup {
        slots.paste.clear();
    }
    if view != View::Solutions {
        slots.export.clear();
    }
    if slots.check.answer().is_none() && drawer != Some(Drawer::Check) {
        slots.check.clear();
    }
}

fn is_browsing(state: &State) -> bool {
    state.view() == View::Solutions && state.offers_solutions()
}

fn has_solutions(state: &State) -> bool {
    state.total() > Some(0)
}
