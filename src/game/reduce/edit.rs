//! Set up: changing the problem, by hand or by Paste.

use std::rc::Rc;

use super::{address, browse, line, travel};
use crate::analysis::{Paste, default_problem, is_possible, usual_goal};
use crate::game::action::Edit;
use crate::game::line::Line;
use crate::game::link;
use crate::game::message::{Alert, Notice};
use crate::game::own_game::{Game, Help};
use crate::game::setup::Tool;
use crate::game::state::State;
use crate::import::{self, Pasted, ReadError, Reading};
use crate::solver::{Goal, Hole, Position, Problem};

pub fn apply(state: &mut State, action: Edit) {
    let triangle = state.problem().start.triangle();
    match action {
        Edit::Tool(tool) => state.setup.take_up(tool),
        Edit::ShowCounts(shown) => state.setup.show_counts(shown),
        Edit::Goal(goal) => set_goal(state, goal),
        Edit::Side(side) if side == triangle => {}
        Edit::Side(side) => set_problem(state, default_problem(side)),
        Edit::Problem(problem) => set_problem(state, problem),
        Edit::Fill => begin(state, edited(state, Position::full(triangle))),
        Edit::Clear => begin(state, edited(state, Position::empty(triangle))),
        Edit::Paste(text) => paste(state, text),
        Edit::OtherReading(reading) => load(state, &reading),
    }
}

pub fn use_tool(state: &mut State, hole: Hole) {
    let position = state.game().line.position();
    match state.setup.tool() {
        // The tap was meant for a larger board, a moment ago.
        _ if position.triangle().hole(hole.number()).is_none() => {}
        Tool::EmptyHole => {
            let start = Position::full(position.triangle()).without(hole);
            let goal = usual_goal(start, state.setup.chosen_goal());
            begin(state, Game::new(Problem { start, goal }));
        }
        Tool::Goal => set_goal(state, Goal::Hole(hole)),
        Tool::Pegs => {
            let toggled =
                if position.has_peg(hole) { position.without(hole) } else { position.with(hole) };
            draft(state, edited(state, toggled));
        }
    }
}

/// A game from a hand-made position. Only a goal that the player chose carries over to it.
fn edited(state: &State, start: Position) -> Game {
    let chosen = state.setup.chosen_goal().filter(|&goal| is_possible(Problem { start, goal }));
    Game::new(Problem { start, goal: chosen.unwrap_or(Goal::Anywhere) })
}

/// The jumps stay, and Undo brings back the old goal.
fn set_goal(state: &mut State, goal: Goal) {
    state.setup.choose_goal(Some(goal));
    if goal != state.game().goal {
        draft(state, Game { goal, puzzle: None, ..state.game().clone() });
        line::record_result(state);
    }
}

fn set_problem(state: &mut State, problem: Problem) {
    state.setup.choose_goal(None);
    begin(state, Game::new(problem));
}

fn begin(state: &mut State, game: Game) {
    state.board.show_own_game();
    state.history.begin(game);
}

/// Undo reaches each of a run of edits, but only the last is kept as an earlier game.
fn draft(state: &mut State, game: Game) {
    if state.setup.is_drafting(state.history.revision()) {
        state.history.redraft(game);
    } else {
        begin(state, game);
    }
    state.setup.note_draft(state.history.revision());
}

fn paste(state: &mut State, text: Rc<str>) {
    if text.len() > import::MAX_PASTE_BYTES {
        return browse::check(state, text);
    }
    match import::link_in(&text).map_or(Ok(None), |fragment| link::read(&fragment)) {
        Ok(Some(reading)) => address::open(state, reading),
        Err(error) => state.say(Alert::Link(error)),
        Ok(None) => {
            let (board, notation) = (state.game().line.position(), state.settings.notation());
            state.analysis.paste.demand(Paste { text, board, notation });
        }
    }
}

/// Acts on the worker's reading of the pasted text, once it has come.
pub fn finish_paste(state: &mut State) {
    let Some((Paste { text, .. }, answer)) = state.analysis.paste.take() else {
        return;
    };
    match &*answer {
        Ok(pasted @ Pasted { reading, .. }) => {
            load(state, reading);
            state.say(Notice::Pasted(Rc::new(pasted.clone())));
        }
        Err(ReadError::SeveralGames) => browse::check(state, text),
        Err(error) => state.say(Alert::Paste(error.clone())),
    }
}

fn load(state: &mut State, &Reading { start, ref jumps, .. }: &Reading) {
    let line = Line::new(start, jumps);
    let goal = match jumps.last() {
        Some(last) if line.end().peg_count() == 1 => Goal::Hole(last.to()),
        _ if start == state.problem().start => state.problem().goal,
        _ => usual_goal(start, None),
    };
    let help = if jumps.is_empty() { Help::None } else { Help::GivenJumps };
    travel::to_own_game(state);
    state.setup.choose_goal(None);
    state.history.interrupt(Game { line, goal, puzzle: None, help });
}
