use std::str::FromStr;
use std::{error, fmt};

use super::{Hole, Triangle};

/// Three holes in a line: a peg goes over its neighbour, which leaves the board.
///
/// Jumps are ordered by `from`, then `to`. Get one from [`Triangle::jump`] or
/// [`Position::jumps`](super::Position::jumps), or parse it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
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
    pub(super) const fn bits(self) -> u32 {
        1 << self.from.0 | 1 << self.over.0 | 1 << self.to.0
    }
}

/// Writes where the peg leaves and lands: `4-1`.
impl fmt::Display for Jump {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}-{}", self.from, self.to))
    }
}

impl fmt::Debug for Jump {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Jump({self})")
    }
}

/// Reads a jump of any board, such as `4-1`. [`Triangle::parse_jump`] holds it to one board.
impl FromStr for Jump {
    type Err = ParseJumpError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Triangle::LARGEST.parse_jump(text)
    }
}

/// Why a text isn't a jump on a triangle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ParseJumpError {
    /// The text isn't two hole numbers joined by `-`.
    Syntax,
    /// The board has no hole with this number.
    NoSuchHole(u8),
    /// The holes aren't two apart in a line.
    NotInLine,
}

impl fmt::Display for ParseJumpError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Syntax => f.write_str("a jump is two hole numbers, as in 4-1"),
            Self::NoSuchHole(number) => write!(f, "the board has no hole {number}"),
            Self::NotInLine => f.write_str("the holes aren't two apart in a line"),
        }
    }
}

impl error::Error for ParseJumpError {}
