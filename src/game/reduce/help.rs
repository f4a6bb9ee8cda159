//! The one place that decides what counts as help.

use crate::game::action::{Action, Browse, Play};
use crate::game::board::Shown;
use crate::game::line::Line;
use crate::game::navigation::View;
use crate::game::own_game::Maker;
use crate::game::puzzle::{Challenge, Puzzle};
use crate::game::record::Setting;
use crate::game::state::State;

/// These give answers without putting one on the board.
pub fn note_asked(state: &mut State, action: &Action) {
    if let Action::Play(Play::Reveal)
    | Action::Set(Setting::ShowCounts(true))
    | Action::Browse(Browse::DownloadMissing) = action
        && let Some(puzzle) = state.game().puzzle
    {
        state.record.note_help(puzzle);
    }
}

/// Marks each puzzle whose answer the board shows, or is about to.
pub fn note_shown(state: &mut State) {
    let board = &state.board;
    let is_unaided = board.shows_game()
        && board.hint().is_none()
        && board.awaited().is_none()
        && state.game().maker == Maker::Player;
    let in_hand = state.game().puzzle.filter(|_| !is_unaided);
    // Any game can meet a challenge, so being shown a way to meet one is help with it.
    let answer = shown_answer(state);
    let met =
        Challenge::all().filter(|feat| answer.as_ref().is_some_and(|line| feat.is_met_by(line)));
    for puzzle in met.map(Puzzle::Challenge).chain(in_hand) {
        state.record.note_help(puzzle);
    }
}

fn shown_answer(state: &State) -> Option<Line> {
    let is_guided =
        state.board.hint().is_some() || (state.shows_counts() && state.line().cursor() > 0);
    let line = match state.board.shown() {
        Shown::Watched(line, _) if state.view() != View::Solutions => line.clone(),
        Shown::Game if is_guided => Line::new(state.problem().start, &state.advice()?.best),
        _ => return None,
    };
    Some(line.at_end())
}
