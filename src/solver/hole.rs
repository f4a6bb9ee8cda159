use std::str::FromStr;
use std::{error, fmt};

use super::Triangle;

/// A hole, numbered from 1 in reading order. Get one from a [`Triangle`], or parse it.
///
/// ```text
///         1
///       2   3
///     4   5   6
///   7   8   9  10
/// 11  12  13  14  15
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Hole(pub(super) u8);

impl Hole {
    /// The hole's number, from 1.
    pub const fn number(self) -> u8 {
        self.0 + 1
    }

    /// The hole's row, from 0 at the apex.
    pub const fn row(self) -> u8 {
        let mut row = 0;
        while holes_above(row + 1) <= self.0 {
            row += 1;
        }
        row
    }

    /// The hole's place in its row, from 0 at the left.
    pub const fn place(self) -> u8 {
        self.0 - holes_above(self.row())
    }

    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    pub(super) const fn bit(self) -> u32 {
        1 << self.0
    }

    /// One of three colours, such that every jump touches one hole of each.
    pub(crate) const fn colour(self) -> usize {
        (self.row() + self.place()) as usize % 3
    }
}

/// Writes the hole's number: `4`.
impl fmt::Display for Hole {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(f)
    }
}

impl fmt::Debug for Hole {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Hole({self})")
    }
}

/// Reads a hole's number. A number means the same hole on every board that has it.
///
/// ```
/// use peg_triangle::solver::Hole;
///
/// assert_eq!("13".parse().map(Hole::row), Ok(4));
/// assert!("0".parse::<Hole>().is_err());
/// ```
impl FromStr for Hole {
    type Err = ParseHoleError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.parse().ok().and_then(|number| Triangle::LARGEST.hole(number)).ok_or(ParseHoleError)
    }
}

/// The error for a text that isn't the number of a hole on any board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ParseHoleError;

impl fmt::Display for ParseHoleError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a hole is 1 to 28")
    }
}

impl error::Error for ParseHoleError {}

pub(super) const fn holes_above(row: u8) -> u8 {
    row * (row + 1) / 2
}
