//! The start and goal that a problem has until the player says otherwise.

use super::request::is_small_board;
use crate::solver::{Goal, Position, Problem, Triangle};

/// Whether the problem has a solution, as far as can be told without a pause.
///
/// Past side 5 only the colour rule is asked. It is exact where one hole starts empty.
pub fn is_possible(problem: Problem) -> bool {
    if is_small_board(problem.start) {
        problem.solve().is_ok_and(|solutions| solutions.count() > 0)
    } else {
        problem.obeys_colour_rule()
    }
}

/// The hole that starts empty, if the last peg can end there, and otherwise anywhere.
pub fn usual_goal(start: Position) -> Goal {
    let own = start.sole_vacancy().map(Goal::Hole);
    own.filter(|&goal| is_possible(Problem { start, goal })).unwrap_or(Goal::Anywhere)
}

/// A corner starts empty, or the hole beside it on boards where a corner start can't be won.
pub fn default_problem(triangle: Triangle) -> Problem {
    let full = Position::full(triangle);
    let start = (triangle.holes().map(|hole| full.without(hole)))
        .find(|&start| Problem { start, goal: Goal::Anywhere }.obeys_colour_rule())
        .unwrap_or(full);
    Problem { start, goal: usual_goal(start) }
}
