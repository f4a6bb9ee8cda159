//! The start and goal that a problem has until the player says otherwise.

use crate::solver::{Goal, Position, Problem, Triangle};

/// A corner, or the hole beside it on boards where a corner start can't be solved.
pub fn default_start(triangle: Triangle) -> Position {
    let starts = triangle.holes().map(|hole| Position::full(triangle).without(hole));
    let mut solvable =
        starts.filter(|&start| Problem { start, goal: Goal::Anywhere }.obeys_colour_rule());
    solvable.next().unwrap_or(Position::full(triangle))
}

/// Back in the empty hole where some solution ends there, and otherwise anywhere.
pub fn default_goal(start: Position) -> Goal {
    let home = home(start).map(|goal| Problem { start, goal });
    // Past side 5, every single-vacancy problem that the colour rule allows has a solution.
    let solvable = |problem: &Problem| match start.triangle().side() {
        ..=5 => problem.solve().is_ok_and(|solutions| solutions.count() > 0),
        _ => problem.obeys_colour_rule(),
    };
    home.filter(solvable).map_or(Goal::Anywhere, |problem| problem.goal)
}

pub fn with_default_goal(start: Position) -> Problem {
    Problem { start, goal: default_goal(start) }
}

pub fn default_problem(triangle: Triangle) -> Problem {
    with_default_goal(default_start(triangle))
}

/// The classic board's default, without the count that [`default_goal`] would add to start-up.
pub fn classic_problem() -> Problem {
    let start = default_start(Triangle::CLASSIC);
    Problem { start, goal: home(start).unwrap_or(Goal::Anywhere) }
}

/// The goal, unless it is to finish in the starting hole and so should move with the start.
pub fn fixed_goal(problem: Problem) -> Option<Goal> {
    (home(problem.start) != Some(problem.goal)).then_some(problem.goal)
}

/// The goal of finishing in the one hole that began empty.
fn home(start: Position) -> Option<Goal> {
    start.sole_vacancy().map(Goal::Hole)
}
