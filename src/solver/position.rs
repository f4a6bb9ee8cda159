use std::{error, fmt};

use super::bits::Bits;
use super::{Hole, Jump, Triangle};

/// Which holes of a triangle hold a peg.
///
/// ```
/// use peg_triangle::solver::{Position, Triangle};
///
/// let start = Position::full(Triangle::CLASSIC).without(Triangle::CLASSIC.hole(1).unwrap());
/// assert_eq!(start.jumps().count(), 2);
///
/// let jump = start.jumps().next().unwrap();
/// assert_eq!(start.play(jump)?.peg_count(), 13);
/// # Ok::<(), peg_triangle::solver::IllegalJump>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "app", derive(serde::Serialize, serde::Deserialize))]
pub struct Position {
    triangle: Triangle,
    pub(super) bits: u32,
}

impl Position {
    /// The board with no pegs.
    pub const fn empty(triangle: Triangle) -> Self {
        Self { triangle, bits: 0 }
    }

    /// The board with a peg in every hole.
    pub fn full(triangle: Triangle) -> Self {
        let bits = (1 << triangle.holes().len()) - 1;
        Self { triangle, bits }
    }

    /// This position with a peg in `hole`, or unchanged if the board has no such hole.
    #[must_use]
    pub fn with(self, hole: Hole) -> Self {
        let bits = (self.bits | hole.bit()) & Self::full(self.triangle).bits;
        Self { bits, ..self }
    }

    /// This position with `hole` empty.
    #[must_use]
    pub const fn without(self, hole: Hole) -> Self {
        let bits = self.bits & !hole.bit();
        Self { bits, ..self }
    }

    /// The board that the pegs stand on.
    pub const fn triangle(self) -> Triangle {
        self.triangle
    }

    /// Whether `hole` holds a peg.
    pub const fn has_peg(self, hole: Hole) -> bool {
        self.bits & hole.bit() != 0
    }

    /// The holes that hold a peg, in reading order.
    pub fn pegs(self) -> impl Iterator<Item = Hole> {
        Bits(self.bits.into()).map(|index| Hole(index as u8))
    }

    /// The number of pegs.
    pub const fn peg_count(self) -> usize {
        self.bits.count_ones() as usize
    }

    /// The legal jumps, in order.
    pub fn jumps(self) -> impl Iterator<Item = Jump> {
        let all = self.triangle.jumps().iter().copied();
        all.filter(move |jump| self.bits & jump.bits() == jump.bits() ^ jump.to.bit())
    }

    /// The position after `jump`.
    ///
    /// # Errors
    ///
    /// The rule that the jump breaks.
    pub fn play(self, jump: Jump) -> Result<Self, IllegalJump> {
        if jump.bits() & !Self::full(self.triangle).bits != 0 {
            Err(IllegalJump::OffBoard)
        } else if !self.has_peg(jump.from) {
            Err(IllegalJump::NoPeg)
        } else if !self.has_peg(jump.over) {
            Err(IllegalJump::NothingToTake)
        } else if self.has_peg(jump.to) {
            Err(IllegalJump::Occupied)
        } else {
            Ok(self.toggled(jump))
        }
    }

    /// Plays a jump that is known to be legal, or takes back one just played.
    pub(crate) const fn toggled(self, jump: Jump) -> Self {
        let bits = self.bits ^ jump.bits();
        Self { bits, ..self }
    }

    /// Plays jumps that are known to be legal.
    #[cfg(feature = "app")]
    pub(crate) fn after(self, jumps: &[Jump]) -> Self {
        jumps.iter().copied().fold(self, Self::toggled)
    }
}

/// Why a jump can't be played in a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IllegalJump {
    /// The jump belongs to a larger triangle.
    OffBoard,
    /// The `from` hole is empty.
    NoPeg,
    /// The `over` hole is empty.
    NothingToTake,
    /// The `to` hole holds a peg.
    Occupied,
}

impl fmt::Display for IllegalJump {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::OffBoard => "leaves the board",
            Self::NoPeg => "starts from an empty hole",
            Self::NothingToTake => "has no peg to jump over",
            Self::Occupied => "lands on another peg",
        })
    }
}

impl error::Error for IllegalJump {}
