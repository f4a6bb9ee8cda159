//! Changing the problem: by hand, from a wooden board, or by Paste.

use std::rc::Rc;

use super::{address, browse, games, play, views};
use crate::analysis::{PasteRequest, default_problem, is_possible, usual_goal};
use crate::game::action::Edit;
use crate::game::board::Awaited;
use crate::game::line::Line;
use crate::game::link;
use crate::game::message::Alert;
use crate::game::navigation::{Place, View};
use crate::game::own_game::Game;
use crate::game::setup::Tool;
use crate::game::state::State;
use crate::game::storage::Setting;
use crate::import::{MAX_FILE_BYTES, MAX_PASTE_BYTES, Reading};
use crate::solver::{Goal, Hole, Position, Problem};

pub fn apply(state: &mut State, action: Edit) {
    let triangle = state.problem().start.triangle();
    match action {
        Edit::Tool(tool) => take_up(state, tool),
        Edit::ShowCounts(is_on) => state.setup.shows_counts = is_on,
        Edit::Goal(goal) => set_goal(state, goal),
        Edit::Side(side) if side == triangle => {}
        Edit::Side(side) => set_problem(state, default_problem(side)),
        Edit::Problem(problem) => set_problem(state, problem),
        Edit::Fill => games::begin(state, edited(state, Position::full(triangle))),
        Edit::Clear => games::begin(state, edited(state, Position::empty(triangle))),
        Edit::ShowTheWay => show_the_way(state),
        Edit::Paste(text) => paste(state, text),
        Edit::OtherReading(reading) => load(state, &reading),
    }
}

fn take_up(state: &mut State, tool: Tool) {
    views::go(state, Place::View(View::Setup));
    state.setup.tool = tool;
    if tool == Tool::Copy {
        let start = Position::empty(state.problem().start.triangle());
        state.setup.chosen_goal = None;
        games::replace(state, Game::new(Problem { start, goal: Goal::Anywhere }));
    }
    // It rings the holes in which the last peg can end.
    if tool == Tool::Goal {
        games::note_help(state);
    }
}

pub fn use_tool(state: &mut State, hole: Hole) {
    let position = state.line().position();
    let start = Position::full(position.triangle()).without(hole);
    match state.setup.tool {
        // The tap was meant for a larger board, a moment ago.
        _ if position.triangle().hole(hole.number()).is_none() => {}
        Tool::EmptyHole => {
            let goal = usual_goal(start, state.setup.chosen_goal);
            games::begin(state, Game::new(Problem { start, goal }));
        }
        Tool::WinFrom => {
            set_problem(state, Problem { start, goal: Goal::Anywhere });
            show_the_way(state);
        }
        Tool::Goal => set_goal(state, Goal::Hole(hole)),
        Tool::Pegs | Tool::Copy => mark(state, &[hole], !position.has_peg(hole)),
    }
}

pub fn mark(state: &mut State, holes: &[Hole], has_peg: bool) {
    let position = state.line().position();
    let marked = holes
        .iter()
        .copied()
        .fold(position, if has_peg { Position::with } else { Position::without });
    if marked != position && state.view() == View::Setup {
        amend(state, edited(state, marked));
    }
}

fn show_the_way(state: &mut State) {
    views::to_game(state);
    state.storage.set(Setting::FollowAlong(true));
    play::await_help(state, Awaited::Solve);
}

/// A game from a hand-made position. Only a goal that the player chose carries over to it.
fn edited(state: &State, start: Position) -> Game {
    let chosen = state.setup.chosen_goal.filter(|&goal| is_possible(Problem { start, goal }));
    Game::new(Problem { start, goal: chosen.unwrap_or(Goal::Anywhere) })
}

/// The jumps stay, and Undo brings back the old goal.
fn set_goal(state: &mut State, goal: Goal) {
    state.setup.chosen_goal = Some(goal);
    if goal != state.game().goal {
        amend(state, Game { goal, puzzle: None, ..state.game().clone() });
        if state.line().is_over() && state.line().cursor() > 0 {
            state.storage.note_result(state.board.game());
        }
        reopen_solutions(state);
    }
}

fn set_problem(state: &mut State, problem: Problem) {
    state.setup.chosen_goal = None;
    games::begin(state, Game::new(problem));
    reopen_solutions(state);
}

fn reopen_solutions(state: &mut State) {
    if state.view() == View::Solutions {
        views::enter(state);
    }
}

/// Undo reaches each of a run of small edits, but only the last is kept as an earlier game.
fn amend(state: &mut State, game: Game) {
    let old = state.game().clone();
    games::begin(state, game);
    if old.is_draft_of(state.game()) {
        state.storage.discard(&old, old.line.jumps().len());
    }
}

fn paste(state: &mut State, text: Rc<str>) {
    if text.len() > MAX_FILE_BYTES {
        return state.say(Alert::FileTooLarge(MAX_FILE_BYTES));
    }
    if text.len() > MAX_PASTE_BYTES {
        return browse::check(state, Some(text));
    }
    match link::find_in(&text).map_or(Ok(None), link::read) {
        Ok(Some((link, warning))) => address::open(state, link, warning, false),
        Err(error) => state.say(Alert::Link(error)),
        Ok(None) => {
            let (board, notation) = (state.line().position(), state.storage.notation());
            state.work.slots.paste.ask(PasteRequest { text, board, notation });
        }
    }
}

/// Jumps from the position on the board continue the game. Any others are a game of their own.
pub fn load(state: &mut State, &Reading { start, ref jumps, .. }: &Reading) {
    let (own, line) = (state.game(), Line::new(start, jumps));
    let game = if start == own.line.position() && own.line.cursor() > 0 && !jumps.is_empty() {
        let played = own.line.played();
        own.given(Line::new(own.line.start(), &[played, jumps].concat()).at(played.len()))
    } else {
        let goal = match jumps.last() {
            Some(last) if line.end().peg_count() == 1 => Goal::Hole(last.to()),
            _ if start == own.line.start() => own.goal,
            _ => usual_goal(start, None),
        };
        Game::new(Problem { start, goal }).given(line)
    };
    views::to_game(state);
    state.setup.chosen_goal = None;
    games::begin(state, game);
}
