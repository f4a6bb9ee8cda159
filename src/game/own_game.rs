use super::line::Line;
use super::puzzle::{Date, Puzzle};
use crate::analysis::Aim;
use crate::solver::{Goal, Jump, Problem};

/// How many jumps the player adds to a game from elsewhere before it counts as settled in.
const SETTLING_JUMPS: usize = 3;

/// A problem, and the player's own line in it.
#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    pub line: Line,
    pub goal: Goal,
    pub puzzle: Option<Puzzle>,
    /// How many jumps it came with, if it came from a link, a puzzle, Paste or Solve.
    pub given: Option<usize>,
    /// The day of its latest jump.
    pub date: Option<Date>,
}

impl Game {
    pub fn new(Problem { start, goal }: Problem) -> Self {
        Self { line: Line::new(start, &[]), goal, puzzle: None, given: None, date: None }
    }

    pub fn of(puzzle: Puzzle) -> Self {
        Self { puzzle: Some(puzzle), given: Some(0), ..Self::new(puzzle.problem()) }
    }

    /// This game's problem and puzzle, with a line that the player didn't make.
    pub(super) fn given(&self, line: Line) -> Self {
        Self { given: Some(line.jumps().len()), line, date: None, ..*self }
    }

    pub(super) fn restarted(&self) -> Self {
        Self { puzzle: self.puzzle, ..Self::new(self.problem()) }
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

    pub fn has_given_jumps(&self) -> bool {
        self.given > Some(0)
    }

    /// Whether it came from elsewhere, and the player has added little to it so far.
    pub(super) fn is_new_arrival(&self) -> bool {
        self.given.is_some_and(|given| self.line.jumps().len() <= given + SETTLING_JUMPS)
    }

    /// Whether it is `other`, or has grown out of it.
    pub fn continues(&self, other: &Self) -> bool {
        (self.problem(), self.puzzle) == (other.problem(), other.puzzle)
            && self.line.jumps().starts_with(other.line.jumps())
    }

    /// Whether it has the same problem and jumps, wherever the two were left.
    pub fn is_same_as(&self, other: &Self) -> bool {
        self.continues(other) && other.continues(self)
    }

    /// Whether the two differ only in how they were set up.
    pub(super) fn is_draft_of(&self, other: &Self) -> bool {
        self.puzzle.is_none() && self.line.jumps() == other.line.jumps() && !self.is_same_as(other)
    }

    /// Whether it holds more than a tap or two would bring back.
    pub fn is_worth_keeping(&self) -> bool {
        let start = self.line.start();
        let gaps = start.triangle().holes().len() - start.peg_count();
        let made_by_hand = self.puzzle.is_none() && gaps > 1 && start.peg_count() > 0;
        !self.line.jumps().is_empty() || made_by_hand
    }

    /// Plays a legal `jump`. Given jumps that it replaces no longer count.
    pub(super) fn play(&mut self, jump: Jump, today: Date) {
        if self.line.upcoming() != Some(jump) {
            self.given = self.given.map(|given| given.min(self.line.cursor()));
        }
        self.line.play(jump);
        self.date = Some(today);
    }
}
