use std::sync::OnceLock;

use serde::{Deserialize, Serialize};

use crate::analysis::{Aim, default_problem};
use crate::game::line::Line;
use crate::solver::study::Symmetry;
use crate::solver::{Goal, Hole, Position, Problem, Triangle};

/// Each pair of an empty hole and a last one that can be solved, up to turns and mirror images,
/// easiest first. Links and storage name these, so they are fixed here, and a test derives them.
#[rustfmt::skip]
const FINISHES: [(u8, u8); 12] = [
    (4, 4), (1, 13), (4, 15), (2, 6), (4, 3), (1, 1), (1, 7), (2, 11), (2, 14), (4, 9), (5, 13), (2, 2),
];

/// A feat to tick off. All but the last are on the classic board.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Challenge {
    /// Start with one hole empty, and finish in another or the same.
    Finish { empty: Hole, last: Hole },
    /// Be stuck with this many pegs.
    Strand { empty: Hole, pegs: usize },
    /// Win in this many moves.
    Moves { empty: Hole, moves: usize },
    /// Win on another board.
    Side(Triangle),
}

impl Challenge {
    /// In the order in which they are listed.
    pub fn all() -> impl Iterator<Item = Self> {
        let hole = |number| Triangle::CLASSIC.hole(number);
        let finishes = FINISHES
            .map(|(empty, last)| Some(Self::Finish { empty: hole(empty)?, last: hole(last)? }));
        let feats = [
            hole(1).map(|empty| Self::Strand { empty, pegs: 8 }),
            hole(5).map(|empty| Self::Strand { empty, pegs: 10 }),
            hole(13).map(|empty| Self::Moves { empty, moves: 9 }),
        ];
        let sides = [4, 6, 7].map(|side| Triangle::new(side).map(Self::Side));
        finishes.into_iter().chain(feats).chain(sides).flatten()
    }

    /// For each challenge that has a flag, in order.
    pub fn solution_counts() -> &'static [u64] {
        static COUNTS: OnceLock<Vec<u64>> = OnceLock::new();
        let count = |it: Self| it.problem().solve().map_or(0, |solutions| solutions.count());
        COUNTS.get_or_init(|| Self::all().take(FINISHES.len()).map(count).collect())
    }

    pub fn problem(self) -> Problem {
        let (empty, goal) = match self {
            Self::Finish { empty, last } => (empty, Goal::Hole(last)),
            Self::Strand { empty, .. } | Self::Moves { empty, .. } => (empty, Goal::Anywhere),
            Self::Side(side) => return Problem { goal: Goal::Anywhere, ..default_problem(side) },
        };
        Problem { start: Position::full(Triangle::CLASSIC).without(empty), goal }
    }

    pub(super) fn aim(self) -> Aim {
        match self {
            Self::Finish { .. } | Self::Side(_) => Aim::Goal,
            Self::Strand { pegs, .. } => Aim::Strand(pegs),
            Self::Moves { moves, .. } => Aim::Moves(moves),
        }
    }

    pub(super) fn name(self) -> String {
        match self {
            Self::Finish { empty, last } => format!("{empty}-to-{last}"),
            Self::Strand { pegs, .. } => format!("strand-{pegs}"),
            Self::Moves { moves, .. } => format!("moves-{moves}"),
            Self::Side(triangle) => format!("side-{}", triangle.side()),
        }
    }

    /// Whether a finished game meets it, turned or mirrored as that may be.
    pub fn is_met_by(self, line: &Line) -> bool {
        let (start, set) = (line.start(), self.problem());
        let meets = |problem| self.aim().is_met(problem, line.played());
        let mut images = Symmetry::all().map(|symmetry| symmetry.problem(set));
        match self {
            Self::Finish { .. } => images.any(|image| image.start == start && meets(image)),
            _ if start.triangle() != set.start.triangle() => false,
            _ => start.sole_vacancy().is_some() && meets(Problem { start, ..set }),
        }
    }
}
