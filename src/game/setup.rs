//! What Set up remembers.

use crate::solver::{Goal, Position};

/// What a tap on a hole does.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Tool {
    #[default]
    EmptyHole,
    Goal,
    Pegs,
    /// Marks the pegs of a wooden board, on a screen with nothing else.
    Copy,
    /// Chooses the empty hole of a wooden board, and leads straight to the taught win.
    WinFrom,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Setup {
    pub tool: Tool,
    pub shows_counts: bool,
    /// The goal that the player asked for, which comes back whenever it is possible.
    pub chosen_goal: Option<Goal>,
}

impl Tool {
    /// Set up first asks which hole is empty, unless that would hide a position with several.
    pub(super) fn for_start(start: Position) -> Self {
        if start.sole_vacancy().is_some() { Self::EmptyHole } else { Self::Pegs }
    }

    pub fn marks_pegs(self) -> bool {
        matches!(self, Self::Pegs | Self::Copy)
    }

    pub fn is_for_wooden_board(self) -> bool {
        matches!(self, Self::Copy | Self::WinFrom)
    }
}
