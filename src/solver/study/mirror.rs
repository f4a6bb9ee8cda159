use crate::solver::{Goal, Hole, Jump, Problem, Triangle};

/// A reflection of the triangle in the line through one of its corners.
#[derive(Clone, Copy)]
pub struct Mirror {
    triangle: Triangle,
    corner: u8,
}

impl Mirror {
    /// A reflection that leaves the problem as it is, if there is one.
    pub fn of(Problem { start, goal }: Problem) -> Option<Self> {
        let triangle = start.triangle();
        (0..3).map(|corner| Self { triangle, corner }).find(|mirror| {
            start.pegs().all(|peg| start.has_peg(mirror.hole(peg)))
                && !matches!(goal, Goal::Hole(hole) if mirror.hole(hole) != hole)
        })
    }

    pub fn jump(self, jump: Jump) -> Jump {
        Jump { from: self.hole(jump.from), to: self.hole(jump.to), over: self.hole(jump.over) }
    }

    fn hole(self, hole: Hole) -> Hole {
        let (row, place, last) = (hole.row(), hole.place(), self.triangle.side() - 1);
        let (row, place) = match self.corner {
            0 => (row, row - place),
            1 => (last - place, last - row),
            _ => (last - (row - place), place),
        };
        self.triangle.hole_at(row, place).unwrap_or(hole)
    }
}
