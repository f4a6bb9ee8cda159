//! What checking a file comes to.

use serde::{Deserialize, Serialize};

use crate::import::{BadJump, Convention};
use crate::solver::{Hole, Jump, Position, Problem, Triangle};

pub const MAX_FILE_BYTES: usize = 64_000_000;
pub const MAX_GAMES: usize = 250_000;
pub const MAX_LISTED: usize = 200;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Report {
    pub problem: Problem,
    pub convention: Convention,
    pub games: u64,
    /// The different solutions in the file.
    pub found: u64,
    /// `None` if counting would take long.
    pub total: Option<u64>,
    /// The numbers of the solutions that the file lacks, unless the problem has too many to list.
    pub missing: Option<Vec<u64>>,
    pub repeated: Listed<Case>,
    /// Games that break a rule, or stop while a jump is left.
    pub wrong: Listed<Case>,
    /// Legal games that leave one peg, but from another start or in another hole.
    pub elsewhere: Listed<Case>,
    /// The problems that those solve, each with the number of games that do.
    pub others: Vec<(Problem, u64)>,
    /// Legal games that are stuck with several pegs.
    pub lost: Listed<Case>,
    /// Text that is no part of a game, by line. Lines that look alike are listed once.
    pub passed_over: Listed<(u64, String)>,
    pub cause: Option<Cause>,
}

impl Report {
    /// What the file calls `hole`.
    pub fn hole_name(&self, triangle: Triangle, hole: Hole) -> String {
        self.convention.hole_name(triangle, hole)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Listed<T> {
    pub count: u64,
    /// No more than [`MAX_LISTED`].
    pub first: Vec<T>,
}

impl<T> Default for Listed<T> {
    fn default() -> Self {
        Self { count: 0, first: Vec::new() }
    }
}

impl<T> Listed<T> {
    pub(super) fn add(&mut self, item: impl FnOnce() -> T) {
        self.count += 1;
        if self.first.len() < MAX_LISTED {
            self.first.push(item());
        }
    }
}

/// One game of the file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Case {
    /// The line of the bad jump, or else of the first, counted from 1.
    pub line: u64,
    pub start: Position,
    /// The jumps that could be played.
    pub jumps: Vec<Jump>,
    pub bad: Option<BadJump>,
    /// The line of the earlier game that it repeats.
    pub repeats: Option<u64>,
}

/// What the file shows of a mistake in the program that wrote it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Cause {
    /// Each game begins with the whole of the one before.
    NeverPopped,
    PrintedTwice,
    /// The file has the solutions that do without these jumps, and no others.
    UnusedJumps(Vec<Jump>),
    OneMirrorHalf,
    /// Games that part never meet again before the end.
    SkipsSeen,
    /// Play is legal for a while, but hardly a game is taken to its end.
    SearchSteps,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Refusal {
    /// The browser couldn't read the file.
    NotOpened,
    TooManyGames,
    NotText,
    NoGames,
    /// Most of the file isn't legal play, even under the convention that fits it best.
    Unreadable {
        convention: Convention,
        first: Box<Case>,
        cause: Option<Cause>,
    },
}
