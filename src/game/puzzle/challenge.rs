use std::cmp::Reverse;
use std::sync::OnceLock;

use crate::analysis::{Aim, default_problem};
use crate::game::line::Line;
use crate::solver::study::Symmetry;
use crate::solver::{Goal, Hole, Position, Problem, Triangle};

/// A feat to tick off. All but the last are on the classic board.
#[derive(Clone, Copy, Debug, PartialEq)]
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
    pub fn all() -> &'static [Self] {
        static ALL: OnceLock<Vec<Challenge>> = OnceLock::new();
        ALL.get_or_init(|| {
            let hole = |number| Triangle::CLASSIC.hole(number);
            let feats = [
                hole(1).map(|empty| Self::Strand { empty, pegs: 8 }),
                hole(5).map(|empty| Self::Strand { empty, pegs: 10 }),
                hole(13).map(|empty| Self::Moves { empty, moves: 9 }),
            ];
            let sides = [4, 6, 7].map(|side| Triangle::new(side).map(Self::Side));
            Self::finishes().chain(feats.into_iter().chain(sides).flatten()).collect()
        })
    }

    /// The challenges that a finished game meets, turned or mirrored as it may be.
    pub fn met_by(line: &Line) -> impl Iterator<Item = Self> {
        Self::all().iter().copied().filter(|challenge| challenge.is_met_by(line))
    }

    pub fn problem(self) -> Problem {
        let without = |hole| Position::full(Triangle::CLASSIC).without(hole);
        match self {
            Self::Finish { empty, last } => {
                Problem { start: without(empty), goal: Goal::Hole(last) }
            }
            Self::Strand { empty, .. } | Self::Moves { empty, .. } => {
                Problem { start: without(empty), goal: Goal::Anywhere }
            }
            Self::Side(triangle) => Problem { goal: Goal::Anywhere, ..default_problem(triangle) },
        }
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

    fn is_met_by(self, line: &Line) -> bool {
        let (start, set) = (line.start(), self.problem());
        let meets = |problem| self.aim().is_met(problem, line.played());
        match self {
            _ if start.triangle() != set.start.triangle() || start.sole_vacancy().is_none() => {
                false
            }
            Self::Finish { .. } => (Symmetry::all().map(|symmetry| symmetry.problem(set)))
                .any(|image| image.start == start && meets(image)),
            _ => meets(Problem { start, ..set }),
        }
    }

    /// Each solvable pair of holes once, whatever its turns and mirror images, easiest first.
    fn finishes() -> impl Iterator<Item = Self> {
        let triangle = Triangle::CLASSIC;
        let pairs =
            triangle.holes().flat_map(|empty| triangle.holes().map(move |last| (empty, last)));
        let is_lowest_image = |&(empty, last): &(Hole, Hole)| {
            Symmetry::all().all(|symmetry| {
                (empty, last) <= (symmetry.hole(triangle, empty), symmetry.hole(triangle, last))
            })
        };
        let mut solvable: Vec<(Reverse<u64>, Hole, Hole)> = (pairs.filter(is_lowest_image))
            .filter_map(|(empty, last)| {
                let count = Self::Finish { empty, last }.problem().solve().ok()?.count();
                (count > 0).then_some((Reverse(count), empty, last))
            })
            .collect();
        solvable.sort_unstable();
        solvable.into_iter().map(|(_, empty, last)| Self::Finish { empty, last })
    }
}
