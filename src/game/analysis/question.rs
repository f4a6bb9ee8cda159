use serde::{Deserialize, Serialize};

use crate::game::Line;
use crate::notation::Notation;
use crate::solver::{Goal, Jump, Position, Problem, Triangle};

/// The most solutions that families, the moves filter and Download will walk through.
pub const LIST_LIMIT: u64 = 200_000;

/// Whether counting from here is done unasked. Whole games on side 7 wait for Count.
pub fn is_quick_to_count(position: Position) -> bool {
    position.triangle().side() < 7 || position.peg_count() <= 16
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Question {
    /// The solutions from each empty hole, to this goal or else back to that same hole.
    Starts(Triangle, Option<Goal>),
    /// The solutions to each hole.
    Goals(Position),
    /// What this text says.
    Paste { text: String, triangle: Triangle, preferred: Notation },
    On {
        problem: Problem,
        /// Whether this is for the analyst that has done [`Topic::Count`], or is to do it.
        counted: bool,
        topic: Topic,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Topic {
    /// The prospects of the line on the board.
    Outlook(Line),
    List(Filter, Query),
    Shortest,
    Facets(Filter),
    Download(Filter, Notation),
    About,
    Count,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Query {
    Pick(Pick),
    /// Some rows from the place `first`, and the place of solution `marked`.
    Rows {
        first: u64,
        count: u64,
        marked: Option<u64>,
    },
}

/// Narrows the list of solutions. It never changes their numbers.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Filter {
    pub opening: Vec<Jump>,
    pub moves: Option<usize>,
    pub family: Option<usize>,
}

impl Filter {
    pub fn needs_whole_list(&self) -> bool {
        self.moves.is_some() || self.family.is_some()
    }
}

/// A way to choose one solution. `Number` looks past the filter.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Pick {
    Number(u64),
    /// The next in the list after this number, wrapping around.
    After(u64),
    /// The one before this number, wrapping around.
    Before(u64),
    /// Any one, chosen by these random bits.
    Random(u64),
}

impl Question {
    pub fn triangle(&self) -> Triangle {
        match self {
            Self::Starts(triangle, _) | Self::Paste { triangle, .. } => *triangle,
            Self::Goals(start) => start.triangle(),
            Self::On { problem, .. } => problem.start.triangle(),
        }
    }
}
