//! After every action: ask for the analysis that the new state needs, and use what has come.
//!
//! Each step may read the answers of those before it, which on side 5 come at once.

use super::{awaited, browse, edit, storage, want};
use crate::analysis::{Filter, LIST_LIMIT};
use crate::game::effect::Effect;
use crate::game::message::Alert;
use crate::game::navigation::{Drawer, View};
use crate::game::own_game::Help;
use crate::game::state::State;

pub fn settle(state: &mut State) {
    drop_abandoned_texts(state);
    edit::finish_paste(state);
    browse::finish_export(state);
    state.browsing.follow(state.problem());

    want::advice(state);
    want::count(state);
    want::studies(state);
    drop_impossible_filters(state);
    want::rows(state);
    awaited::preview(state);
    want::awaited_line(state);
    awaited::show(state);
    state.hand.follow(state.position_in_play());
    want::location(state);
    want::badges(state);
    note_help(state);

    for record in state.history.take_unsaved() {
        storage::store(state, &record);
    }
    state.effects.extend(state.analysis.schedule().into_iter().map(Effect::Work));
}

/// Paste and Download last as long as their view, and a finished report as long as its problem.
fn drop_abandoned_texts(state: &mut State) {
    if state.view() != View::Setup {
        state.analysis.paste.want(None);
    }
    if state.view() != View::Solutions {
        state.analysis.export.want(None);
    }
    let check = &state.analysis.check;
    let outdated = check.request().is_some_and(|check| check.problem != state.problem());
    if outdated || (check.answer().is_none() && state.drawer() != Some(Drawer::Check)) {
        state.analysis.check.want(None);
    }
}

/// A link may ask for a family that doesn't exist, or for filters on a list too long for them.
fn drop_impossible_filters(state: &mut State) {
    let filter = state.browsing.filter().clone();
    let families = state.analysis.groups.answer().map(|groups| groups.families.len());
    if let (Some(number), Some(total)) = (filter.family, families)
        && number > total
    {
        state.say(Alert::NoSuchFamily { number, total });
        state.browsing.set_filter(Filter { family: None, ..filter });
    } else if state.total() > Some(LIST_LIMIT) && filter.needs_catalogue() {
        state.say(Alert::TooManyToGroup);
        state.browsing.set_filter(Filter { opening: filter.opening, ..Filter::default() });
    }
}

fn note_help(state: &mut State) {
    let seen = state.board.watch().is_some()
        || state.board.hint().is_some()
        || state.analysis.choices.answer().is_some();
    // Help with a puzzle counts until it is solved, however often it is begun again.
    let unsolved = state.game().puzzle.filter(|&puzzle| state.progress.solved(puzzle).is_none());
    let seen_before = unsolved.is_some()
        && state.history.games().any(|game| game.puzzle == unsolved && game.help > Help::None);
    if seen || seen_before {
        state.history.note_help(Help::Advice);
    }
}
