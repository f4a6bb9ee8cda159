//! Solutions: counting, choosing, filtering, exporting and checking.

use std::rc::Rc;

use super::travel;
use crate::analysis::{Check, Export, Filter, Which};
use crate::game::action::Browse;
use crate::game::board::{Awaited, Manner};
use crate::game::effect::{Delivery, Effect};
use crate::game::message::Alert;
use crate::game::navigation::{Drawer, Place, View};
use crate::game::own_game::{Game, Help};
use crate::game::state::State;
use crate::import::MAX_FILE_BYTES;
use crate::notation::read_count;

pub fn apply(state: &mut State, action: Browse) {
    match action {
        Browse::Count => state.analysis.allow_count(state.problem(), true),
        Browse::Reveal => state.history.note_help(Help::Advice),
        Browse::Pick(which) => pick(state, which, Manner::Paused),
        Browse::Watch(number) => pick(state, Which::Number(number), Manner::Playing),
        Browse::Random => {
            let index = state.rng.u64(..);
            pick(state, Which::Index(index), Manner::Paused);
        }
        Browse::GoTo(text) => match read_count(&text) {
            Some(number) => pick(state, Which::Number(number), Manner::Paused),
            None => state.say(Alert::NotANumber(text)),
        },
        Browse::Shortest => state.board.wait_for(Awaited::Shortest),
        Browse::Filter(filter) => set_filter(state, filter),
        Browse::Family(number) => {
            travel::go(state, Place::View(View::Solutions));
            set_filter(state, Filter { family: Some(number), ..Filter::default() });
        }
        Browse::NeedRows(first) => state.browsing.need_rows_from(first),
        Browse::Export(delivery) => export(state, state.browsing.filter().clone(), None, delivery),
        Browse::ExportMissing => {
            let report =
                state.analysis.check.answer().and_then(|answer| answer.as_ref().as_ref().ok());
            if let Some(missing) = report.and_then(|report| report.missing.clone()) {
                export(state, Filter::default(), Some(missing), Delivery::Download);
            }
        }
        Browse::Check(text) => check(state, text),
        Browse::CheckAgainst(problem) => {
            if let Some(text) = state.analysis.check.request().map(|check| check.text.clone()) {
                state.board.show_own_game();
                state.history.interrupt(Game::new(problem));
                check(state, text);
            }
        }
        Browse::FileTooLarge => state.say(Alert::FileTooLarge),
    }
}

/// The first solution that passes goes on the board, at the end of the opening.
fn set_filter(state: &mut State, filter: Filter) {
    let (which, step) = (Which::Index(0), filter.opening.len());
    state.browsing.set_filter(filter);
    state.board.wait_for(Awaited::Solution { which, step, manner: Manner::Preview });
}

fn pick(state: &mut State, which: Which, manner: Manner) {
    state.board.wait_for(Awaited::Solution { which, step: 0, manner });
}

pub fn check(state: &mut State, text: Rc<str>) {
    if text.len() > MAX_FILE_BYTES {
        return state.say(Alert::FileTooLarge);
    }
    travel::go(state, Place::Drawer(Drawer::Check));
    let (problem, notation) = (state.problem(), state.settings.notation());
    state.analysis.check.demand(Check { text, problem, notation });
}

pub fn cancel(state: &mut State) {
    if state.analysis.count.percent().is_some() {
        state.analysis.allow_count(state.problem(), false);
    } else {
        state.board.stop_waiting();
    }
    if matches!(state.drawer(), Some(Drawer::About | Drawer::Check)) {
        travel::go(state, Place::View(View::Solutions));
    }
}

fn export(state: &mut State, filter: Filter, only: Option<Vec<u64>>, delivery: Delivery) {
    let (problem, notation) = (state.problem(), state.settings.notation());
    state.delivery = delivery;
    state.analysis.export.demand(Export { problem, filter, only, notation });
}

/// Hands the file to the browser, once the worker has written it.
pub fn finish_export(state: &mut State) {
    let Some((Export { only, .. }, text)) = state.analysis.export.take() else {
        return;
    };
    let name =
        if only.is_some() { "peg-triangle-missing.txt" } else { "peg-triangle-solutions.txt" };
    let text = Rc::unwrap_or_clone(text);
    state.effects.push(Effect::File { name, text, delivery: state.delivery });
}
