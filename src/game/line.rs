use serde::{Deserialize, Serialize};

use crate::solver::{Jump, Position};

/// Legal jumps and a cursor. Undo, playback and scrubbing all move the cursor.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Line {
    jumps: Vec<Jump>,
    cursor: usize,
}

impl Line {
    pub fn new(jumps: Vec<Jump>, cursor: usize) -> Self {
        Self { cursor: cursor.min(jumps.len()), jumps }
    }

    pub fn jumps(&self) -> &[Jump] {
        &self.jumps
    }

    /// How many jumps are on the board.
    pub fn cursor(&self) -> usize {
        self.cursor
    }

    pub fn played(&self) -> &[Jump] {
        &self.jumps[..self.cursor]
    }

    pub fn upcoming(&self) -> Option<Jump> {
        self.jumps.get(self.cursor).copied()
    }

    /// The position at the start and after each played jump.
    pub fn positions(&self, start: Position) -> impl Iterator<Item = Position> {
        (0..=self.cursor).map(move |step| start.after(&self.jumps[..step]))
    }

    pub(super) fn seek(&mut self, step: usize) {
        self.cursor = step.min(self.jumps.len());
    }

    /// Plays `jump`. Undone jumps are kept only if it is the first of them.
    pub(super) fn play(&mut self, jump: Jump) {
        if self.upcoming() != Some(jump) {
            self.jumps.truncate(self.cursor);
            self.jumps.push(jump);
        }
        self.cursor += 1;
    }
}
