//! Going from one view or drawer to another.

use super::games;
use crate::game::{Draft, Drawer, Place, Puzzle, State, Tool, View};

/// A tab, or a drawer. The tab of the view that is showing closes its drawer, or its lesson.
pub fn go(state: &mut State, place: Place) {
    let view = match place.view() {
        View::Play if place.drawer().is_some() => table_view(state.is_puzzle()),
        view => view,
    };
    let is_same_view = view == state.view();
    if let Some(draft) = state.setup.take_if(|_| !is_same_view)
        && let Some(game) = draft.game().filter(|_| !draft.tool.is_for_wooden_board())
    {
        games::begin(state, game);
    }
    if is_same_view && view == View::Learn {
        state.learn = Default::default();
    }
    show(state, view);
    if is_same_view || place.drawer().is_some() {
        open_drawer(state, place.drawer());
    }
}

/// Changes which view is drawn. A draft is dropped.
pub fn show(state: &mut State, view: View) {
    let left = state.view();
    if view == left {
        return;
    }
    state.board_mut().is_playing = false;
    (state.navigation.view, state.setup) = (view, None);
    if view == View::Puzzles && state.puzzles.is_none() {
        games::turn_to(state, Puzzle::Daily(state.today));
    } else if view == View::Setup {
        let from = if left == View::Puzzles { View::Play } else { left };
        // Set up first asks which hole is empty, unless that would hide a position with several.
        let tool = state.problem().start.sole_vacancy().map_or(Tool::Pegs, |_| Tool::EmptyHole);
        state.setup = Some(Draft::new(state.game(), tool, from));
    }
}

pub fn table_view(is_puzzle: bool) -> View {
    if is_puzzle { View::Puzzles } else { View::Play }
}

/// Shows Play or Puzzles, with no drawer open.
pub fn to_table(state: &mut State, is_puzzle: bool) {
    show(state, table_view(is_puzzle));
    open_drawer(state, None);
}

pub fn open_drawer(state: &mut State, drawer: Option<Drawer>) {
    // A file's report could give a puzzle's answers away.
    if drawer == Some(Drawer::Check) && state.solutions.is_of_puzzle {
        state.solutions.turn_to(false);
    }
    state.board_mut().drawer = drawer;
    // Practice counts a peek wherever its jumps are written out.
    if matches!(drawer, Some(Drawer::Jumps | Drawer::Card)) && state.board().practice().is_some() {
        state.board_mut().give_hint();
    }
}
