use super::{Hole, Overflow, Position, Solutions, Triangle};

/// Where the last peg must stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Goal {
    /// One peg left, in this hole.
    Hole(Hole),
    /// One peg left, in any hole.
    Anywhere,
}

impl Goal {
    /// Whether `position` is a win.
    pub fn is_met(self, position: Position) -> bool {
        position.peg_count() == 1
            && match self {
                Self::Hole(hole) => position.has_peg(hole),
                Self::Anywhere => true,
            }
    }
}

/// A starting position and a goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Problem {
    /// The pegs before the first jump.
    pub start: Position,
    /// Where the last peg must stand.
    pub goal: Goal,
}

impl Problem {
    /// The 15-hole board with hole 1 empty, and the last peg to end there.
    pub const CLASSIC: Self = Self {
        start: Position::full(Triangle::CLASSIC).without(Hole(0)),
        goal: Goal::Hole(Hole(0)),
    };

    /// A full board but for the hole numbered `empty`, with the last peg to end anywhere.
    ///
    /// `None` if there is no such board or hole.
    ///
    /// ```
    /// use peg_triangle::solver::Problem;
    ///
    /// assert_eq!(Problem::new(5, 1).unwrap().solve()?.count(), 29_760);
    /// assert_eq!(Problem::new(5, 16), None);
    /// # Ok::<(), peg_triangle::solver::Overflow>(())
    /// ```
    pub fn new(side: u8, empty: u8) -> Option<Self> {
        let triangle = Triangle::new(side)?;
        let start = Position::full(triangle).without(triangle.hole(empty)?);
        Some(Self { start, goal: Goal::Anywhere })
    }

    /// Counts the solutions, and keeps what is needed to list and number them.
    ///
    /// A whole game on side 7 takes seconds and under 100 MB. Smaller boards
    /// take milliseconds at most.
    ///
    /// # Errors
    ///
    /// [`Overflow`] if the count doesn't fit a `u64`.
    pub fn solve(self) -> Result<Solutions, Overflow> {
        self.solve_with_progress(|_| {})
    }

    /// Like [`solve`](Self::solve), telling `onprogress` the percentage done as it rises to 100.
    ///
    /// # Errors
    ///
    /// [`Overflow`] if the count doesn't fit a `u64`.
    pub fn solve_with_progress(
        self,
        mut onprogress: impl FnMut(u8),
    ) -> Result<Solutions, Overflow> {
        Solutions::new(self, &mut onprogress)
    }

    /// Whether the colour rule leaves the goal possible. If not, there is no solution.
    pub(crate) fn obeys_colour_rule(self) -> bool {
        self.finishes().next().is_some()
    }

    /// The winning positions that the colour rule allows.
    ///
    /// A jump adds or removes one peg of each colour, so the colours' parities all flip
    /// together and their differences never change.
    pub(super) fn finishes(self) -> impl Iterator<Item = Position> {
        let empty = Position::empty(self.start.triangle());
        let class = colour_class(self.start);
        let single_pegs = empty.triangle().holes().map(move |hole| empty.with(hole));
        single_pegs.filter(move |&end| self.goal.is_met(end) && colour_class(end) == class)
    }
}

fn colour_class(position: Position) -> (bool, bool) {
    let mut odd = [false; 3];
    for peg in position.pegs() {
        odd[peg.colour()] ^= true;
    }
    (odd[0] ^ odd[1], odd[1] ^ odd[2])
}
