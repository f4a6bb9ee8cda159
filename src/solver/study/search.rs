//! A beam search for one good line, where counting is too dear or the goal is out of reach.

use std::collections::BinaryHeap;

use crate::solver::{Goal, Jump, Position, Problem};

/// How many positions a layer keeps, on each try.
const WIDTHS: [usize; 3] = [64, 1024, usize::MAX];

#[derive(Clone, Copy, PartialEq)]
pub enum Effort {
    /// Gives up after a few milliseconds.
    Quick,
    /// Goes on until it is certain.
    Thorough,
}

/// A line to the goal or, failing that, to as few pegs as could be found.
pub struct Found {
    pub jumps: Vec<Jump>,
    pub wins: bool,
    /// Whether no better line exists. A search that gave up proves nothing.
    pub certain: bool,
}

/// Looks for a win. If the goal is `known_lost`, it looks only for the fewest pegs.
pub fn search(problem: Problem, known_lost: bool, effort: Effort) -> Found {
    let anywhere = Problem { goal: Goal::Anywhere, ..problem };
    let aim = if known_lost { anywhere } else { problem };
    let two_pegs_is_best = known_lost && (aim == problem || !anywhere.obeys_colour_rule());

    let mut best = Found { jumps: Vec::new(), wins: false, certain: false };
    let tries = WIDTHS.len() - usize::from(effort == Effort::Quick);
    for &width in &WIDTHS[..tries] {
        let (jumps, end, complete) = beam(aim, width);
        best.wins = problem.goal.is_met(end);
        best.certain = complete || aim.goal.is_met(end) || two_pegs_is_best && end.peg_count() == 2;
        if jumps.len() >= best.jumps.len() {
            best.jumps = jumps;
        }
        if best.certain {
            break;
        }
    }
    best
}

/// The longest line found, where it ends, and whether every position was looked at.
fn beam(problem: Problem, width: usize) -> (Vec<Jump>, Position, bool) {
    let ranking = Ranking::new(problem);
    let mut layers = Vec::new();
    let mut layer = vec![ranking.key(problem.start)];
    let mut complete = true;
    let mut end = problem.start;
    while let Some(&best) = layer.first() {
        end = ranking.position(best);
        let mut next = Vec::new();
        for position in layer.iter().map(|&key| ranking.position(key)) {
            next.extend(position.jumps().map(|jump| ranking.key(position.toggled(jump))));
        }
        // A heap sort, as the standard sort would add 2 kB to the download.
        let mut next = BinaryHeap::from(next).into_sorted_vec();
        next.dedup();
        complete &= next.len() <= width;
        next.truncate(width);
        layers.push(std::mem::replace(&mut layer, next));
    }

    let mut jumps = Vec::new();
    let mut position = end;
    for earlier in layers.iter().rev().skip(1) {
        let came_by = |jump: &&Jump| {
            let before = position.toggled(**jump);
            before.play(**jump).is_ok() && earlier.binary_search(&ranking.key(before)).is_ok()
        };
        if let Some(&jump) = position.triangle().jumps().iter().find(came_by) {
            jumps.push(jump);
            position = position.toggled(jump);
        }
    }
    jumps.reverse();
    (jumps, end, complete)
}

/// Orders positions by how tightly their pegs gather, around the goal if that is a hole.
struct Ranking {
    start: Position,
    /// Each hole's row and place, measured from the goal.
    offsets: Vec<(i32, i32)>,
    anywhere: bool,
}

impl Ranking {
    fn new(Problem { start, goal }: Problem) -> Self {
        let (row, place) = match goal {
            Goal::Hole(hole) => (i32::from(hole.row()), i32::from(hole.place())),
            Goal::Anywhere => (0, 0),
        };
        let offsets = (start.triangle().holes())
            .map(|hole| (i32::from(hole.row()) - row, i32::from(hole.place()) - place))
            .collect();
        Self { start, offsets, anywhere: goal == Goal::Anywhere }
    }

    /// The position's spread in the high half and its pegs in the low, so keys sort best first.
    fn key(&self, position: Position) -> u64 {
        let squared = |rows: i32, places: i32| rows * rows + places * places - rows * places;
        let (mut spread, mut all_rows, mut all_places) = (0, 0, 0);
        for peg in position.pegs() {
            let (rows, places) = self.offsets[peg.index()];
            spread += squared(rows, places);
            all_rows += rows;
            all_places += places;
        }
        if self.anywhere {
            // Measured from the pegs' own centre instead.
            spread = spread * position.peg_count() as i32 - squared(all_rows, all_places);
        }
        u64::from(spread.unsigned_abs()) << 32 | u64::from(position.bits)
    }

    fn position(&self, key: u64) -> Position {
        let mut position = self.start;
        position.bits = key as u32;
        position
    }
}
