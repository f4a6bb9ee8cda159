//! The analysis that a state needs, slot by slot.

use crate::analysis::{About, Advise, Choices, Count, Filter, Group, HoleChances, LIST_LIMIT};
use crate::analysis::{Locate, Pick, Rows, Shortest, Which, is_instant, is_quick};
use crate::game::board::Awaited;
use crate::game::navigation::{Drawer, View};
use crate::game::setup::Tool;
use crate::game::state::State;

pub fn advice(state: &mut State) {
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

pub fn count(state: &mut State) {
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

pub fn studies(state: &mut State) {
    let (problem, drawer) = (state.problem(), state.drawer());
    let grouped = matches!(drawer, Some(Drawer::Filter | Drawer::Families | Drawer::About))
        || state.browsing.filter().family.is_some();
    let listable = state.total().is_some_and(|total| (1..=LIST_LIMIT).contains(&total));
    state.analysis.groups.want((grouped && listable).then_some(Group(problem)));
    state.analysis.about.want((drawer == Some(Drawer::About)).then_some(About(problem)));
}

pub fn rows(state: &mut State) {
    let (problem, filter) = (state.problem(), state.browsing.filter().clone());
    let wanted = state.view() == View::Solutions && has_solutions(state) && !state.hides_answers();
    let first = state.browsing.first_row();
    state.analysis.rows.want(wanted.then_some(Rows { problem, filter, first }));
}

pub fn awaited_line(state: &mut State) {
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

pub fn location(state: &mut State) {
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

pub fn badges(state: &mut State) {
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

fn has_solutions(state: &State) -> bool {
    state.total().is_some_and(|total| total > 0)
}
