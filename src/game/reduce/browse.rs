//! Solutions: counting, choosing, filtering, downloading and checking.

use std::rc::Rc;

use super::{games, play, search, views};
use crate::analysis::{CheckRequest, ExportRequest, Filter, LIST_LIMIT, Pick};
use crate::game::action::Browse;
use crate::game::board::{Awaited, Origin, Shown};
use crate::game::effect::Effect;
use crate::game::line::Manner;
use crate::game::message::{Alert, Notice};
use crate::game::navigation::{Drawer, Place, View};
use crate::game::own_game::Game;
use crate::game::state::State;
use crate::import::{Question, Report};
use crate::notation::read_count;
use crate::solver::Problem;

pub fn apply(state: &mut State, action: Browse) {
    match action {
        Browse::Puzzle => views::go_with(state, Place::View(View::Solutions), state.is_puzzle()),
        Browse::Count => state.work.allowed_counts.push(state.problem()),
        Browse::Pick(which) => pick(state, which, 0),
        Browse::GoTo(text) => match read_count(&text) {
            Some(number) => pick(state, Pick::Number(number), 0),
            None => state.say(Alert::NotANumber(text)),
        },
        Browse::Spot(spot) if state.view() == View::Learn => search::visit(state, spot),
        Browse::Spot(spot) => _ = pick_through(state, spot),
        Browse::ShowList(shows_list) => state.navigation.shows_list = shows_list,
        Browse::Filter(filter) => {
            state.board.filter = filter;
            state.board.wait_for(state.offers_solutions().then_some(Awaited::Preview));
        }
        Browse::NeedRows(rows) => state.rows = rows,
        Browse::Download => export(state, state.problem(), state.board.filter.clone(), None),
        Browse::DownloadMissing => {
            if let Some(Report { problem, missing, .. }) = state.report().cloned() {
                export(state, problem, Filter::default(), missing.or(Some(Vec::new())));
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
            state.board.wait_for(None);
            match bad {
                Some((from, to)) => {
                    state.board.show(Shown::Watched(line.at_end(), Origin::Mistake(from, to)));
                }
                None => play::watch(state, line),
            }
        }
    }
}

/// A file may be about another problem. The board keeps its own until the player asks to see that.
fn turn_to(state: &mut State, problem: Option<Problem>) {
    if let Some(problem) = problem.filter(|&problem| problem != state.problem()) {
        views::go_with(state, Place::Drawer(Drawer::Check), false);
        games::begin(state, Game { is_from_elsewhere: true, ..Game::new(problem) });
        views::enter(state);
    }
}

/// Asking for a solution is asking for the count that finds it.
fn pick(state: &mut State, pick: Pick, step: usize) {
    if state.hides_answers() {
        return;
    }
    if !state.may_count() {
        apply(state, Browse::Count);
    }
    state.board.wait_for(Some(Awaited::Solution { pick, step, manner: Manner::Watch }));
}

/// Only the worker knows the solutions' moves and families. The page can find any other itself.
fn pick_through(state: &mut State, spot: usize) -> Option<()> {
    let (map, filter, jumps) = (state.map()?, &state.board.filter, state.line().jumps());
    let step = map.spots.get(spot)?.level;
    let which = match filter.needs_catalogue() && state.total()? <= LIST_LIMIT {
        true => Pick::Through(spot, jumps.into()),
        false => Pick::Number(map.bend(jumps, spot, &filter.opening)?),
    };
    pick(state, which, step);
    Some(())
}

pub fn check(state: &mut State, text: Option<Rc<str>>) {
    views::go(state, Place::Drawer(Drawer::Check));
    let (problem, notation) = (state.problem(), state.record.notation());
    let question = Question { problem, is_fixed: false, notation, swaps_marks: false };
    state.work.slots.check.ask(CheckRequest { text, question });
}

/// Gives up the open drawer's work, or else a count, or else whatever waits for an answer.
pub fn cancel(state: &mut State) {
    let problem = state.problem();
    if state.work.slots.check.percent().is_some() {
        state.work.slots.check.clear();
    } else if state.work.slots.count.percent().is_some() {
        state.work.allowed_counts.retain(|&allowed| allowed != problem);
    } else if state.board.awaited() != Some(&Awaited::Preview) {
        state.board.wait_for(None);
    }
    views::go(state, Place::View(state.view()));
}

fn export(state: &mut State, problem: Problem, filter: Filter, only: Option<Vec<u64>>) {
    let notation = state.record.notation();
    state.work.slots.export.ask(ExportRequest { problem, filter, only, notation });
}

pub fn download(state: &mut State, name: &'static str, text: String) {
    state.effects.push(Effect::Download { name, text });
    state.say(Notice::Downloaded);
}
