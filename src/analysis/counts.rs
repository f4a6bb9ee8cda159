//! How many solutions there are: in all, after each jump, and for each hole.

use serde::{Deserialize, Serialize};

use super::{OnProgress, Request, Tables, WorkerId, is_possible, is_small_board};
use crate::solver::study::{Statistics, finishes, is_slow_to_count};
use crate::solver::{Goal, Position, Problem, Triangle};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CountRequest(pub Problem);

impl Request for CountRequest {
    /// `None` if there are too many to count.
    type Answer = Option<u64>;

    fn answer(&self, tables: &mut Tables, progress: OnProgress) -> Option<u64> {
        Some(tables.solutions(self.0, progress)?.count())
    }

    fn answer_now(&self, tables: &mut Tables) -> Option<Option<u64>> {
        is_small_board(self.0.start).then(|| self.answer(tables, &mut |_| {}))
    }
}

/// Figures about every game of a problem, won or lost.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StatisticsRequest(pub Problem);

impl Request for StatisticsRequest {
    type Answer = Statistics;

    const WORKER: WorkerId = WorkerId::Other;

    fn answer(&self, _: &mut Tables, progress: OnProgress) -> Statistics {
        Statistics::of(self.0, progress)
    }

    fn is_heavy(&self) -> bool {
        is_slow_to_count(self.0.start)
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

    fn uncounted(is_possible: bool) -> Self {
        if is_possible { Self::Uncounted } else { Self::NONE }
    }
}

/// What would come of each choice on the board.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum BadgeRequest {
    /// Each legal jump of a position in a problem.
    Jumps(Problem, Position),
    /// Each hole as the empty one.
    Starts(Triangle, Goal),
    /// Each hole as the goal.
    Goals(Position),
}

impl BadgeRequest {
    /// The position with the most pegs that has to be solved.
    fn board(&self) -> Position {
        match *self {
            Self::Starts(triangle, _) => Position::full(triangle),
            Self::Jumps(_, position) | Self::Goals(position) => position,
        }
    }

    fn problems(&self) -> Vec<Problem> {
        let board = self.board();
        let holes = board.triangle().holes();
        match *self {
            Self::Jumps(Problem { goal, .. }, _) => {
                board.jumps().map(|jump| Problem { start: board.toggled(jump), goal }).collect()
            }
            Self::Starts(_, goal) => {
                holes.map(|hole| Problem { start: board.without(hole), goal }).collect()
            }
            Self::Goals(start) => {
                holes.map(|hole| Problem { start, goal: Goal::Hole(hole) }).collect()
            }
        }
    }

    fn counted(&self) -> Vec<Chance> {
        self.problems().into_iter().map(Chance::counted).collect()
    }
}

impl Request for BadgeRequest {
    /// One for each choice, in order.
    type Answer = Vec<Chance>;

    fn answer(&self, tables: &mut Tables, progress: OnProgress) -> Vec<Chance> {
        match *self {
            _ if !is_slow_to_count(self.board()) => self.counted(),
            Self::Jumps(problem, position) => {
                let choices =
                    tables.solutions(problem, progress).and_then(|it| it.choices(position));
                choices.into_iter().flatten().map(|(_, count)| Chance::Solutions(count)).collect()
            }
            Self::Starts(..) => {
                self.problems().into_iter().map(is_possible).map(Chance::uncounted).collect()
            }
            Self::Goals(position) => {
                let (holes, finishes) = (position.triangle().holes(), finishes(position));
                holes.map(|hole| Chance::uncounted(finishes.contains(&hole))).collect()
            }
        }
    }

    fn answer_now(&self, _: &mut Tables) -> Option<Vec<Chance>> {
        is_small_board(self.board()).then(|| self.counted())
    }
}
