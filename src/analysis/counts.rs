//! How many solutions there are: in all, after each jump, and for each hole.

use serde::{Deserialize, Serialize};

use super::goals::{is_possible, usual_goal};
use super::request::{Request, is_instant};
use super::tables::{OnProgress, Tables};
use crate::solver::study::finishes;
use crate::solver::{Goal, Jump, Position, Problem, Triangle};

/// Whether counting from here takes well under a second, so that nobody need be asked first.
pub fn is_quick(position: Position) -> bool {
    position.triangle().side() <= 6 || position.peg_count() <= 16
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Count(pub Problem);

impl Request for Count {
    /// `None` if there are too many to count.
    type Answer = Option<u64>;

    fn answer(&self, tables: &mut Tables, progress: OnProgress) -> Option<u64> {
        Some(tables.solutions(self.0, progress)?.count())
    }

    fn answer_now(&self) -> Option<Option<u64>> {
        is_instant(self.0.start).then(|| Some(self.0.solve().ok()?.count()))
    }
}

/// Each legal jump in `position`, with the solutions that it leaves.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Choices {
    pub problem: Problem,
    pub position: Position,
}

impl Choices {
    fn counted_afresh(&self) -> Option<Vec<(Jump, u64)>> {
        Problem { start: self.position, ..self.problem }.solve().ok()?.choices(self.position)
    }
}

impl Request for Choices {
    type Answer = Vec<(Jump, u64)>;

    fn answer(&self, tables: &mut Tables, progress: OnProgress) -> Self::Answer {
        let choices = if is_quick(self.position) {
            self.counted_afresh()
        } else {
            tables.solutions(self.problem, progress).and_then(|all| all.choices(self.position))
        };
        choices.unwrap_or_default()
    }

    fn answer_now(&self) -> Option<Self::Answer> {
        is_instant(self.position).then(|| self.counted_afresh().unwrap_or_default())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Chance {
    Solutions(u64),
    /// There are solutions, but counting them would be slow.
    Uncounted,
}

impl Chance {
    pub const NONE: Self = Self::Solutions(0);

    fn counted(problem: Problem) -> Self {
        problem.solve().map_or(Self::Uncounted, |solutions| Self::Solutions(solutions.count()))
    }

    fn uncounted(possible: bool) -> Self {
        if possible { Self::Uncounted } else { Self::NONE }
    }
}

/// What would come of choosing each hole in Set up.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum HoleChances {
    /// As the empty hole, with the goal that it would get.
    Starts { triangle: Triangle, chosen_goal: Option<Goal> },
    /// As the goal.
    Goals(Position),
}

impl HoleChances {
    /// The position with the most pegs that has to be solved.
    fn board(&self) -> Position {
        match *self {
            Self::Starts { triangle, .. } => Position::full(triangle),
            Self::Goals(position) => position,
        }
    }

    fn problems(&self) -> impl Iterator<Item = Problem> {
        let board = self.board();
        board.triangle().holes().map(move |hole| match *self {
            Self::Starts { chosen_goal, .. } => {
                let start = board.without(hole);
                Problem { start, goal: usual_goal(start, chosen_goal) }
            }
            Self::Goals(start) => Problem { start, goal: Goal::Hole(hole) },
        })
    }
}

impl Request for HoleChances {
    /// One for each hole, in order.
    type Answer = Vec<Chance>;

    fn answer(&self, _: &mut Tables, _: OnProgress) -> Vec<Chance> {
        match *self {
            _ if is_quick(self.board()) => self.problems().map(Chance::counted).collect(),
            Self::Starts { .. } => {
                self.problems().map(is_possible).map(Chance::uncounted).collect()
            }
            Self::Goals(position) => {
                let finishes = finishes(position);
                let holes = position.triangle().holes();
                holes.map(|hole| Chance::uncounted(finishes.contains(&hole))).collect()
            }
        }
    }

    fn answer_now(&self) -> Option<Vec<Chance>> {
        is_instant(self.board()).then(|| self.problems().map(Chance::counted).collect())
    }
}
