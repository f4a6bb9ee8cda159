//! Changing the problem: by hand, from a wooden board, or by Paste.

use std::rc::Rc;

use super::{address, browse, games, views};
use crate::analysis::{PasteRequest, default_problem, usual_goal};
use crate::game::{Alert, Awaited, Draft, Edit, Game, Line, Manner};
use crate::game::{Notice, State, Tool, Touch, View, is_progress_file, link};
use crate::import::{MAX_FILE_BYTES, MAX_PASTE_BYTES, Reading};
use crate::solver::{Goal, Position, Problem};

pub fn apply(state: &mut State, action: Edit) {
    let triangle = state.line().start().triangle();
    // These two stand among the settings, and change the board that those cover.
    if matches!(action, Edit::ShowCounts(_) | Edit::Problem(_)) && state.setup.is_some() {
        views::open_drawer(state, None);
    }
    match (action, &mut state.setup) {
        (Edit::Tool(tool), Some(draft)) if !tool.is_for_wooden_board() => draft.tool = tool,
        (Edit::Tool(tool), _) => {
            views::show(state, View::Setup);
            // The win that is taught is on the classic board.
            let classic = Game::new(Problem::CLASSIC);
            let game = if tool == Tool::WinFrom { &classic } else { state.game() };
            let mut draft = Draft::new(game, tool, View::Play);
            let copied = state.copied.filter(|copied| copied.triangle() == triangle);
            if let (Tool::Copy, Some(copied)) = (tool, copied) {
                draft.set_pegs(copied);
            }
            state.setup = Some(draft);
        }
        (Edit::ShowCounts(is_on), Some(draft)) => draft.shows_counts = is_on,
        (Edit::Side(side), _) if side == triangle => {}
        (Edit::Side(side), Some(draft)) => draft.set_problem(default_problem(side)),
        (Edit::Fill, Some(draft)) => draft.set_pegs(Position::full(triangle)),
        (Edit::Clear, Some(draft)) => draft.set_pegs(Position::empty(triangle)),
        (Edit::Goal(goal), Some(draft)) => draft.set_goal(goal),
        (Edit::Goal(goal), None) => set_game(state, state.game().with_goal(goal)),
        (Edit::Problem(problem), Some(draft)) => draft.set_problem(problem),
        (Edit::Problem(problem), None) => set_game(state, Game::new(problem)),
        (Edit::Discard, &mut Some(Draft { opened_from, .. })) => views::show(state, opened_from),
        (Edit::ShowTheWay, Some(draft)) => {
            let problem = draft.problem();
            state.copied = Some(problem.start);
            show_the_way(state, problem);
        }
        (Edit::Paste(text), _) => paste(state, text),
        (Edit::OtherReading(reading), _) => load(state, &reading),
        _ => {}
    }
}

pub fn touch(state: &mut State, touch: Touch) {
    match (touch, &mut state.setup) {
        (Touch::Tap(hole), Some(draft)) if draft.tool == Tool::WinFrom => {
            let start = Position::full(draft.line().start().triangle()).without(hole);
            show_the_way(state, Problem { start, goal: Goal::Anywhere });
        }
        (Touch::Tap(hole), Some(draft)) => draft.tap(hole),
        (Touch::Mark { holes, has_peg }, Some(draft)) => draft.mark(&holes, has_peg),
        _ => {}
    }
}

fn show_the_way(state: &mut State, problem: Problem) {
    games::begin(state, Game { is_from_elsewhere: true, ..Game::new(problem) });
    views::to_table(state, false);
    state.play.board.wait_for(Awaited::Solve(Manner::Follow));
}

/// Gives Play this game, unless it has one of that problem already. Solutions turns to it too.
fn set_game(state: &mut State, game: Game) {
    state.solutions.turn_to(false);
    if game.problem() != state.play.hand.game().problem() {
        games::begin(state, game);
    }
}

pub fn restore(state: &mut State, text: &str) {
    match state.record.restore(text) {
        Ok(had_rivals) => state.say(Notice::Restored { dropped: 0, had_rivals }),
        Err(error) => state.say(Alert::Backup(error)),
    }
}

fn paste(state: &mut State, text: Rc<str>) {
    if text.len() > MAX_FILE_BYTES {
        return state.say(Alert::FileTooLarge);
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
            let (board, notation) = (state.line().position(), state.notation());
            state.work.slots.paste.ask(PasteRequest { text, board, notation });
        }
    }
}

/// Jumps from the position on the board continue the game. Any others are a game of their own.
pub fn load(state: &mut State, &Reading { start, ref jumps, .. }: &Reading) {
    let own = state.setup.as_ref().and_then(Draft::game).unwrap_or(state.play.hand.game().clone());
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
    games::begin(state, Game { is_from_elsewhere: true, ..game });
    views::to_table(state, false);
}
