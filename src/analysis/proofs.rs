//! Two short arguments that rule a goal out, without trying any game.
//!
//! The first is the colour rule. The second is Irvin Hentzel's score for the classic board, which
//! no jump can raise.

use crate::solver::{Goal, Hole, Position, Problem, Triangle};

/// The three holes between each pair of corners.
pub const EDGES: [[u8; 3]; 3] = [[2, 4, 7], [3, 6, 10], [12, 13, 14]];

pub fn is_corner(hole: Hole) -> bool {
    matches!(hole.number(), 1 | 11 | 15)
}

pub fn is_inner(hole: Hole) -> bool {
    matches!(hole.number(), 5 | 8 | 9)
}

/// The pegs on each of the three colours.
pub fn colour_counts(position: Position) -> [usize; 3] {
    [0, 1, 2].map(|colour| position.pegs().filter(|peg| peg.colour() == colour).count())
}

/// The one colour on which a last peg can stand: that whose count is the odd one out.
pub fn last_colour(position: Position) -> Option<usize> {
    let counts = colour_counts(position);
    let is_odd_one_out = |&colour: &usize| {
        counts.iter().filter(|&count| count % 2 == counts[colour] % 2).count() == 1
    };
    (0..3).find(is_odd_one_out)
}

/// What a peg in `hole` adds to the score.
pub fn worth(hole: Hole) -> i32 {
    match hole.number() {
        5 | 8 | 9 => 1,
        1 | 4 | 6 | 11 | 13 | 15 => -1,
        _ => 0,
    }
}

/// The worth of the pegs, and one more for each of the [`EDGES`] that holds two or three.
pub fn score(position: Position) -> i32 {
    let pegs_on =
        |edge: &[u8; 3]| position.pegs().filter(|peg| edge.contains(&peg.number())).count();
    let edges = EDGES.iter().filter(|edge| pegs_on(edge) >= 2).count();
    position.pegs().map(worth).sum::<i32>() + edges as i32
}

/// The highest score after a first jump, and the lowest-scoring position before a last one, if that
/// scores more. Then the goal can't be reached.
pub fn score_gap(Problem { start, goal }: Problem) -> Option<(i32, Position)> {
    let Goal::Hole(goal) = goal else {
        return None;
    };
    let end = Position::empty(Triangle::CLASSIC).with(goal);
    let last_jumps = Triangle::CLASSIC.jumps().iter().filter(|jump| jump.to() == goal);
    let needed = last_jumps.map(|&jump| end.toggled(jump)).min_by_key(|&before| score(before))?;
    let best = start.jumps().map(|jump| score(start.toggled(jump))).max()?;
    let applies = start.triangle() == Triangle::CLASSIC && start.peg_count() > 2;
    (applies && best < score(needed)).then_some((best, needed))
}
