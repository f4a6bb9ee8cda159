use std::fmt;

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

/// Writes `hole 13` or `any hole`.
impl fmt::Display for Goal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Hole(hole) => f.pad(&format!("hole {hole}")),
            Self::Anywhere => f.pad("any hole"),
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

    /// This problem with the last peg to end in the hole numbered `hole`, if the board has it.
    ///
    /// ```
    /// use peg_triangle::solver::Problem;
    ///
    /// let problem = Problem::CLASSIC.with_goal(13).unwrap();
    /// assert_eq!(problem.to_string(), "side 5, hole 1 empty, last peg in hole 13");
    /// assert_eq!(problem.with_goal(16), None);
    /// ```
    pub fn with_goal(self, hole: u8) -> Option<Self> {
        Some(Self { goal: Goal::Hole(self.start.triangle().hole(hole)?), ..self })
    }

    /// Counts the solutions, and keeps what is needed to list and number them.
    ///
    /// A whole game on side 7 takes about a second and under 100 MB, and on smaller boards
    /// milliseconds at most.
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

/// Writes `side 5, hole 1 empty, last peg in any hole`, or for any other start `pegs 0110…`.
impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let start = match self.start.sole_vacancy() {
            Some(hole) => format!("hole {hole} empty"),
            None => format!("pegs {}", self.start),
        };
        f.pad(&format!("{}, {start}, last peg in {}", self.start.triangle(), self.goal))
    }
}

fn colour_class(position: Position) -> (bool, bool) {
    let mut odd = [false; 3];
    for peg in position.pegs() {
        odd[peg.colour()] ^= true;
    }
    (odd[0] ^ odd[1], odd[1] ^ odd[2])
}
