//! The one win that Learn teaches, and that Solve, Hint, Practise and Print then use.
//!
//! From any of the 12 outer holes, two jumps make the *bend*, turned or mirrored, and one ending
//! wins from that. The three inner holes have a line of their own.

use std::ops::Range;
use std::sync::OnceLock;

use crate::import::read_jumps;
use crate::solver::study::Symmetry;
use crate::solver::{Jump, Position, Problem, Triangle};

const CORNER_WIN: &str = "4-1 6-4 7-2 1-4 15-6 3-10 12-5 14-12 11-13 13-6 10-3 4-6 6-1";
pub const INNER_WIN: &str = "12-5 10-8 2-9 14-12 3-10 15-6 7-2 1-4 6-13 12-14 4-13 14-12 11-13";
/// The bend from beside a corner, and from the middle of an edge.
const OTHER_BENDS: [&str; 2] = ["7-2 13-4", "6-4 14-5"];

/// A few jumps with a name.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Part {
    Bend,
    Pinches,
    Sweep,
    Climb,
    Spiral,
    InnerPinches,
    Shuttle,
}

type Parts = &'static [(Part, Range<usize>)];

const OUTER_PARTS: Parts =
    &[(Part::Bend, 0..2), (Part::Pinches, 2..6), (Part::Sweep, 6..10), (Part::Climb, 10..13)];
const INNER_PARTS: Parts =
    &[(Part::Spiral, 0..4), (Part::InnerPinches, 4..8), (Part::Shuttle, 8..13)];

#[derive(Debug)]
pub struct Win {
    pub start: Position,
    pub jumps: Vec<Jump>,
    /// Each part, with the jumps that belong to it.
    pub parts: Parts,
}

impl Win {
    /// The win from `start` that begins with `played`.
    pub fn beginning(start: Position, played: &[Jump]) -> Option<&'static Self> {
        all().iter().find(|win| win.start == start && win.jumps.starts_with(played))
    }

    /// The part that the jump after `step` others belongs to, and that part's jumps.
    pub fn part_at(&self, step: usize) -> Option<(Part, &[Jump])> {
        let (part, steps) = self.parts.iter().find(|(_, steps)| steps.contains(&step))?;
        Some((*part, self.jumps.get(steps.clone())?))
    }

    fn read(text: &str, parts: Parts) -> Option<Self> {
        let first = Triangle::CLASSIC.parse_jump(text.split(' ').next()?).ok()?;
        let start = Position::full(Triangle::CLASSIC).without(first.to());
        Some(Self { start, jumps: read_jumps(start, text).0, parts })
    }

    pub fn turned(&self, by: Symmetry) -> Self {
        let jumps = by.jumps(Triangle::CLASSIC, &self.jumps);
        Self { start: by.position(self.start), jumps, parts: self.parts }
    }

    /// The jumps that are left, if it passes through `position`.
    fn after(&self, position: Position) -> Option<&[Jump]> {
        let step = self.start.peg_count().checked_sub(position.peg_count())?;
        let (played, rest) = self.jumps.split_at_checked(step)?;
        (self.start.after(played) == position).then_some(rest)
    }
}

/// The rest of a taught win that passes through the problem's start and meets its goal.
pub fn onward(Problem { start, goal }: Problem) -> Option<Vec<Jump>> {
    let mut rests = all().iter().filter_map(|win| win.after(start));
    rests.find(|rest| goal.is_met(start.after(rest))).map(<[Jump]>::to_vec)
}

/// Every win in each of its six turns and mirror images, those as written first.
fn all() -> &'static [Win] {
    static ALL: OnceLock<Vec<Win>> = OnceLock::new();
    ALL.get_or_init(|| {
        let mut wins = Vec::from_iter(Win::read(CORNER_WIN, OUTER_PARTS));
        for mut win in OTHER_BENDS.into_iter().filter_map(|bend| Win::read(bend, OUTER_PARTS)) {
            let bend = win.start.after(&win.jumps);
            let mut corner_wins = Symmetry::all().map(|by| wins[0].turned(by));
            win.jumps.extend(
                corner_wins.find_map(|win| win.after(bend).map(Vec::from)).unwrap_or_default(),
            );
            wins.push(win);
        }
        wins.extend(Win::read(INNER_WIN, INNER_PARTS));
        Symmetry::all().flat_map(|by| wins.iter().map(move |win| win.turned(by))).collect()
    })
}
