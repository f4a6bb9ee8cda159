use serde::{Deserialize, Serialize};

use crate::solver::{Hole, Jump, Position};

/// A start, legal jumps and a cursor. Undo, playback and scrubbing all move the cursor.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Line {
    start: Position,
    jumps: Vec<Jump>,
    cursor: usize,
}

/// How the player goes through a line that isn't their game.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Manner {
    Watch,
    /// One tap a jump, as one does beside a wooden board.
    Follow,
    Practise(Practice),
    /// Solutions put the line there unasked.
    Preview,
    /// The line is watched as the one with the fewest moves.
    Shortest,
    /// The line is from a checked file, which goes on with this jump that can't be played.
    Mistake(Hole, Hole),
}

/// How the practice of a line is going.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Practice {
    pub slips: u32,
    pub peeks: u32,
}

impl Line {
    /// The `jumps` as far as they are legal, with none yet played.
    pub fn new(start: Position, jumps: &[Jump]) -> Self {
        let legal = jumps.iter().scan(start, |position, &jump| {
            *position = position.play(jump).ok()?;
            Some(jump)
        });
        Self { start, jumps: legal.collect(), cursor: 0 }
    }

    /// The same line with `step` jumps played, or all of them if it has fewer.
    #[must_use]
    pub fn at(mut self, step: usize) -> Self {
        self.seek(step);
        self
    }

    #[must_use]
    pub fn at_end(self) -> Self {
        self.at(usize::MAX)
    }

    /// The same line without the jumps that are undone.
    pub fn so_far(&self) -> Self {
        Self { jumps: self.played().into(), ..*self }
    }

    /// How many opening jumps it has in common with `jumps`.
    pub fn shared_with(&self, jumps: &[Jump]) -> usize {
        self.jumps.iter().zip(jumps).take_while(|(own, other)| own == other).count()
    }

    pub fn start(&self) -> Position {
        self.start
    }

    pub fn jumps(&self) -> &[Jump] {
        &self.jumps
    }

    /// How many jumps have been played.
    pub fn cursor(&self) -> usize {
        self.cursor
    }

    pub fn played(&self) -> &[Jump] {
        &self.jumps[..self.cursor]
    }

    pub fn upcoming(&self) -> Option<Jump> {
        self.jumps.get(self.cursor).copied()
    }

    /// The position at the cursor.
    pub fn position(&self) -> Position {
        self.start.after(self.played())
    }

    /// The position after every jump.
    pub fn end(&self) -> Position {
        self.start.after(&self.jumps)
    }

    /// Whether no peg can jump at the cursor.
    pub fn is_over(&self) -> bool {
        self.position().is_stuck()
    }

    pub(super) fn seek(&mut self, step: usize) {
        self.cursor = step.min(self.jumps.len());
    }

    /// Plays `jump` if it is legal. Undone jumps are kept only if it is the first of them.
    pub(super) fn play(&mut self, jump: Jump) {
        if self.position().play(jump).is_err() {
            return;
        }
        if self.upcoming() != Some(jump) {
            self.jumps.truncate(self.cursor);
            self.jumps.push(jump);
        }
        self.cursor += 1;
    }
}
