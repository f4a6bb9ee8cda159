use super::Hole;

/// Three holes in a line: a peg goes over its neighbour, which leaves the board.
///
/// Jumps are ordered by `from`, then `to`. Get one from [`Triangle::jump`](super::Triangle::jump)
/// or [`Position::jumps`](super::Position::jumps).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "app", derive(serde::Serialize, serde::Deserialize))]
pub struct Jump {
    pub(super) from: Hole,
    pub(super) to: Hole,
    pub(super) over: Hole,
}

impl Jump {
    /// The hole that the peg leaves.
    pub const fn from(self) -> Hole {
        self.from
    }

    /// The hole whose peg is taken.
    pub const fn over(self) -> Hole {
        self.over
    }

    /// The hole in which the peg lands.
    pub const fn to(self) -> Hole {
        self.to
    }

    /// The three holes that change, as bits.
    #[inline(always)]
    pub(super) const fn bits(self) -> u32 {
        1 << self.from.0 | 1 << self.over.0 | 1 << self.to.0
    }
}
