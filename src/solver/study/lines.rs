//! The questions that the reach answers by itself, with no counts.

use crate::solver::packing::{CELLS, Packing};
use crate::solver::reach::{Band, Reach};
use crate::solver::{Goal, Hole, Jump, Position, Problem, Triangle};

impl Position {
    /// Plays jumps that are known to be legal.
    pub(crate) fn after(self, jumps: &[Jump]) -> Self {
        jumps.iter().copied().fold(self, Self::toggled)
    }

    /// The jump that leads to `next`, if one does.
    pub(crate) fn jump_to(self, next: Self) -> Option<Jump> {
        self.jumps().find(|&jump| self.toggled(jump) == next)
    }
}

impl Packing {
    /// The position with this key and cell.
    pub(super) fn unpack(&self, triangle: Triangle, key: usize, cell: usize) -> Position {
        let packed = key * CELLS + cell;
        let pegs = triangle.holes().filter(|hole| packed & self.bits[hole.index()] != 0);
        pegs.fold(Position::empty(triangle), Position::with)
    }
}

/// A solution if there is one, and otherwise a line that leaves the fewest pegs.
///
/// Up to the classic board, where counting costs nothing, the solution is the lowest-numbered.
pub fn best_line(problem: Problem) -> Vec<Jump> {
    if problem.start.triangle().side() <= Triangle::CLASSIC.side()
        && let Some(first) = problem.solve().ok().and_then(|solutions| solutions.get(1))
    {
        return first;
    }
    let reach = Reach::of(problem.start);
    let end = reach.wins(problem).pop().or_else(|| emptiest(&reach, problem.start.triangle()));
    end.map_or_else(Vec::new, |end| line_to(&reach, end))
}

/// The greatest number of `jumps`, which are legal, after which the goal can still be reached.
pub fn last_winnable(problem: Problem, jumps: &[Jump]) -> Option<usize> {
    // The goal's complement reaches the complement of every position that can win.
    let mut ends = problem.finishes().map(Position::complement);
    let mut winnable = Reach::begin(ends.next()?);
    ends.for_each(|end| winnable.add_start(end));

    for played in (0..problem.start.peg_count()).rev() {
        if let Some(jumps) = jumps.get(..played)
            && winnable.contains(problem.start.after(jumps).complement())
        {
            return Some(played);
        }
        winnable.advance();
    }
    None
}

/// The holes in which a last peg can end.
pub fn finishes(start: Position) -> Vec<Hole> {
    let problem = Problem { start, goal: Goal::Anywhere };
    let wins =
        if problem.obeys_colour_rule() { Reach::of(start).wins(problem) } else { Vec::new() };
    wins.into_iter().filter_map(|win| win.pegs().next()).collect()
}

/// A line from the start to a position that it reaches.
pub(super) fn line_to(reach: &Reach, end: Position) -> Vec<Jump> {
    let mut line = Vec::new();
    let mut position = end;
    while let Some(jump) =
        position.complement().jumps().find(|&jump| reach.contains(position.toggled(jump)))
    {
        line.insert(0, jump);
        position = position.toggled(jump);
    }
    line
}

/// One of the positions with the fewest pegs.
fn emptiest(reach: &Reach, triangle: Triangle) -> Option<Position> {
    let band = reach.bands.iter().position(|keys| !keys.is_empty())?;
    let key = reach.bands[band][0] as usize;
    let mut last_cell = None;
    reach.for_each_cell(key, Band(band), |cell| last_cell = Some(cell));
    Some(reach.packing.unpack(triangle, key, last_cell?))
}
