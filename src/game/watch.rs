use super::Line;
use super::analysis::Pick;
use crate::notation::Notation;

/// A line shown in place of the player's own: Solve's, or a solution from the list.
#[derive(Clone, Debug, PartialEq)]
pub struct Watch {
    pub line: Line,
    /// Its number, if it is a solution and the problem is counted.
    pub number: Option<u64>,
    pub mode: Mode,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mode {
    Paused,
    Playing,
    /// The player makes the jumps from memory.
    Practice {
        slips: u32,
        peeking: bool,
    },
}

impl Mode {
    pub(super) const NEW_PRACTICE: Self = Self::Practice { slips: 0, peeking: false };

    /// Neither playing nor peeking: in practice if there are `slips` to count, and else paused.
    pub(super) fn at_rest(slips: Option<u32>) -> Self {
        slips.map_or(Self::Paused, |slips| Self::Practice { slips, peeking: false })
    }

    pub fn slips(self) -> Option<u32> {
        match self {
            Self::Practice { slips, .. } => Some(slips),
            Self::Paused | Self::Playing => None,
        }
    }
}

impl Watch {
    /// Moves the cursor by hand, which pauses playback and ends a peek.
    pub(super) fn seek(&mut self, step: usize) {
        self.line.seek(step);
        self.mode = Mode::at_rest(self.mode.slips());
    }

    pub(super) fn pause(&mut self) {
        if self.mode == Mode::Playing {
            self.mode = Mode::Paused;
        }
    }

    /// Plays on, or again from the start if the line is over.
    pub(super) fn resume(&mut self) {
        if self.line.upcoming().is_none() {
            self.line.seek(0);
        }
        if self.line.upcoming().is_some() {
            self.mode = Mode::Playing;
        }
    }

    pub(super) fn tick(&mut self) {
        if self.mode == Mode::Playing {
            self.line.seek(self.line.cursor() + 1);
            if self.line.upcoming().is_none() {
                self.mode = Mode::Paused;
            }
        }
    }
}

/// Something that the player asked for, waiting for its analysis to arrive.
#[derive(Clone, Debug)]
pub(super) enum Wish {
    Solve,
    Show { pick: Pick, step: usize, mode: Mode },
    Shortest(Mode),
    Paste(String, Notation),
}
