use super::line::Line;
use super::puzzle::Puzzle;
use crate::analysis::Aim;
use crate::solver::{Goal, Problem};

/// A problem, and the player's own line in it.
#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    pub line: Line,
    pub goal: Goal,
    pub puzzle: Option<Puzzle>,
    pub help: Help,
}

/// The most help that a game has had. Undo is not help.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Help {
    None,
    /// A hint, the counts, or a look at a solution.
    Advice,
    /// Jumps that the player didn't make: from Solve, a link or Paste.
    GivenJumps,
}

impl Game {
    pub fn new(Problem { start, goal }: Problem) -> Self {
        Self { line: Line::new(start, &[]), goal, puzzle: None, help: Help::None }
    }

    pub fn of(puzzle: Puzzle) -> Self {
        Self { puzzle: Some(puzzle), ..Self::new(puzzle.problem()) }
    }

    pub fn problem(&self) -> Problem {
        Problem { start: self.line.start(), goal: self.goal }
    }

    pub fn aim(&self) -> Aim {
        self.puzzle.map_or(Aim::Goal, Puzzle::aim)
    }

    pub fn is_won(&self) -> bool {
        self.aim().is_met(self.problem(), self.line.played())
    }

    /// The same problem, with no jumps and no help.
    pub(super) fn restarted(&self) -> Self {
        Self { puzzle: self.puzzle, ..Self::new(self.problem()) }
    }

    /// Whether it holds more than a tap or two would bring back.
    pub fn is_worth_keeping(&self) -> bool {
        let start = self.line.start();
        let gaps = start.triangle().holes().len() - start.peg_count();
        let made_by_hand = self.puzzle.is_none() && gaps > 1 && start.peg_count() > 0;
        let helped_puzzle = self.puzzle.is_some() && self.help > Help::None;
        !self.line.jumps().is_empty() || made_by_hand || helped_puzzle
    }
}
