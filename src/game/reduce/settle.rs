//! After every action: ask for the analysis that the new state needs, and use what has come.
//!
//! Each step may read the answers of those before it, which on side 5 come at once.

use super::{browse, edit, storage};
use crate::analysis::{About, Advice, Advise, Choices, Count, Filter, Group, HoleChances};
use crate::analysis::{LIST_LIMIT, Locate, Pick, Row, Rows, Shortest, Which};
use crate::analysis::{is_instant, is_quick};
use crate::game::board::{Awaited, Manner, Watch};
use crate::game::effect::Effect;
use crate::game::line::Line;
use crate::game::message::Alert;
use crate::game::navigation::{Drawer, View};
use crate::game::own_game::Help;
use crate::game::setup::Tool;
use crate::game::state::State;

pub fn settle(state: &mut State) {
    drop_abandoned_texts(state);
    edit::finish_paste(state);
    browse::finish_export(state);
    state.browsing.follow(state.problem());

    want_advice(state);
    want_count(state);
    want_studies(state);
    drop_impossible_filters(state);
    want_rows(state);
    want_awaited_line(state);
    show_awaited_line(state);
    state.hand.follow(state.position_in_play());
    want_location(state);
    want_badges(state);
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

fn want_advice(state: &mut State) {
    let game = state.game();
    let asked = state.board.hint().is_some()
        || matches!(state.board.awaited(), Some(Awaited::Solve | Awaited::Rescue))
        || state.drawer() == Some(Drawer::Jumps)
        || game.line.is_over();
    let request =
        Advise { problem: game.problem(), aim: game.aim(), played: game.line.played().into() };
    // An answer that is still true is kept, for the words about the line that it led to.
    let known = state.advice().is_some() && state.analysis.advice.request() == Some(&request);
    let wanted = asked || known || is_instant(game.line.start());
    state.analysis.advice.want(wanted.then_some(request));
}

fn want_count(state: &mut State) {
    let problem = state.problem();
    let needed = state.view() == View::Solutions
        || state.board.watch().is_some()
        || state.board.awaited().is_some()
        || state.game().is_won()
        // A count that the player asked for goes on in any view.
        || !is_quick(problem.start);
    let wanted = needed && state.analysis.may_count(problem) && problem.obeys_colour_rule();
    state.analysis.count.want(wanted.then_some(Count(problem)));
}

fn want_studies(state: &mut State) {
    let (problem, drawer) = (state.problem(), state.drawer());
    let grouped = matches!(drawer, Some(Drawer::Filter | Drawer::Families | Drawer::About))
        || state.browsing.filter().family.is_some();
    let listable = state.total().is_some_and(|total| (1..=LIST_LIMIT).contains(&total));
    state.analysis.groups.want((grouped && listable).then_some(Group(problem)));
    state.analysis.about.want((drawer == Some(Drawer::About)).then_some(About(problem)));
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

fn want_rows(state: &mut State) {
    let (problem, filter) = (state.problem(), state.browsing.filter().clone());
    let wanted = state.view() == View::Solutions && has_solutions(state) && !state.hides_answers();
    let first = state.browsing.first_row();
    state.analysis.rows.want(wanted.then_some(Rows { problem, filter, first }));

    // Solutions opens with a solution on the board.
    let listed = state.analysis.rows.answer().is_some_and(|page| page.matching > 0);
    if listed && state.board.watch().is_none() && state.board.awaited().is_none() {
        let (which, manner) = (Which::Index(0), Manner::Preview);
        state.board.wait_for(Awaited::Solution { which, step: 0, manner });
    }
}

fn want_awaited_line(state: &mut State) {
    let (problem, awaited) = (state.problem(), state.board.awaited());
    let pick = match awaited {
        Some(Awaited::Solution { which, .. }) if has_solutions(state) => {
            // A number means the same under any filter, and without one it needs no worker.
            let by_number = matches!(which, Which::Number(_));
            let filter =
                if by_number { Filter::default() } else { state.browsing.filter().clone() };
            Some(Pick { problem, filter, which })
        }
        _ => None,
    };
    state.analysis.pick.want(pick);
    state.analysis.shortest.want((awaited == Some(Awaited::Shortest)).then_some(Shortest(problem)));
}

fn show_awaited_line(state: &mut State) {
    let Some(awaited) = state.board.awaited() else {
        return;
    };
    let start = state.problem().start;
    let playing = |jumps: &[_], step| Watch {
        line: Line::new(start, jumps).at(step),
        number: None,
        manner: Manner::Playing,
    };
    let analysis = &state.analysis;
    // The outer `None` is an answer still to come, and the inner one an answer with no line.
    let found: Option<Option<Watch>> = match awaited {
        Awaited::Solve | Awaited::Rescue => state.advice().map(|advice| {
            let (jumps, step) = match advice {
                Advice::Lost { rescue: Some(rescue), .. } if awaited == Awaited::Rescue => {
                    (rescue.plan.as_slice(), rescue.step)
                }
                // A finished game is played again from its start.
                _ if state.game().line.is_over() => (advice.line(), 0),
                _ => (advice.line(), state.game().line.cursor()),
            };
            (!jumps.is_empty()).then(|| playing(jumps, step))
        }),
        Awaited::Shortest => {
            analysis.shortest.answer().map(|jumps| jumps.as_deref().map(|jumps| playing(jumps, 0)))
        }
        Awaited::Solution { .. } if state.total() == Some(0) => Some(None),
        Awaited::Solution { step, manner, .. } => analysis.pick.answer().map(|row| {
            let Row { number, jumps } = row.as_ref().as_ref()?;
            Some(Watch { number: Some(*number), manner, ..playing(jumps, step) })
        }),
    };
    match found {
        Some(Some(watch)) => state.board.show(watch),
        Some(None) => {
            state.board.stop_waiting();
            if let Awaited::Solution { which: Which::Number(number), .. } = awaited {
                state.say(Alert::NoSuchSolution { number, total: state.total().unwrap_or(0) });
            }
        }
        None => {}
    }
}

fn want_location(state: &mut State) {
    let jumps = match state.board.watch() {
        Some(watch) => Some(watch.line.jumps()),
        None => state.game().is_won().then(|| state.game().line.played()),
    };
    let listed = state.view() == View::Solutions;
    let filter = if listed { state.browsing.filter().clone() } else { Filter::default() };
    let request =
        jumps.map(|jumps| Locate { problem: state.problem(), filter, jumps: jumps.into() });
    let wanted = has_solutions(state);
    state.analysis.location.want(request.filter(|_| wanted));
}

fn want_badges(state: &mut State) {
    let (problem, position) = (state.problem(), state.game().line.position());
    let counts_shown = state.settings.shows_counts();
    let playing = state.view() == View::Play && state.board.watch().is_none();
    let choices_at = if state.drawer() == Some(Drawer::Filter) {
        has_solutions(state).then(|| problem.start.after(&state.browsing.filter().opening))
    } else {
        let countable = is_quick(position) || has_solutions(state);
        (counts_shown && playing && countable).then_some(position)
    };
    state.analysis.choices.want(choices_at.map(|position| Choices { problem, position }));

    let chances = match state.setup.tool() {
        _ if state.view() != View::Setup => None,
        Tool::EmptyHole => {
            let (triangle, chosen_goal) = (position.triangle(), state.setup.chosen_goal());
            Some(HoleChances::Starts { triangle, chosen_goal })
        }
        Tool::Goal => Some(HoleChances::Goals(position)),
        Tool::Pegs => None,
    };
    state.analysis.hole_chances.want(chances);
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

fn has_solutions(state: &State) -> bool {
    state.total().is_some_and(|total| total > 0)
}
