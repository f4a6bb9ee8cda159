//! Solutions: counting, choosing, filtering, downloading and checking.

use std::rc::Rc;

use super::{games, views};
use crate::analysis::{CheckRequest, CountRequest, ExportRequest, Filter, LIST_LIMIT, Pick};
use crate::game::{Awaited, Browse, Drawer, Effect, Game};
use crate::game::{Manner, Notice, Place, State, View};
use crate::import::{Question, Report};
use crate::notation::Convention;
use crate::solver::{Jump, Problem};

pub fn apply(state: &mut State, action: Browse) {
    match action {
        Browse::Open(line) => {
            state.solutions.turn_to(state.is_puzzle());
            if let Some(line) = line {
                state.solutions.board.show(Some((line, Manner::Watch)));
            }
            views::show(state, View::Solutions);
            views::open_drawer(state, None);
        }
        Browse::Count if state.count().is_some() => {}
        Browse::Count => state.work.slots.slow_count.ask(CountRequest(state.problem())),
        Browse::Pick(which) => pick(state, which, 0),
        Browse::Shortest => ask_for(state, Awaited::Shortest),
        Browse::Spot(spot, jumps) => _ = pick_through(state, spot, jumps),
        Browse::ShowList(shows_list) => state.solutions.shows_list = shows_list,
        Browse::Filter(filter) => {
            state.solutions.filter = filter;
            state.solutions.board.wait_for(Awaited::Match);
        }
        Browse::NeedRows(rows) => state.solutions.rows = rows,
        Browse::Download => {
            let (problem, filter) = (state.problem(), state.solutions.filter.clone());
            let convention = Convention::plain(state.notation());
            state.work.slots.export.ask(ExportRequest { problem, filter, only: None, convention });
        }
        Browse::DownloadMissing => {
            if let Some(&Report { problem, convention, ref missing, .. }) = state.report() {
                let (filter, only) = (Filter::default(), missing.clone().or(Some(Vec::new())));
                state.work.slots.export.ask(ExportRequest { problem, filter, only, convention });
            }
        }
        Browse::CheckFile => check(state, None),
        Browse::CheckAgain(question) => {
            if let Some(text) = state.work.slots.check.request().map(|check| check.text.clone()) {
                turn_to(state, Some(question.problem));
                state.work.slots.check.ask(CheckRequest { text, question });
            }
        }
        Browse::Missing(number) => {
            turn_to(state, state.report().map(|report| report.problem));
            pick(state, Pick::Number(number), 0);
        }
        Browse::Finding(line, bad) => {
            turn_to(state, state.report().map(|report| report.problem));
            let mistake = bad.map(|(from, to)| (line.clone().at_end(), Manner::Mistake(from, to)));
            let (line, manner) = mistake.unwrap_or((line, Manner::Watch));
            state.solutions.board.play(line, manner);
        }
    }
}

/// A file may be about another problem. The board keeps its own until the player asks to see that.
fn turn_to(state: &mut State, problem: Option<Problem>) {
    if let Some(problem) = problem.filter(|&problem| problem != state.problem()) {
        games::begin(state, Game { is_from_elsewhere: true, ..Game::new(problem) });
    }
}

fn pick(state: &mut State, pick: Pick, step: usize) {
    ask_for(state, Awaited::Solution(pick, step, Manner::Watch));
}

/// Asking for a solution is asking for the count that finds it.
fn ask_for(state: &mut State, solution: Awaited) {
    if state.offers_solutions() {
        apply(state, Browse::Count);
        state.solutions.board.wait_for(solution);
    }
}

/// A thread along the lit strands may still have other moves or another family. The worker knows.
fn pick_through(state: &mut State, spot: usize, jumps: Vec<Jump>) -> Option<()> {
    let step = state.map()?.spots.get(spot)?.level;
    let is_unsure = state.solutions.filter.needs_catalogue() && state.total()? <= LIST_LIMIT;
    let is_opened = jumps.starts_with(&state.solutions.filter.opening);
    let which = if is_unsure { Pick::Through(spot, jumps) } else { Pick::Jumps(jumps) };
    // For a moment after a filter is chosen, the map is still lit by the one before.
    is_opened.then(|| pick(state, which, step))
}

pub fn check(state: &mut State, text: Option<Rc<str>>) {
    views::go(state, Place::Drawer(Drawer::Check));
    let (problem, notation) = (state.problem(), state.notation());
    let question = Question { problem, is_fixed: false, notation, swaps_marks: false };
    state.work.slots.check.ask(CheckRequest { text, question });
}

/// Gives up a check, or else a count, or else whatever waits for an answer, and closes the drawer.
pub fn cancel(state: &mut State) {
    let slots = &mut state.work.slots;
    if slots.check.percent().is_some() && state.navigation.view == View::Solutions {
        slots.check.clear();
    } else if slots.slow_count.percent().is_some() {
        slots.slow_count.clear();
    } else {
        state.board_mut().awaited.take_if(|awaited| *awaited != Awaited::Match);
    }
    views::open_drawer(state, None);
}

pub fn download(state: &mut State, name: &'static str, text: String) {
    state.effects.push(Effect::Download { name, text });
    state.say(Notice::Downloaded);
}
