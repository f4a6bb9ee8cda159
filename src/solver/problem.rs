use super::{Hole, Overflow, Position, Solutions};

/// Where the last peg must stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "app", derive(serde::Serialize, serde::Deserialize))]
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
#[cfg_attr(feature = "app", derive(serde::Serialize, serde::Deserialize))]
pub struct Problem {
    /// The pegs before the first jump.
    pub start: Position,
    /// Where the last peg must stand.
    pub goal: Goal,
}

impl Problem {
    /// Counts the solutions, and keeps what is needed to list and number them.
    ///
    /// A whole game on side 7 takes seconds and a few hundred megabytes. Smaller boards
    /// take milliseconds at most.
    ///
    /// # Errors
    ///
    /// [`Overflow`] if the count doesn't fit a `u64`.
    pub fn solve(self) -> Result<Solutions, Overflow> {
        Solutions::new(self, &mut |_| {})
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
