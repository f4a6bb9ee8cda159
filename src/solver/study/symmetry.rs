use crate::solver::{Goal, Hole, Jump, Position, Problem, Triangle};

/// A way to turn or reflect the triangle onto itself.
///
/// A hole is placed by its distances from the three edges, and a symmetry reorders them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symmetry([usize; 3]);

impl Symmetry {
    const TURNS: [Self; 3] = [Self([0, 1, 2]), Self([1, 2, 0]), Self([2, 0, 1])];
    const MIRRORS: [Self; 3] = [Self([1, 0, 2]), Self([2, 1, 0]), Self([0, 2, 1])];

    /// All six, beginning with the one that changes nothing.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        Self::TURNS.into_iter().chain(Self::MIRRORS)
    }

    /// The image of `hole`. One that is off the board stays where it is.
    pub fn hole(self, triangle: Triangle, hole: Hole) -> Hole {
        let last_row = triangle.side() - 1;
        let image = last_row.checked_sub(hole.row()).and_then(|from_bottom| {
            let distances = [hole.place(), hole.row() - hole.place(), from_bottom];
            let [from_left, from_right, _] = self.0.map(|edge| distances[edge]);
            triangle.hole_at(from_left + from_right, from_left)
        });
        image.unwrap_or(hole)
    }

    pub fn jumps(self, triangle: Triangle, jumps: &[Jump]) -> Vec<Jump> {
        let image = |hole| self.hole(triangle, hole);
        let turned =
            |it: &Jump| Jump { from: image(it.from), over: image(it.over), to: image(it.to) };
        jumps.iter().map(turned).collect()
    }

    pub fn position(self, position: Position) -> Position {
        let triangle = position.triangle();
        let pegs = position.pegs().map(|peg| self.hole(triangle, peg));
        pegs.fold(Position::empty(triangle), Position::with)
    }

    pub fn problem(self, Problem { start, goal }: Problem) -> Problem {
        let goal = match goal {
            Goal::Hole(hole) => Goal::Hole(self.hole(start.triangle(), hole)),
            Goal::Anywhere => Goal::Anywhere,
        };
        Problem { start: self.position(start), goal }
    }
}

/// A reflection that leaves the problem as it is, if there is one.
pub fn mirror_of(problem: Problem) -> Option<Symmetry> {
    Symmetry::MIRRORS.into_iter().find(|mirror| mirror.problem(problem) == problem)
}
