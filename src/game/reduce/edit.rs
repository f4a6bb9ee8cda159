//! Changing the problem: by hand, from a wooden board, or by Paste.

use std::rc::Rc;

use super::{address, browse, games, views};
use crate::analysis::{PasteRequest, default_problem, usual_goal};
use crate::game::action::Edit;
use crate::game::board::{Awaited, Shown};
use crate::game::draft::Draft;
use crate::game::line::{Line, Manner};
use crate::game::link;
use crate::game::message::{Alert, Notice};
use crate::game::navigation::{Place, View};
use crate::game::own_game::Game;
use crate::game::record::{MAX_BACKUP_BYTES, is_progress_file};
use crate::game::state::State;
use crate::import::{MAX_FILE_BYTES, MAX_PASTE_BYTES, Reading};
use crate::solver::{Goal, Position, Problem};

pub fn apply(state: &mut State, action: Edit) {
    let triangle = state.line().start().triangle();
    match (action, state.board.draft_mut()) {
        (Edit::Tool(tool), Some(draft)) if !tool.is_for_wooden_board() => draft.tool = tool,
        (Edit::Tool(tool), _) => {
            state.board.show(Shown::Game);
            views::go(state, Place::View(View::Setup));
            state.board.show(Shown::Draft(Draft::new(state.game(), tool, View::Play)));
        }
        (Edit::ShowCounts(is_on), Some(draft)) => draft.shows_counts = is_on,
        (Edit::Side(side), Some(draft)) if side != triangle => {
            draft.set_problem(default_problem(side));
        }
        (Edit::RaiseFlag, Some(draft)) => draft.raise_flag(),
        (Edit::Fill, Some(draft)) => draft.set_pegs(Position::full(triangle)),
        (Edit::Clear, Some(draft)) => draft.set_pegs(Position::empty(triangle)),
        (Edit::ShowCounts(_) | Edit::Side(_) | Edit::RaiseFlag | Edit::Fill | Edit::Clear, _) => {}
        (Edit::Goal(goal), Some(draft)) => draft.set_goal(goal),
        (Edit::Goal(goal), None) => {
            set_game(state, Game { puzzle: None, ..state.game().with_goal(goal) })
        }
        (Edit::Problem(problem), Some(draft)) => draft.set_problem(problem),
        (Edit::Problem(problem), None) => set_game(state, Game::new(problem)),
        (Edit::Discard, draft) => {
            let view = draft.map_or(View::Play, |draft| draft.opened_from);
            views::drop_draft(state);
            views::go(state, Place::View(view));
        }
        (Edit::ShowTheWay, _) => show_the_way(state),
        (Edit::Paste(text), _) => paste(state, text),
        (Edit::OtherReading(reading), _) => load(state, &reading),
    }
}

pub fn show_the_way(state: &mut State) {
    views::take_draft(state);
    views::to_game(state);
    state.board.wait_for(Some(Awaited::Solve(Manner::Follow)));
}

/// Gives Play this game, unless it has one of that problem already.
fn set_game(state: &mut State, game: Game) {
    let view = if state.view() == View::Solutions { View::Solutions } else { View::Play };
    views::go_with(state, Place::View(view), false);
    if game.problem() != state.problem() {
        views::change_problem(state, game);
        views::enter(state);
    }
}

pub fn restore(state: &mut State, text: &str) {
    if text.len() > MAX_BACKUP_BYTES {
        return state.say(Alert::FileTooLarge(MAX_BACKUP_BYTES));
    }
    match state.record.restore(text) {
        Ok(had_rivals) => state.say(Notice::Restored { dropped: 0, had_rivals }),
        Err(error) => state.say(Alert::Backup(error)),
    }
}

fn paste(state: &mut State, text: Rc<str>) {
    if text.len() > MAX_FILE_BYTES {
        return state.say(Alert::FileTooLarge(MAX_FILE_BYTES));
    }
    if is_progress_file(&text) {
        return restore(state, &text);
    }
    if text.len() > MAX_PASTE_BYTES {
        return browse::check(state, Some(text));
    }
    match link::find_in(&text).map_or(Ok(None), link::read) {
        Ok(Some((link, warning))) => address::open(state, link, warning, None),
        Err(error) => state.say(Alert::Link(error)),
        Ok(None) => {
            let (board, notation) = (state.line().position(), state.record.notation());
            state.work.slots.paste.ask(PasteRequest { text, board, notation });
        }
    }
}

/// Jumps from the position on the board continue the game. Any others are a game of their own.
pub fn load(state: &mut State, &Reading { start, ref jumps, .. }: &Reading) {
    let own =
        state.board.draft().map_or(state.game().clone(), |draft| draft.applied_to(state.game()));
    let line = Line::new(start, jumps);
    let game = if start == own.line.position() && own.line.cursor() > 0 && !jumps.is_empty() {
        let played = own.line.played();
        let line = Line::new(own.line.start(), &[played, jumps].concat());
        own.branch(line.at(played.len()), played.len())
    } else {
        let goal = match jumps.last() {
            Some(last) if line.end().peg_count() == 1 => Goal::Hole(last.to()),
            _ if start == own.line.start() => own.goal,
            _ => usual_goal(start),
        };
        Game::new(Problem { start, goal }).branch(line, 0)
    };
    views::drop_draft(state);
    views::go_with(state, Place::View(View::Play), false);
    games::begin(state, Game { puzzle: None, is_from_elsewhere: true, ..game });
}
