//! A figure for every hole, while the player chooses a start or a goal.

use super::{Answer, Chance, is_quick_to_count};
use crate::solver::study::best_line;
use crate::solver::{Goal, Position, Problem, Triangle};

pub fn starts(triangle: Triangle, goal: Option<Goal>) -> Answer {
    let problems = triangle.holes().map(|hole| Problem {
        start: Position::full(triangle).without(hole),
        goal: goal.unwrap_or(Goal::Hole(hole)),
    });
    Answer::Starts(problems.map(chance).collect())
}

pub fn goals(start: Position) -> Answer {
    let goals = start.triangle().holes().map(Goal::Hole);
    Answer::Goals(goals.map(|goal| chance(Problem { start, goal })).collect())
}

fn chance(problem: Problem) -> Chance {
    if !problem.obeys_colour_rule() {
        Chance::LOST
    } else if is_quick_to_count(problem.start) {
        (problem.solve()).map_or(Chance::Winnable, |solutions| Chance::Count(solutions.count()))
    } else if problem.goal.is_met(problem.start.after(&best_line(problem))) {
        Chance::Winnable
    } else {
        Chance::Unsure
    }
}
