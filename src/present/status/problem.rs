//! The problem itself: being set up, waited for, or beyond solving.

use super::result;
use super::text::Status;
use crate::analysis::Chance;
use crate::game::{Awaited, State, Tool, View};
use crate::notation::in_words;
use crate::present::words;
use crate::solver::Goal;

/// Whether the problem can't be solved, and the player has yet to start on it anyway.
pub fn is_impossible(state: &State) -> bool {
    let unplayed = state.game().line.cursor() == 0 && state.board.hint().is_none();
    state.total() == Some(0) && (unplayed || state.view() != View::Play)
}

/// Why nothing is on the board yet.
pub fn waiting(state: &State) -> Option<Status> {
    let (analysis, awaited) = (&state.analysis, state.board.awaited());
    let listing = state.view() == View::Solutions && state.board.watch().is_none();
    let needs_count = listing || matches!(awaited, Some(Awaited::Solution { .. }));
    Some(Status::plain(match awaited {
        Some(Awaited::Solve | Awaited::Rescue) if analysis.advice.percent().is_some() => {
            return Some(Status::thinking());
        }
        _ if analysis.has_failed() && (listing || awaited.is_some()) => "Nothing to show yet.",
        Some(Awaited::Shortest) => "Looking for the fewest moves…",
        _ if !needs_count => return None,
        None if state.hides_answers() => {
            "This view lists the puzzle’s answers. A look counts as help."
        }
        _ => match state.total() {
            None if analysis.count.percent().is_some() => "Counting…",
            None if analysis.count.answer().is_some() => "There are too many solutions to count.",
            None if awaited.is_some() => "Count this board to see that solution.",
            None => "Count the solutions to browse them. On this board it takes a few seconds.",
            Some(0) => return None,
            Some(_) if analysis.rows.answer().is_some_and(|page| page.matching == 0) && listing => {
                "No solution passes the filters."
            }
            Some(_) if listing => return Some(Status::thinking()),
            Some(_) => return None,
        },
    }))
}

/// Why there is no game to be won.
pub fn hopeless(state: &State) -> Option<Status> {
    dead_start(state).map(Status::plain).or_else(|| is_impossible(state).then(|| impossible(state)))
}

fn dead_start(state: &State) -> Option<&'static str> {
    let start = state.problem().start;
    if start.jumps().next().is_some() {
        return None;
    }
    Some(match start.peg_count() {
        0 => "The board is empty. Add some pegs in Set up.",
        1 if state.game().is_won() => "One peg: this board is already solved.",
        1 => "One peg, not in the goal hole, and nothing to jump over.",
        pegs if pegs == start.triangle().holes().len() => {
            "The board is full. Take a peg out in Set up."
        }
        _ => "No peg can jump here. Change the pegs in Set up.",
    })
}

fn impossible(state: &State) -> Status {
    let problem = state.problem();
    let reason = if problem.obeys_colour_rule() {
        "every line was tried"
    } else {
        "the board’s shape forbids it"
    };
    let goal = words::goal(problem.goal, state.settings.notation());
    let best = result::best_possible(state).filter(|_| state.game().line.cursor() == 0);
    let verdict = format!("No game from this start leaves one peg {goal}: {reason}.");
    Status::plain(words::sentences([Some(verdict), best]))
}

pub fn setup(state: &State) -> Status {
    if state.analysis.paste.percent().is_some() {
        return Status::plain("Reading…");
    }
    if state.setup.shows_counts() && state.analysis.hole_chances.percent().is_some() {
        return Status::thinking();
    }
    let chances = state.analysis.hole_chances.answer().map(|chances| chances.as_slice());
    let counted = state.setup.shows_counts().then(|| match chances {
        Some(chances) if chances.contains(&Chance::Uncounted) => "Ticks mark those with solutions.",
        _ => "The numbers count solutions.",
    });
    let (title, text) = match state.setup.tool() {
        Tool::EmptyHole => ("Which hole is empty?", chances.and_then(|it| easiest(state, it))),
        Tool::Goal => ("Where should the last peg end?", chances.map(|it| finishes(state, it))),
        Tool::Pegs => {
            return Status::titled("Copy your board.", "Tap a hole to add or remove its peg.");
        }
    };
    Status::titled(title, words::sentences([text, counted.map(str::to_owned)]))
}

fn easiest(state: &State, chances: &[Chance]) -> Option<String> {
    let start = state.problem().start;
    if start.sole_vacancy().is_some() && state.total() == Some(0) {
        return Some("This start can’t be won.".to_owned());
    }
    let count = |chance: &Chance| match *chance {
        Chance::Solutions(count) => count,
        Chance::Uncounted => 0,
    };
    let most = chances.iter().map(count).max().filter(|&most| most > 0)?;
    let holes = start.triangle().holes().zip(chances).filter(|(_, chance)| count(chance) == most);
    let names: Vec<String> = holes.map(|(hole, _)| state.settings.notation().hole(hole)).collect();
    Some(format!("The easiest start is hole {}.", words::list(&names, "or")))
}

fn finishes(state: &State, chances: &[Chance]) -> String {
    let possible = chances.iter().filter(|&&chance| chance != Chance::NONE).count();
    let flagged = match state.problem().goal {
        Goal::Hole(hole) => chances.get(hole.index()),
        Goal::Anywhere => None,
    };
    let holes = in_words(possible as u64, "ringed hole");
    match possible {
        0 => "From here no game ends with one peg.".to_owned(),
        _ if flagged == Some(&Chance::NONE) => {
            format!("It can’t end at the flag, only in the {holes}.")
        }
        _ => format!("From here it can end in the {holes}."),
    }
}
