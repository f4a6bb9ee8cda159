//! What several screens say of the problem itself: that it is being counted, or is beyond solving.

use crate::analysis::{is_possible, is_slow_to_count};
use crate::game::{Browse, Edit, Exercise, State, Study, Tool};
use crate::present::{Button, Status, words};
use crate::solver::{Goal, Problem, Triangle};

/// Whether the solutions wait for the player to press Count.
pub fn needs_count(state: &State) -> bool {
    state.total().is_none() && state.count().is_none()
}

pub fn count() -> Button {
    Button::new("Count the solutions", Browse::Count).primary()
}

/// How far the long work has got that the player is waiting for, in percent.
pub fn progress(state: &State) -> Option<u8> {
    let slots = &state.work.slots;
    let lookup = slots.list.percent().filter(|&percent| percent > 0).or(slots.shortest.percent());
    state.count()?.percent().or(lookup).filter(|_| is_slow_to_count(state.problem().start))
}

/// Why the solutions aren't known, if they aren't.
pub fn uncounted(state: &State) -> Option<Status> {
    Some(Status::plain(match state.count() {
        _ if state.work.has_failed() => "Nothing to show yet.",
        _ if state.total().is_some() => return None,
        None => "Count the solutions to see them. On this board it takes a few seconds.",
        Some(count) if count.percent().is_some() => "Counting…",
        Some(_) => "There are too many solutions to count.",
    }))
}

/// Why there is no game to be won.
pub fn hopeless(state: &State, is_impossible: bool) -> Option<Status> {
    dead_start(state).or_else(|| is_impossible.then(|| impossible(state)))
}

/// From a problem that can't be solved.
pub fn ways_out(state: &State) -> Vec<Button> {
    let other = finish_anywhere(state).or_else(|| wooden("Start again and win", state));
    why_not(state.problem()).into_iter().chain(other.map(Button::primary)).collect()
}

pub fn why_not(problem: Problem) -> Option<Button> {
    let step = Exercise::argument_against(problem).filter(|_| !problem.start.is_stuck())?;
    Some(Button::new("Why not?", Study::Open(step)))
}

pub fn finish_anywhere(state: &State) -> Option<Button> {
    let anywhere = Problem { goal: Goal::Anywhere, ..state.problem() };
    (anywhere != state.problem() && is_possible(anywhere))
        .then(|| Button::new("Finish anywhere", Edit::Goal(Goal::Anywhere)))
}

/// Asks for the empty hole of a wooden board, and leads to the taught win.
pub fn wooden(label: &str, state: &State) -> Option<Button> {
    let is_classic = state.line().start().triangle() == Triangle::CLASSIC;
    (is_classic && !state.is_puzzle()).then(|| Button::new(label, Edit::Tool(Tool::WinFrom)))
}

fn dead_start(state: &State) -> Option<Status> {
    let start = Some(state.problem().start).filter(|start| start.is_stuck())?;
    let left = words::pegs(start.peg_count());
    Some(match (start.peg_count(), start.complement().peg_count()) {
        (0, _) => Status::plain("The board is empty. Add some pegs in Set up."),
        (1, _) => Status::plain("One peg: this board is already won."),
        (_, 0) => Status::plain("The board is full. Take a peg out in Set up."),
        _ => Status::titled("No peg can jump.", format!("This game has ended with {left}.")),
    })
}

fn impossible(state: &State) -> Status {
    let goal = words::goal(state.problem().goal, state.notation());
    let verdict = match state.problem().goal {
        Goal::Anywhere => "This board can’t get down to one peg.".to_owned(),
        Goal::Hole(_) => format!("No game from this start leaves one peg {goal}."),
    };
    let advice = state.advice().filter(|_| state.game().line.cursor() == 0);
    let best = advice.map(|advice| match state.problem().start.after(&advice.best).peg_count() {
        1 => "It can end in another hole.".to_owned(),
        count => format!("At best it leaves {}.", words::pegs(count)),
    });
    Status::plain(words::sentences([Some(verdict), best]))
}
