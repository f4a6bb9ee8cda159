use serde::{Deserialize, Serialize};

use crate::notation::Pasted;
use crate::solver::Jump;
use crate::solver::study::{Family, Statistics};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Answer {
    /// For each hole in order, the chance with it as the start.
    Starts(Vec<Chance>),
    /// For each hole in order, the chance with it as the goal.
    Goals(Vec<Chance>),
    Outlook(Outlook),
    Picked(Row),
    Rows(Rows),
    Facets(Facets),
    File(String),
    Pasted(Pasted),
    About(About),
    Counted,
    /// The question has no answer, for this reason.
    Refused(String),
}

/// What a worker sends to the page.
#[derive(Debug, Serialize, Deserialize)]
pub enum Reply {
    Ready,
    Progress(u8),
    Answer(Answer),
    Failed,
}

/// What is known about reaching the goal.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Chance {
    /// Exactly this many solutions.
    Count(u64),
    /// A search found a solution.
    Winnable,
    /// A search gave up.
    Unsure,
}

impl Chance {
    pub const LOST: Self = Self::Count(0);

    pub fn is_winnable(self) -> bool {
        !matches!(self, Self::LOST | Self::Unsure)
    }

    pub fn count(self) -> Option<u64> {
        match self {
            Self::Count(count) => Some(count),
            Self::Winnable | Self::Unsure => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Outlook {
    /// At the start, and after each jump on the board.
    pub chances: Vec<Chance>,
    /// The solutions that each legal jump leaves, where they are counted.
    pub choices: Vec<(Jump, u64)>,
    /// The way on to the goal or, if there is none, to the fewest pegs.
    pub plan: Plan,
    /// Whether nothing beats `plan`.
    pub certain: bool,
    /// The way back, if the game was winnable earlier but isn't known to be now.
    pub rescue: Option<Rescue>,
    /// The number of the whole line, undone jumps too, if it is a solution.
    pub number: Option<u64>,
}

impl Outlook {
    /// The chance in the position on the board.
    pub fn chance(&self) -> Chance {
        self.chances.last().copied().unwrap_or(Chance::Unsure)
    }
}

/// A whole game, from the problem's start.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Plan {
    pub jumps: Vec<Jump>,
    pub number: Option<u64>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rescue {
    /// How many jumps lead to the last position known to be winnable.
    pub step: usize,
    /// The jumps from there that are known to keep the win.
    pub keeping: Vec<Jump>,
    pub plan: Plan,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Row {
    pub number: u64,
    pub jumps: Vec<Jump>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rows {
    /// How many solutions pass the filter.
    pub matching: u64,
    /// The place in the list of `rows[0]`, from 0.
    pub first: u64,
    pub rows: Vec<Row>,
    /// The place in the list of the marked solution.
    pub marked: Option<u64>,
}

/// The ways to narrow a list, each with the solutions it would leave under the other filters.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Facets {
    pub next_jumps: Vec<(Jump, u64)>,
    pub moves: Vec<(usize, u64)>,
    pub families: Vec<(Family, u64)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct About {
    pub census: Statistics,
    pub fewest_moves: Option<usize>,
}
