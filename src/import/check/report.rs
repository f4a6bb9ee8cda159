//! What checking a file comes to.

use serde::{Deserialize, Serialize};

use crate::import::{BadJump, ReadError};
use crate::notation::{Convention, Notation};
use crate::solver::{Jump, Position, Problem};

pub const MAX_FILE_BYTES: usize = 64_000_000;
pub const MAX_GAMES: usize = 250_000;
pub const MAX_LISTED: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Question {
    /// The board's problem. Unless it `is_fixed`, a file that has one of its own is judged by that.
    pub problem: Problem,
    pub is_fixed: bool,
    /// The player's notation wins where two notations fit.
    pub notation: Notation,
    /// Whether pictures are to be read in the less likely way.
    pub swaps_marks: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Report {
    pub problem: Problem,
    pub convention: Convention,
    /// Whether the pictures make as much sense with their marks swapped.
    pub can_swap_marks: bool,
    pub has_games_sharing_a_line: bool,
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
    /// The board's problem and the file's own ones, with the wins of each, except for `problem`.
    pub others: Vec<(Problem, u64)>,
    /// Legal games that are stuck with several pegs.
    pub lost: Listed<Case>,
    /// Text that is no part of a game, by line. Lines that look alike are listed once.
    pub passed_over: Listed<(u64, String)>,
    pub cause: Option<Cause>,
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
        self.first.extend((self.first.len() < MAX_LISTED).then(item));
    }
}

/// One game of the file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Case {
    pub place: Place,
    pub start: Position,
    /// The jumps that could be played.
    pub jumps: Vec<Jump>,
    pub bad: Option<BadJump>,
    pub repeats: Option<Place>,
}

/// A game's number, and the line of its bad jump or else of its first. Both count from 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Place {
    pub game: u64,
    pub line: u64,
}

/// What the file shows of a mistake in the program that wrote it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Cause {
    /// Each game begins with the whole of the one before.
    NeverPopped,
    PrintedTwice,
    /// The gaps that explain the missing solutions, and the jumps that go unused as a result.
    UnusedJumps(Vec<Gap>, Vec<Jump>),
    OneMirrorHalf,
    /// No two games end alike, as happens when a search skips the positions that it has seen.
    SkipsSeen,
}

/// What a program's table of jumps may lack.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Gap {
    /// Each is a jump, or a jump and its reverse, and explains as much as any other. Pairs are first.
    pub suspects: Vec<Vec<Jump>>,
    /// How many missing solutions it explains that no gap before it does.
    pub solutions: u64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Refusal {
    /// The browser couldn't read the file.
    NotOpened,
    TooManyGames,
    NotText,
    Empty,
    NoGames,
    Pictures(ReadError),
    /// Too little of the file is legal play, even under the convention that fits it best.
    Unreadable,
    /// Play is legal for a while, but hardly a game is taken to its end.
    SearchSteps,
}
