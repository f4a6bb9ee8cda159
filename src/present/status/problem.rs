//! The problem itself: waited for, kept back, or beyond solving.

use crate::analysis::{Aim, Pick, is_slow_to_count};
use crate::game::{Awaited, State, View};
use crate::present::words::{self, Status};
use crate::solver::Goal;

/// Whether the problem can't be solved, and the player has yet to start on it anyway.
pub fn is_impossible(state: &State) -> bool {
    let is_unplayed = state.game().line.cursor() == 0 && state.board.hint().is_none();
    state.total() == Some(0) && (is_unplayed || state.view() == View::Solutions)
}

/// Whether something is wanted that waits for the player to press Count.
pub fn needs_count(state: &State) -> bool {
    let wants_badges = state.board.shows_game()
        && state.shows_counts()
        && is_slow_to_count(state.line().position());
    let is_wanted = (state.view() == View::Solutions && state.offers_solutions())
        || matches!(state.board.awaited(), Some(Awaited::Solution { .. }))
        || wants_badges;
    is_wanted && state.total().is_none() && !state.may_count()
}

/// Why what the player asked for isn't on the board yet.
pub fn waiting(state: &State) -> Option<Status> {
    let awaited = state.board.awaited().filter(|awaited| !matches!(awaited, Awaited::Linked(..)));
    let slots = &state.work.slots;
    let is_listing = state.view() == View::Solutions && state.board.shows_game();
    Some(Status::plain(match awaited {
        _ if slots.export.percent().is_some() => "Writing the file…",
        None if !is_listing => return None,
        None if state.game().aim() != Aim::Goal => {
            "This challenge has an aim of its own, so it has no list. Hint and Solve do help with it."
        }
        None if state.hides_answers() => {
            "If you look at this puzzle’s answers, it will be marked “solved with help”."
        }
        Some(Awaited::Solve(_) | Awaited::Rescue) if !slots.advice.has_failed() => {
            return Some(Status::thinking());
        }
        _ if state.work.has_failed() => "Nothing to show yet.",
        _ if needs_count(state) => {
            "Count the solutions to see them. On this board it takes a few seconds."
        }
        _ if slots.count.percent().is_some() => "Counting…",
        _ if state.total().is_none() => "There are too many solutions to count.",
        _ if state.total() == Some(0) => return None,
        Some(Awaited::Solution { pick: Pick::Shortest, .. }) => "Looking for the fewest moves…",
        // Another solution comes in a moment, and the words needn't flicker.
        Some(_) if !is_listing => return None,
        None if state.listing().is_some_and(|listing| listing.matching == 0) => {
            "No solution matches. Remove a filter to see some."
        }
        None => "Choose a solution.",
        Some(_) => return Some(Status::thinking()),
    }))
}

/// Why there is no game to be won.
pub fn hopeless(state: &State) -> Option<Status> {
    dead_start(state).or_else(|| is_impossible(state).then(|| impossible(state)))
}

fn dead_start(state: &State) -> Option<Status> {
    let start = state.problem().start;
    if !start.is_stuck() {
        return None;
    }
    Some(match start.peg_count() {
        0 => Status::plain("The board is empty. Add some pegs in Set up."),
        1 => Status::plain("One peg: this board is already won."),
        pegs if pegs == start.triangle().holes().len() => {
            Status::plain("The board is full. Take a peg out in Set up.")
        }
        pegs => Status::titled(
            "No peg can jump.",
            format!("This game has ended with {}.", words::pegs(pegs)),
        ),
    })
}

fn impossible(state: &State) -> Status {
    let verdict = match state.problem().goal {
        Goal::Anywhere => "This board can’t get down to one peg.".to_owned(),
        goal => format!(
            "No game from this start leaves one peg {}.",
            words::goal(goal, state.record.notation())
        ),
    };
    let advice = state.advice().filter(|_| state.game().line.cursor() == 0);
    let best = advice.map(|advice| match state.problem().start.after(&advice.best).peg_count() {
        1 => "It can end in another hole.".to_owned(),
        count => format!("At best it leaves {}.", words::pegs(count)),
    });
    Status::plain(words::sentences([Some(verdict), best]))
}
