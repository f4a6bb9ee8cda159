//! Guesses the programmer's mistake, where the data shows it.

use std::collections::{BTreeMap, BTreeSet};

use super::report::Cause;
use super::tally::Tally;
use crate::solver::study::mirror_of;
use crate::solver::{Goal, Jump, Problem, Solutions};

/// `listed` is the problem's solutions, if they are few enough to go through.
pub fn cause(tally: &Tally, total: Option<u64>, listed: Option<&Solutions>) -> Option<Cause> {
    (other_problem(tally).map(Cause::OtherProblem))
        .or_else(|| is_mirror_half(tally, total?).then_some(Cause::OneMirrorHalf))
        .or_else(|| unused_jump(tally, listed?).map(Cause::UnusedJump))
}

/// A problem that most of the games solve, a tenth or more of which are wrong for this one.
fn other_problem(tally: &Tally) -> Option<Problem> {
    let (&hole, &to_hole) = tally.finishes.iter().max_by_key(|&(_, count)| count)?;
    let whole: usize = tally.finishes.values().sum();
    let (goal, solved) = if is_nearly_all(to_hole, whole) {
        (Goal::Hole(hole), to_hole)
    } else {
        (Goal::Anywhere, whole)
    };
    let right = tally.games - tally.wrong.count as usize;
    (2 * solved > tally.games && !is_nearly_all(right, solved))
        .then_some(Problem { start: tally.own_start, goal })
}

/// Whether the file has about half of the solutions, and the mirror image of none of them.
fn is_mirror_half(tally: &Tally, total: u64) -> bool {
    let triangle = tally.problem.start.triangle();
    let found = tally.found.len();
    mirror_of(tally.problem).is_some_and(|mirror| {
        let image = |jumps: &[Jump]| -> Vec<_> {
            jumps.iter().map(|&it| mirror.jump(triangle, it)).collect()
        };
        usize::try_from(total / 2).is_ok_and(|half| found > 0 && is_nearly_all(found, half))
            && !tally.found.keys().any(|jumps| tally.found.contains_key(&image(jumps)))
    })
}

/// The most needed jump that no solution in the file has, if it has about all that do without.
fn unused_jump(tally: &Tally, solutions: &Solutions) -> Option<Jump> {
    let mut used = BTreeSet::new();
    used.extend(tally.found.keys().flatten().copied());
    let (mut needs, mut possible) = (BTreeMap::new(), 0);
    for solution in solutions {
        let unused: BTreeSet<_> =
            solution.into_iter().filter(|jump| !used.contains(jump)).collect();
        possible += usize::from(unused.is_empty());
        for jump in unused {
            *needs.entry(jump).or_insert(0) += 1;
        }
    }
    let (jump, _) = needs.into_iter().max_by_key(|&(_, count)| count)?;
    (possible > 0 && is_nearly_all(tally.found.len(), possible)).then_some(jump)
}

fn is_nearly_all(part: usize, all: usize) -> bool {
    part >= all - all / 10
}
