use serde::{Deserialize, Serialize};

use crate::game::Line;
use crate::notation::Notation;
use crate::solver::{Goal, Jump, Position, Problem, Triangle};

/// The most solutions that families, the moves filter and Download will walk through.
pub const LIST_LIMIT: u64 = 200_000;

/// The most solutions that the page itself will walk through.
const PAGE_LIST_LIMIT: u64 = 10_000;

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
    Pick(Filter, Pick),
    /// Some rows of the list, from `first`, and where in it solution `marked` stands.
    Rows {
        filter: Filter,
        first: u64,
        marked: Option<u64>,
    },
    Facets(Filter),
    Download(Filter, Notation),
    About,
    Count,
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

/// A way to choose one solution. `Number` and `Shortest` look past the filter.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Pick {
    Number(u64),
    /// The next in the list after this number, wrapping around.
    After(u64),
    /// The one before this number, wrapping around.
    Before(u64),
    /// Any one, chosen by these random bits.
    Random(u64),
    Shortest,
}

/// Where a question is answered.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Venue {
    Page,
    Worker,
    /// A worker of its own for Count, so that play goes on meanwhile and Cancel can end it.
    Counter,
}

impl Question {
    /// Where to ask, given the problem's number of solutions if that is known.
    pub fn venue(&self, total: Option<u64>) -> Venue {
        let (triangle, walks_list) = match self {
            Self::On { counted: true, .. } => return Venue::Counter,
            Self::On { problem, topic, .. } => (problem.start.triangle(), topic.walks_list()),
            Self::Starts(triangle, _) => (*triangle, false),
            Self::Goals(position) => (position.triangle(), false),
        };
        let long_walk = walks_list && total.is_none_or(|total| total > PAGE_LIST_LIMIT);
        if triangle.side() > 5 || long_walk {
            Venue::Worker
        } else {
            Venue::Page
        }
    }
}

impl Topic {
    fn walks_list(&self) -> bool {
        match self {
            Self::Facets(_) | Self::Download(..) => true,
            Self::Pick(filter, _) | Self::Rows { filter, .. } => filter.needs_whole_list(),
            Self::Outlook(_) | Self::About | Self::Count => false,
        }
    }
}
