//! A game: a problem, its jumps, who made them and when.

use super::line::Line;
use super::puzzle::{Date, Puzzle};
use crate::analysis::Aim;
use crate::solver::{Goal, Jump, Problem};

#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    pub line: Line,
    pub goal: Goal,
    pub puzzle: Option<Puzzle>,
    pub maker: Maker,
    /// The day of the player's latest jump.
    pub date: Option<Date>,
}

/// Who made a game's jumps.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Maker {
    Player,
    /// The player went on from jumps that came from Solve, a link or Paste.
    Helped,
    /// Every jump came from elsewhere.
    Other,
}

impl Game {
    pub fn new(Problem { start, goal }: Problem) -> Self {
        Self { line: Line::new(start, &[]), goal, puzzle: None, maker: Maker::Player, date: None }
    }

    pub fn of(puzzle: Puzzle) -> Self {
        Self { puzzle: Some(puzzle), ..Self::new(puzzle.problem()) }
    }

    /// This game's problem and puzzle, with a line that the player didn't make.
    pub(super) fn given(&self, line: Line) -> Self {
        let maker = if line.jumps().is_empty() { Maker::Player } else { Maker::Other };
        Self { line, maker, date: None, ..*self }
    }

    pub(super) fn restarted(&self) -> Self {
        Self { puzzle: self.puzzle, ..Self::new(self.problem()) }
    }

    /// With none of its jumps undone.
    pub fn at_end(&self) -> Self {
        Self { line: self.line.clone().at_end(), ..*self }
    }

    pub fn problem(&self) -> Problem {
        Problem { start: self.line.start(), goal: self.goal }
    }

    pub fn aim(&self) -> Aim {
        self.puzzle.map_or(Aim::Goal, Puzzle::aim)
    }

    /// Whether `jumps` do what this game asks.
    pub fn is_won_by(&self, jumps: &[Jump]) -> bool {
        self.aim().is_met(self.problem(), jumps)
    }

    pub fn is_won(&self) -> bool {
        self.is_won_by(self.line.played())
    }

    /// Whether it is `other`, or has grown out of it.
    pub fn continues(&self, other: &Self) -> bool {
        (self.problem(), self.puzzle) == (other.problem(), other.puzzle)
            && self.line.jumps().starts_with(other.line.jumps())
    }

    /// Whether it has the same problem and jumps, wherever the two cursors stand.
    pub fn is_same_as(&self, other: &Self) -> bool {
        self.continues(other) && other.continues(self)
    }

    /// Whether it has jumps, or a start that was made by hand.
    pub fn is_worth_keeping(&self) -> bool {
        let start = self.line.start();
        let gaps = start.triangle().holes().len() - start.peg_count();
        let made_by_hand = self.puzzle.is_none() && gaps > 1 && start.peg_count() > 0;
        !self.line.jumps().is_empty() || made_by_hand
    }

    /// Whether the player has begun it, and could play on.
    pub(super) fn is_under_way(&self) -> bool {
        self.maker != Maker::Other && self.is_worth_keeping() && !self.line.is_over()
    }
}
