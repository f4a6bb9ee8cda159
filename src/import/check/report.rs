//! What checking a file comes to.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::import::BadJump;
use crate::notation::{Notation, grouped};
use crate::solver::{Hole, Jump, Problem};

pub const MAX_FILE_BYTES: usize = 64_000_000;
pub const MAX_GAMES: usize = 250_000;
pub const MAX_LISTED: usize = 200;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Report {
    /// The different solutions in the file.
    pub found: u64,
    /// `None` if counting would take long.
    pub total: Option<u64>,
    /// The numbers of the solutions that the file lacks, unless the problem has too many to list.
    pub missing: Option<Vec<u64>>,
    pub repeated: Findings<Repeat>,
    pub wrong: Findings<Wrong>,
    /// The file's notation, or the chosen one if it has pictures or coordinates.
    pub notation: Notation,
    pub cause: Option<Cause>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Findings<T> {
    pub count: u64,
    /// The first thousand.
    pub first: Vec<T>,
}

/// Lines count from 1, and a game's line is that of its first jump.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Repeat {
    pub line: usize,
    pub first_line: usize,
    pub jumps: Vec<Jump>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Wrong {
    /// The line of the bad jump, or else of the game.
    pub line: usize,
    /// The jumps that could be played.
    pub jumps: Vec<Jump>,
    pub mistake: Mistake,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Mistake {
    Jump(BadJump),
    Unfinished {
        pegs: usize,
    },
    /// One peg is left, but not in the goal hole.
    EndsIn(Hole),
}

/// What is probably wrong with the program that wrote the file.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Cause {
    UnusedJump(Jump),
    OneMirrorHalf,
    OtherProblem(Problem),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Refusal {
    TooLarge,
    TooManyGames,
    NotText,
    NoGames,
}

impl<T> Default for Findings<T> {
    fn default() -> Self {
        Self { count: 0, first: Vec::new() }
    }
}

impl<T> Findings<T> {
    pub(super) fn add(&mut self, finding: impl FnOnce() -> T) {
        self.count += 1;
        if self.first.len() < MAX_LISTED {
            self.first.push(finding());
        }
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooLarge => {
                write!(f, "That is over the limit of {} MB.", MAX_FILE_BYTES / 1_000_000)
            }
            Self::TooManyGames => {
                write!(f, "That is over the limit of {} solutions.", grouped(MAX_GAMES as u64))
            }
            Self::NotText => f.write_str("That file isn’t plain text. Save it as UTF-8 text."),
            Self::NoGames => f.write_str(
                "No solutions found. One on each line always works, with jumps like 4-1 6-4 1-6.",
            ),
        }
    }
}
