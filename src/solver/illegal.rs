use std::{error, fmt};

use super::Jump;

/// Why a jump can't be played in a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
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

/// The first jump of a list that can't be played, and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReplayError {
    /// The jump's index in the list: the number of jumps played before it.
    pub index: usize,
    /// The jump itself.
    pub jump: Jump,
    /// The rule that it breaks.
    pub reason: IllegalJump,
}

impl fmt::Display for ReplayError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "jump {}, {}, {}", self.index + 1, self.jump, self.reason)
    }
}

impl error::Error for ReplayError {}
