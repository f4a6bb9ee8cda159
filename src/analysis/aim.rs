use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use crate::solver::{Hole, Jump, Position, Problem, moves_in};

/// What the player is trying to do. Only a challenge has any aim but the problem's goal.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Aim {
    Goal,
    /// To be stuck with this many pegs.
    Strand(usize),
    /// To reach the goal in no more than this many moves.
    Moves(usize),
}

impl Aim {
    /// Whether `jumps`, played from the problem's start, achieve it.
    pub fn is_met(self, problem: Problem, jumps: &[Jump]) -> bool {
        let end = problem.start.after(jumps);
        match self {
            Self::Goal => problem.goal.is_met(end),
            Self::Strand(pegs) => end.peg_count() == pegs && end.is_stuck(),
            Self::Moves(most) => problem.goal.is_met(end) && moves_in(jumps) <= most,
        }
    }

    fn is_ruled_out(self, position: Position, moves: usize) -> bool {
        match self {
            Self::Goal => false,
            Self::Strand(pegs) => position.peg_count() < pegs,
            Self::Moves(most) => moves > most,
        }
    }
}

/// A depth-first search for an aim, which suits small boards only.
pub(super) struct Search {
    problem: Problem,
    aim: Aim,
    /// Dead ends: a position, the peg that jumped last, and the moves spent on the way.
    tried: HashSet<(Position, Option<Hole>, usize)>,
}

impl Search {
    pub fn new(problem: Problem, aim: Aim) -> Self {
        Self { problem, aim, tried: HashSet::new() }
    }

    /// A whole line that begins with `played` and achieves the aim.
    pub fn complete(&mut self, played: &[Jump]) -> Option<Vec<Jump>> {
        let mut line = played.to_vec();
        self.extend(&mut line, self.problem.start.after(played)).then_some(line)
    }

    fn extend(&mut self, line: &mut Vec<Jump>, position: Position) -> bool {
        let (last_peg, moves) = (line.last().map(|jump| jump.to()), moves_in(line));
        if self.aim.is_ruled_out(position, moves) || !self.tried.insert((position, last_peg, moves))
        {
            return false;
        }
        for jump in position.jumps() {
            line.push(jump);
            if self.extend(line, position.toggled(jump)) {
                return true;
            }
            line.pop();
        }
        self.aim.is_met(self.problem, line)
    }
}
